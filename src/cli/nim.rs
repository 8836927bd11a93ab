//! `spoils nim`.

use anyhow::{Context, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::learner::Who;
use crate::language::tr;
use crate::nim::{Game, Level, Position, Rules, read_numbers};
use crate::play::{self, Preset, Route};
use crate::store::Folders;

/// Play Return of the Nim, or another kind of Nim
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  spoils nim
  spoils nim 13 6 9 --as Ann
  spoils nim 1 3 5 7 --rules misere
  spoils nim 12 20 --vs casual --first computer"
)]
pub(super) struct Args {
    /// The piles, each from 1 to 10^18; this skips the set-up
    piles: Vec<String>,

    #[command(flatten)]
    kind: Kind,

    /// Play without tips, the coach and undo
    #[arg(long)]
    no_help: bool,

    /// Your opponent
    #[arg(long, value_enum, ignore_case = true, default_value_t = Opponent::Perfect)]
    vs: Opponent,

    /// Who moves first against the computer
    #[arg(long, value_enum, ignore_case = true, default_value_t = First::You)]
    first: First,

    /// Make the deal and the computer's choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    who: Who,
}

#[derive(clap::Args)]
pub(super) struct Kind {
    /// return takes a prime number of piles, and has a move from every pile. The others take 1 to 29, and in misere the last stone loses
    #[arg(long, ignore_case = true, default_value = Rules::default().key(), value_parser = PossibleValuesParser::new(Rules::ALL.map(Rules::key)).map(|key| Rules::with_key(&key).unwrap_or_default()))]
    rules: Rules,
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
    pub(super) fn start(self, folders: &mut Folders) -> anyhow::Result<Route> {
        self.who.sit_down(folders)?;
        let rival = match self.vs {
            Opponent::Perfect => Some(Level::Perfect),
            Opponent::Casual => Some(Level::Casual),
            Opponent::Human => None,
        };
        let preset = play::nim::Preset {
            name: None,
            rules: self.kind.rules,
            is_help_off: self.no_help,
            rival,
            rival_starts: self.first == First::Computer,
            seed: self.seed,
        };
        if self.piles.is_empty() {
            return Ok(Route::Setup(Preset::Nim(preset)));
        }
        Ok(Route::play(preset.for_user(folders).game(Game::new(self.kind.position(&self.piles)?)?, None)?))
    }
}

impl Kind {
    /// Piles from the command line, also when several are quoted as one argument.
    pub(super) fn position(&self, arguments: &[String]) -> anyhow::Result<Position> {
        let piles = read_numbers(&arguments.join(" ")).into_iter().zip(1..);
        let piles = piles.map(|(pile, number)| pile.with_context(|| tr!("pile {pile}", pile = number)));
        Position::with_rules(self.rules, &piles.collect::<Result<Vec<_>, _>>()?).map_err(|error| {
            match error.suits_ordinary_nim() {
                true => anyhow!(tr!("{error} For the Nim that most people know, add --rules ordinary.", error)),
                false => error.into(),
            }
        })
    }
}
