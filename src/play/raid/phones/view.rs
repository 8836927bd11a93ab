//! What one phone may know of the game.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::public::PhonesView;
use super::seating::{Claim, PhoneId};
use crate::play::raid::command::Stamp;
use crate::play::raid::view::TipState;
use crate::raid::{Doubts, Orders};
use crate::seats::{Raid, Series};

/// The game as far as the table has shown it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct RoomView {
    pub(crate) raid: Raid,
    pub(crate) series: Series,
    pub(crate) scene: Scene,
    pub(crate) phones: PhonesView,
    pub(crate) sealed: Vec<usize>,
    pub(crate) reopened: Vec<usize>,
    /// Whose curtain is up at the keyboard.
    pub(crate) planner: Option<usize>,
    pub(crate) can_play_out: bool,
    pub(crate) has_tips: bool,
    pub(crate) is_table_busy: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scene {
    Gathering,
    Planning,
    /// All have sealed.
    Signal,
    /// The signal is given, and the table has nothing to show yet.
    Thinking,
    Reveal,
    /// The table has shown the last turn.
    Haul,
    Over,
}

/// The state of the table and of one seat that a tap answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct PadStamp {
    pub(super) table: Stamp,
    pub(super) seat: u64,
}

impl PadStamp {
    /// The game at this table, and the turn in it, each counted from 0.
    pub(crate) fn turn(self) -> (u32, usize) {
        (self.table.game, self.table.turn)
    }
}

/// One phone's own secrets. Its clock is public.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OwnView {
    pub(crate) stamp: PadStamp,
    pub(crate) seat: usize,
    pub(crate) draft: Orders,
    pub(crate) tip: TipState,
    pub(crate) doubts: Option<Doubts>,
    pub(crate) can_undo: bool,
    pub(crate) is_passing: bool,
    pub(crate) can_reopen: bool,
    /// Whether it was the clock that sealed.
    pub(crate) has_run_out: bool,
    /// Its seal is on the way to the disk, and does not count yet.
    pub(crate) is_sealing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Guest,
    Asking(Claim),
    Seated(OwnView),
}

/// All that one phone is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PadView {
    pub(crate) room: Arc<RoomView>,
    pub(crate) role: Role,
}

/// Each phone's view. They can be read only by naming a phone.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct PadViews {
    pub(super) room: Arc<RoomView>,
    pub(super) roles: Vec<(PhoneId, Role)>,
}

impl PadViews {
    /// A phone that the table does not know, or knows no longer, is a guest.
    pub(crate) fn of(&self, phone: Option<PhoneId>) -> PadView {
        let role = self.roles.iter().find(|&&(id, _)| Some(id) == phone).map_or(Role::Guest, |&(_, role)| role);
        PadView { room: self.room.clone(), role }
    }
}
