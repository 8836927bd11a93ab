//! The arena's findings as tables.

use super::raid::recipe;
use crate::bots::arena::Findings;
use crate::language::{tr, translated};
use crate::narrate::count;
use crate::raid::{Board, Resource, shuffled};
use crate::text::{self, padded};

fn percent(share: f64) -> String {
    text::decimal(format!("{:.1}%", 100.0 * share))
}

/// The lines of the report. `board` is `None` where each game had a shuffled one.
pub(crate) fn report(board: Option<&Board>, names: &[&str], seed: u64, findings: &Findings) -> Vec<String> {
    let resource_width = Resource::ALL.iter().map(|it| text::width(&it.to_string())).max().unwrap_or(0);
    let width = names.iter().map(|name| text::width(name)).fold(resource_width, usize::max);
    let row = |name: &str, [a, b, c]: [String; 3]| {
        format!("{}  {a:>12}  {b:>16}  {c:>12}", padded(name, width)).trim_end().to_owned()
    };
    let mut lines = vec![
        tr!(
            "{games} on {board}, seats rotated, seed {seed}",
            games = count::games(findings.games),
            board = board.map_or(translated(Some("board"), shuffled::NAME), Board::shown_name),
            seed = seed.to_string()
        ),
        board.map_or(tr!("Each game has a board of its own.").to_owned(), |it| {
            tr!("A set is {recipe}.", recipe = recipe(it))
        }),
        String::new(),
        row(tr!("agent"), [tr!("share of games" => "wins"), tr!("95% interval"), tr!("mean sets")].map(String::from)),
    ];
    for (name, record) in names.iter().zip(&findings.entrants) {
        let interval = tr!("{low} to {high}", low = percent(record.interval.0), high = percent(record.interval.1));
        lines.push(row(name, [percent(record.win_share), interval, text::decimal(format!("{:.2}", record.mean_sets))]));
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
        tr!(
            "In the last turn, a seat could not score or could not win in {share} of games.",
            share = percent(findings.last_turn_idle)
        ),
    ]);
    let haul = |share| tr!("The last turn brought {share} of what the first did.", share = percent(share));
    lines.extend(findings.last_turn_haul.map(haul));
    lines
}
