//! How the computer chooses its moves.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Explanation, Move, Position, twins};
use crate::chance::Chance;

/// The moves that are weighed in a lost position.
const TRAPS_TRIED: usize = 24;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    Perfect,
    Casual,
}

impl Level {
    /// A legal move, unless the game is over.
    pub(crate) fn choose(self, position: &Position, chance: &mut Chance) -> Option<Move> {
        let win = position.winning_moves().choose(chance).copied();
        match self {
            Self::Perfect => win.or_else(|| trap(position, chance)),
            Self::Casual => win.filter(|_| sees_the_win(position, chance)).or_else(|| plausible(position, chance)),
        }
    }
}

/// A move in a lost position whose answer is hard to find. It takes a fair bite, so that a rival
/// who does find every answer gets to the end.
fn trap(position: &Position, chance: &mut Chance) -> Option<Move> {
    let sources = position.sources();
    let attempt = |_| {
        let source = *sources.choose_weighted(chance, |&source| position.most(source) as f64).ok()?;
        Some(Move { source, take: bite(position.most(source), chance) })
    };
    (0..TRAPS_TRIED).filter_map(attempt).min_by_key(|&play| ease_of_answering(position, play))
}

/// The larger the pile, the larger the part of it.
fn bite(most: u64, chance: &mut Chance) -> u64 {
    chance.random_range(match most {
        ..=4 => 1..=most,
        5..=200 => most.div_ceil(6)..=most * 2 / 3,
        _ => most / 3..=most / 8 * 7,
    })
}

/// Whether the answer ends the game, whether a beginner would hit on it, and how many answers there are.
fn ease_of_answering(position: &Position, play: Move) -> (bool, bool, usize) {
    let next = position.clone().changed(play, u64::saturating_sub);
    let is_obvious = |&answer: &Move| {
        let left = next.clone().changed(answer, u64::saturating_sub);
        let makes_twins =
            matches!(left.explain(), Explanation::Columns { .. }) && twins::left_over(left.piles()).is_empty();
        answer.take == play.take || answer.take == next.most(answer.source) || makes_twins
    };
    let answers = next.winning_moves();
    (is_won_at_once(&next), answers.iter().any(is_obvious), answers.len())
}

/// Whether the mover has won, or can leave the rival no stone, or only the one that loses.
fn is_won_at_once(position: &Position) -> bool {
    let ends_it = |&play: &Move| {
        let next = position.clone().changed(play, u64::saturating_sub);
        next.piles().iter().map(|&pile| pile.min(2)).sum::<u64>() <= 1
    };
    position.is_over() && position.mover_wins() || position.winning_moves().iter().any(ends_it)
}

/// A beginner never misses the last stone, and sees less the more stones there are.
fn sees_the_win(position: &Position, chance: &mut Chance) -> bool {
    let stones: f64 = position.piles().iter().map(|&pile| pile as f64).sum();
    is_won_at_once(position) || chance.random_bool(0.1 + 0.9 / (1.0 + (stones / 9.0).powi(3)))
}

/// Some stones from somewhere: rarely a whole pile, and not so as to hand over the last stone.
fn plausible(position: &Position, chance: &mut Chance) -> Option<Move> {
    let sources = position.sources();
    let mut attempt = || {
        let source = *sources.choose(chance)?;
        let most = position.most(source);
        Some(Move { source, take: chance.random_range(1..=most).min(chance.random_range(1..=most)) })
    };
    let attempts = [attempt()?, attempt()?, attempt()?];
    attempts.into_iter().min_by_key(|&play| position.after(play).is_ok_and(|next| is_won_at_once(&next)))
}
