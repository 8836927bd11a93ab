//! The rules and the mathematics of Return of the Nim.
//!
//! A move takes any number of stones from one pile, or the same number from every pile.
//! Whoever takes the last stone wins. A [`Position`] knows exactly who wins it and how.
//!
//! ```
//! use spoils::nim::{Game, Move, Position, Source, Verdict};
//!
//! let position = Position::new(&[2, 3, 4])?;
//! let from_third_pile = Move { source: Source::Pile(2), take: 3 };
//! let from_all = Move { source: Source::All, take: 1 };
//! assert_eq!(position.winning_moves(), [from_third_pile, from_all]);
//!
//! let mut game = Game::new(position)?;
//! assert_eq!(game.play(from_all)?, Verdict::Winning);
//! assert_eq!(game.position().piles(), [1, 2, 3]);
//! assert!(!game.position().mover_wins());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod deal;
pub(crate) mod exercise;
mod game;
mod moves;
mod position;
mod seating;
mod strategy;
pub(crate) mod wythoff;
pub(crate) mod xor;

#[cfg(test)]
mod tests;

pub use game::{Game, Verdict};
pub use moves::{IllegalMove, Move, Source};
pub use position::{PileError, Position};

pub(crate) use position::{MAX_STONES, PILE_COUNTS, mover_wins, parse_pile};
pub(crate) use seating::{DEFAULT_NAMES, Duel};
pub(crate) use strategy::Level;
