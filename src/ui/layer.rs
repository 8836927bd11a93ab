//! An open screen, with the file that its game is kept in. Routes become screens here.

use std::time::Duration;

use super::autosave::{Autosave, Parting};
use super::kit::{Route, Screen};
use super::library::Library;
use super::menu::Menu;
use super::settings::SettingsScreen;
use super::viewer::Viewer;
use super::{nim, raid};
use crate::store::{Folders, Opened, Progress, Save, Settings};

pub(super) struct Layer {
    pub(super) screen: Box<dyn Screen>,
    autosave: Option<Autosave>,
    /// A warning to show for as long as the screen is open.
    pub(super) notice: Option<String>,
}

impl Layer {
    fn of(screen: impl Screen + 'static) -> Self {
        Self { screen: Box::new(screen), autosave: None, notice: None }
    }

    /// `None` for the rules, which are shown by the help.
    pub(super) fn open(route: Route, folders: &Folders, settings: Settings, now: Duration) -> Option<Self> {
        let warning = |opened: &Opened| opened.warnings.first().map(|warning| format!("Warning: {warning}."));
        Some(match route {
            Route::Rules(_) => return None,
            Route::Menu => Self::of(Menu::new(folders.clone())),
            Route::Library => Self::of(Library::new(folders.clone())),
            Route::RaidSetup(preset) => Self::of(raid::Setup::new(preset, folders.clone())),
            Route::Review(raid) => Self::of(raid::Review::new(*raid)),
            Route::Tutorial => Self::of(raid::Tutorial::new(folders.clone(), now)?),
            Route::Settings => Self::of(SettingsScreen::new(Settings::load(folders), settings)),
            Route::NimSetup(preset) => Self::of(nim::Setup::new(preset)),
            Route::Practice { seed } => {
                let progress = Progress::load(folders);
                let notice = progress
                    .damage
                    .as_ref()
                    .map(|damage| format!("Your progress could not be read, so it starts afresh: {}.", damage.fault));
                Self { notice, ..Self::of(nim::Practice::new(progress, seed)) }
            }
            Route::Play(opened) => {
                let table = match opened.save.clone() {
                    Save::Raid(save) => Self::of(raid::Table::new(save, now)),
                    Save::Nim(save) => Self::of(nim::Table::new(save)),
                };
                Self { notice: warning(&opened), autosave: Some(Autosave::new(folders, *opened)), ..table }
            }
            Route::Replay(opened) => {
                let notice = warning(&opened);
                let viewer = match opened.save {
                    Save::Raid(save) => Self::of(Viewer::new(raid::RaidFilm::new(save.raid), settings, now)),
                    Save::Nim(save) => Self::of(Viewer::new(nim::NimFilm::new(save.duel), settings, now)),
                };
                Self { notice, ..viewer }
            }
        })
    }

    pub(super) fn save(&mut self, now: Duration) {
        if let (Some(autosave), Some(save)) = (&mut self.autosave, self.screen.save(now)) {
            autosave.keep(&save);
        }
    }

    /// Keeps the game for the last time.
    pub(super) fn close(self, now: Duration) -> Option<Parting> {
        self.autosave?.finish(&self.screen.save(now)?)
    }

    pub(super) fn notice(&self) -> Option<&str> {
        self.autosave.as_ref().and_then(Autosave::notice).or(self.notice.as_deref())
    }
}
