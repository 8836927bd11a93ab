//! A whole raid as an account to read.

use super::{division, raid as phrases};
use crate::language::tr;
use crate::narrate::count;
use crate::raid::Loot;
use crate::raid::{Division, ranked};
use crate::seats::Raid;
use crate::text::{self, listed, padded};

/// The lines of the account. Headings are underlined, unless it is for the ear.
pub(crate) fn account(raid: &Raid, is_for_the_ear: bool) -> Vec<String> {
    let (game, board) = (&raid.game, raid.game.board());
    let agents = raid.agents.iter().map(super::table::agent);
    let mut lines = vec![
        tr!("VAULT RAID on {board}", board = board.shown_name()),
        tr!("{agents} raid the vaults for {turns}.", agents = listed(agents), turns = count::turns(board.turns())),
        tr!("A complete set is {recipe}.", recipe = phrases::recipe(board)),
    ];
    lines.extend(board.twist());
    for turn in 0..game.turns().len() {
        lines.extend(heading(tr!("Turn {turn} of {turns}", turn = turn + 1, turns = board.turns()), is_for_the_ear));
        lines.extend(super::table::tips(raid, turn).into_iter().flat_map(|it| [it, String::new()]));
        for division in game.divisions(turn) {
            lines.extend(compartment(&division, raid));
        }
        lines.extend(turn_totals(raid, turn));
    }
    lines.extend(heading(phrases::standings_title(game), is_for_the_ear));
    lines.extend(standings(raid));
    lines
}

fn heading(title: String, is_for_the_ear: bool) -> impl Iterator<Item = String> {
    let rule = (!is_for_the_ear).then(|| "=".repeat(text::width(&title)));
    [String::new(), title].into_iter().chain(rule).chain([String::new()])
}

fn compartment(division: &Division, raid: &Raid) -> Vec<String> {
    let guards = match division.compartment.guards {
        0 => String::new(),
        guards => format!(", {}", tr!("guards {guards}", guards)),
    };
    let mut sentences = division::story(division, &raid.agents);
    if division.compartment.refills || !division.is_contested() && division.left > 0 {
        sentences.push(division::aftermath(division));
    }
    let mut lines = vec![format!("{}: {}{guards}", division.id(), division.resource().amount(division.stock))];
    lines.extend(sentences.iter().map(|sentence| format!("  {sentence}")));
    lines.push(String::new());
    lines
}

fn turn_totals(raid: &Raid, turn: usize) -> Vec<String> {
    let mut lines = vec![tr!("Back at base").to_owned()];
    for (seat, haul) in raid.game.hauls(turn).into_iter().enumerate() {
        let (name, orders) = (raid.agents.name(seat), raid.game.turns()[turn][seat]);
        let idle = orders.crew(None);
        let unloads = match haul == Loot::default() {
            true => tr!("{name} unloads nothing", name),
            false => tr!("{name} unloads {loot}", name, loot = phrases::loot(haul)),
        };
        let sentence = match orders.placements().count() {
            0 => tr!("{name} kept every robot at home.", name),
            _ if idle.is_empty() => format!("{unloads}."),
            _ => tr!("{unloads}; {robots} stayed home.", unloads, robots = listed(idle.robots())),
        };
        lines.push(format!("  {sentence}"));
    }
    if turn + 1 < raid.game.turns().len() {
        lines.push(format!("  {}", phrases::outcome(&raid.rewound(turn + 1))));
    }
    lines
}

fn standings(raid: &Raid) -> Vec<String> {
    let game = &raid.game;
    let mut lines = Vec::new();
    for (seat, standing) in ranked(game.standings()) {
        let held = game.state().holdings()[seat];
        let name = padded(&raid.agents.name(seat), raid.agents.name_width());
        lines.push(format!("{}  {name}  {}", phrases::ordinal(standing.place), count::sets(standing.sets)));
        lines.push(format!("     {}", tr!("holds {loot}", loot = phrases::loot(held))));
        lines.push(format!(
            "     {}",
            tr!("one more set needs {shortfall}", shortfall = phrases::shortfall(game.board(), held))
        ));
    }
    lines.extend([String::new(), phrases::outcome(raid)]);
    lines
}
