//! Routes become screens here.

use super::any_screen::AnyScreen;
use super::kit::{Context, Route};
use super::library::Library;
use super::menu::Menu;
use super::record::RecordScreen;
use super::settings::SettingsScreen;
use super::viewer::Viewer;
use super::{nim, raid};
use crate::play::{Preset, Table};
use crate::store::{Folders, RaidSave, Save, Settings};

/// `None` if a built-in board is broken.
pub(super) fn screen(route: Route, folders: &Folders, cx: &Context) -> Option<Box<dyn AnyScreen>> {
    Some(match route {
        Route::Menu => Box::new(Menu::new(folders.clone())),
        Route::Library => Box::new(Library::new(folders.clone())),
        Route::Record => Box::new(RecordScreen::new(folders.clone(), cx)),
        Route::Settings => Box::new(SettingsScreen::new(Settings::load(folders), cx.settings)),
        Route::Setup(Preset::Raid(preset)) => Box::new(raid::Setup::new(*preset, folders.clone(), cx)),
        Route::Setup(Preset::Nim(preset)) => Box::new(nim::Setup::new(preset)),
        Route::Play(opened) => match Table::open(*opened, folders, &cx.workers) {
            Table::Raid(table) => Box::new(raid::TableScreen::new(*table)),
            Table::Nim(table) => Box::new(nim::TableScreen::new(*table)),
        },
        Route::Replay(opened) => match opened.save.clone() {
            Save::Raid(save) => Box::new(Viewer::new(raid::RaidReplay::new(save.raid), Some(*opened), cx)),
            Save::Nim(save) => Box::new(Viewer::new(nim::NimReplay::new(save.duel), Some(*opened), cx)),
        },
        Route::RaidTurn(raid, turn) => {
            let game = Save::Raid(RaidSave::new((*raid).clone(), None, None)).into();
            Box::new(Viewer::new(raid::RaidReplay::new(*raid), Some(game), cx).starting_at(turn, cx))
        }
        Route::ImaginedTurn(raid, turn) => {
            Box::new(Viewer::new(raid::RaidReplay::imagined(*raid), None, cx).starting_at(turn, cx))
        }
        Route::RaidReview(raid) => Box::new(raid::Review::new(*raid)),
        Route::Tutorial => Box::new(raid::Tutorial::new(folders.clone())?),
        Route::Practice(entrance) => Box::new(nim::Practice::new(folders, entrance)),
    })
}
