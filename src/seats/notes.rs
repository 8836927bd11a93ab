//! What there is to know of a person's turn besides its orders.

use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Note {
    /// They asked for a tip. Whether they kept its orders makes no difference, since they could have copied them.
    Tip,
    /// The clock sealed their orders.
    Late,
}

/// The notes on a raid's played turns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes(BTreeSet<(usize, usize, Note)>);

impl Notes {
    pub(crate) fn add(&mut self, turn: usize, seat: usize, note: Note) {
        self.0.insert((turn, seat, note));
    }

    pub(crate) fn has(&self, turn: usize, seat: usize, note: Note) -> bool {
        self.0.contains(&(turn, seat, note))
    }

    /// The seats that have `note` in `turn`.
    pub(crate) fn seats(&self, turn: usize, note: Note) -> Vec<usize> {
        self.0.iter().filter(|it| (it.0, it.2) == (turn, note)).map(|&(_, seat, _)| seat).collect()
    }

    /// Those of the first `turns` turns.
    pub(super) fn rewound(&self, turns: usize) -> Self {
        Self(self.0.iter().copied().filter(|&(turn, ..)| turn < turns).collect())
    }
}
