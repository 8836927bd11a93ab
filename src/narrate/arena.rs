//! The arena's findings as tables.

use super::raid::recipe;
use crate::bots::arena::Findings;
use crate::language::tr;
use crate::narrate::count;
use crate::raid::{Board, Resource};
use crate::seats::Agents;
use crate::text::{self, padded};

fn percent(share: f64) -> String {
    text::decimal(format!("{:.1}%", 100.0 * share))
}

/// The lines of the report.
pub(crate) fn report(board: &Board, agents: &Agents, seed: u64, findings: &Findings) -> Vec<String> {
    let resource_width = Resource::ALL.iter().map(|it| text::width(&it.to_string())).max().unwrap_or(0);
    let width = agents.name_width().max(resource_width);
    let row = |name: &str, [a, b, c]: [String; 3]| {
        format!("{}  {a:>12}  {b:>16}  {c:>12}", padded(name, width)).trim_end().to_owned()
    };
    let mut lines = vec![
        tr!(
            "{games} on {board}, seats rotated, seed {seed}",
            games = count::games(findings.games),
            board = board.shown_name(),
            seed = seed.to_string()
        ),
        tr!("A set is {recipe}.", recipe = recipe(board)),
        String::new(),
        row(tr!("agent"), [tr!("share of games" => "wins"), tr!("95% interval"), tr!("mean sets")].map(String::from)),
    ];
    for (agent, record) in agents.iter().zip(&findings.entrants) {
        let interval = tr!("{low} to {high}", low = percent(record.interval.0), high = percent(record.interval.1));
        lines.push(row(
            agent.name.shown(),
            [percent(record.win_share), interval, text::decimal(format!("{:.2}", record.mean_sets))],
        ));
    }
    lines.extend([
        String::new(),
        row(tr!("resource"), [tr!("limits score"), tr!("vault runs dry"), tr!("in mean turn")].map(String::from)),
    ]);
    for (resource, vault) in Resource::ALL.into_iter().zip(findings.vaults) {
        let turn = vault.dry_turn.map_or("-".to_owned(), |turn| text::decimal(format!("{turn:.1}")));
        lines.push(row(&resource.to_string(), [percent(vault.limiting), percent(vault.dry), turn]));
    }
    lines.extend([
        String::new(),
        tr!("The win was shared in {share} of games.", share = percent(findings.ties)),
        tr!("The last turn changed who leads in {share} of games.", share = percent(findings.last_turn_upsets)),
        tr!(
            "With two turns to go, a seat could not win in {share} of games.",
            share = percent(findings.seat_out_early)
        ),
    ]);
    lines
}
