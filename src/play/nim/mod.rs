//! A game of Nim being played, or studied.

mod preset;
mod study;
mod table;

#[cfg(test)]
mod tests;

pub(crate) use preset::{Odds, Preset};
pub(crate) use study::{Step as StudyStep, Study};
pub(crate) use table::{Command, Event, Table, Tip};
