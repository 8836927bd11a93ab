//! Practice: positions that cannot be solved without a lesson's idea.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::deal::deal;
use super::{Move, Position, Source, wythoff};
use crate::chance::Chance;

/// The ideas, in the order in which they build on one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lesson {
    Mirror,
    Pairs,
    Columns,
    Mending,
    ManyPiles,
    TakeFromAll,
    WythoffPairs,
    GoldenRatio,
    Partners,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    WonOrLost,
    FindTheMove,
}

#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    pub(crate) question: Question,
    pub(crate) position: Position,
}

impl Question {
    /// The kinds take turns, so that guessing cannot pass a lesson.
    fn number(answered: u32) -> Self {
        if answered.is_multiple_of(2) { Self::WonOrLost } else { Self::FindTheMove }
    }

    fn wants_a_win(self, chance: &mut Chance) -> bool {
        self == Self::FindTheMove || chance.random()
    }
}

impl Lesson {
    pub(crate) const ALL: [Self; 9] = [
        Self::Mirror,
        Self::Pairs,
        Self::Columns,
        Self::Mending,
        Self::ManyPiles,
        Self::TakeFromAll,
        Self::WythoffPairs,
        Self::GoldenRatio,
        Self::Partners,
    ];

    /// Its name in the progress file.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Mirror => "mirror",
            Self::Pairs => "pairs",
            Self::Columns => "columns",
            Self::Mending => "mending",
            Self::ManyPiles => "many-piles",
            Self::TakeFromAll => "take-from-all",
            Self::WythoffPairs => "wythoff-pairs",
            Self::GoldenRatio => "golden-ratio",
            Self::Partners => "partners",
        }
    }

    /// The exercise to set when `answered` have been answered well.
    pub(crate) fn exercise(self, answered: u32, chance: &mut Chance) -> Exercise {
        let question = Question::number(answered);
        let is_won = question.wants_a_win(chance);
        loop {
            let position = self.candidate(is_won, chance);
            if position.mover_wins() == is_won && self.is_needed_in(&position) {
                return Exercise { question, position };
            }
        }
    }

    fn candidate(self, is_won: bool, chance: &mut Chance) -> Position {
        let (a, b) = (chance.random_range(2..=9), chance.random_range(2..=9));
        let change = if is_won { chance.random_range(2..=4) } else { 0 };
        let mut piles = match self {
            Self::Mirror => vec![a, a + change, 0],
            Self::Pairs if chance.random() => vec![a, a, b, b, change],
            Self::Pairs => vec![a, a, b, b + change, 0],
            Self::Columns => return deal(3, 7, is_won, chance),
            Self::Mending => return deal(3, 15, is_won, chance),
            Self::ManyPiles => return deal(5, 24, is_won, chance),
            Self::TakeFromAll if is_won => vec![a + 2, a + 2 + b % 2],
            Self::TakeFromAll => vec![1, 2],
            Self::WythoffPairs => return deal(2, 13, is_won, chance),
            Self::GoldenRatio | Self::Partners => return deal(2, 60, is_won, chance),
        };
        piles.shuffle(chance);
        Position::trusted(piles)
    }

    /// Whether earlier ideas and lazy guesses fall short in `position`.
    fn is_needed_in(self, position: &Position) -> bool {
        let (piles, wins) = (position.piles(), position.winning_moves());
        let is_lazy = |play: &Move| play.take == 1 || play.take == position.most(play.source);
        let from_all = wins.iter().filter(|play| play.source == Source::All).count();
        match self {
            Self::Mirror | Self::Pairs => true,
            Self::Columns | Self::Mending | Self::ManyPiles => {
                let leaves_twins = |&play: &Move| position.after(play).is_ok_and(|next| has_twins(next.piles()));
                !has_twins(piles) && !wins.iter().any(|play| is_lazy(play) || leaves_twins(play))
            }
            Self::TakeFromAll | Self::GoldenRatio => {
                from_all == wins.len()
                    && (self == Self::TakeFromAll || is_beyond_the_table(piles) && !wins.iter().any(is_lazy))
            }
            Self::WythoffPairs => piles[0].abs_diff(piles[1]) > 1 && !wins.iter().any(is_lazy),
            Self::Partners => from_all == 0 && is_beyond_the_table(piles) && !wins.iter().any(is_lazy),
        }
    }
}

fn has_twins(piles: &[u64]) -> bool {
    piles.iter().enumerate().any(|(index, pile)| piles[..index].contains(pile))
}

/// Whether the pairs that the lesson on Wythoff pairs lists are of no help.
fn is_beyond_the_table(piles: &[u64]) -> bool {
    let (_, largest_listed) = wythoff::pair(5);
    piles.iter().all(|&pile| pile > largest_listed) && piles[0].abs_diff(piles[1]) > 5
}

/// The exercise after `streak` right answers in a row. Piles grow, and more of them appear.
pub(crate) fn streak_exercise(streak: u32, chance: &mut Chance) -> Exercise {
    let question = Question::number(streak);
    let counts = &[3, 2, 5, 2, 7, 3][..(2 + streak as usize / 6).min(6)];
    let count = counts[chance.random_range(0..counts.len())];
    let largest = 7 + u64::from(streak) + u64::from(streak).pow(2) / 8;
    Exercise { question, position: deal(count, largest, question.wants_a_win(chance), chance) }
}
