//! What was played last.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Folders, TomlFile, boards};
use crate::raid::Level;
use crate::seats::{Agents, Player, Skill, with_default_names};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Recent {
    /// The name of the last raid's board, if the host picked it.
    picked_board: Option<String>,
    /// Older files have the last board here, picked or not.
    #[serde(skip_serializing)]
    board: Option<String>,
    /// The wins that made a champion at the last table.
    pub(crate) first_to: Option<u32>,
    /// The last raid's seats, as the set-up had them.
    pub(crate) seats: Vec<RecentSeat>,
    /// Whether the guided raid has been played to its end.
    guided: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RecentSeat {
    /// Empty for the default name.
    pub(crate) name: String,
    pub(crate) bot: Option<String>,
}

impl RecentSeat {
    /// A name that the seat would get anyway is left out, so that it follows the seat's kind.
    pub(crate) fn all_of(agents: &Agents) -> Vec<Self> {
        let defaults = with_default_names(&agents.iter().map(|agent| (None, agent.bot)).collect::<Vec<_>>());
        let seat = |(agent, default): (&Player<Level>, Player<Level>)| Self {
            name: if agent.name.is_built_in() && agent.name == default.name {
                String::new()
            } else {
                agent.name.key().to_owned()
            },
            bot: agent.bot.map(|level| level.key().to_owned()),
        };
        agents.iter().zip(defaults).map(seat).collect()
    }
}

impl Recent {
    fn path(folders: &Folders) -> Option<PathBuf> {
        folders.data.as_ref().map(|folder| folder.join("recent.toml"))
    }

    pub(crate) fn load(folders: &Folders) -> TomlFile<Self> {
        TomlFile::load(Self::path(folders))
    }

    /// This is only a convenience, so a failure to write it is not worth a warning.
    fn update(folders: &Folders, change: impl FnOnce(&mut Self)) {
        let _ = TomlFile::update(Self::path(folders), |recent: &mut Self| {
            (recent.picked_board, recent.board) = (recent.picked_board(), None);
            change(recent);
        });
    }

    pub(crate) fn picked_board(&self) -> Option<String> {
        self.picked_board.clone().or(self.board.clone().filter(|board| board != boards::DEFAULT))
    }

    pub(crate) fn is_newcomer(&self) -> bool {
        !self.guided && self.seats.is_empty()
    }

    pub(crate) fn note_tutorial(folders: &Folders) {
        Self::update(folders, |recent| recent.guided = true);
    }

    pub(crate) fn note_table(folders: &Folders, board: Option<String>, seats: Vec<RecentSeat>, first_to: Option<u32>) {
        Self::update(folders, |recent| (recent.picked_board, recent.seats, recent.first_to) = (board, seats, first_to));
    }

    /// Follows the repairs that were made at the table.
    pub(crate) fn note_seats(folders: &Folders, agents: &Agents) {
        Self::update(folders, |recent| recent.seats = RecentSeat::all_of(agents));
    }
}
