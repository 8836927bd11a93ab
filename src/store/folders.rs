//! Where things are kept.

use std::path::PathBuf;

use etcetera::BaseStrategy;

use super::user::User;

/// The program's folders. One is `None` where the user has no home.
#[derive(Clone, Debug, Default)]
pub(crate) struct Folders {
    /// Games, and nothing else.
    pub(crate) saves: Option<PathBuf>,
    /// What is remembered between runs.
    pub(super) data: Option<PathBuf>,
    /// Finding it reads a file, so that waits until it is needed.
    downloads: Option<fn() -> Option<PathBuf>>,
    /// The settings.
    pub(super) config: Option<PathBuf>,
    pub(crate) user: User,
}

impl Folders {
    /// `saves` is the folder named on the command line, if any.
    pub(crate) fn find(saves: Option<PathBuf>) -> Self {
        let platform = etcetera::base_strategy::choose_native_strategy().ok();
        // Without a home folder the platform gives nothing, even where the variables say where to go.
        let data =
            platform.as_ref().map(|it| it.data_dir()).or_else(|| named("XDG_DATA_HOME")).map(|it| it.join("spoils"));
        let config =
            platform.map(|it| it.config_dir()).or_else(|| named("XDG_CONFIG_HOME")).map(|it| it.join("spoils"));
        let from_environment = || std::env::var_os("SPOILS_SAVES").filter(|it| !it.is_empty()).map(PathBuf::from);
        let saves = saves.or_else(from_environment).or_else(|| Some(data.as_ref()?.join("saves")));
        Self { saves, data, config, downloads: Some(downloads), user: User::default() }
    }

    /// Where pages to share go. Mail programs and browsers can reach the downloads, and often no hidden folder.
    pub(super) fn pages(&self) -> Option<PathBuf> {
        self.downloads.and_then(|find| find()).or_else(|| Some(self.data.as_ref()?.join("pages")))
    }

    /// Where the host's own boards go.
    pub(crate) fn boards(&self) -> Option<PathBuf> {
        Some(self.data.as_ref()?.join("boards"))
    }
}

fn named(variable: &str) -> Option<PathBuf> {
    std::env::var_os(variable).map(PathBuf::from).filter(|it| it.is_absolute())
}

/// The desktop's own, or else the usual one, where there is no desktop to name it.
fn downloads() -> Option<PathBuf> {
    let usual = dirs::home_dir().map(|home| home.join("Downloads"));
    [named("XDG_DOWNLOAD_DIR"), dirs::download_dir(), usual].into_iter().flatten().find(|folder| folder.is_dir())
}

#[cfg(test)]
impl Folders {
    pub(crate) fn under(home: &std::path::Path) -> Self {
        let here = Some(home.to_owned());
        Self { saves: Some(home.join("saves")), data: here.clone(), config: here, ..Self::default() }
    }
}
