//! The pad: a page on each person's phone, on which they give their orders.
//!
//! The front end that holds a table also holds its [`Pads`], and serves them whenever it ticks. A thread of its own
//! speaks HTTP. It is handed each phone's view, hands back taps, and can reach nothing else of the game.

#![warn(clippy::wildcard_enum_match_arm)]

mod address;
mod code;
mod pads;
mod post;
mod secret;
mod server;
mod view;
mod wire;

#[cfg(test)]
pub(crate) mod tests;

pub(crate) use address::{check, parse_listen};
pub(crate) use code::Code;
pub(crate) use pads::Pads;
