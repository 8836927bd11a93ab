//! `spoils arena`.

use std::path::PathBuf;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};

use super::output;
use crate::bots::arena::{self, Entrant};
use crate::language::{tr, tr_template};
use crate::raid::Game;
use crate::store::boards::Choice;
use crate::store::format::report;
use crate::store::{Folders, boards};
use crate::{chance, narrate};

/// Let computer agents play one another, and report on them and on the board
#[derive(clap::Args)]
#[command(after_help = "Examples:
  spoils arena --players bot:hard,bot:normal,bot:normal,bot:normal
  spoils arena --players bot:normal,bot:normal --board my-board.toml --games 500 --json
  spoils arena --players bot:normal,bot:normal,bot:normal --rote --board shuffled")]
pub(super) struct Args {
    /// Two to six of bot:easy, bot:normal and bot:hard, with commas between
    #[arg(long, value_name = "LIST")]
    players: String,

    /// A built-in board, one from your boards folder, or a TOML file
    #[arg(long, value_name = "NAME|FILE", default_value = boards::DEFAULT)]
    board: PathBuf,

    /// Seat one more agent, which always sends robot N to the fullest compartment of vault N
    #[arg(long)]
    rote: bool,

    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    games: u64,

    /// The same seed gives the same result [default: a new one, which the report names]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Print a report for scripts
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(super) fn run(self, folders: &Folders) -> anyhow::Result<()> {
        let seed = self.seed.unwrap_or_else(chance::fresh_seed);
        let (agents, choice) = (super::raid::agents(&self.players)?, boards::find(&self.board, seed, folders)?);
        let levels = agents.iter().map(|agent| {
            agent.bot.map(Entrant::Agent).with_context(|| {
                tr!(
                    "--players: {name} is a person, but only bot:easy, bot:normal and bot:hard play in the arena",
                    name = agent.name
                )
            })
        });
        let entrants = levels.chain(self.rote.then_some(Ok(Entrant::ByRote))).collect::<anyhow::Result<Vec<_>>>()?;
        Game::check_seats(entrants.len()).context("--rote")?;
        let fixed = if let Choice::Fixed(board) = &choice { Some(board) } else { None };
        let board = |seed| fixed.cloned().unwrap_or_else(|| Choice::Shuffled(seed).for_seats(entrants.len()));

        // The bar draws nothing unless standard error is a terminal.
        let style = ProgressStyle::with_template(tr_template!("[{wide_bar}] {pos}/{len} games, {eta} left"))?
            .progress_chars("=> ");
        let progress = ProgressBar::new(self.games).with_style(style);
        progress.tick();
        let findings = arena::run(board, &entrants, self.games, seed, || progress.inc(1))?;
        progress.finish_and_clear();

        if self.json {
            let names: Vec<_> = agents.iter().map(|it| it.name.key()).chain(self.rote.then_some("By rote")).collect();
            output::print(&report::arena(&names, seed, &findings)?)
        } else {
            let names: Vec<_> =
                agents.iter().map(|it| it.name.shown()).chain(self.rote.then(|| tr!("By rote"))).collect();
            output::print_lines(narrate::arena::report(fixed, &names, seed, &findings))
        }
    }
}
