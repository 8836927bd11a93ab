//! A game of either kind that is being played.

use super::autosave::Autosave;
use super::nim;
use super::raid::{self, Curtains, Medium};
use super::saved::SavedGame;
use super::task::Workers;
use crate::language::tr;
use crate::store::{Folders, Opened, Save, library, matches};

pub(crate) enum Table {
    Raid(Box<Curtains>),
    Nim(Box<nim::Table>),
}

impl Table {
    pub(crate) fn open(SavedGame(opened): SavedGame, folders: &Folders, workers: &Workers, medium: Medium) -> Self {
        let (opened, remark) = game_to_play(*opened, folders);
        let (save, mut autosave) = (opened.save.clone(), Autosave::new(folders, workers, opened));
        autosave.remark(remark.map(String::from));
        match save {
            Save::Raid(save) => {
                let table = raid::Table::new(save, Some(autosave), folders, workers);
                Self::Raid(Curtains::new(table, medium).into())
            }
            Save::Nim(save) => Self::Nim(nim::Table::open(save, autosave).into()),
        }
    }
}

/// Where playing on in `game` leads, and a sentence if that is another game.
fn game_to_play(game: Opened, folders: &Folders) -> (Opened, Option<&'static str>) {
    let further_on = library::further_on(&game, folders);
    if let Some(last) = matches::sequel(further_on.as_ref().unwrap_or(&game), folders) {
        return (last, Some(tr!("That match has gone on since. This is its last game.")));
    }
    match further_on {
        Some(ended) if !ended.save.can_go_on() => {
            let remark = tr!("This is a spare copy of a game that has ended. Playing on counts in nobody's record.");
            (game.save.into_taken_over().into(), Some(remark))
        }
        Some(latest) => (latest, Some(tr!("This is the game as it now stands, in its latest file."))),
        None => (game, None),
    }
}
