//! What a session has been set to do, how far it has come, and what of that must be kept.

use super::Unit;
use crate::nim::course::{Drill, ExamGame, Exercise, Lesson};
use crate::store::{NimSave, Progress};

pub(super) enum Plan {
    /// Without a drill once its exercises are passed.
    Lesson(Lesson, Option<Drill>),
    Exam {
        games: Vec<ExamGame>,
        won: usize,
        /// Once a game has been lost, the lesson that would have saved it.
        failed: Option<Lesson>,
    },
    Puzzles {
        all: Vec<Exercise>,
        tried: usize,
        solved: usize,
    },
    Streak {
        length: u32,
    },
}

/// How far a session has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    Points(u32),
    /// Only the lesson's game is left.
    LastGame,
    GamesWon(usize),
    Puzzles {
        solved: usize,
        of: usize,
    },
    Streak(u32),
}

/// What the course must keep.
pub(super) enum Note {
    ExercisesPassed(Lesson),
    Passed(Unit),
    /// The score from which the unit goes on if it is left now, and the misses that it is owed.
    Standing(Unit, u32, Vec<Exercise>),
    /// The game with which the exam goes on if it is left now.
    ExamGame(Option<ExamGame>),
    ExamFailed,
    Streak(u32),
    /// It waits as a puzzle.
    Missed(Exercise),
    Solved(Exercise),
    /// It goes among the saved games, under this title.
    Played(Box<NimSave>, String),
}

impl Plan {
    pub(super) fn unit(&self) -> Unit {
        match *self {
            Self::Lesson(lesson, _) => Unit::Lesson(lesson),
            Self::Exam { .. } => Unit::Exam,
            Self::Puzzles { .. } => Unit::Puzzles,
            Self::Streak { .. } => Unit::Streak,
        }
    }

    pub(super) fn score(&self) -> Score {
        match self {
            Self::Lesson(_, drill) => drill.as_ref().map_or(Score::LastGame, |drill| Score::Points(drill.points())),
            &Self::Exam { won, .. } => Score::GamesWon(won),
            Self::Puzzles { all, solved, .. } => Score::Puzzles { solved: *solved, of: all.len() },
            &Self::Streak { length } => Score::Streak(length),
        }
    }
}

impl Note {
    pub(super) fn enter(&self, progress: &mut Progress) {
        match self {
            Self::ExercisesPassed(lesson) => progress.pass(&lesson.exercises_key()),
            Self::Passed(unit) => progress.pass(unit.key()),
            Self::Standing(unit, score, owed) => progress.set_standing(unit.key(), *score, owed),
            Self::ExamGame(game) => progress.set_exam_game(game.clone()),
            Self::ExamFailed => progress.exams_failed = progress.exams_failed.saturating_add(1),
            Self::Streak(length) => progress.best_streak = progress.best_streak.max(*length),
            Self::Missed(exercise) => progress.add_puzzle(exercise),
            Self::Solved(exercise) => progress.remove_puzzle(exercise),
            Self::Played(..) => {}
        }
    }
}
