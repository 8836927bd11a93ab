//! A game of Nim being played.

mod preset;
mod table;

#[cfg(test)]
mod tests;

pub(crate) use preset::{Odds, Preset};
pub(crate) use table::{Command, Event, Table, Tip};
