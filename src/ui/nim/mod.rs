//! The screens of Return of the Nim.

mod coach;
mod composer;
mod labels;
mod move_list;
mod piles;
mod practice;
mod review;
mod setup;
mod table;
mod tableau;

pub(super) use practice::Practice;
pub(super) use setup::Setup;
pub(super) use table::Table;
