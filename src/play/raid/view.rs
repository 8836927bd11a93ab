//! What a front end may know of the turn in progress.

use std::time::Duration;

use crate::bots::advice::Tip;
use crate::raid::Orders;

/// Only `Planning` holds orders, and only those of the seat whose curtain is up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum View {
    Curtain {
        seat: usize,
        time_left: Option<Duration>,
    },
    Planning(SeatView),
    Signal {
        /// Once given, the signal waits only for the computers.
        is_given: bool,
    },
    Results {
        turn: usize,
    },
    Over,
}

/// What the whole table knows of the seals of this turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seals {
    /// The people who have had their turn.
    pub(crate) sealed: Vec<usize>,
    /// Those who have broken their seal.
    pub(crate) reopened: Vec<usize>,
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
