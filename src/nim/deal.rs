//! Random positions with a chosen outcome.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Position, Rules, wythoff, xor};
use crate::chance::Chance;

/// Smaller piles leave too few positions to choose from.
const LEAST_LARGEST: u64 = 7;

/// `count` piles of 1 to `largest` stones, which the player to move wins or loses as asked; a lone
/// pile is always won. `count` must be one that `rules` allow.
///
/// A won deal is a lost one with a pile changed, so the two cannot be told apart by their looks.
pub(crate) fn deal(rules: Rules, count: usize, largest: u64, mover_wins: bool, chance: &mut Chance) -> Position {
    let largest = largest.max(LEAST_LARGEST);
    if count == 1 {
        return Position::trusted(rules, vec![chance.random_range(largest / 2..=largest)]);
    }
    loop {
        let mut piles = losing_piles(rules, count, largest, chance);
        piles.shuffle(chance);
        if mover_wins {
            let pile = piles[0];
            let reach = (largest / 4).max(2);
            piles[0] = chance.random_range(pile.saturating_sub(reach)..=pile + reach);
            piles.shuffle(chance);
        }
        let is_in_range = piles.iter().all(|pile| (1..=largest).contains(pile));
        let is_varied = piles.iter().any(|&pile| pile != piles[0]) || count == 2 && !mover_wins;
        let is_a_contest = piles.iter().any(|&pile| pile > largest / 2) && is_varied;
        if is_in_range && is_a_contest && rules.explain(&piles).mover_wins() == mover_wins {
            return Position::trusted(rules, piles);
        }
    }
}

/// The last pile may be empty or too large.
fn losing_piles(rules: Rules, count: usize, largest: u64, chance: &mut Chance) -> Vec<u64> {
    if count == 2 && rules.takes_from_all() {
        let (smaller, larger) = wythoff::pair(chance.random_range(1..=largest / 2));
        return vec![smaller, larger];
    }
    let mut piles: Vec<u64> = (1..count).map(|_| chance.random_range(1..=largest)).collect();
    piles.push(xor::sum(&piles));
    piles
}
