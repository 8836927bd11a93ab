//! Why a position is won or lost, in terms that serve every kind of Nim.

/// Why a position is won or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Explanation {
    /// Wythoff's game: it is lost if the smaller pile is that of the `pair` with its gap.
    Gap { smaller: u64, pair: (u64, u64) },
    /// It is lost if no binary column is odd. These are the odd ones.
    Columns { odd: u64 },
    /// The last stone loses and no pile has two, so it is lost if the piles that have one are odd in number.
    Singles { count: usize },
    /// The last stone loses and only this pile has two or more, so the mover chooses how many singles are left.
    OneLargePile { pile: usize, singles: usize },
}

impl Explanation {
    pub(crate) fn mover_wins(self) -> bool {
        match self {
            Self::Gap { smaller, pair } => smaller != pair.0,
            Self::Columns { odd } => odd != 0,
            Self::Singles { count } => count.is_multiple_of(2),
            Self::OneLargePile { .. } => true,
        }
    }
}
