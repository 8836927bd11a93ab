//! The table as the tutorial's guide sees it.

use std::time::Duration;

use super::super::results::Results;
use super::TableScreen;
use crate::play::raid::View;
use crate::raid::{CompartmentId, Orders};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Situation {
    Planning {
        turn: usize,
        draft: Orders,
        cursor: CompartmentId,
    },
    Signal,
    Division {
        turn: usize,
    },
    Summary {
        turn: usize,
    },
    Standings,
    /// A popup, a curtain or a past turn.
    Aside,
}

impl TableScreen {
    pub(crate) fn situation(&self, now: Duration) -> Situation {
        match self.table.view(now) {
            View::Results { turn } if self.results.as_ref().is_some_and(Results::is_showing) => {
                Situation::Division { turn }
            }
            View::Results { turn } => Situation::Summary { turn },
            View::Planning(_) | View::Signal { .. } | View::Over if self.results.is_some() => Situation::Aside,
            View::Planning(seat) => self.planning.free_cursor().map_or(Situation::Aside, |cursor| {
                Situation::Planning { turn: self.raid().game.turns().len(), draft: seat.draft, cursor }
            }),
            View::Signal { .. } => Situation::Signal,
            View::Over => Situation::Standings,
            View::Curtain { .. } => Situation::Aside,
        }
    }
}
