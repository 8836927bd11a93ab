//! The games of the exam.

use rand::RngExt;

use super::super::deal::deal;
use super::super::{Game, Rules, twins};
use crate::chance::Chance;

/// The number of piles and the largest pile in each.
pub(crate) const EXAM_GAMES: [(usize, u64); 3] = [(2, 30), (3, 15), (5, 15)];

/// One of them as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ExamGame {
    pub(crate) game: Game,
    /// `None` until the learner has chosen.
    pub(crate) learner_starts: Option<bool>,
}

impl ExamGame {
    /// All of them. Each may be won or lost for whoever starts.
    pub(crate) fn deal(chance: &mut Chance) -> Vec<Self> {
        let game = |(count, largest)| {
            let is_won = chance.random();
            loop {
                let position = deal(Rules::Return, count, largest, is_won, chance);
                if twins::left_over(position.piles()).len() == count {
                    return Self { game: Game::from_any(position), learner_starts: None };
                }
            }
        };
        EXAM_GAMES.map(game).into()
    }
}
