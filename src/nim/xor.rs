//! The binary columns: the player to move loses exactly when their XOR is 0.

use super::{Move, Source};

/// The XOR of the piles. Its set bits are the binary columns with an odd number of ones.
#[inline]
pub(crate) fn sum(piles: &[u64]) -> u64 {
    piles.iter().fold(0, |sum, pile| sum ^ pile)
}

/// The powers of two that make up `number`, highest first.
pub(crate) fn parts(number: u64) -> impl Iterator<Item = u64> + Clone {
    (0..u64::BITS).rev().map(|bit| 1 << bit).filter(move |part| number & part != 0)
}

pub(super) fn wins_in_one_pile(piles: &[u64]) -> impl Iterator<Item = Move> {
    let sum = sum(piles);
    let shrinking = piles.iter().enumerate().filter(move |&(_, &pile)| pile ^ sum < pile);
    shrinking.map(move |(index, &pile)| Move { source: Source::Pile(index), take: pile - (pile ^ sum) })
}

/// The one move from every pile, if any, that leaves XOR 0.
///
/// Taking 2^j more flips column j in an odd number of piles and leaves the lower columns
/// alone, so the amount is forced bit by bit from the lowest.
pub(super) fn win_from_all(piles: &[u64]) -> Option<Move> {
    let sum_after = |take: u64| piles.iter().fold(0, |sum, pile| sum ^ pile.wrapping_sub(take));
    let take = (0..u64::BITS).fold(0, |take, bit| take | sum_after(take) & 1 << bit);
    (1..=*piles.iter().min()?).contains(&take).then_some(Move { source: Source::All, take })
}
