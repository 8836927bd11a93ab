//! The screens.

#![warn(clippy::wildcard_enum_match_arm)]

mod accidents;
mod any_screen;
mod app;
mod help;
mod kit;
mod library;
mod menu;
mod nim;
mod open;
mod raid;
mod record;
mod settings;
mod terminal;
mod too_small;
mod unsaved;
mod viewer;
mod whereabouts;
mod widgets;

#[cfg(test)]
mod tests;

pub(crate) use terminal::{has_unicode, run};
