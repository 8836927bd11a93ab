//! What the Nim course is made of: lessons, their exercises, the rule for passing, and the map of two piles.

mod deals;
mod discovery;
mod drill;
mod exercise;
mod lesson;

#[cfg(test)]
mod tests;

pub(crate) use deals::{EXAM_GAMES, exam_game, streak_exercise};
pub(crate) use discovery::{Discovery, Mistake, Square};
pub(crate) use drill::Drill;
pub(crate) use exercise::{Answer, Exercise, Question};
pub(crate) use lesson::Lesson;
