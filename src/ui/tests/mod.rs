//! The screens, driven through the app with keys and a clock of the tests' own.

mod driver;
mod raid_play;
mod raid_screens;
mod secrecy;
