//! Each seat's chance of winning, from the public position and from who plays.

use std::iter::zip;

use super::estimate::blend;
use crate::raid::{Fate, Game, Level, Outlook};

/// Each seat's expected share of the win in `game` as it stands. The shares add up to 1.
///
/// A seat that can no longer win has exactly 0, one that can at best draw level with another has no
/// more than that one, and once the game is decided its winners share equally. The rest is an
/// estimate, for players of equal skill.
pub fn chances(game: &Game) -> Vec<f64> {
    chances_among(game, &[])
}

/// The same as [`chances`], where `players` has the level of each seat that a computer plays.
/// Any other seat is taken to play as well as a `normal` agent.
pub fn chances_among(game: &Game, players: &[Option<Level>]) -> Vec<f64> {
    let (outlooks, shares) =
        (game.outlooks(), if game.is_over() { Default::default() } else { blend::shares(game, players) });
    let weight = |(outlook, share): (&Outlook, f32)| match outlook.fate {
        Fate::CannotWin => 0.0,
        Fate::HasWon => 1.0,
        Fate::Open | Fate::CannotScore => {
            let never_behind = zip(&outlooks, shares).filter(|(other, _)| other.sets >= outlook.most_sets);
            f64::from(never_behind.fold(share, |least, (_, share)| least.min(share)))
        }
    };
    let weights: Vec<f64> = zip(&outlooks, shares).map(weight).collect();
    let total: f64 = weights.iter().sum();
    weights.iter().map(|weight| weight / total).collect()
}
