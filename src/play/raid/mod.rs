//! A raid being played.
//!
//! At the table all seats plan at once, each with a draft and a clock of its own, until the signal.
//! The curtains make turns of that for people who share a keyboard, and they are all that a front end gets.
//! They pass over the seats that are played from phones.

mod command;
mod computers;
mod curtains;
mod event;
pub(crate) mod guide;
pub(crate) mod phones;
pub(crate) mod setup;
mod table;
mod view;

#[cfg(test)]
mod tests;

pub(crate) use command::{Edit, Refusal, SeatCommand, TableCommand};
pub(crate) use curtains::{Curtains, Medium, View};
pub(crate) use event::{Event, News};
pub(crate) use setup::{NewRaid, Preset, Setup};
pub(super) use table::Table;
pub(crate) use view::{PublicView, SHORT_TIME, SeatView, TipState};
