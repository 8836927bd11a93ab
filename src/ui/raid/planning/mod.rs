//! One agent places their robots.
//!
//! It is given the public game and this seat's view, and it is built anew for each seat.
//! So it can show nothing of another seat's orders, nor keep anything from them.

mod advice;
mod state;
mod tip;
mod tray;
mod view;

pub(super) use state::{Action, Planning, Request, pass_help};
