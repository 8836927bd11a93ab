//! The arena's findings as tables.

use super::raid::recipe;
use crate::bots::arena::Findings;
use crate::raid::{Agents, Board, Resource};
use crate::text::{self, counted, padded};

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// The lines of the report.
pub(crate) fn report(board: &Board, agents: &Agents, seed: u64, findings: &Findings) -> Vec<String> {
    let resource_width = Resource::ALL.iter().map(|it| text::width(&it.to_string())).max().unwrap_or(0);
    let width = agents.name_width().max(resource_width);
    let row = |name: &str, [a, b, c]: [String; 3]| {
        format!("{}  {a:>12}  {b:>16}  {c:>12}", padded(name, width)).trim_end().to_owned()
    };
    let mut lines = vec![
        format!("{} on {}, seats rotated, seed {seed}", counted(findings.games, "game", "games"), board.name()),
        format!("A set is {}.", recipe(board)),
        String::new(),
        row("agent", ["wins", "95% interval", "mean sets"].map(String::from)),
    ];
    for (agent, record) in agents.iter().zip(&findings.entrants) {
        let interval = format!("{} to {}", percent(record.interval.0), percent(record.interval.1));
        lines.push(row(&agent.name, [percent(record.win_share), interval, format!("{:.2}", record.mean_sets)]));
    }
    lines
        .extend([String::new(), row("resource", ["limits score", "vault runs dry", "in mean turn"].map(String::from))]);
    for (resource, vault) in Resource::ALL.into_iter().zip(findings.vaults) {
        let turn = vault.dry_turn.map_or("-".to_owned(), |turn| format!("{turn:.1}"));
        lines.push(row(&resource.to_string(), [percent(vault.limiting), percent(vault.dry), turn]));
    }
    lines.extend([
        String::new(),
        format!("The win was shared in {} of games.", percent(findings.ties)),
        format!("The last turn changed who leads in {} of games.", percent(findings.last_turn_upsets)),
        format!("With two turns to go, a seat could not win in {} of games.", percent(findings.seat_out_early)),
    ]);
    lines
}
