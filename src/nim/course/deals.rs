//! The positions of the course. Each lesson has a number of cases, which its drill deals in turn.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::super::deal::deal;
use super::super::{Game, MAX_STONES, Position, Rules, Source, twins, wythoff, xor};
use super::{Exercise, Lesson, Question};
use crate::chance::Chance;

impl Lesson {
    /// What its won positions differ in. See `candidate`.
    pub(super) fn cases(self) -> Vec<u64> {
        match self {
            Self::Mirror => (1..=6).collect(),
            Self::Twins => (1..=9).collect(),
            Self::Powers => (5..32_u64).filter(|&it| !it.is_power_of_two() && it != self.example().largest()).collect(),
            Self::Columns => (1..8).collect(),
            Self::Mending => (1..16).collect(),
            Self::ManyPiles => (1..32).collect(),
            Self::TakeFromAll => (3..=10).collect(),
            Self::WythoffPairs => (1..=5).collect(),
            Self::GoldenRatio => (6..=20).collect(),
            Self::Partners => (14..=30).collect(),
            Self::LastStone => (1..=4).collect(),
        }
    }

    /// A position of this `case` that needs this lesson.
    pub(super) fn position(self, case: u64, is_won: bool, chance: &mut Chance) -> Position {
        loop {
            let Some(mut piles) = self.candidate(case, is_won, chance) else { continue };
            piles.shuffle(chance);
            let position = Position::trusted(self.rules(), piles);
            if position.mover_wins() == is_won {
                return position;
            }
        }
    }

    fn candidate(self, case: u64, is_won: bool, chance: &mut Chance) -> Option<Vec<u64>> {
        let (a, b, coin) = (chance.random_range(2..=9), chance.random_range(2..=9), chance.random::<bool>());
        // The case is the stones to take, or the XOR.
        let excess = if is_won { case } else { 0 };
        Some(match self {
            Self::Mirror => vec![a, a + excess, 0],
            Self::Twins if coin => vec![a, a, b, b, excess],
            Self::Twins => vec![a, a, b, b + excess, 0],
            Self::Powers => vec![case],
            Self::Columns => with_xor(3, 7, excess, chance)?,
            Self::Mending => with_xor(3, 15, excess, chance).filter(|piles| piles.iter().any(|&pile| pile > 7))?,
            Self::ManyPiles => with_xor(5, 24, excess, chance)?,
            // The case is one of the piles. The other is equal to it, one more, or a part of (1, 2).
            Self::TakeFromAll if is_won => vec![case, *[case, case + 1, case + 1, 1, 2].choose(chance)?],
            Self::TakeFromAll => vec![1, 2],
            // The case is the gap of the pair to reach.
            Self::WythoffPairs => near_pair(case, is_won, coin && case > 1, chance),
            Self::GoldenRatio => near_pair(case, is_won, true, chance),
            // The case is the pile to keep.
            Self::Partners if is_won => {
                let piles = vec![case, chance.random_range(case + 1..=60)];
                wythoff::winning_moves(piles[0], piles[1]).iter().all(|it| it.source != Source::All).then_some(piles)?
            }
            Self::Partners => vec![case, wythoff::partner(case)],
            // The case is the number of singles.
            Self::LastStone if is_won => {
                std::iter::repeat_n(1, case as usize).chain([a]).chain(coin.then_some(b)).collect()
            }
            Self::LastStone if coin => vec![1; 2 * (case as usize).div_ceil(2) + 1],
            Self::LastStone => {
                [a.min(5); 2].into_iter().chain(std::iter::repeat_n(1, 2 * (case as usize / 3))).collect()
            }
        })
    }

    /// The game that ends it, which the first player can win with what has been taught so far, and not with less.
    pub(crate) fn game(self, chance: &mut Chance) -> Game {
        loop {
            let case = match self {
                // The table of pairs and one multiplication settle all that can follow from the pair with this gap.
                Self::GoldenRatio => 6,
                Self::Powers => return Self::Twins.game(chance),
                Self::LastStone => return Game::from_any(deal(Rules::Misere, 4, 7, true, chance)),
                _ => self.cases()[chance.random_range(0..self.cases().len())],
            };
            let position = self.position(case, true, chance);
            if Self::needed_for(&position).number() >= self.number() {
                return Game::from_any(position);
            }
        }
    }
}

/// Piles without twins whose XOR is `sum`.
fn with_xor(count: usize, largest: u64, sum: u64, chance: &mut Chance) -> Option<Vec<u64>> {
    let mut piles: Vec<u64> = (1..count).map(|_| chance.random_range(1..=largest)).collect();
    piles.push(xor::sum(&piles) ^ sum);
    (piles.iter().all(|&pile| pile <= largest) && twins::left_over(&piles).len() == count).then_some(piles)
}

/// The pair with this gap; if `is_won`, with some stones added to both piles or to one.
fn near_pair(gap: u64, is_won: bool, to_both: bool, chance: &mut Chance) -> Vec<u64> {
    let (mut piles, extra) = (<[u64; 2]>::from(wythoff::pair(gap)), chance.random_range(1..=7));
    piles.shuffle(chance);
    let added = if is_won { [extra, extra * u64::from(to_both)] } else { [0, 0] };
    vec![piles[0] + added[0], piles[1] + added[1]]
}

/// The exercise after `streak` right answers in a row. Piles grow, and more of them appear.
pub(crate) fn streak_exercise(streak: u32, chance: &mut Chance) -> Exercise {
    let question = if streak.is_multiple_of(2) { Question::WonOrLost } else { Question::FindTheMove };
    let counts = &[3, 2, 5, 2, 7, 3][..(2 + streak as usize / 6).min(6)];
    let count = counts[chance.random_range(0..counts.len())];
    let largest = (7 + u64::from(streak) + u64::from(streak).pow(2) / 8).min(MAX_STONES);
    let is_won = question == Question::FindTheMove || chance.random();
    Exercise { question, position: deal(Rules::Return, count, largest, is_won, chance) }
}
