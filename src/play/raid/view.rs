//! What the public may know of a raid's table, and what one seat may.

use std::time::Duration;

use super::command::{SeatStamp, Stamp};
use super::phones::{Claim, PhonesView, Place};
use crate::bots::advice::Tip;
use crate::raid::{Doubts, Orders};
use crate::seats::{Raid, Series};

/// With this much left, a clock draws attention to itself.
pub(crate) const SHORT_TIME: Duration = Duration::from_secs(10);

/// Its only orders are those of turns that have been played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PublicView<'a> {
    pub(super) stamp: Stamp,
    pub(super) stage: Stage,
    pub(crate) raid: &'a Raid,
    pub(crate) series: &'a Series,
    /// The people who have sealed in this turn.
    pub(crate) sealed: Vec<usize>,
    /// Those who have broken their seal.
    pub(crate) reopened: Vec<usize>,
    /// Those whose clock has run out in this turn.
    pub(crate) late: Vec<usize>,
    /// The seats that people have left to a computer during this game.
    pub(crate) stand_ins: Vec<usize>,
    /// The guided raid has no tips, repairs or rematch.
    pub(crate) is_guided: bool,
    pub(crate) has_tips: bool,
    /// Whether the board was dealt for this game alone.
    pub(crate) is_shuffled: bool,
    /// Once phones have been invited.
    pub(crate) phones: Option<PhonesView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Planning,
    /// All have sealed.
    Signal,
    /// The signal is given, and the computers are still thinking.
    Thinking,
    Results,
    PlayingOut,
    Over,
}

impl PublicView<'_> {
    /// Whether anyone has orders to hide from anyone. Whoever has left their seat to a computer may still be looking on.
    pub(crate) fn has_secrets(&self) -> bool {
        self.raid.agents.humans().count() + self.stand_ins.len() > 1
    }

    /// Whether any seat has a phone, or waits for one.
    pub(crate) fn has_phones(&self) -> bool {
        self.phones
            .as_ref()
            .is_some_and(|phones| self.raid.agents.humans().any(|seat| phones.places[seat] != Place::Keyboard))
    }

    /// The oldest, which is the one that the host answers.
    pub(crate) fn claim(&self) -> Option<Claim> {
        self.phones.as_ref()?.claims.first().copied()
    }

    /// The people who have yet to seal.
    pub(crate) fn unsealed(&self) -> Vec<usize> {
        self.raid.agents.humans().filter(|seat| !self.sealed.contains(seat)).collect()
    }

    /// Whether the rest of the game can be left to the computers.
    pub(crate) fn can_play_out(&self) -> bool {
        self.stage != Stage::PlayingOut && !self.raid.game.is_over() && self.raid.game.is_decided()
    }
}

/// One seat's own secrets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SeatView {
    pub(super) stamp: SeatStamp,
    pub(super) is_open: bool,
    pub(crate) seat: usize,
    pub(crate) draft: Orders,
    pub(crate) time_left: Option<Duration>,
    pub(super) can_undo: bool,
    /// Whether it cannot score and has sent no robot, so that sealing is no slip.
    pub(crate) is_passing: bool,
    pub(crate) tip: TipState,
    /// While the table asks "seal anyway?", why it does.
    pub(crate) doubts: Option<Doubts>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TipState {
    NotAsked,
    Thinking,
    Ready(Tip),
}
