//! Moves, and why one may be illegal.

/// Where a move takes its stones from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Source {
    /// One pile, counted from 0.
    Pile(usize),
    /// Every pile.
    All,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// Where the stones come from.
    pub source: Source,
    /// How many are taken from each pile of the source.
    pub take: u64,
}

impl Move {
    /// How many stones the move takes from `pile`.
    pub(crate) fn taken_from(self, pile: usize) -> u64 {
        match self.source {
            Source::Pile(other) if other != pile => 0,
            _ => self.take,
        }
    }
}

/// Why a move cannot be made. Piles are counted from 0 in the fields and from 1 in the messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// No stone is left.
    GameOver,
    /// The move takes nothing.
    Nothing,
    /// The position does not have this pile.
    NoSuchPile(usize),
    /// This pile is empty.
    Empty(usize),
    /// The move takes from every pile, and this one is empty.
    AllIsGone(usize),
    /// The move takes from every pile, which these rules do not allow.
    OnePileOnly,
    /// This pile, which holds this many, has too few stones.
    TooMany(usize, u64),
}
