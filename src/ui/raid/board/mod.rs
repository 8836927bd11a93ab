//! The five vaults, drawn as a board.

mod cell;
mod cursor;
mod layout;
mod sides;
mod tokens;
mod vaults;
mod view;

pub(super) use layout::BoardLayout;
pub(super) use tokens::{Form, figures};
pub(super) use vaults::{BoardClick, Page};
pub(super) use view::{BoardView, Pieces, Reveal};
