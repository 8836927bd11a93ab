//! The screens, driven through the app with keys and a clock of the tests' own.

mod accidents;
mod computers;
mod cursor;
mod driver;
mod forms;
mod game_night;
mod keeping;
mod library;
mod mouse;
mod nim;
mod phones;
mod planning;
mod practice;
mod raid_play;
mod raid_screens;
mod raid_setup;
mod repairs;
mod replay;
mod review;
mod russian;
mod secrecy;
mod settings;
mod styles;
mod survival;
mod tutorial;
