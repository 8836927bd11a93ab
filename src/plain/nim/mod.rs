//! Nim as lines of text.

mod course;
mod game;
mod piles;

pub(super) use course::CourseConversation;
pub(super) use game::NimConversation;
