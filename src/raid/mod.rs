//! The rules of Vault Raid.
//!
//! A [`Game`] is a [`Board`] and the [`Orders`] of each turn played on it. It holds
//! signalled turns only, so everything in it is public knowledge.
//!
//! ```
//! use spoils::raid::{Game, Orders, Resource, Robot};
//!
//! let board = spoils::built_in_board("classic").ok_or("no such board")?;
//! let mut game = Game::new(board, 2)?;
//!
//! // Both agents go for the same four units of thorium, but only one brings an escort.
//! let target = "R1-C2".parse()?;
//! let unarmed = Orders::default().with(Robot::Thor1, Some(target));
//! let escorted = unarmed.with(Robot::Mk1, Some(target));
//! game.play(&[unarmed, escorted])?;
//!
//! assert_eq!(game.state().holdings()[0][Resource::Thorium], 0);
//! assert_eq!(game.state().holdings()[1][Resource::Thorium], 4);
//! assert_eq!(game.state().stock(target), 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod compartment;
mod division;
mod draft;
mod game;
mod level;
mod orders;
mod outlook;
mod resource;
mod robot;
pub(crate) mod shuffled;
mod standings;
mod state;
mod story;

#[cfg(test)]
pub(crate) mod arbitrary;
#[cfg(test)]
mod obvious;
#[cfg(test)]
mod properties;

pub use board::{Board, BoardError};
pub use compartment::{BadCompartmentId, Compartment, CompartmentId};
pub use game::{Game, GameError};
pub use level::Level;
pub use orders::Orders;
pub use resource::{Loot, Resource};
pub use robot::{Robot, UnknownRobot};
pub use standings::Standing;
pub use state::State;

pub(crate) use board::{MAX_GUARDS, MAX_RECIPE, MAX_STOCK, MAX_TURNS};
pub(crate) use division::{Sides, Step, divide};
pub(crate) use draft::{Doubts, Forecast, Guess};
pub(crate) use outlook::{Fate, Limit, Outlook};
pub(crate) use robot::Crew;
pub(crate) use standings::{leaders, ranked, standings};
pub(crate) use state::sides_by_compartment;
pub(crate) use story::{Division, Setback, Take, Tier};

pub(crate) const MIN_SEATS: usize = 2;
pub(crate) const MAX_SEATS: usize = 6;
