//! `spoils raid`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;

use crate::player::{Name, Roster, Skill};
use crate::raid::{Agents, Game, Level, Raid, with_default_names};
use crate::store::{RaidSave, Save, boards};
use crate::ui::{RaidPreset, Route};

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
    pub(super) fn route(self) -> anyhow::Result<Route> {
        let (seed, clock) = (self.seed, self.clock.map(Duration::from_secs));
        let Some(players) = self.players else {
            let board = self.board.map(|name| boards::find(&name)).transpose()?;
            return Ok(Route::RaidSetup(RaidPreset { board, seed, clock }));
        };
        let board = boards::find(&self.board.unwrap_or(boards::DEFAULT.into()))?;
        let raid = Raid::new(board, agents(&players)?)?;
        Ok(Route::play(Save::Raid(RaidSave::new(raid, seed, clock))))
    }
}

/// The agents of a `--players` list.
pub(super) fn agents(list: &str) -> anyhow::Result<Agents> {
    let read = || -> anyhow::Result<Agents> {
        Game::check_seats(list.split(',').count())?;
        let seats =
            list.split(',').zip(1..).map(|(entry, number)| seat(entry).with_context(|| format!("seat {number}")));
        Ok(Roster::new(with_default_names(&seats.collect::<Result<Vec<_>, _>>()?))?)
    };
    read().context("--players")
}

fn seat(entry: &str) -> anyhow::Result<(Option<Name>, Option<Level>)> {
    Ok(match entry.trim().split_once(':') {
        Some((kind, level)) if kind.eq_ignore_ascii_case("bot") => (None, Some(Level::named(level)?)),
        _ => (Some(entry.parse()?), None),
    })
}
