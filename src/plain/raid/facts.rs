//! A raid's public facts, for the ear.

use super::super::conversation::Objection;
use super::super::seats::who_plays;
use crate::analysis::review::verdicts;
use crate::analysis::winning_chances::WinningChances;
use crate::games::GameKind;
use crate::language::tr;
use crate::narrate::count;
use crate::narrate::raid::{loot, ordinal, outcome, recipe, shortfall};
use crate::narrate::{self, division, outlook, review};
use crate::play::raid::phones::{Place, words};
use crate::play::raid::{PublicView, Refusal};
use crate::raid::{Compartment, CompartmentId, Division, Loot, Resource, Robot, ranked};
use crate::seats::Raid;
use crate::text;

/// What can be asked of any raid, in play or in a replay.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    Board,
    Compartment(CompartmentId),
    Scores,
    Robots,
    /// A turn's number, or the last one.
    Story(Option<usize>),
    Review,
}

pub(super) fn tell(topic: Topic, raid: &Raid) -> Result<Vec<String>, Objection> {
    let (game, played) = (&raid.game, raid.game.turns().len());
    Ok(match topic {
        Topic::Board => Resource::ALL.map(|resource| vault(raid, resource)).to_vec(),
        Topic::Compartment(id) => {
            let compartment = game.board().compartment(id).ok_or_else(|| Refusal::OffBoard(id).to_string())?;
            let now = stock(raid, compartment, id.resource().amount(game.state().stock(id)));
            let mut visits = game.history(id).map(|(turn, visit)| (turn + 1, visit));
            let last = visits.next().map(|(turn, visit)| {
                [vec![tr!("It was last raided in turn {turn}.", turn)], division::story(&visit, &raid.agents)].concat()
            });
            let earlier = visits.map(|(turn, visit)| {
                tr!(
                    "In turn {turn}: {arrivals}",
                    turn,
                    arrivals = division::arrivals(&visit, &raid.agents).collect::<Vec<_>>().join(" ")
                )
            });
            [now].into_iter().chain(last.into_iter().flatten()).chain(earlier).collect()
        }
        Topic::Scores => scores(raid),
        Topic::Robots => Robot::ALL.map(robot).to_vec(),
        Topic::Story(_) | Topic::Review if played == 0 => return Err(tr!("No turn has been played yet.").to_owned()),
        Topic::Story(number) => match number.unwrap_or(played) {
            number if (1..=played).contains(&number) => turn_in_full(raid, number - 1),
            number => {
                return Err(tr!("Turn {number} has not been played. The last was turn {played}.", number, played));
            }
        },
        Topic::Review => {
            let lines = review::of_raid(raid, &WinningChances::of_raid(raid), &verdicts(raid, &|| true));
            lines.into_iter().filter(|line| !line.is_empty()).collect()
        }
    })
}

/// The score, each agent's haul, and why anyone went without.
pub(super) fn turn_in_short(raid: &Raid, turn: usize) -> Vec<String> {
    let mut sentences = vec![tr!("Turn {turn} is played. {outcome}", turn = turn + 1, outcome = outcome(raid))];
    sentences.extend(narrate::table::tips(raid, turn));
    for (seat, haul) in raid.game.hauls(turn).into_iter().enumerate() {
        let name = raid.agents.name(seat);
        sentences.push(if haul == Loot::default() {
            tr!("{name} takes nothing.", name)
        } else {
            tr!("{name} takes {loot}.", name, loot = loot(haul))
        });
    }
    for visit in raid.game.divisions(turn) {
        let setbacks = division::setbacks(&visit, visit.visitors().map(|(seat, _)| seat), &raid.agents);
        sentences.extend(setbacks.into_iter().map(|setback| format!("{}: {setback}", visit.id())));
    }
    sentences
}

pub(super) fn turn_in_full(raid: &Raid, turn: usize) -> Vec<String> {
    let visits = raid.game.divisions(turn);
    if visits.is_empty() {
        return vec![tr!("In turn {turn} every robot stayed at home.", turn = turn + 1)];
    }
    let told = |visit: &Division| {
        tr!(
            "{id} had {amount}. {story}",
            id = visit.id(),
            amount = visit.resource().amount(visit.stock),
            story = division::story(visit, &raid.agents).join(" ")
        )
    };
    visits.iter().map(told).collect()
}

fn vault(raid: &Raid, resource: Resource) -> String {
    let units = |it: &Compartment| raid.game.state().stock(it.id);
    let stocked = raid.game.board().vault(resource).filter(|it| units(it) > 0);
    let stocks: Vec<String> = stocked.map(|it| stock(raid, it, units(it).to_string())).collect();
    let name = resource.title();
    if stocks.is_empty() { tr!("{name}: none is left.", name) } else { format!("{name}: {}", stocks.join(" ")) }
}

fn stock(raid: &Raid, &Compartment { id, guards, refills, .. }: &Compartment, amount: String) -> String {
    match (guards, refills) {
        _ if raid.game.state().stock(id) == 0 => tr!("{id} is empty.", id),
        (0, false) => tr!("{id} has {amount}.", id, amount),
        (0, true) => tr!("{id} has {amount}, and refills.", id, amount),
        (_, false) => tr!("{id} has {amount}, behind guards {guards}.", id, amount, guards),
        (_, true) => tr!("{id} has {amount}, behind guards {guards}, and refills.", id, amount, guards),
    }
}

fn scores(raid: &Raid) -> Vec<String> {
    let (game, outlooks) = (&raid.game, raid.game.outlooks());
    let mut sentences = vec![outcome(raid)];
    for (seat, standing) in ranked(game.standings()) {
        let (name, held) = (raid.agents.name(seat), game.state().holdings()[seat]);
        let score = tr!(
            "{name} is {ordinal}, with {sets}.",
            name,
            ordinal = ordinal(standing.place),
            sets = count::sets(standing.sets)
        );
        let holds = tr!("{name} holds {loot}.", name, loot = loot(held));
        let most = tr!("{name} can end with at most {sets}.", name, sets = count::sets(outlooks[seat].most_sets));
        let prospects = match outlook::fate(raid, seat) {
            _ if game.is_over() => None,
            Some([fate, _]) => Some(fate),
            None if held == Loot::default() => Some(most),
            None => {
                Some(tr!("The next set needs {shortfall}. {most}", shortfall = shortfall(game.board(), held), most))
            }
        };
        let parts = [(held != Loot::default()).then_some(score), Some(holds), prospects];
        sentences.push(parts.into_iter().flatten().collect::<Vec<_>>().join(" "));
    }
    sentences
}

/// The tally and the champion, if there is a match.
pub(super) fn standing_of_match(&PublicView { series, raid, .. }: &PublicView) -> Vec<String> {
    let tally = series.is_a_match().then(|| narrate::table::tally(series, raid));
    tally.into_iter().chain(narrate::table::verdict(series, raid)).collect()
}

pub(super) fn seats(PublicView { raid, sealed, phones, .. }: &PublicView) -> Vec<String> {
    let seat = |seat: usize| {
        let place = phones.as_ref().map(|phones| phones.places[seat]).filter(|&it| it != Place::Computer);
        let place = place.map(|place| format!(" {}", text::sentence(words::place(place))));
        let sentence = who_plays(&raid.agents, seat) + &place.unwrap_or_default();
        if sealed.contains(&seat) { tr!("{sentence} Its orders are sealed.", sentence) } else { sentence }
    };
    (0..raid.agents.len()).map(seat).collect()
}

fn robot(robot: Robot) -> String {
    match robot.strength() {
        0 => tr!(
            "{digit}, {robot}, lifts {choices}.",
            digit = robot.digit(),
            robot,
            choices = text::choices(Resource::ALL.map(|it| it.amount(robot.capacity(it))))
        ),
        strength => tr!("{digit}, {robot}, gives strength {strength}.", digit = robot.digit(), robot, strength),
    }
}

/// What `rules` adds for the board in play.
pub(crate) fn subject(raid: &Raid) -> (GameKind, Option<String>) {
    (GameKind::Raid, Some(tr!("On this board a set is {recipe}.", recipe = recipe(raid.game.board()))))
}

pub(super) fn introduction(raid: &Raid) -> String {
    let agents = raid.agents.names(0..raid.agents.len());
    tr!(
        "{game} on {board}, with {agents}.",
        game = GameKind::Raid.about().title,
        board = raid.game.board().shown_name(),
        agents
    )
}
