//! The screens.

mod app;
mod autosave;
mod help;
mod input;
mod kit;
mod layer;
mod library;
mod menu;
mod nim;
mod raid;
mod settings;
mod terminal;
mod viewer;
mod widgets;

#[cfg(test)]
mod tests;

pub(crate) use kit::{NimPreset, RaidPreset, Route};
pub(crate) use terminal::run;
