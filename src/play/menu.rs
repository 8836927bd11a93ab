//! What the menu offers.

use super::describe::describe;
use super::library::Row;
use super::route::Route;
use crate::games::GameKind;
use crate::language::tr;
use crate::store::library::{self, Unfinished};
use crate::store::{Folders, Learner};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Entry {
    Continue,
    Play(GameKind),
    Learn(GameKind),
    Study,
    Library,
    Record,
    Rules,
    Settings,
    Quit,
}

/// What the files add to the menu.
#[derive(Default)]
pub(crate) struct Finding {
    /// The game to continue, and what the menu says of it.
    game: Option<(Row, String)>,
    /// That the folder, or a file which may have been that game, cannot be read.
    pub(crate) notice: Option<String>,
    /// How many wait in the Nim course, if it is known for whom.
    pub(crate) puzzles: usize,
}

impl Entry {
    pub(crate) fn all() -> Vec<Self> {
        let games = GameKind::ALL.iter().flat_map(|&game| [Self::Play(game), Self::Learn(game)]);
        let others = [Self::Study, Self::Library, Self::Record, Self::Rules, Self::Settings, Self::Quit];
        [Self::Continue].into_iter().chain(games).chain(others).collect()
    }

    /// Its name, and what it offers.
    pub(crate) fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Continue => (tr!("Continue"), ""),
            Self::Play(game) => (game.about().title, game.about().pitch),
            Self::Learn(game) => game.about().course,
            Self::Study => (tr!("Nim study board"), tr!("Try any move in any position, and see why it wins.")),
            Self::Library => (tr!("Saved games"), tr!("Watch any game again, or play on from it.")),
            Self::Record => (tr!("Record"), tr!("Who has won what, and against whom.")),
            Self::Rules => (tr!("Rules"), tr!("How both games are played.")),
            Self::Settings => (tr!("Settings"), tr!("Language, colours, characters, mouse and motion.")),
            Self::Quit => (tr!("Quit"), ""),
        }
    }

    /// `None` for the rules, which open over any place, and for leaving.
    pub(crate) fn route(self, finding: &Finding) -> Option<Route> {
        Some(match self {
            Self::Continue => finding.game.as_ref()?.0.open().map_or(Route::Library, Route::play),
            Self::Play(game) => Route::Setup(game.into()),
            Self::Learn(GameKind::Raid) => Route::GuidedRaid,
            Self::Learn(GameKind::Nim) => Route::Practice(Default::default()),
            Self::Study => Route::Study(None),
            Self::Library => Route::Library,
            Self::Record => Route::Record,
            Self::Settings => Route::Settings,
            Self::Rules | Self::Quit => return None,
        })
    }
}

impl Finding {
    pub(crate) fn search(folders: &Folders, is_wanted: &dyn Fn() -> bool) -> Self {
        let Unfinished { game, notice } = library::latest_unfinished(folders, is_wanted)
            .unwrap_or_else(|problem| Unfinished { game: None, notice: Some(problem) });
        Self {
            game: game.map(|(entry, opened)| (Row::new(entry), describe(&opened.save).in_a_line())),
            notice,
            puzzles: Learner::at_the_keyboard(folders).map_or(0, |learner| learner.progress.puzzles().len()),
        }
    }

    /// The game to continue, in a line.
    pub(crate) fn unfinished(&self) -> Option<&str> {
        self.game.as_ref().map(|(_, line)| line.as_str())
    }

    pub(crate) fn entries(&self) -> Vec<Entry> {
        Entry::all().split_off(self.game.is_none().into())
    }
}
