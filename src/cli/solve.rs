//! `spoils solve`.

use super::output;
use crate::language::tr;
use crate::narrate::nim as phrases;
use crate::nim::{Explanation, Position, xor};
use crate::store::format::report;
use crate::text;

/// Say who wins a Nim position, why, and every winning move
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  spoils solve 2 3 4
  spoils solve 1 3 5 7 --rules misere
  spoils solve 165580140 267914295 --json"
)]
pub(super) struct Args {
    /// The piles, each from 0 to 10^18
    #[arg(required = true)]
    piles: Vec<String>,

    #[command(flatten)]
    kind: super::nim::Kind,

    /// Print a report for scripts
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let position = self.kind.position(&self.piles)?;
        if self.json {
            return output::print(&report::solution(&position)?);
        }
        let verdict =
            if position.mover_wins() { tr!("The player to move wins.") } else { tr!("The player to move loses.") };
        let mut lines = vec![verdict.to_owned(), phrases::reason(&position)];
        lines.extend(phrases::reasons::no_way_out(&position));
        if matches!(position.explain(), Explanation::Columns { .. }) && !position.is_over() {
            lines.push(String::new());
            lines.extend(binary_columns(&position));
        }
        if position.mover_wins() && !position.is_over() {
            lines.extend([String::new(), tr!("Winning moves:").to_owned()]);
        }
        for play in position.winning_moves() {
            lines.push(format!(
                "  {}",
                tr!(
                    "take {taking}, leaving {piles}",
                    taking = phrases::taking(play),
                    piles = phrases::piles(&position.after(play)?)
                )
            ));
        }
        output::print_lines(lines)
    }
}

fn binary_columns(position: &Position) -> Vec<String> {
    let largest = position.largest();
    let (width, bits) = (text::width(&largest.to_string()).max(3), largest.max(1).ilog2() as usize + 1);
    let row = |label: String, value: u64| format!("  {label:>width$}  {value:0bits$b}");
    let mut rows: Vec<String> = position.piles().iter().map(|&pile| row(pile.to_string(), pile)).collect();
    rows.push(format!("  {}", "-".repeat(width + 2 + bits)));
    rows.push(row("xor".to_owned(), xor::sum(position.piles())));
    rows
}
