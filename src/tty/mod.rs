//! What both front ends need of a terminal: its keys, with the signals that come between them, and its size.

#[cfg(unix)]
mod decoder;
mod event;
mod input;
mod layouts;
mod size;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "elsewhere.rs")]
mod source;

pub(crate) use event::Event;
pub(crate) use input::{Edit, Input, Key, edit_of};
pub(crate) use layouts::by_position;
pub(crate) use size::size;
pub(crate) use source::{Events, OwnEcho, TERMINAL_FILE};
