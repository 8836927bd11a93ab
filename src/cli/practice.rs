//! `spoils practice`.

use super::learner::Who;
use crate::play::Route;
use crate::play::course::{Entrance, Unit};
use crate::store::Folders;

/// Take the Nim course
#[derive(clap::Args)]
#[command(after_help = "Examples:
  spoils practice
  spoils practice 5 --as Ann --seed 7
  spoils practice puzzles --plain")]
pub(super) struct Args {
    /// A lesson's number, or exam, puzzles or streak [default: the list of lessons]
    lesson: Option<String>,

    /// Give everyone the same exercises
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    who: Who,
}

impl Args {
    pub(super) fn start(self, folders: &mut Folders) -> anyhow::Result<Route> {
        self.who.sit_down(folders)?;
        let unit = self.lesson.as_deref().map(Unit::named).transpose().map_err(anyhow::Error::msg)?;
        Ok(Route::Practice(Entrance { unit, seed: self.seed, learner: None }))
    }
}
