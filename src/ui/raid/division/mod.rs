//! The reveal and the division of one turn, as a function of a moment in it.

mod caption;
mod ladder;
mod pace;
mod panel;
mod script;
mod shipment;
mod side;
mod stage;
mod view;

pub(super) use script::{Cue, Script};
pub(super) use view::draw;
