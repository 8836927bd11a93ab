//! The screens of Vault Raid.

mod areas;
mod board;
mod capacities;
mod chances;
mod curtain;
mod division;
mod keep;
mod labels;
mod planning;
mod preview;
mod replay;
mod results;
mod review;
mod sample;
mod scoreboard;
mod setup;
mod standings;
mod summary;
mod table;
mod tally;

pub(super) use preview::preview;
pub(super) use replay::RaidReplay;
pub(super) use review::Review;
pub(super) use sample::sample;
pub(super) use setup::Setup;
pub(super) use table::TableScreen;
