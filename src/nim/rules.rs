//! The kinds of Nim. All that differs between them is decided here.

use super::{Move, PileError, misere, wythoff, xor};

/// The numbers of piles in Return of the Nim.
pub(crate) const PRIME_COUNTS: [usize; 10] = [2, 3, 5, 7, 11, 13, 17, 19, 23, MOST_PILES];
pub(crate) const MOST_PILES: usize = 29;

/// A kind of Nim.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Return of the Nim: a prime number of piles, and a move that takes from every pile. The last stone wins.
    #[default]
    Return,
    /// A move takes from one pile. The last stone wins.
    Ordinary,
    /// A move takes from one pile. The last stone loses.
    Misere,
}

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

impl Rules {
    pub(crate) const ALL: [Self; 3] = [Self::Return, Self::Ordinary, Self::Misere];

    /// Its name in files and on the command line.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Return => "return",
            Self::Ordinary => "ordinary",
            Self::Misere => "misere",
        }
    }

    /// The rules with this key, in any letter case.
    pub(crate) fn with_key(key: &str) -> Option<Self> {
        let key = key.trim().to_lowercase().replace('è', "e");
        Self::ALL.into_iter().find(|rules| rules.key() == key)
    }

    pub(crate) fn takes_from_all(self) -> bool {
        self == Self::Return
    }

    /// The numbers of piles that it can be played with.
    pub(crate) fn counts(self) -> Vec<usize> {
        (1..=MOST_PILES).filter(|&count| self.check_count(count as u64).is_ok()).collect()
    }

    pub(crate) fn check_count(self, count: u64) -> Result<usize, PileError> {
        let piles = usize::try_from(count).ok();
        match self {
            Self::Return => piles.filter(|it| PRIME_COUNTS.contains(it)).ok_or(PileError::Count(count)),
            Self::Ordinary | Self::Misere => {
                piles.filter(|it| (1..=MOST_PILES).contains(it)).ok_or(PileError::CountOutOfRange(count))
            }
        }
    }

    /// `piles` must make a valid position.
    #[inline]
    pub(crate) fn explain(self, piles: &[u64]) -> Explanation {
        let columns = || Explanation::Columns { odd: xor::sum(piles) };
        match (self, piles) {
            (Self::Return, &[a, b]) => Explanation::Gap { smaller: a.min(b), pair: wythoff::pair(a.abs_diff(b)) },
            (Self::Return | Self::Ordinary, _) => columns(),
            (Self::Misere, _) => misere::ending(piles).unwrap_or_else(columns),
        }
    }

    pub(super) fn winning_moves(self, piles: &[u64]) -> Vec<Move> {
        match self.explain(piles) {
            Explanation::Gap { .. } => wythoff::winning_moves(piles[0], piles[1]),
            Explanation::Columns { .. } => xor::wins_in_one_pile(piles)
                .chain(self.takes_from_all().then(|| xor::win_from_all(piles)).flatten())
                .collect(),
            Explanation::Singles { count } => misere::wins_among_singles(piles, count),
            Explanation::OneLargePile { pile, singles } => vec![misere::win_in_the_large_pile(piles, pile, singles)],
        }
    }
}
