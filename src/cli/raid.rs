//! `spoils raid`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;

use super::phones::Phones;
use crate::play::raid::phones::Guests;
use crate::play::{self, Preset, Route};
use crate::seats::{Agents, Series, parse_agents};
use crate::store::{Folders, RaidSave, boards};

/// Play Vault Raid
#[derive(clap::Args)]
#[command(after_help = "Examples:
  spoils raid
  spoils raid --players Ann,Bo,Cy --clock 60 --first-to 2
  spoils raid --players Ann,bot:normal,bot:hard --board shuffled
  spoils raid --players Ann,Bo,Cy,Di --phones
  spoils raid --board my-board.toml")]
pub(super) struct Args {
    /// Two to six names, or bot:easy, bot:normal and bot:hard, with commas between; this skips the set-up
    #[arg(long, value_name = "LIST")]
    players: Option<String>,

    /// A built-in board, one from your boards folder, or a TOML file [default with --players: classic]
    #[arg(long, value_name = "NAME|FILE")]
    board: Option<PathBuf>,

    /// Make the computer's choices and a shuffled board repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Seal each agent's orders after this long
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(RaidSave::CLOCK_SECONDS))]
    clock: Option<u64>,

    /// Play a match, which ends when one agent is alone in front with this many wins
    #[arg(long, value_name = "WINS", value_parser = clap::value_parser!(u32).range(1..=i64::from(*Series::FIRST_TO.end())))]
    first_to: Option<u32>,

    /// Play without tips, in this game and its match
    #[arg(long)]
    no_help: bool,

    #[command(flatten)]
    phones: Phones,
}

impl Args {
    pub(super) fn start(self, folders: &Folders) -> anyhow::Result<Route> {
        let listen = self.phones.listen()?;
        let preset = play::raid::Preset {
            listen: listen.unwrap_or_default(),
            has_phones: listen.is_some(),
            seed: self.seed,
            clock: self.clock.map(Duration::from_secs),
            is_help_off: self.no_help,
            series: Series { first_to: self.first_to, ..Series::default() },
            ..Default::default()
        };
        let Some(players) = self.players else {
            let board = self.board.map(|name| boards::find(&name, preset.deal(), folders)).transpose()?;
            return Ok(Route::Setup(Preset::Raid(play::raid::Preset { board, ..preset }.into())));
        };
        let board = boards::find(&self.board.unwrap_or(boards::DEFAULT.into()), preset.deal(), folders)?;
        Ok(Route::play_or_gather(preset.game(&board, agents(&players)?)?, listen, Guests::Listed))
    }
}

/// The agents of a `--players` list.
pub(super) fn agents(list: &str) -> anyhow::Result<Agents> {
    parse_agents(list).context("--players")
}
