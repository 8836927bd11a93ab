//! `spoils raid`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;

use crate::play::{self, Preset, Start};
use crate::raid::{Agents, parse_agents};
use crate::store::{RaidSave, boards};

/// Play Vault Raid
#[derive(clap::Args)]
#[command(after_help = "Examples:
  spoils raid
  spoils raid --players Ann,Bo,Cy --clock 60
  spoils raid --players Ann,bot:normal,bot:hard --board balanced
  spoils raid --board my-board.toml")]
pub(super) struct Args {
    /// Two to six names, or bot:easy, bot:normal and bot:hard, with commas between; this skips the set-up
    #[arg(long, value_name = "LIST")]
    players: Option<String>,

    /// A built-in board, or a TOML file [default: classic]
    #[arg(long, value_name = "NAME|FILE")]
    board: Option<PathBuf>,

    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Seal each agent's orders after this long
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(RaidSave::CLOCK_SECONDS))]
    clock: Option<u64>,
}

impl Args {
    pub(super) fn start(self) -> anyhow::Result<Start> {
        let preset = play::raid::Preset { board: None, seed: self.seed, clock: self.clock.map(Duration::from_secs) };
        let Some(players) = self.players else {
            let board = self.board.map(|name| boards::find(&name)).transpose()?;
            return Ok(Start::Setup(Preset::Raid(play::raid::Preset { board, ..preset })));
        };
        let board = boards::find(&self.board.unwrap_or(boards::DEFAULT.into()))?;
        Ok(Start::play(preset.game(board, agents(&players)?)?))
    }
}

/// The agents of a `--players` list.
pub(super) fn agents(list: &str) -> anyhow::Result<Agents> {
    parse_agents(list).context("--players")
}
