//! The lessons, and which of them a position calls for.

use super::super::{Explanation, Position, Rules, Source, twins};
use super::{Discovery, Goal};

/// The ideas, in the order in which they build on one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub(crate) enum Lesson {
    Mirror,
    Twins,
    Powers,
    Columns,
    Mending,
    ManyPiles,
    TakeFromAll,
    WythoffPairs,
    GoldenRatio,
    Partners,
    LastStone,
}

/// A step that comes before a lesson's exercises, to show why its method works, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opening {
    Trial(Goal),
    Map,
    Pairs,
    Figures(Figures),
    Example,
}

/// A table of Wythoff pairs, to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figures {
    /// Each smaller pile divided by its gap.
    Ratios,
    /// Each pile times the golden ratio.
    Products,
}

impl Lesson {
    pub(crate) const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Its name in the progress file and on the command line.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Mirror => "mirror",
            Self::Twins => "pairs",
            Self::Powers => "powers",
            Self::Columns => "columns",
            Self::Mending => "mending",
            Self::ManyPiles => "many-piles",
            Self::TakeFromAll => "take-from-all",
            Self::WythoffPairs => "wythoff-pairs",
            Self::GoldenRatio => "golden-ratio",
            Self::Partners => "partners",
            Self::LastStone => "last-stone",
        }
    }

    /// What is noted once its exercises have been passed.
    pub(crate) fn exercises_key(self) -> String {
        format!("{}-exercises", self.key())
    }

    /// From 1.
    pub(crate) fn number(self) -> usize {
        self as usize + 1
    }

    pub(super) fn rules(self) -> Rules {
        match self {
            Self::Powers => Rules::Ordinary,
            Self::LastStone => Rules::Misere,
            _ => Rules::Return,
        }
    }

    pub(crate) fn openings(self) -> &'static [Opening] {
        use Opening::{Example, Map, Pairs, Trial};
        match self {
            Self::Mirror | Self::Twins | Self::Powers | Self::Mending | Self::LastStone => &[Example],
            Self::Columns => &[Trial(Goal::KeepEven), Example],
            Self::ManyPiles => &[Trial(Goal::KeepEvenFromAll), Trial(Goal::MakeEvenFromAll), Example],
            Self::TakeFromAll => &[Trial(Goal::KeepEvenFromBoth), Example],
            Self::WythoffPairs => &[Map, Example],
            Self::GoldenRatio => &[Pairs, Opening::Figures(Figures::Ratios), Example],
            Self::Partners => &[Opening::Figures(Figures::Products), Example],
        }
    }

    /// The piles on which its idea is shown.
    pub(crate) fn example(self) -> Position {
        let piles: &[u64] = match self {
            Self::Mirror => &[4, 7, 0],
            Self::Twins => &[5, 3, 4, 5, 3],
            Self::Powers => &[13],
            Self::Columns => &[3, 5, 4],
            Self::Mending => &[6, 9, 10],
            Self::ManyPiles => &[9, 14, 3, 20, 17],
            Self::TakeFromAll => &[6, 7],
            Self::WythoffPairs => &[7, 9],
            Self::GoldenRatio => &[19, 29],
            Self::Partners => &[16, 31],
            Self::LastStone => &[1, 5, 1],
        };
        Position::trusted(self.rules(), piles.to_vec())
    }

    /// The first lesson whose method settles `position`.
    pub(crate) fn needed_for(position: &Position) -> Self {
        let (piles, largest) = (position.piles(), position.largest());
        let with_stones = piles.iter().filter(|&&pile| pile > 0).count();
        match position.explain() {
            Explanation::Singles { .. } | Explanation::OneLargePile { .. } => Self::LastStone,
            Explanation::Gap { smaller, pair } if smaller <= 2 || pair.1 - pair.0 <= 1 => Self::TakeFromAll,
            Explanation::Gap { .. } if largest <= Discovery::LARGEST => Self::WythoffPairs,
            Explanation::Gap { .. } if position.plainest_win().is_none_or(|it| it.source == Source::All) => {
                Self::GoldenRatio
            }
            Explanation::Gap { .. } => Self::Partners,
            Explanation::Columns { .. } if with_stones <= 2 => Self::Mirror,
            Explanation::Columns { .. } if twins::left_over(piles).len() <= 2 => Self::Twins,
            Explanation::Columns { .. } if with_stones > 3 => Self::ManyPiles,
            Explanation::Columns { .. } if largest <= 7 => Self::Columns,
            Explanation::Columns { .. } => Self::Mending,
        }
    }
}
