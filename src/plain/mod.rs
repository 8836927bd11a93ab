//! Line mode: all of the program as lines of text, for screen readers, braille displays, plain terminals
//! and scripts. It turns lines into commands, and views and events into sentences.
//!
//! It is written for the ear: short sentences, the important thing first, and nothing twice.

#![warn(clippy::wildcard_enum_match_arm)]

mod app;
mod console;
mod conversation;
mod editor;
mod library;
mod lines;
mod menu;
mod nim;
mod pipe;
mod raid;
mod replay;
mod row;
mod rules;
mod seats;
mod settings;
mod take_over;
mod terminal;

pub(crate) use app::run;
