//! Computer agents for Vault Raid.
//!
//! An agent is given a [`Game`], which holds public facts only, so it cannot see sealed
//! orders. Its work is a fixed number of evaluations. They use `f32`, but only the operations
//! that IEEE 754 rounds alike everywhere (+, −, ×, ÷ and the square root), so within one release
//! a seed gives the same orders on every machine.
//!
//! ```
//! use spoils::bots;
//! use spoils::raid::{Game, Level};
//!
//! let board = spoils::built_in_board("classic").ok_or("no such board")?;
//! let mut game = Game::new(board, 2)?;
//! while let (Some(first), Some(second)) =
//!     (bots::orders(&game, 0, Level::Normal, 7), bots::orders(&game, 1, Level::Easy, 7))
//! {
//!     game.play(&[first, second])?;
//! }
//! assert!(game.is_over());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod advice;
pub(crate) mod arena;
mod chances;
mod changes;
mod easy;
mod estimate;
mod fictitious;
mod forecast;
mod hard;
mod normal;
mod race;
mod rote;
mod search;
mod takings;
mod value;
mod wide;
mod winning;

#[cfg(test)]
mod tests;

#[doc(hidden)]
pub use self::advice::promises;
pub use self::chances::{chances, chances_among};
#[cfg(feature = "fit")]
pub(crate) use self::estimate::fit;
use crate::chance;
use crate::raid::{Game, Level, MAX_SEATS, Orders};

/// The orders that an agent of `level` gives for `seat` in the next turn of `game`.
/// `None` if the game is over or has no such seat.
pub fn orders(game: &Game, seat: usize, level: Level, seed: u64) -> Option<Orders> {
    if game.is_over() || seat >= game.seats() {
        return None;
    }
    let chance = &mut chance_for(game, seat, seed);
    Some(match level {
        Level::Easy => easy::orders(game, seat, chance),
        Level::Normal => normal::orders(game, seat, chance),
        Level::Hard => hard::orders(game, seat, chance),
    })
}

fn chance_for(game: &Game, seat: usize, seed: u64) -> chance::Chance {
    chance::for_decision(seed, (game.turns().len() * MAX_SEATS + seat) as u64)
}
