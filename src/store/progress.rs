//! How far the Nim course has come, and the puzzles that wait.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Fault, Folders, TomlFile};
use crate::language::tr;
use crate::nim::course::{Exercise, Question};
use crate::nim::{Position, Rules};

/// So many of the longest kind still leave the file under its limit. Beyond that, the oldest gives way.
const MOST_PUZZLES: usize = 5000;
/// Larger piles are no puzzle to do in one's head.
const LARGEST_PILE: u64 = 99;
const LARGEST_SPLIT: u64 = 31;
const QUESTIONS: [(Question, &str); 3] =
    [(Question::WonOrLost, "won-or-lost"), (Question::FindTheMove, "move"), (Question::Split, "split")];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Progress {
    /// The keys of the lessons that have been passed, and of the exam.
    passed: BTreeSet<String>,
    pub(crate) best_streak: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    begun: Vec<Begun>,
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "PuzzleFields", into = "PuzzleFields")]
struct Puzzle(Exercise);

#[derive(Serialize, Deserialize)]
struct PuzzleFields {
    question: String,
    rules: String,
    piles: Vec<u64>,
}

impl Puzzle {
    /// `None` if it cannot be asked.
    fn of(exercise: Exercise) -> Option<Self> {
        let position = &exercise.position;
        let is_sound = match exercise.question {
            Question::WonOrLost => true,
            Question::FindTheMove => position.mover_wins(),
            Question::Split => position.piles().len() == 1 && position.largest() <= LARGEST_SPLIT,
        };
        (is_sound && (1..=LARGEST_PILE).contains(&position.largest())).then_some(Self(exercise))
    }
}

impl From<Puzzle> for PuzzleFields {
    fn from(Puzzle(Exercise { question, position }): Puzzle) -> Self {
        let question = QUESTIONS.iter().find(|(it, _)| *it == question).map_or("", |(_, key)| key);
        Self { question: question.into(), rules: position.rules().key().into(), piles: position.piles().to_vec() }
    }
}

impl TryFrom<PuzzleFields> for Puzzle {
    type Error = &'static str;

    fn try_from(PuzzleFields { question, rules, piles }: PuzzleFields) -> Result<Self, Self::Error> {
        let question = QUESTIONS.iter().find(|(_, key)| key.eq_ignore_ascii_case(&question));
        let position = Rules::with_key(&rules).and_then(|rules| Position::with_rules(rules, &piles).ok());
        let exercise = question.zip(position).map(|(&(question, _), position)| Exercise { question, position });
        exercise.and_then(Self::of).ok_or(tr!("this is no puzzle that the course can ask"))
    }
}

impl Progress {
    fn path(folders: &Folders) -> Option<PathBuf> {
        folders.data.as_ref().map(|folder| folder.join("progress.toml"))
    }

    pub(crate) fn load(folders: &Folders) -> TomlFile<Self> {
        TomlFile::load(Self::path(folders))
    }

    pub(crate) fn update(folders: &Folders, change: impl FnOnce(&mut Self)) -> Result<TomlFile<Self>, Fault> {
        TomlFile::update(Self::path(folders), change)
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
