//! A raid's public facts, for the ear.

use super::super::conversation::Objection;
use super::request::{HELP, Topic};
use crate::bots::advice;
use crate::games::GameKind;
use crate::narrate::raid::{loot, ordinal, outcome, recipe, shortfall};
use crate::narrate::{self, division, outlook, review};
use crate::play::raid::{Refusal, Table};
use crate::player::Player;
use crate::raid::{Compartment, Division, Level, Loot, Raid, Resource, Robot, ranked};
use crate::text::{self, counted, listed};
use crate::winning_chances::WinningChances;

const RULES: [&str; 6] = [
    "Robots 1 to 5 carry loot. Robots 6 to 8 give strength.",
    "In a compartment, the strongest side with cargo robots loads first, as much as it can lift.",
    "Sides that tie get an equal share for each cargo robot, rounded down.",
    "What is left passes down to the weaker sides.",
    "Guards give way only to the strength of all sides together.",
    "Then all robots come home. Stocks stay as they were left, unless they refill.",
];

pub(super) fn tell(topic: Topic, table: &Table) -> Result<Vec<String>, Objection> {
    let raid = table.raid();
    let (game, played) = (&raid.game, raid.game.turns().len());
    Ok(match topic {
        Topic::Board => Resource::ALL.map(|resource| vault(raid, resource)).to_vec(),
        Topic::Compartment(id) => {
            let compartment = game.board().compartment(id).ok_or_else(|| Refusal::OffBoard(id).to_string())?;
            let now = stock(raid, compartment, id.resource().amount(game.state().stock(id)));
            let mut visits = game.history(id).filter_map(|(turn, visit)| Some((turn + 1, visit?)));
            let last = visits.next().map(|(turn, visit)| {
                [vec![format!("It was last raided in turn {turn}.")], story(&visit, raid)].concat()
            });
            let earlier = visits.map(|(turn, visit)| {
                format!("In turn {turn}: {}", division::arrivals(&visit, &raid.agents).collect::<Vec<_>>().join(" "))
            });
            [now].into_iter().chain(last.into_iter().flatten()).chain(earlier).collect()
        }
        Topic::Scores => scores(raid).into_iter().chain(standing_of_match(table)).collect(),
        Topic::Seats => seats(table),
        Topic::Robots => Robot::ALL.map(robot).to_vec(),
        Topic::Story(_) | Topic::Review if played == 0 => return Err("No turn has been played yet.".to_owned()),
        Topic::Story(number) => match number.unwrap_or(played) {
            number if (1..=played).contains(&number) => turn_in_full(raid, number - 1),
            number => return Err(format!("Turn {number} has not been played. The last was turn {played}.")),
        },
        Topic::Review => {
            let lines = review::of_raid(raid, &WinningChances::of_raid(game), &advice::regrets(game, &|| true));
            lines.into_iter().filter(|line| !line.is_empty()).collect()
        }
        Topic::Rules => {
            let aim = format!("{} A set is {}.", GameKind::Raid.about().gist, recipe(game.board()));
            [aim].into_iter().chain(RULES.map(String::from)).collect()
        }
        Topic::Help => HELP.map(String::from).to_vec(),
    })
}

/// The score, each agent's haul, and why anyone went without.
pub(super) fn turn_in_short(raid: &Raid, turn: usize) -> Vec<String> {
    let mut sentences = vec![format!("Turn {} is played. {}", turn + 1, outcome(raid))];
    for (seat, haul) in raid.game.hauls(turn).into_iter().enumerate() {
        sentences.push(format!("{} takes {}.", raid.agents.name(seat), loot(haul)));
    }
    for visit in raid.game.divisions(turn) {
        let setbacks = division::setbacks(&visit, visit.visitors().map(|(seat, _)| seat), &raid.agents);
        sentences.extend(setbacks.into_iter().map(|setback| format!("{}: {setback}", visit.id())));
    }
    sentences
}

fn turn_in_full(raid: &Raid, turn: usize) -> Vec<String> {
    let visits = raid.game.divisions(turn);
    if visits.is_empty() {
        return vec![format!("In turn {} every robot stayed at home.", turn + 1)];
    }
    let told = |visit: &Division| {
        format!("{} had {}. {}", visit.id(), visit.resource().amount(visit.stock), story(visit, raid).join(" "))
    };
    visits.iter().map(told).collect()
}

fn story(visit: &Division, raid: &Raid) -> Vec<String> {
    division::arrivals(visit, &raid.agents).chain(division::retelling(visit, &raid.agents)).collect()
}

fn vault(raid: &Raid, resource: Resource) -> String {
    let units = |it: &Compartment| raid.game.state().stock(it.id);
    let stocked = raid.game.board().vault(resource).filter(|it| units(it) > 0);
    let stocks: Vec<String> = stocked.map(|it| stock(raid, it, units(it).to_string())).collect();
    let name = text::capitalised(&resource.to_string());
    if stocks.is_empty() { format!("{name}: none is left.") } else { format!("{name}: {}", stocks.join(" ")) }
}

fn stock(raid: &Raid, &Compartment { id, guards, refills, .. }: &Compartment, amount: String) -> String {
    match (guards, refills) {
        _ if raid.game.state().stock(id) == 0 => format!("{id} is empty."),
        (0, false) => format!("{id} has {amount}."),
        (0, true) => format!("{id} has {amount}, and refills."),
        (_, false) => format!("{id} has {amount}, behind guards {guards}."),
        (_, true) => format!("{id} has {amount}, behind guards {guards}, and refills."),
    }
}

fn scores(raid: &Raid) -> Vec<String> {
    let (game, outlooks) = (&raid.game, raid.game.outlooks());
    let mut sentences = vec![outcome(raid)];
    for (seat, standing) in ranked(game.standings()) {
        let (name, held) = (raid.agents.name(seat), game.state().holdings()[seat]);
        let score = format!("{name} is {}, with {}.", ordinal(standing.place), counted(standing.sets, "set", "sets"));
        let holds = format!("{name} holds {}.", loot(held));
        let most = format!("{name} can end with at most {}.", counted(outlooks[seat].most_sets, "set", "sets"));
        let prospects = match outlook::fate(raid, seat) {
            _ if game.is_over() => None,
            Some([fate, _]) => Some(fate),
            None if held == Loot::default() => Some(most),
            None => Some(format!("The next set needs {}. {most}", shortfall(game.board(), held))),
        };
        let parts = [(held != Loot::default()).then_some(score), Some(holds), prospects];
        sentences.push(parts.into_iter().flatten().collect::<Vec<_>>().join(" "));
    }
    sentences
}

/// The tally and the champion, if there is a match.
pub(super) fn standing_of_match(table: &Table) -> Vec<String> {
    let (series, raid) = (table.series(), table.raid());
    let tally = series.is_a_match().then(|| narrate::table::tally(series, raid));
    tally.into_iter().chain(narrate::table::verdict(series, raid)).collect()
}

fn seats(table: &Table) -> Vec<String> {
    let sealed = table.seals().sealed;
    let seat = |(seat, agent): (usize, &Player<Level>)| {
        let player = agent.bot.map_or("a person".to_owned(), |level| format!("the {level} computer"));
        let sentence = format!("Seat {} is {}, played by {player}.", seat + 1, agent.name);
        if sealed.contains(&seat) { format!("{sentence} Its orders are sealed.") } else { sentence }
    };
    table.raid().agents.iter().enumerate().map(seat).collect()
}

fn robot(robot: Robot) -> String {
    match robot.strength() {
        0 => format!(
            "{}, {robot}, lifts {}.",
            robot.digit(),
            text::choices(Resource::ALL.map(|it| it.amount(robot.capacity(it))))
        ),
        strength => format!("{}, {robot}, gives strength {strength}.", robot.digit()),
    }
}

pub(super) fn introduction(raid: &Raid) -> String {
    let agents = listed(raid.agents.iter().map(|agent| &agent.name));
    format!("{} on {}, with {agents}.", GameKind::Raid.about().title, raid.game.board().name())
}
