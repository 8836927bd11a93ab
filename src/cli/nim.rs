//! `spoils nim`.

use anyhow::Context;

use crate::nim::{Game, Level, Position, parse_pile};
use crate::play::{self, Preset, Start};

/// Play Return of the Nim
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  spoils nim
  spoils nim 13 6 9
  spoils nim 12 20 --vs casual --first computer"
)]
pub(super) struct Args {
    /// A prime number of piles, each from 1 to 10^18; this skips the set-up
    piles: Vec<String>,

    /// Your opponent
    #[arg(long, value_enum, ignore_case = true, default_value_t = Opponent::Perfect)]
    vs: Opponent,

    /// Who moves first against the computer
    #[arg(long, value_enum, ignore_case = true, default_value_t = First::You)]
    first: First,

    /// Make the deal and the computer's choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Opponent {
    Perfect,
    Casual,
    Human,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum First {
    You,
    Computer,
}

impl Args {
    pub(super) fn start(self) -> anyhow::Result<Start> {
        let rival = match self.vs {
            Opponent::Perfect => Some(Level::Perfect),
            Opponent::Casual => Some(Level::Casual),
            Opponent::Human => None,
        };
        let preset = play::nim::Preset { rival, rival_starts: self.first == First::Computer, seed: self.seed };
        if self.piles.is_empty() {
            return Ok(Start::Setup(Preset::Nim(preset)));
        }
        Ok(Start::play(preset.game(Game::new(position(&self.piles)?)?, [None, None])?))
    }
}

/// Piles from the command line, also when several are quoted as one argument.
pub(super) fn position(arguments: &[String]) -> anyhow::Result<Position> {
    let words = arguments.iter().flat_map(|argument| argument.split_whitespace());
    let piles = words.zip(1..).map(|(word, number)| parse_pile(word).with_context(|| format!("pile {number}")));
    Ok(Position::new(&piles.collect::<Result<Vec<_>, _>>()?)?)
}
