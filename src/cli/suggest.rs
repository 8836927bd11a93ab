//! `spoils suggest`.

use std::path::PathBuf;

use anyhow::{Context, ensure};

use super::output;
use crate::language::tr;
use crate::seats::Skill;
use crate::store::format::report;
use crate::store::{Folders, Save};
use crate::{bots, chance, nim, raid, text};

/// Print the next orders for a seat of a saved raid, or the perfect move in a saved game of Nim
#[derive(clap::Args)]
#[command(after_help = "Examples:
  spoils suggest game.json
  spoils suggest game.json --seat 2 --level normal --seed 7")]
pub(super) struct Args {
    /// A saved game that is not over
    file: PathBuf,

    /// The raid's seat to advise, from 1
    #[arg(long, value_name = "N", default_value_t = 1)]
    seat: usize,

    /// The raid's adviser: easy, normal or hard
    #[arg(long, default_value = "hard", value_parser = raid::Level::named)]
    level: raid::Level,

    /// Make the suggestion repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Args {
    pub(super) fn run(self, folders: &Folders) -> anyhow::Result<()> {
        let (file, seed) = (text::path(&self.file), self.seed.unwrap_or_else(chance::fresh_seed));
        let suggestion = match super::replay::open(&self.file, folders)?.save {
            Save::Raid(save) => {
                let game = &save.raid.game;
                ensure!(
                    (1..=game.seats()).contains(&self.seat),
                    tr!(
                        "{file}: there is no seat {seat}; the seats are 1 to {seats}",
                        file,
                        seat = self.seat,
                        seats = game.seats()
                    )
                );
                bots::orders(game, self.seat - 1, self.level, seed).map(|orders| report::orders(&orders))
            }
            Save::Nim(save) => nim::Level::Perfect
                .choose(save.duel.game.position(), &mut chance::for_decision(seed, 0))
                .map(report::nim_move),
        };
        output::print(
            &suggestion.with_context(|| tr!("{file}: the game is over, so there is nothing to suggest", file))??,
        )
    }
}
