//! What every screen is built from.

mod action;
mod canvas;
mod cut;
mod ink;
mod keymap;
mod playback;
mod screen;
mod task;
mod wrap;

pub(super) use action::{Action, Edit};
pub(super) use canvas::Canvas;
pub(super) use cut::{Cut, columns, is_roomy, width};
pub(super) use ink::Ink;
pub(super) use keymap::{Binding, Key, Keymap, Rulebook};
pub(super) use playback::{Moment, Playback, ease_out, next_frame};
pub(super) use screen::{Context, Effect, Screen};
pub(crate) use screen::{NimPreset, RaidPreset, Route};
pub(super) use task::{Task, Workers};
pub(super) use wrap::{wrap, wrap_fitting};
