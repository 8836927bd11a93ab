//! The screens of Vault Raid.

mod board;
mod capacities;
mod chart;
mod computers;
mod curtain;
mod division;
mod film;
mod labels;
mod planning;
mod preview;
mod results;
mod review;
mod sample;
mod scoreboard;
mod setup;
mod standings;
mod summary;
mod table;
mod tutorial;

pub(super) use film::RaidFilm;
pub(super) use preview::preview;
pub(super) use review::Review;
pub(super) use sample::sample;
pub(super) use setup::Setup;
pub(super) use table::Table;
pub(super) use tutorial::Tutorial;
