//! A game as it is kept between sittings.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::examples::is_example;
use super::text_file::{self, MIB};
use super::{Fault, FileError, format};
use crate::nim::Duel;
use crate::raid::{Orders, Raid};

/// A saved game of either kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Save {
    Raid(RaidSave),
    Nim(NimSave),
}

/// A game of Nim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NimSave {
    pub(crate) duel: Duel,
    pub(crate) seed: Option<u64>,
}

/// A raid, and the secrets of its unfinished turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RaidSave {
    pub(crate) raid: Raid,
    /// One for each seat.
    pub(crate) plans: Vec<Plan>,
    pub(crate) seed: Option<u64>,
    /// The time that each agent has for a turn.
    pub(crate) clock: Option<Duration>,
}

/// One seat's orders for a turn that has not been signalled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Plan {
    pub(crate) orders: Orders,
    pub(crate) sealed: bool,
    /// Time off the clock, so that leaving and coming back does not wind it up.
    pub(crate) spent: Duration,
}

impl RaidSave {
    pub(crate) const CLOCK_SECONDS: RangeInclusive<u64> = 1..=86_400;

    /// `raid` at the start of its next turn.
    pub(crate) fn new(raid: Raid, seed: Option<u64>, clock: Option<Duration>) -> Self {
        Self { plans: vec![Plan::default(); raid.agents.len()], raid, seed, clock }
    }
}

impl Save {
    pub(super) const MAX_BYTES: u64 = 16 * MIB;

    /// The game's name in files.
    pub(super) fn game_key(&self) -> &'static str {
        match self {
            Self::Raid(_) => "raid",
            Self::Nim(_) => "nim",
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        match self {
            Self::Raid(save) => save.raid.game.is_over(),
            Self::Nim(save) => save.duel.game.position().is_over(),
        }
    }

    /// Whether this is `earlier`, or a later point of the same game.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Raid(this), Self::Raid(earlier)) => {
                let turns = earlier.raid.game.turns().len();
                this.raid.game.turns().len() >= turns && this.raid.rewound(turns) == earlier.raid
            }
            (Self::Nim(this), Self::Nim(earlier)) => {
                let moves = earlier.duel.game.moves().len();
                this.duel.game.moves().len() >= moves && this.duel.rewound(moves) == earlier.duel
            }
            _ => false,
        }
    }

    /// Whether nothing has been played, so that there is nothing to keep.
    pub(super) fn is_blank(&self) -> bool {
        match self {
            Self::Nim(save) => save.duel.game.moves().is_empty(),
            Self::Raid(save) => {
                let is_untouched = |plan: &Plan| !plan.sealed && plan.orders == Orders::default();
                save.raid.game.turns().is_empty() && save.plans.iter().all(is_untouched)
            }
        }
    }
}

/// A save that has been read and checked.
#[derive(Clone, Debug)]
pub(crate) struct Opened {
    pub(crate) save: Save,
    pub(crate) warnings: Vec<String>,
    /// The file to play on in. There is none if playing on must make a copy.
    pub(super) origin: Option<Origin>,
}

/// A file, and the text that this program last saw in it.
#[derive(Clone, Debug)]
pub(super) struct Origin {
    pub(super) path: PathBuf,
    pub(super) text: String,
}

impl Opened {
    pub(crate) fn read(path: &Path) -> Result<Self, FileError> {
        let read = || {
            let text = text_file::read(path, Save::MAX_BYTES)?;
            let opened = Self::parse(&text)?;
            // Writing over a doubtful file would destroy the evidence.
            let is_ours = opened.warnings.is_empty() && path.is_file() && !is_example(&text);
            Ok(Self { origin: is_ours.then(|| Origin { path: path.to_owned(), text }), ..opened })
        };
        read().map_err(|fault: Fault| fault.in_file(path))
    }

    pub(super) fn parse(text: &str) -> Result<Self, Fault> {
        let (save, warnings) = format::save_from_json(text)?;
        Ok(Self { save, warnings, origin: None })
    }
}

/// A game that has no file yet.
impl From<Save> for Opened {
    fn from(save: Save) -> Self {
        Self { save, warnings: Vec::new(), origin: None }
    }
}
