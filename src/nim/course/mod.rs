//! What the Nim course is made of: lessons, the ways in which they open, their exercises, the rule for passing, and the exam.

mod attainment;
mod deals;
mod discovery;
mod drill;
mod exam;
mod exercise;
mod lesson;
mod pairs;
mod trial;

#[cfg(test)]
mod tests;

pub(crate) use attainment::Attainment;
pub(crate) use deals::streak_exercise;
pub(crate) use discovery::{Discovery, Mistake, Square};
pub(crate) use drill::Drill;
pub(crate) use exam::{EXAM_GAMES, ExamGame};
pub(crate) use exercise::{Answer, Exercise, Question};
pub(crate) use lesson::{Figures, Lesson, Opening};
pub(crate) use pairs::{Pairs, Slip};
pub(crate) use trial::{Goal, Trial};
