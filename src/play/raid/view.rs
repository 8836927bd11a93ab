//! What a front end may know of the turn in progress.

use std::time::Duration;

use crate::bots::tip::Tip;
use crate::raid::Orders;

/// Only `Planning` holds orders, and only those of the seat whose curtain is up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum View {
    Curtain {
        seat: usize,
        /// The people who have had their turn.
        sealed: Vec<usize>,
        time_left: Option<Duration>,
    },
    Planning(SeatView),
    Signal {
        /// Once given, the signal waits only for the computers.
        is_given: bool,
        may_reopen: bool,
    },
    Results {
        turn: usize,
    },
    Over,
}

/// One person's own secrets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SeatView {
    pub(crate) seat: usize,
    pub(crate) draft: Orders,
    pub(crate) time_left: Option<Duration>,
    pub(crate) tip: TipState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TipState {
    NotAsked,
    Thinking,
    Ready(Tip),
}
