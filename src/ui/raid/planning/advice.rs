//! What the planning screen tells an agent about their own draft.

use ratatui::text::Line;

use super::past;
use crate::language::{tr, tr_template};
use crate::narrate::count;
use crate::narrate::{outlook, raid as phrases};
use crate::play::raid::SeatView;
use crate::raid::{Compartment, CompartmentId, Game, Guess, Orders, Raid};
use crate::ui::kit::{Canvas, Ink, sentence};

/// The lines for `rows` rows, the most pressing first. Those that are too many take turns in the last row.
pub(super) fn lines(raid: &Raid, seat: SeatView, cursor: CompartmentId, rows: u16, width: u16) -> Vec<Line<'static>> {
    let game = &raid.game;
    let Some(compartment) = game.board().compartment(cursor) else { return Vec::new() };
    let (here, is_warning) = here(game, compartment, seat.draft, width);
    let past = (!game.turns().is_empty()).then(|| past::line(raid, seat.seat, cursor, width));
    // The board and the tray say most of it too.
    let here = (is_warning || past.is_none() || rows > 2).then_some(here);
    let prospects = match seat.draft == Orders::default() {
        // The scoreboard says it too.
        true if here.iter().chain(&past).count() >= rows.into() => Vec::new(),
        true => vec![needs(raid, seat.seat, width)],
        false => game.guesses().iter().map(|&guess| forecast(game, seat, guess, width)).collect(),
    };
    here.into_iter().chain(past).chain(prospects).collect()
}

/// What the agent's robots can do in `compartment`, and whether something is amiss there.
fn here(game: &Game, compartment: &Compartment, orders: Orders, width: u16) -> (Line<'static>, bool) {
    let (id, crew) = (compartment.id, orders.crew(Some(compartment.id)));
    let (resource, stock, strength) = (id.resource(), game.state().stock(id), crew.strength());
    let is_shut = game.takeable(compartment) == 0;
    let capacity = crew.capacity(resource);
    let lift = match capacity {
        _ if stock == 0 => tr_template!("{id} is empty."),
        _ if capacity == 0 || is_shut => tr_template!("{id} holds {loot}."),
        _ if capacity >= stock => tr_template!("You can lift its {loot}."),
        _ => tr_template!("You can lift {capacity} of {loot}."),
    };
    let loot = Ink::Loot(resource).bold(resource.amount(stock));
    let lift = sentence(
        lift.into(),
        &[("id", id.to_string().into()), ("capacity", capacity.to_string().into()), ("loot", loot.into())],
    );
    let (ink, endings) = match (compartment.guards, compartment.strength_lacking(strength)) {
        _ if stock == 0 && crew.is_empty() => (Ink::Muted, vec![]),
        _ if stock == 0 => (Ink::Bad, vec![tr!("Your robots would bring nothing from here.").to_owned()]),
        (guards, _) if is_shut => (Ink::Bad, vec![tr!("Guards {guards} are too many for all agents.", guards)]),
        (0, _) if crew.is_empty() => (Ink::Muted, vec![tr!("Press 1 to 8 to send a robot here.").to_owned()]),
        (0, _) if crew.carriers() == 0 => {
            (Ink::Bad, vec![tr!("Combat robots carry nothing: add a cargo robot.").to_owned()])
        }
        (0, _) => (Ink::Plain, vec![tr!("No guards. Your strength is {strength}.", strength)]),
        (guards, 0) => (Ink::Good, vec![tr!("Guards {guards}, your strength {strength}: enough.", guards, strength)]),
        (guards, lacking) => (
            Ink::Bad,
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
    };
    let whole =
        endings.into_iter().map(|ending| lift.iter().cloned().chain([" ".into(), ink.text(ending)]).collect::<Line>());
    (Canvas::fitting(width, whole.chain([lift.clone()])), ink == Ink::Bad && !crew.is_empty())
}

/// What the next set lacks, or why there will be none.
fn needs(raid: &Raid, seat: usize, width: u16) -> Line<'static> {
    if let Some(fate) = outlook::fate(raid, seat) {
        return Canvas::fitting(width, fate.map(|words| Ink::Accent.text(words)));
    }
    let shortfall = phrases::shortfall(raid.game.board(), raid.game.state().holdings()[seat]);
    let needs =
        [tr!("Your next set needs {shortfall}.", shortfall), tr!("Your next set needs more of everything.").to_owned()];
    Canvas::fitting(width, needs.map(|needs| Ink::Muted.text(needs)))
}

/// What the draft brings if the rivals do as `guess` says.
fn forecast(game: &Game, SeatView { seat, draft, .. }: SeatView, guess: Guess, width: u16) -> Line<'static> {
    let (board, held, after) = (game.board(), game.state().holdings()[seat], game.holdings_if(guess, seat, draft));
    let haul = after.since(held);
    let amounts = haul.iter().flat_map(|(resource, units)| {
        let ink = if units == 0 { Ink::Muted } else { Ink::Loot(resource) };
        [Ink::Muted.text(", "), ink.text(resource.short_amount(units))]
    });
    let sets = Ink::Plain.bold(count::new_sets(board.sets(after) - board.sets(held)));
    let parts = [("haul", amounts.skip(1).collect()), ("sets", sets.into())];
    let templates: &[&str] = match guess {
        Guess::NoRivals => &[tr_template!("With no rivals: {haul} → {sets}")],
        Guess::RivalsRepeat => &[
            tr_template!("If rivals repeat their last turn: {haul} → {sets}"),
            tr_template!("If rivals repeat: {haul} → {sets}"),
        ],
    };
    Canvas::fitting(width, templates.iter().map(|template| sentence(Ink::Muted.text(template), &parts)))
}
