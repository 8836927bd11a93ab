//! A whole raid as an account to read.

use super::{division, raid as phrases};
use crate::raid::{Division, Raid, ranked};
use crate::text::{self, counted, listed, padded};

/// The lines of the account.
pub(crate) fn account(raid: &Raid) -> Vec<String> {
    let (game, board) = (&raid.game, raid.game.board());
    let agents = raid.agents.iter().map(super::table::agent);
    let mut lines = vec![
        format!("VAULT RAID on {}", board.name()),
        format!("{} raid the vaults for {}.", listed(agents), counted(board.turns(), "turn", "turns")),
        format!("A complete set is {}.", phrases::recipe(board)),
    ];
    for turn in 0..game.turns().len() {
        lines.extend(heading(format!("Turn {} of {}", turn + 1, board.turns())));
        for division in game.divisions(turn) {
            lines.extend(compartment(&division, raid));
        }
        lines.extend(turn_totals(raid, turn));
    }
    lines.extend(standings(raid));
    lines
}

fn heading(title: String) -> [String; 4] {
    let rule = "=".repeat(text::width(&title));
    [String::new(), title, rule, String::new()]
}

fn compartment(division: &Division, raid: &Raid) -> Vec<String> {
    let guards = match division.compartment.guards {
        0 => String::new(),
        guards => format!(", guards {guards}"),
    };
    let arrivals = division::arrivals(division, &raid.agents);
    let mut sentences: Vec<String> = arrivals.chain(division::retelling(division, &raid.agents)).collect();
    if division.compartment.refills || !division.is_contested() && division.left > 0 {
        sentences.push(division::aftermath(division));
    }
    let mut lines = vec![format!("{}: {}{guards}", division.id(), division.resource().amount(division.stock))];
    lines.extend(sentences.iter().map(|sentence| format!("  {sentence}")));
    lines.push(String::new());
    lines
}

fn turn_totals(raid: &Raid, turn: usize) -> Vec<String> {
    let mut lines = vec!["Back at base".to_owned()];
    for (seat, haul) in raid.game.hauls(turn).into_iter().enumerate() {
        let (name, orders) = (raid.agents.name(seat), raid.game.turns()[turn][seat]);
        let idle = orders.crew(None);
        let haul = phrases::loot(haul);
        lines.push(match orders.placements().count() {
            0 => format!("  {name} kept every robot at home."),
            _ if idle.is_empty() => format!("  {name} unloads {haul}."),
            _ => format!("  {name} unloads {haul}; {} stayed home.", listed(idle.robots())),
        });
    }
    if turn + 1 < raid.game.turns().len() {
        lines.push(format!("  {}", phrases::outcome(&raid.rewound(turn + 1))));
    }
    lines
}

fn standings(raid: &Raid) -> Vec<String> {
    let game = &raid.game;
    let title = match game.turns().len() {
        _ if game.is_over() => "Final standings".to_owned(),
        played => format!("Standings after {played} of {}", counted(game.board().turns(), "turn", "turns")),
    };
    let mut lines = heading(title).to_vec();
    for (seat, standing) in ranked(game.standings()) {
        let held = game.state().holdings()[seat];
        let name = padded(raid.agents.name(seat), raid.agents.name_width());
        lines.push(format!("{}  {name}  {}", phrases::ordinal(standing.place), counted(standing.sets, "set", "sets")));
        lines.push(format!("     holds {}", phrases::loot(held)));
        lines.push(format!("     one more set needs {}", phrases::shortfall(game.board(), held)));
    }
    lines.extend([String::new(), phrases::outcome(raid)]);
    lines
}
