//! A game as a front end gets it. The orders of an unfinished turn cannot be read from it: only its table can open them.

use std::path::PathBuf;

use jiff::ZonedDateTime;
use jiff::tz::TimeZone;

use super::raid::NewRaid;
use crate::nim::Help;
use crate::page::{self, Occasion};
use crate::seats::{Duel, Raid};
use crate::store::matches::Match;
use crate::store::{Folders, Opened, Save, pages};

/// It may be new, and have no file yet.
#[derive(Clone)]
pub(crate) struct SavedGame(pub(super) Box<Opened>);

/// What all may see of a game: its signalled turns, or its moves.
#[derive(Clone, Copy)]
pub(crate) enum Played<'a> {
    Raid(&'a Raid),
    Nim(&'a Duel),
}

impl SavedGame {
    pub(crate) fn played(&self) -> Played<'_> {
        match &self.0.save {
            Save::Raid(save) => Played::Raid(&save.raid),
            Save::Nim(save) => Played::Nim(&save.duel),
        }
    }

    pub(crate) fn raid(&self) -> Option<&Raid> {
        if let Save::Raid(save) = &self.0.save { Some(&save.raid) } else { None }
    }

    /// Each seat's help in a game of Nim, if that is known.
    pub(crate) fn help(&self) -> Option<[Help; 2]> {
        if let Save::Nim(save) = &self.0.save { save.help } else { None }
    }

    pub(crate) fn title(&self) -> Option<String> {
        self.0.title()
    }

    /// What was doubtful about its file, as a sentence.
    pub(crate) fn warning(&self) -> Option<String> {
        self.0.warning()
    }

    /// Whether there is more to play, in it or in its match.
    pub(crate) fn can_go_on(&self) -> bool {
        self.0.save.can_go_on()
    }

    /// It as a web page, which is given signalled turns alone. The earlier games of its match come from `folders`.
    pub(crate) fn page(&self, folders: &Folders) -> String {
        match &self.0.save {
            Save::Raid(save) => {
                let date = self.0.played().map(|time| ZonedDateTime::new(time, TimeZone::system()).date().to_string());
                let earlier = Match::earlier_games(save, folders);
                page::raid(&save.raid, Occasion { title: self.title(), date, series: &save.series, earlier })
            }
            Save::Nim(save) => page::nim(&save.duel, save.help, self.title()),
        }
    }

    /// Writes that page to its file, and says where, or why not.
    pub(crate) fn share(&self, folders: &Folders) -> Result<PathBuf, String> {
        pages::write(&self.page(folders), &self.0, folders)
    }
}

impl From<Opened> for SavedGame {
    fn from(opened: Opened) -> Self {
        Self(opened.into())
    }
}

impl From<Save> for SavedGame {
    fn from(save: Save) -> Self {
        Opened::from(save).into()
    }
}

impl From<NewRaid> for SavedGame {
    fn from(raid: NewRaid) -> Self {
        Save::Raid(raid.into()).into()
    }
}
