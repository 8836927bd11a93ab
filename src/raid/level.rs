//! The levels of computer agent.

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
