//! A lesson's exercises, and the rule for passing them.
//!
//! A right answer earns a point and a miss costs three, so luck drifts downward. A position that
//! was missed comes back, and must be put right. That earns no point, for its answer has been shown.

use std::collections::VecDeque;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Exercise, Lesson, Question};
use crate::chance::Chance;
use crate::nim::Position;

/// A missed position comes back after this many others.
const BETWEEN_RETURNS: u32 = 2;
/// More misses than this are not held against a learner who has only just got the idea.
const MOST_OWED: usize = 3;
/// A position that has been seen is drawn again, but some cases have no other.
const MOST_REDRAWS: usize = 20;

pub(crate) struct Drill {
    lesson: Lesson,
    points: u32,
    /// The piles of each new position so far, sorted.
    dealt: Vec<Vec<u64>>,
    /// The cases that are still to come in this round.
    cases: Vec<u64>,
    owed: VecDeque<Exercise>,
    until_a_return: u32,
    chance: Chance,
}

impl Drill {
    pub(crate) const POINTS_TO_PASS: u32 = 7;
    pub(crate) const COST_OF_A_MISS: u32 = 3;

    pub(crate) fn new(lesson: Lesson, chance: Chance) -> Self {
        Self {
            lesson,
            points: 0,
            dealt: Vec::new(),
            cases: Vec::new(),
            owed: VecDeque::new(),
            until_a_return: 0,
            chance,
        }
    }

    /// The same, from where an earlier one was left.
    pub(crate) fn going_on(self, points: u32, owed: Vec<Exercise>) -> Self {
        Self { points, owed: owed.into_iter().take(MOST_OWED).collect(), until_a_return: BETWEEN_RETURNS, ..self }
    }

    pub(crate) fn owed(&self) -> Vec<Exercise> {
        self.owed.iter().cloned().collect()
    }

    pub(crate) fn points(&self) -> u32 {
        self.points
    }

    pub(crate) fn is_passed(&self) -> bool {
        self.points == Self::POINTS_TO_PASS && self.owed.is_empty()
    }

    /// Whether `exercise` has been missed, and not yet put right.
    pub(crate) fn is_owed(&self, exercise: &Exercise) -> bool {
        self.owed.contains(exercise)
    }

    pub(crate) fn next(&mut self) -> Exercise {
        let is_due = self.until_a_return == 0 || self.points == Self::POINTS_TO_PASS;
        if let Some(owed) = self.owed.front().filter(|_| is_due).cloned() {
            self.owed.rotate_left(1);
            self.until_a_return = BETWEEN_RETURNS;
            return owed;
        }
        self.until_a_return = self.until_a_return.saturating_sub(1);
        self.deal()
    }

    /// A guess is right about won or lost every other time, so only one question in three is of that kind.
    fn deal(&mut self) -> Exercise {
        let question = match self.dealt.len() % 3 {
            _ if self.lesson == Lesson::Powers => Question::Split,
            0 => Question::WonOrLost,
            _ => Question::FindTheMove,
        };

        if self.cases.is_empty() {
            self.cases = self.lesson.cases();
            self.cases.shuffle(&mut self.chance);
        }
        let is_won = question != Question::WonOrLost || self.chance.random();
        let case = if is_won { self.cases.pop() } else { self.lesson.cases().choose(&mut self.chance).copied() };
        let mut draw = || self.lesson.position(case.unwrap_or(1), is_won, &mut self.chance);
        let (mut position, example) = (draw(), sorted(&self.lesson.example()));
        for _ in 0..MOST_REDRAWS {
            let piles = sorted(&position);
            if piles != example && !self.dealt.contains(&piles) {
                break;
            }
            position = draw();
        }
        self.dealt.push(sorted(&position));
        Exercise { question, position }
    }

    /// Notes an answer that was given without help.
    pub(crate) fn note_right(&mut self, exercise: &Exercise) {
        self.points = Self::POINTS_TO_PASS.min(self.points + u32::from(!self.is_owed(exercise)));
        self.owed.retain(|owed| owed != exercise);
    }

    pub(crate) fn note_miss(&mut self, exercise: &Exercise) {
        self.points = self.points.saturating_sub(Self::COST_OF_A_MISS);
        if self.owed.is_empty() {
            self.until_a_return = BETWEEN_RETURNS;
        }
        if self.owed.len() < MOST_OWED && !self.is_owed(exercise) {
            self.owed.push_back(exercise.clone());
        }
    }
}

fn sorted(position: &Position) -> Vec<u64> {
    let mut piles = position.piles().to_vec();
    piles.sort_unstable();
    piles
}
