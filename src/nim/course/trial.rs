//! Trying moves on one position, to see what each does to the binary columns.

use super::super::{IllegalMove, Move, Position, Rules, Source, xor};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Keep even columns even, with any move. It cannot be done.
    KeepEven,
    /// Nor by taking from every pile.
    KeepEvenFromAll,
    /// Make odd columns even by taking from every pile.
    MakeEvenFromAll,
    /// Keep even columns even by taking from both of two piles.
    KeepEvenFromBoth,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trial {
    pub(crate) goal: Goal,
    pub(crate) position: Position,
    tried: Vec<Move>,
}

impl Trial {
    /// So many amounts show that none will do.
    const AMOUNTS_TO_TRY: usize = 3;

    pub(crate) fn new(goal: Goal) -> Self {
        let piles = match goal {
            Goal::KeepEven => vec![3, 5, 6],
            Goal::KeepEvenFromAll => vec![15, 6, 9],
            Goal::MakeEvenFromAll => vec![5, 7, 8],
            Goal::KeepEvenFromBoth => vec![6, 6],
        };
        Self { goal, position: Position::trusted(Rules::Return, piles), tried: Vec::new() }
    }

    /// The position stays as it is.
    pub(crate) fn attempt(&mut self, play: Move) -> Result<(), IllegalMove> {
        self.position.after(play)?;
        self.tried.retain(|&earlier| earlier != play);
        self.tried.push(play);
        Ok(())
    }

    pub(crate) fn last(&self) -> Option<Move> {
        self.tried.last().copied()
    }

    pub(crate) fn leaves_even(&self, play: Move) -> bool {
        self.position.after(play).is_ok_and(|after| xor::sum(after.piles()) == 0)
    }

    /// Where the next try should take from. `None` once the point has been made.
    pub(crate) fn next_source(&self) -> Option<Source> {
        let mut from_all = self.tried.iter().filter(|play| play.source == Source::All);
        let is_made = match self.goal {
            Goal::KeepEven => {
                let mut piles = (0..self.position.piles().len()).map(Source::Pile);
                return piles.find(|&pile| self.tried.iter().all(|play| play.source != pile));
            }
            Goal::KeepEvenFromAll => from_all.count() >= Self::AMOUNTS_TO_TRY,
            Goal::MakeEvenFromAll | Goal::KeepEvenFromBoth => from_all.any(|&play| self.leaves_even(play)),
        };
        (!is_made).then_some(Source::All)
    }
}
