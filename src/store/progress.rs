//! How far a learner has come in the Nim course, and the puzzles that wait.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::format::course::{KeptGame, LearnerName, Puzzle};
use crate::nim::course::{Attainment, ExamGame, Exercise, Lesson};
use crate::seats::Name;

/// So many of the longest kind still leave the file under its limit. Beyond that, the oldest gives way.
const MOST_PUZZLES: usize = 5000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Progress {
    name: Option<LearnerName>,
    /// The keys of the lessons that have been passed, and of the exam.
    passed: BTreeSet<String>,
    pub(crate) best_streak: u32,
    pub(crate) exams_failed: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    begun: Vec<Begun>,
    /// The game that the exam goes on with. It is a list, since every heading in the file begins one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    exam: Vec<KeptGame>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    puzzles: Vec<Puzzle>,
}

/// A lesson, the exam or the streak, as it was left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Begun {
    unit: String,
    /// Its points, its games won, or its length.
    score: u32,
    /// A lesson's misses that have not been put right.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    owed: Vec<Puzzle>,
}

impl Progress {
    /// The exam's key, beside those of the lessons.
    pub(crate) const EXAM: &str = "exam";

    pub(super) fn name(&self) -> Option<&Name> {
        self.name.as_ref().map(|name| &name.0)
    }

    pub(super) fn set_name(&mut self, name: Option<Name>) {
        self.name = name.map(LearnerName);
    }

    /// Whether it holds nothing but a name.
    pub(super) fn is_blank(&self) -> bool {
        *self == Self { name: self.name.clone(), ..Self::default() }
    }

    /// Adds what the same person has done under another name. Of two goes at one thing, the one that has come further stays.
    pub(super) fn absorb(&mut self, other: &Self) {
        self.passed.extend(other.passed.iter().cloned());
        self.best_streak = self.best_streak.max(other.best_streak);
        self.exams_failed = self.exams_failed.saturating_add(other.exams_failed);
        let exam = |it: &Self| (it.standing(Self::EXAM).0, it.exam.len());
        if exam(other) > exam(self) {
            self.exam.clone_from(&other.exam);
        }
        for Begun { unit, .. } in &other.begun {
            let (score, owed) = other.standing(unit);
            if score >= self.standing(unit).0 {
                self.set_standing(unit, score, &owed);
            }
        }
        other.puzzles().for_each(|puzzle| self.add_puzzle(puzzle));
    }

    pub(crate) fn attainment(&self) -> Attainment {
        let (lessons, mut begun): (Vec<Lesson>, Vec<Lesson>) =
            Lesson::ALL.iter().partition(|it| self.has_passed(it.key()));
        begun.retain(|it| self.standing(it.key()).0 > 0 || self.has_passed(&it.exercises_key()));
        Attainment {
            lessons,
            begun,
            is_in_the_exam: self.exam_game().is_some(),
            has_passed_the_exam: self.has_passed(Self::EXAM),
            exams_failed: self.exams_failed,
            best_streak: self.best_streak,
        }
    }

    pub(crate) fn exam_game(&self) -> Option<&ExamGame> {
        self.exam.first().map(|kept| &kept.0)
    }

    pub(crate) fn set_exam_game(&mut self, game: Option<ExamGame>) {
        self.exam = Vec::from_iter(game.map(KeptGame));
    }

    pub(crate) fn has_passed(&self, key: &str) -> bool {
        self.passed.iter().any(|passed| passed.eq_ignore_ascii_case(key))
    }

    pub(crate) fn pass(&mut self, key: &str) {
        self.passed.insert(key.to_owned());
    }

    /// The score at which `unit` was left, and the misses that it is owed.
    pub(crate) fn standing(&self, unit: &str) -> (u32, Vec<Exercise>) {
        let begun = self.begun.iter().find(|begun| begun.unit.eq_ignore_ascii_case(unit));
        begun.map(|it| (it.score, it.owed.iter().map(|puzzle| puzzle.0.clone()).collect())).unwrap_or_default()
    }

    pub(crate) fn set_standing(&mut self, unit: &str, score: u32, owed: &[Exercise]) {
        self.begun.retain(|begun| !begun.unit.eq_ignore_ascii_case(unit));
        if score > 0 || !owed.is_empty() {
            self.begun.push(Begun {
                unit: unit.into(),
                score,
                owed: owed.iter().cloned().filter_map(Puzzle::of).collect(),
            });
        }
    }

    /// The oldest first.
    pub(crate) fn puzzles(&self) -> impl ExactSizeIterator<Item = &Exercise> {
        self.puzzles.iter().map(|puzzle| &puzzle.0)
    }

    pub(crate) fn add_puzzle(&mut self, exercise: &Exercise) {
        let puzzle = Puzzle::of(exercise.clone()).filter(|puzzle| !self.puzzles.contains(puzzle));
        self.puzzles.extend(puzzle);
        self.puzzles.drain(..self.puzzles.len().saturating_sub(MOST_PUZZLES));
    }

    pub(crate) fn remove_puzzle(&mut self, exercise: &Exercise) {
        self.puzzles.retain(|puzzle| puzzle.0 != *exercise);
    }
}
