//! The rules and the mathematics of Nim.
//!
//! In Return of the Nim a move takes any number of stones from one pile, or the same number from every
//! pile, and whoever takes the last stone wins. [`Rules`] names two other kinds. A [`Position`] knows exactly who wins it and how.
//!
//! ```
//! use spoils::nim::{Game, Move, Position, Rules, Source, Verdict};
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
//!
//! assert!(!Position::with_rules(Rules::Ordinary, &[1, 3, 5, 7])?.mover_wins());
//! assert!(Position::with_rules(Rules::Misere, &[1, 1])?.mover_wins());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod course;
pub(crate) mod deal;
mod explanation;
mod game;
mod help;
mod misere;
mod moves;
mod position;
mod rules;
mod strategy;
pub(crate) mod twins;
mod typed;
pub(crate) mod wythoff;
pub(crate) mod xor;

#[cfg(test)]
mod tests;

pub use game::{Game, Verdict};
pub use moves::{IllegalMove, Move, Source};
pub use position::{PileError, Position};
pub use rules::Rules;

pub(crate) use explanation::Explanation;
pub(crate) use game::JudgedMove;
pub(crate) use help::Help;
pub(crate) use position::{MAX_STONES, parse_digits};
pub(crate) use rules::{MOST_PILES, PRIME_COUNTS};
pub(crate) use strategy::Level;
pub(crate) use typed::{read_amount, read_numbers, read_position};
