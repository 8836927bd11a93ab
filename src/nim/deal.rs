//! Random positions with a chosen outcome.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Position, wythoff, xor};
use crate::chance::Chance;

/// `count` piles of 1 to `largest` stones, which the player to move wins or loses as asked.
/// `count` must be one of the game's, and `largest` at least 7.
///
/// A won deal is a lost one with a pile changed, so the two cannot be told apart by their looks.
pub(crate) fn deal(count: usize, largest: u64, mover_wins: bool, chance: &mut Chance) -> Position {
    loop {
        let mut piles = losing_piles(count, largest, chance);
        piles.shuffle(chance);
        if mover_wins {
            let pile = piles[0];
            let reach = (largest / 4).max(2);
            piles[0] = chance.random_range(pile.saturating_sub(reach)..=pile + reach);
            piles.shuffle(chance);
        }
        let is_in_range = piles.iter().all(|pile| (1..=largest).contains(pile));
        let is_a_contest = piles.iter().any(|&pile| pile > largest / 2) && piles.iter().any(|&pile| pile != piles[0]);
        if is_in_range && is_a_contest && super::mover_wins(&piles) == mover_wins {
            return Position::trusted(piles);
        }
    }
}

/// The last pile may be empty or too large.
fn losing_piles(count: usize, largest: u64, chance: &mut Chance) -> Vec<u64> {
    if count == 2 {
        let (smaller, larger) = wythoff::pair(chance.random_range(1..=largest / 2));
        return vec![smaller, larger];
    }
    let mut piles: Vec<u64> = (1..count).map(|_| chance.random_range(1..=largest)).collect();
    piles.push(xor::sum(&piles));
    piles
}
