//! What can be asked of the course, and what it shows.

use super::Unit;
use crate::language::tr;
use crate::nim::course::{Answer, Discovery, Exercise, Figures, Mistake, Pairs, Slip, Square, Trial};
use crate::nim::{Game, IllegalMove, Position};
use crate::seats::Duel;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Begin(Unit),
    /// Back to the list of lessons.
    Leave,
    /// Goes on from what has only to be read.
    Next,
    /// Goes on from a step before the exercises that has not been finished.
    Skip,
    /// An exercise's answer, or a move in a game or a trial.
    Answer(Answer),
    /// Marks a square of the map as lost.
    Mark(Square),
    /// Begins the next pair with this number.
    Pair(u64),
    /// Whether the learner makes the first move.
    Start(bool),
    /// Each tip tells more. The answer or the game then does not count, and no more does it after the coach.
    AskForTip,
    Coach(bool),
}

/// Why a command cannot be carried out. It has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("{}", tr!("That is not what is being asked."))]
    NotAsked,
    #[error("{}", tr!("There is no help in the exam or the streak."))]
    NoHelp,
    #[error("{}", tr!("No puzzle is waiting. Misses and blunders turn up here on your next visit."))]
    NoPuzzles,
}

/// Where a lesson, the exam, the puzzles or the streak stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Trial(Trial),
    /// With the square that was last tried.
    Map(Discovery, Option<(Square, Result<(), Mistake>)>),
    /// With the number that was last tried.
    Pairs(Pairs, Option<(u64, Result<(), Slip>)>),
    Figures(Figures),
    Example(Exercise),
    Question(Exercise),
    Feedback {
        exercise: Exercise,
        answer: Answer,
        is_right: bool,
    },
    WhoStarts(Game),
    /// Against the perfect player, which has always answered.
    Game(Duel),
    End,
}

impl Stage {
    /// Whether it waits for nothing but `Next`.
    pub(crate) fn is_settled(&self) -> bool {
        match self {
            Self::Trial(trial) => trial.next_source().is_none(),
            Self::Map(map, _) => map.open().is_empty(),
            Self::Pairs(pairs, _) => pairs.is_done(),
            Self::Game(duel) => duel.game.position().is_over(),
            Self::Figures(_) | Self::Example(_) | Self::Feedback { .. } | Self::End => true,
            Self::Question(_) | Self::WhoStarts(_) => false,
        }
    }

    /// Whether the learner is finding something out, which earns no point and may be skipped.
    pub(crate) fn is_an_inquiry(&self) -> bool {
        matches!(self, Self::Trial(_) | Self::Map(..) | Self::Pairs(..))
    }

    /// The piles that it is about.
    pub(crate) fn position(&self) -> Option<&Position> {
        match self {
            Self::Trial(trial) => Some(&trial.position),
            Self::Example(exercise) | Self::Question(exercise) | Self::Feedback { exercise, .. } => {
                Some(&exercise.position)
            }
            Self::WhoStarts(game) | Self::Game(Duel { game, .. }) => Some(game.position()),
            Self::Map(..) | Self::Pairs(..) | Self::Figures(_) | Self::End => None,
        }
    }
}
