//! Setting up a raid.

use std::time::Duration;

use crate::raid::{Agents, Board, GameError, Raid};
use crate::store::{RaidSave, Save};

#[derive(Default)]
pub(crate) struct Preset {
    pub(crate) board: Option<Board>,
    pub(crate) seed: Option<u64>,
    pub(crate) clock: Option<Duration>,
}

impl Preset {
    pub(crate) fn game(&self, board: Board, agents: Agents) -> Result<Save, GameError> {
        Ok(Save::Raid(RaidSave::new(Raid::new(board, agents)?, self.seed, self.clock)))
    }
}
