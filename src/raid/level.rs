//! The levels of computer agent.

use crate::player::Skill;

/// How well a computer agent plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Goes for what it lacks, without a thought for its rivals.
    Easy,
    /// Answers what its rivals are likely to do.
    Normal,
    /// Plays a mixed strategy, and plays to win.
    Hard,
}

impl Skill for Level {
    const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard];
    const STAND_IN: Self = Self::Normal;

    fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}
