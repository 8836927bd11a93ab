//! The table as the tutorial's guide sees it.

use super::{Phase, Table};
use crate::raid::{CompartmentId, Orders};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sight {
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

impl Table {
    pub(crate) fn sight(&self) -> Sight {
        match &self.phase {
            _ if self.looking_back.is_some() => Sight::Aside,
            Phase::Planning { planning, .. } => planning.cursor().map_or(Sight::Aside, |cursor| Sight::Planning {
                turn: self.raid().game.turns().len(),
                draft: planning.orders(),
                cursor,
            }),
            Phase::Signal { .. } => Sight::Signal,
            Phase::Results(results) if results.is_showing() => Sight::Division { turn: results.turn() },
            Phase::Results(results) => Sight::Summary { turn: results.turn() },
            Phase::Standings => Sight::Standings,
            Phase::Curtain(_) => Sight::Aside,
        }
    }
}
