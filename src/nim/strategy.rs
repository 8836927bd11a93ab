//! How the computer chooses its moves.

use std::fmt;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Move, Position};
use crate::chance::Chance;
use crate::player::Skill;

/// In a lost position, every amount up to this is tried from each source, and a few larger ones.
const SMALL_TAKES: u64 = 12;
const LARGER_TAKES: usize = 4;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    Perfect,
    Casual,
}

impl Skill for Level {
    const ALL: &[Self] = &[Self::Perfect, Self::Casual];

    fn key(self) -> &'static str {
        match self {
            Self::Perfect => "perfect",
            Self::Casual => "casual",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.key())
    }
}

impl Level {
    /// A legal move, unless the game is over.
    pub(crate) fn choose(self, position: &Position, chance: &mut Chance) -> Option<Move> {
        let win = position.winning_moves().choose(chance).copied();
        match self {
            Self::Perfect => win.or_else(|| most_stubborn(position, chance)),
            Self::Casual => win.filter(|_| sees_the_win(position, chance)).or_else(|| plausible(position, chance)),
        }
    }
}

/// The move that leaves the fewest winning replies. Among equals it avoids handing over
/// the last stone, and then takes the least, so that there is more game to go wrong in.
fn most_stubborn(position: &Position, chance: &mut Chance) -> Option<Move> {
    let mut candidates = Vec::new();
    for source in position.sources() {
        let most = position.most(source);
        let larger = (0..LARGER_TAKES).map(|_| chance.random_range(1..=most));
        candidates.extend((1..=most.min(SMALL_TAKES)).chain(larger).map(|take| Move { source, take }));
    }
    candidates.shuffle(chance);
    candidates.into_iter().min_by_key(|&play| {
        let next = position.clone().changed(play, u64::saturating_sub);
        (next.winning_moves().len(), has_finishing_move(&next), play.take)
    })
}

fn has_finishing_move(position: &Position) -> bool {
    let is_finish =
        |source| position.after(Move { source, take: position.most(source) }).is_ok_and(|next| next.is_over());
    position.sources().into_iter().any(is_finish)
}

/// A beginner never misses the last stone, and sees less the more stones there are.
fn sees_the_win(position: &Position, chance: &mut Chance) -> bool {
    let stones: f64 = position.piles().iter().map(|&pile| pile as f64).sum();
    has_finishing_move(position) || chance.random_bool(0.1 + 0.9 / (1.0 + (stones / 9.0).powi(3)))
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
    attempts.into_iter().min_by_key(|&play| position.after(play).is_ok_and(|next| has_finishing_move(&next)))
}
