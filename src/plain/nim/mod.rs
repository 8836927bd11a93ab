//! Nim as lines of text.

mod answers;
mod course;
mod game;
mod piles;
pub(super) mod replay;
mod setup;
pub(super) mod study;

pub(super) use course::CourseConversation;
pub(super) use game::NimConversation;
pub(super) use setup::SetupConversation;
