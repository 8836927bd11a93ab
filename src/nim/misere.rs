//! The ending of Nim in which the last stone loses. Until at most one pile has two stones, it is
//! played as ordinary Nim: a move from there that makes every column even leaves two such piles.

use super::{Explanation, Move, Source};

/// `None` while two piles or more have several stones.
pub(super) fn ending(piles: &[u64]) -> Option<Explanation> {
    let singles = piles.iter().filter(|&&pile| pile == 1).count();
    let mut large = (0..piles.len()).filter(|&pile| piles[pile] > 1);
    match (large.next(), large.next()) {
        (None, _) => Some(Explanation::Singles { count: singles }),
        (Some(pile), None) => Some(Explanation::OneLargePile { pile, singles }),
        (Some(_), Some(_)) => None,
    }
}

pub(super) fn wins_among_singles(piles: &[u64], count: usize) -> Vec<Move> {
    let singles = (0..piles.len()).filter(|&pile| piles[pile] == 1 && count.is_multiple_of(2));
    singles.map(|pile| Move { source: Source::Pile(pile), take: 1 }).collect()
}

/// It leaves an odd number of singles.
pub(super) fn win_in_the_large_pile(piles: &[u64], pile: usize, singles: usize) -> Move {
    Move { source: Source::Pile(pile), take: piles[pile] - u64::from(singles.is_multiple_of(2)) }
}
