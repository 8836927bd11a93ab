//! How far the Nim course has come, and the puzzles that wait.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Fault, Folders, TomlFile};
use crate::nim::course::{Exercise, Question};
use crate::nim::{Position, Rules};

/// Beyond this many, the oldest puzzle gives way.
const MOST_PUZZLES: usize = 50;
/// Larger piles are no puzzle to do in one's head.
const LARGEST_PILE: u64 = 99;
const LARGEST_SPLIT: u64 = 31;
const QUESTIONS: [(Question, &str); 3] =
    [(Question::WonOrLost, "won-or-lost"), (Question::FindTheMove, "move"), (Question::Split, "split")];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// The keys of the lessons that have been passed, and of the exam.
    pub(crate) passed: BTreeSet<String>,
    pub(crate) best_streak: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    puzzles: Vec<Puzzle>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Puzzle {
    question: String,
    rules: String,
    piles: Vec<u64>,
}

impl Puzzle {
    fn of(Exercise { question, position }: &Exercise) -> Self {
        let question = QUESTIONS.iter().find(|(it, _)| it == question).map_or("", |(_, key)| key);
        Self {
            question: question.to_owned(),
            rules: position.rules().key().to_owned(),
            piles: position.piles().to_vec(),
        }
    }

    /// `None` if it cannot be asked.
    fn exercise(&self) -> Option<Exercise> {
        let &(question, _) = QUESTIONS.iter().find(|(_, key)| *key == self.question)?;
        let position = Position::with_rules(Rules::with_key(&self.rules)?, &self.piles).ok()?;
        let is_sound = match question {
            Question::WonOrLost => true,
            Question::FindTheMove => position.mover_wins(),
            Question::Split => self.piles.len() == 1 && position.largest() <= LARGEST_SPLIT,
        };
        (is_sound && (1..=LARGEST_PILE).contains(&position.largest())).then_some(Exercise { question, position })
    }
}

impl Progress {
    pub(crate) fn load(folders: &Folders) -> TomlFile<Self> {
        TomlFile::load(folders.data.as_ref().map(|folder| folder.join("progress.toml")))
    }

    /// Changes the file as it is now, since a game or another copy of the program may have added to it.
    pub(crate) fn update(folders: &Folders, change: impl FnOnce(&mut Self)) -> Result<(), Fault> {
        Self::load(folders).update(change)
    }

    /// The oldest first.
    pub(crate) fn puzzles(&self) -> Vec<Exercise> {
        self.puzzles.iter().filter_map(Puzzle::exercise).collect()
    }

    pub(crate) fn add_puzzle(&mut self, exercise: &Exercise) {
        let puzzle = Puzzle::of(exercise);
        if puzzle.exercise().is_some() && !self.puzzles.contains(&puzzle) {
            self.puzzles.push(puzzle);
            self.puzzles.drain(..self.puzzles.len().saturating_sub(MOST_PUZZLES));
        }
    }

    pub(crate) fn remove_puzzle(&mut self, exercise: &Exercise) {
        self.puzzles.retain(|puzzle| puzzle.exercise().as_ref() != Some(exercise));
    }
}
