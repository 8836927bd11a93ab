//! The piles on the table.

use super::{Explanation, IllegalMove, Move, Rules, Source, twins};

pub(crate) const MAX_STONES: u64 = 1_000_000_000_000_000_000;

/// Up to 29 piles of at most 10^18 stones each, and the rules that they are played by. Piles may be empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    piles: Vec<u64>,
}

/// Why piles cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PileError {
    /// The number of piles is not a prime up to 29.
    Count(u64),
    /// The number of piles is not 1 to 29, under rules that take any such number.
    CountOutOfRange(u64),
    /// This text is a number above 10^18.
    TooLarge(String),
    /// This text is a negative number.
    Negative(String),
    /// This text is no whole number.
    NotANumber(String),
    /// This text could be one number with its digits grouped, or several numbers.
    Unclear(String),
    /// A game would start with this pile, counted from 0, empty.
    EmptyAtStart(usize),
}

impl PileError {
    /// Whether ordinary Nim would take these piles.
    pub(crate) fn suits_ordinary_nim(&self) -> bool {
        matches!(*self, Self::Count(count) if Rules::Ordinary.check_count(count).is_ok())
    }
}

impl Rules {
    #[inline]
    pub(crate) fn check_count(self, count: u64) -> Result<usize, PileError> {
        match usize::try_from(count) {
            Ok(count) if self.takes_count(count) => Ok(count),
            _ if self == Self::Return => Err(PileError::Count(count)),
            _ => Err(PileError::CountOutOfRange(count)),
        }
    }
}

/// A pile in bare digits.
pub(crate) fn parse_digits(word: &str) -> Result<u64, PileError> {
    let is_number = |digits: &str| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    if is_number(word) {
        let pile = word.parse().ok().filter(|&pile| pile <= MAX_STONES);
        pile.ok_or_else(|| PileError::TooLarge(word.to_owned()))
    } else if word.strip_prefix(['-', '−']).is_some_and(is_number) {
        Err(PileError::Negative(word.to_owned()))
    } else {
        Err(PileError::NotANumber(word.to_owned()))
    }
}

impl Position {
    /// Checks `piles` for Return of the Nim.
    ///
    /// # Errors
    /// If their number is not a prime up to 29, or one holds more than 10^18.
    pub fn new(piles: &[u64]) -> Result<Self, PileError> {
        Self::with_rules(Rules::Return, piles)
    }

    /// Checks `piles` for any kind of Nim.
    ///
    /// # Errors
    /// If `rules` do not allow their number, or one holds more than 10^18.
    pub fn with_rules(rules: Rules, piles: &[u64]) -> Result<Self, PileError> {
        rules.check_count(piles.len() as u64)?;
        match piles.iter().find(|&&pile| pile > MAX_STONES) {
            Some(pile) => Err(PileError::TooLarge(pile.to_string())),
            None => Ok(Self { rules, piles: piles.to_vec() }),
        }
    }

    /// Piles that this module has made itself.
    pub(super) fn trusted(rules: Rules, piles: Vec<u64>) -> Self {
        debug_assert!(Self::with_rules(rules, &piles).is_ok());
        Self { rules, piles }
    }

    /// The kind of Nim.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The stones in each pile.
    pub fn piles(&self) -> &[u64] {
        &self.piles
    }

    /// Whether no stone is left.
    pub fn is_over(&self) -> bool {
        self.largest() == 0
    }

    pub(crate) fn largest(&self) -> u64 {
        self.piles.iter().copied().max().unwrap_or(0)
    }

    /// The most that a move can take from `source`.
    pub(crate) fn most(&self, source: Source) -> u64 {
        match source {
            Source::Pile(pile) => self.piles.get(pile).copied(),
            Source::All => self.piles.iter().copied().min().filter(|_| self.rules.takes_from_all()),
        }
        .unwrap_or(0)
    }

    /// The sources that can still be taken from, in order.
    pub(crate) fn sources(&self) -> Vec<Source> {
        let all = (0..self.piles.len()).map(Source::Pile).chain([Source::All]);
        all.filter(|&source| self.most(source) > 0).collect()
    }

    /// The position after `play`.
    ///
    /// # Errors
    /// If the move is illegal here.
    pub fn after(&self, play: Move) -> Result<Self, IllegalMove> {
        let most = self.most(play.source);
        let smallest = || self.piles.iter().position(|&pile| pile == most).unwrap_or(0);
        match play.source {
            _ if self.is_over() => Err(IllegalMove::GameOver),
            Source::Pile(pile) if pile >= self.piles.len() => Err(IllegalMove::NoSuchPile(pile)),
            Source::Pile(pile) if most == 0 => Err(IllegalMove::Empty(pile)),
            Source::All if !self.rules.takes_from_all() => Err(IllegalMove::OnePileOnly),
            Source::All if most == 0 => Err(IllegalMove::AllIsGone(smallest())),
            _ if play.take == 0 => Err(IllegalMove::Nothing),
            Source::Pile(pile) if play.take > most => Err(IllegalMove::TooMany(pile, most)),
            Source::All if play.take > most => Err(IllegalMove::TooMany(smallest(), most)),
            _ => Ok(self.clone().changed(play, u64::saturating_sub)),
        }
    }

    /// Applies a move that is known to be legal, or takes it back.
    pub(super) fn changed(mut self, play: Move, by: fn(u64, u64) -> u64) -> Self {
        for (index, pile) in self.piles.iter_mut().enumerate() {
            *pile = by(*pile, play.taken_from(index));
        }
        self
    }

    pub(crate) fn explain(&self) -> Explanation {
        self.rules.explain(&self.piles)
    }

    /// Whether the player to move wins against any defence. Where the last stone loses, that is so once none is left.
    pub fn mover_wins(&self) -> bool {
        self.explain().mover_wins()
    }

    /// Every move that wins, in pile order and with the move from all piles last.
    /// No amount is searched for, so the size of the piles does not matter.
    pub fn winning_moves(&self) -> Vec<Move> {
        self.rules.winning_moves(&self.piles)
    }

    /// The winning move that the lessons' methods find first: keep the gap, or leave the twins alone.
    pub(crate) fn plainest_win(&self) -> Option<Move> {
        let (is_by_gap, left_over) = (matches!(self.explain(), Explanation::Gap { .. }), twins::left_over(&self.piles));
        self.winning_moves().into_iter().min_by_key(|play| match play.source {
            Source::All => !is_by_gap,
            Source::Pile(pile) => is_by_gap || !left_over.contains(&pile),
        })
    }
}
