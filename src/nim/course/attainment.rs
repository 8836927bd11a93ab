//! How far a learner has come.

use super::Lesson;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Attainment {
    /// Those that have been passed, in order.
    pub(crate) lessons: Vec<Lesson>,
    /// Those that have earned points, but are not passed.
    pub(crate) begun: Vec<Lesson>,
    pub(crate) is_in_the_exam: bool,
    pub(crate) has_passed_the_exam: bool,
    pub(crate) exams_failed: u32,
    pub(crate) best_streak: u32,
}
