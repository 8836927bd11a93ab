//! The kinds of Nim.

use super::{Explanation, Move, misere, wythoff, xor};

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
        (1..=MOST_PILES).filter(|&count| self.takes_count(count)).collect()
    }

    #[inline]
    pub(super) fn takes_count(self, count: usize) -> bool {
        match self {
            Self::Return => PRIME_COUNTS.contains(&count),
            Self::Ordinary | Self::Misere => (1..=MOST_PILES).contains(&count),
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
