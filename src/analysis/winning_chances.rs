//! Who was winning a game at each point, and where it turned.

use crate::seats::Raid;
use crate::{bots, nim};

/// Each seat's expected share of the win before play, and after each turn or move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WinningChances(Vec<Vec<f64>>);

/// The turn or move that changed the chances most.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Swing {
    /// From 0, so its outcome is row `turn + 1`.
    pub(crate) turn: usize,
    /// Who gained the most.
    pub(crate) seat: usize,
}

/// A smaller change than this is no swing.
const LEAST_SWING: f64 = 0.01;

impl WinningChances {
    /// An estimate, each row from the game as it stood then and from who played on.
    pub(crate) fn of_raid(raid: &Raid) -> Self {
        let row = |(turns, players): (usize, Vec<_>)| bots::chances_among(&raid.game.rewound(turns), &players);
        Self(raid.cast().into_iter().enumerate().map(row).collect())
    }

    /// Exact: whoever wins with best play has it all.
    pub(crate) fn of_nim(game: &nim::Game) -> Self {
        let row = |moves| [0, 1].map(|seat| f64::from(game.favourite_after(moves) == seat)).to_vec();
        Self((0..=game.moves().len()).map(row).collect())
    }

    pub(crate) fn rows(&self) -> &[Vec<f64>] {
        &self.0
    }

    /// Whether several seats end up with the best chance alike.
    pub(crate) fn end_level(&self) -> bool {
        let last = &self.0[self.0.len() - 1];
        last.iter().filter(|&chance| last.iter().all(|other| other <= chance)).count() > 1
    }

    /// Of equal swings the last counts, since nothing undid it.
    pub(crate) fn greatest_swing(&self) -> Option<Swing> {
        let change = |turn: usize, seat: usize| self.0[turn + 1][seat] - self.0[turn][seat];
        let seats = || 0..self.0[0].len();
        let size = |turn: usize| seats().map(|seat| change(turn, seat).max(0.0)).sum::<f64>();
        let turn = (0..self.0.len() - 1).max_by(|&a, &b| size(a).total_cmp(&size(b)))?;
        let seat = seats().rev().max_by(|&a, &b| change(turn, a).total_cmp(&change(turn, b)))?;
        (size(turn) >= LEAST_SWING).then_some(Swing { turn, seat })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nim::{Move, Position, Source};

    #[test]
    fn the_greatest_swing_counts_all_that_changed_hands() {
        let rows = [[0.25; 4], [0.5, 0.2, 0.2, 0.1], [0.1, 0.4, 0.39, 0.11], [0.1, 0.6, 0.3, 0.0]];
        let swing = WinningChances(rows.map(Vec::from).to_vec()).greatest_swing();
        assert_eq!(swing, Some(Swing { turn: 1, seat: 1 }));
        assert_eq!(WinningChances(vec![vec![0.5; 2]; 3]).greatest_swing(), None);
    }

    #[test]
    fn only_a_shared_best_chance_ends_level() {
        assert!(WinningChances(vec![vec![0.5, 0.0, 0.5]]).end_level());
        assert!(!WinningChances(vec![vec![0.5, 0.0, 0.5], vec![1.0, 0.0, 0.0]]).end_level());
    }

    #[test]
    fn a_game_of_nim_turns_at_its_last_blunder() {
        let mut game = nim::Game::new(Position::new(&[1, 2, 4]).unwrap()).unwrap();
        for (pile, take) in [(2, 2), (1, 1), (2, 2), (0, 1), (1, 1)] {
            game.play(Move { source: Source::Pile(pile), take }).unwrap();
        }
        let chances = WinningChances::of_nim(&game);
        assert_eq!(chances.rows().iter().map(|row| row[0]).collect::<Vec<_>>(), [1.0, 0.0, 1.0, 1.0, 1.0, 1.0]);
        assert_eq!(chances.greatest_swing(), Some(Swing { turn: 1, seat: 0 }));
    }
}
