//! What every screen is built from.

mod canvas;
mod clicks;
mod cut;
mod frame;
mod ink;
mod keymap;
pub(super) mod palette;
pub(super) mod playback;
mod screen;
mod screen_id;
mod step;
mod wrap;

pub(super) use canvas::{Canvas, Cursor};
pub(super) use clicks::Clicks;
pub(super) use cut::{Cut, columns, is_roomy, width};
pub(super) use frame::Frame;
pub(super) use ink::{Ink, sentence};
pub(super) use keymap::{Binding, Edit, Key, Keymap};
pub(super) use playback::{Moment, Playback, ease_out, next_frame};
pub(super) use screen::{Context, Effect, Screen, share_help};
pub(super) use screen_id::ScreenId;
pub(super) use step::{Direction, Step};
pub(super) use wrap::{wrap, wrap_fitting};

pub(super) use crate::play::Route;
