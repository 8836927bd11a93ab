//! The places that a front end can be at, by name, so that they need not know one another.

use super::raid::phones::{Guests, Invitation, Listen};
use super::saved::SavedGame;
use super::{course, nim, raid};
use crate::games::GameKind;
use crate::seats::Raid;

pub(crate) enum Route {
    Menu,
    Setup(Preset),
    /// Play a game, new or saved. With an invitation, a raid's people first join it with their phones.
    Play(SavedGame, Option<Invitation>),
    /// Back to the raid's table that this was set up at.
    NextGame(Box<raid::NewRaid>),
    Replay(SavedGame),
    /// A raid's replay, from this turn.
    RaidTurn(SavedGame, usize),
    /// The same, of a raid that might have been.
    ImaginedTurn(Box<Raid>, usize),
    RaidReview(SavedGame),
    GuidedRaid,
    Practice(course::Entrance),
    /// Without a board, it asks for a position.
    Study(Option<Box<nim::Study>>),
    Library,
    Record,
    Settings,
}

impl Route {
    pub(crate) fn play(game: impl Into<SavedGame>) -> Self {
        Self::Play(game.into(), None)
    }

    /// `guests` count only if there is somewhere to `listen`.
    pub(crate) fn play_or_gather(game: impl Into<SavedGame>, listen: Option<Listen>, guests: Guests) -> Self {
        Self::Play(game.into(), listen.map(|listen| Invitation { listen, guests }))
    }

    pub(crate) fn study(study: nim::Study) -> Self {
        Self::Study(Some(study.into()))
    }

    pub(crate) fn replay(game: impl Into<SavedGame>) -> Self {
        Self::Replay(game.into())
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
