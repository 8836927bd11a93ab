//! The screens of Return of the Nim.

mod bout;
mod chances;
pub(super) mod class;
mod coach;
mod labels;
mod layout;
mod map;
mod move_editor;
mod move_list;
mod piles;
mod practice;
mod preview;
mod replay;
mod review;
mod setup;
mod study;
mod table;
mod typed;

pub(super) use practice::Practice;
pub(super) use preview::preview;
pub(super) use replay::NimReplay;
pub(super) use setup::Setup;
pub(super) use study::StudyBoard;
pub(super) use table::TableScreen;
