//! The screens of Return of the Nim.

mod coach;
mod composer;
mod film;
mod labels;
mod move_list;
mod piles;
mod practice;
mod preview;
mod review;
mod setup;
mod table;
mod tableau;

pub(super) use film::NimFilm;
pub(super) use practice::Practice;
pub(super) use preview::preview;
pub(super) use setup::Setup;
pub(super) use table::Table;
