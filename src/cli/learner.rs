//! `--as`, which names who is learning or playing.

use anyhow::Context;

use crate::store::Folders;

#[derive(clap::Args)]
pub(super) struct Who {
    /// Who is learning or playing; lessons, puzzles and games are kept under this name
    #[arg(long = "as", value_name = "NAME")]
    name: Option<String>,
}

impl Who {
    /// Makes them the user for the rest of this run.
    pub(super) fn sit_down(&self, folders: &mut Folders) -> anyhow::Result<()> {
        if let Some(name) = &self.name {
            folders.user.set_name(Some(name.parse().context("--as")?));
            folders.user.is_never_asked = true;
        }
        Ok(())
    }
}
