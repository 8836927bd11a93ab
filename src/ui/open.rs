//! Routes become screens here.

use super::any_screen::AnyScreen;
use super::kit::{Context, Route};
use super::library::Library;
use super::menu::Menu;
use super::record::RecordScreen;
use super::settings::SettingsScreen;
use super::viewer::Viewer;
use super::{nim, raid};
use crate::play::raid::{Medium, guide};
use crate::play::settings::SettingsForm;
use crate::play::{Played, Preset, Table};
use crate::store::Folders;

/// `None` for a route that leads back to a table, or if a built-in board is broken.
pub(super) fn screen(route: Route, folders: &Folders, cx: &Context) -> Option<Box<dyn AnyScreen>> {
    Some(match route {
        Route::Menu => Box::new(Menu::new(folders.clone())),
        Route::Library => Box::new(Library::new(folders.clone())),
        Route::Record => Box::new(RecordScreen::new(folders.clone(), cx)),
        Route::Settings => Box::new(SettingsScreen::new(SettingsForm::new(folders, cx.settings))),
        Route::Setup(Preset::Raid(preset)) => Box::new(raid::Setup::new(*preset, folders.clone(), cx)),
        Route::Setup(Preset::Nim(preset)) => Box::new(nim::Setup::new(preset.for_user(folders))),
        Route::NextGame(_) => return None,
        Route::Play(game, invitation) => match (Table::open(game, folders, &cx.workers, Medium::Screens), invitation) {
            (Table::Raid(table), None) => Box::new(raid::TableScreen::new(*table)),
            (Table::Raid(table), Some(invitation)) => {
                Box::new(raid::TableScreen::new(*table).gathering(invitation, cx))
            }
            (Table::Nim(table), _) => Box::new(nim::TableScreen::new(*table)),
        },
        Route::Replay(game) => match game.played() {
            Played::Raid(raid) => Box::new(Viewer::new(raid::RaidReplay::new(raid.clone()), Some(game), cx)),
            Played::Nim(duel) => Box::new(Viewer::new(nim::NimReplay::new(duel.clone(), game.help()), Some(game), cx)),
        },
        Route::RaidTurn(game, turn) => {
            Box::new(Viewer::new(raid::RaidReplay::new(game.raid()?.clone()), Some(game), cx).starting_at(turn, cx))
        }
        Route::ImaginedTurn(raid, turn) => {
            Box::new(Viewer::new(raid::RaidReplay::imagined(*raid), None, cx).starting_at(turn, cx))
        }
        Route::RaidReview(game) => Box::new(raid::Review::new(game)?),
        Route::GuidedRaid => Box::new(raid::TableScreen::new(guide::open(folders, &cx.workers, Medium::Screens)?)),
        Route::Practice(entrance) => Box::new(nim::Practice::new(folders, &entrance)),
        Route::Study(study) => Box::new(nim::StudyBoard::new(study.map(|it| *it))?),
    })
}
