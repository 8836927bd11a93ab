//! The five vaults, drawn as a board.

mod cursor;
mod head;
mod layout;
mod tokens;
mod view;

pub(super) use layout::BoardLayout;
pub(super) use tokens::{TokenStyle, arrange};
pub(super) use view::{BoardClick, BoardView};
