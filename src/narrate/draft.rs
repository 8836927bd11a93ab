//! What an agent is told of their own orders.

use super::raid::shortfall;
use crate::language::{filled, tr, tr_template};
use crate::raid::{Compartment, CompartmentId, Doubts, Game, Orders};
use crate::text::listed;

/// What an agent's robots can do in one compartment.
pub(crate) struct Advice {
    /// The first sentence, with the names of `arguments` left standing so that the loot can have its colour.
    pub(crate) template: &'static str,
    pub(crate) arguments: [(&'static str, String); 3],
    pub(crate) tone: Tone,
    /// The second sentence, if there is one, from its fullest wording to its shortest.
    pub(crate) endings: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tone {
    /// There is loot for the taking, and no robot has been sent.
    Untried,
    Plain,
    Good,
    Bad,
}

impl Advice {
    pub(crate) fn new(game: &Game, orders: Orders, id: CompartmentId) -> Option<Self> {
        let (compartment, stock) = (game.board().compartment(id)?, game.state().stock(id));
        let capacity = orders.crew(Some(id)).capacity(id.resource());
        let template = match capacity {
            _ if stock == 0 => tr_template!("{id} is empty."),
            _ if capacity == 0 || game.takeable(compartment) == 0 => tr_template!("{id} holds {loot}."),
            _ if capacity >= stock => tr_template!("You can lift its {loot}."),
            _ => tr_template!("You can lift {capacity} of {loot}."),
        };
        let arguments =
            [("id", id.to_string()), ("capacity", capacity.to_string()), ("loot", id.resource().amount(stock))];
        let (tone, endings) = prospects(game, compartment, orders);
        Some(Self { template, arguments, tone, endings })
    }

    pub(crate) fn in_full(&self) -> String {
        let lift = filled(self.template, &self.arguments.each_ref().map(|(name, value)| (*name, value as _)));
        self.endings.first().map_or(lift.clone(), |ending| format!("{lift} {ending}"))
    }
}

fn prospects(game: &Game, compartment: &Compartment, orders: Orders) -> (Tone, Vec<String>) {
    let (crew, is_empty) = (orders.crew(Some(compartment.id)), game.state().stock(compartment.id) == 0);
    let strength = crew.strength();
    match (compartment.guards, compartment.strength_lacking(strength)) {
        _ if is_empty && crew.is_empty() => (Tone::Plain, vec![]),
        _ if is_empty => (Tone::Bad, vec![tr!("Your robots would bring nothing from here.").to_owned()]),
        (guards, _) if game.takeable(compartment) == 0 => {
            (Tone::Bad, vec![tr!("Guards {guards} are too many for all agents.", guards)])
        }
        (0, _) if crew.is_empty() => (Tone::Untried, vec![]),
        (0, _) if crew.carriers() == 0 => {
            (Tone::Bad, vec![tr!("Combat robots carry nothing: add a cargo robot.").to_owned()])
        }
        (0, _) => (Tone::Plain, vec![tr!("No guards. Your strength is {strength}.", strength)]),
        (guards, 0) => (Tone::Good, vec![tr!("Guards {guards}, your strength {strength}: enough.", guards, strength)]),
        (guards, lacking) => (
            Tone::Bad,
            vec![
                tr!(
                    "Guards {guards}, your strength {strength}: someone must bring {lacking} more.",
                    guards,
                    strength,
                    lacking
                ),
                tr!("Guards {guards}, your strength {strength}: {lacking} more needed.", guards, strength, lacking),
                tr!("The guards need {lacking} more.", lacking),
            ],
        ),
    }
}

/// What the next set of `seat` lacks, in full and in short.
pub(crate) fn needs(game: &Game, seat: usize) -> [String; 2] {
    let shortfall = shortfall(game.board(), game.state().holdings()[seat]);
    [tr!("Your next set needs {shortfall}.", shortfall), tr!("Your next set needs more of everything.").to_owned()]
}

/// "2 robots would bring nothing".
pub(crate) fn doubts_title(Doubts { at_home, in_vain }: Doubts) -> String {
    tr!("{n} robot would bring nothing" | "{n} robots would bring nothing" % at_home.len() + in_vain.len())
}

/// What keeps orders from being sealed without a question.
pub(crate) fn doubts(orders: Orders, Doubts { at_home, in_vain }: Doubts) -> Vec<String> {
    let mut sentences = Vec::new();
    if !at_home.is_empty() {
        sentences.push(tr!(
            "{robots} would stay at home." | "{robots} would stay at home." % at_home.len(),
            robots = listed(at_home.robots())
        ));
    }
    let mut targets: Vec<_> = in_vain.robots().filter_map(|robot| orders.target(robot)).collect();
    targets.sort();
    targets.dedup();
    let wasted = |id| tr!("{robots} would find {id} empty.", robots = listed(orders.crew(Some(id)).robots()), id);
    sentences.extend(targets.into_iter().map(wasted));
    sentences
}
