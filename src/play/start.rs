//! Where a front end begins, and how it ends.

use std::io;

use super::autosave::SaveOutcome;
use super::{course, nim, raid};
use crate::games::GameKind;
use crate::store::Opened;

pub(crate) enum Start {
    Menu,
    Setup(Preset),
    Play(Box<Opened>),
    Practice(course::Entrance),
}

impl Start {
    pub(crate) fn play(game: impl Into<Opened>) -> Self {
        Self::Play(Box::new(game.into()))
    }
}

/// What is known of a game before its set-up.
pub(crate) enum Preset {
    Raid(Box<raid::Preset>),
    Nim(nim::Preset),
}

impl From<GameKind> for Preset {
    fn from(game: GameKind) -> Self {
        match game {
            GameKind::Raid => Self::Raid(Box::default()),
            GameKind::Nim => Self::Nim(nim::Preset::default()),
        }
    }
}

/// What there is to report once a front end has ended.
pub(crate) struct Ending {
    /// Where the games were left.
    pub(crate) games: Vec<SaveOutcome>,
    /// Why it ended before the player asked.
    pub(crate) failure: Option<io::Error>,
}
