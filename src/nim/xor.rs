//! An odd number of piles: the player to move loses exactly when their XOR is 0.

use super::{Move, Source};

/// The XOR of the piles. Its set bits are the binary columns with an odd number of ones.
pub(crate) fn sum(piles: &[u64]) -> u64 {
    piles.iter().fold(0, |sum, pile| sum ^ pile)
}

/// The values of the odd columns, highest first.
pub(crate) fn odd_columns(piles: &[u64]) -> impl Iterator<Item = u64> + Clone + use<> {
    let sum = sum(piles);
    (0..u64::BITS).rev().map(|bit| 1 << bit).filter(move |column| sum & column != 0)
}

pub(super) fn winning_moves(piles: &[u64]) -> Vec<Move> {
    let sum = sum(piles);
    let shrinking = piles.iter().enumerate().filter(|&(_, &pile)| pile ^ sum < pile);
    let single = shrinking.map(|(index, &pile)| Move { source: Source::Pile(index), take: pile - (pile ^ sum) });
    single.chain(take_from_all(piles).map(|take| Move { source: Source::All, take })).collect()
}

/// The one amount, if any, that leaves XOR 0 when taken from every pile.
///
/// Taking 2^j more flips column j in an odd number of piles and leaves the lower columns
/// alone, so the amount is forced bit by bit from the lowest.
fn take_from_all(piles: &[u64]) -> Option<u64> {
    let sum_after = |take: u64| piles.iter().fold(0, |sum, pile| sum ^ pile.wrapping_sub(take));
    let take = (0..u64::BITS).fold(0, |take, bit| take | sum_after(take) & 1 << bit);
    (1..=*piles.iter().min()?).contains(&take).then_some(take)
}
