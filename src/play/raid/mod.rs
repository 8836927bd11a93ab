//! A raid being played.
//!
//! A turn runs from curtain to planning for each person in seat order, then to the signal and
//! the results.

mod command;
mod computers;
mod draft;
pub(crate) mod guide;
mod preset;
mod table;
mod view;

#[cfg(test)]
mod tests;

pub(crate) use command::{Command, Doubts, Edit, Event, Refusal};
pub(crate) use computers::STAND_IN;
pub(crate) use preset::Preset;
pub(crate) use table::Table;
pub(crate) use view::{SeatView, TipState, View};
