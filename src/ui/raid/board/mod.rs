//! The five vaults, drawn as a board.

mod cell;
mod cursor;
mod head;
mod layout;
mod sides;
mod stock;
mod tokens;
mod vaults;
mod view;

pub(super) use layout::BoardLayout;
pub(super) use sides::{Detail, Sides};
pub(super) use tokens::figures;
pub(super) use vaults::BoardClick;
pub(super) use view::{BoardView, Pieces};
