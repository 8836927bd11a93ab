//! Each seat's chance of winning, from the public position alone.

use super::estimate::Network;
use crate::raid::{Fate, Game, Outlook};

/// Each seat's expected share of the win in `game` as it stands. The shares add up to 1.
///
/// A seat that can no longer win has exactly 0, and once the game is decided its winners share
/// equally. The rest is an estimate, fitted on games among `normal` and `easy` agents.
pub fn chances(game: &Game) -> Vec<f64> {
    let weight = |(outlook, share): (Outlook, f32)| match outlook.fate {
        Fate::CannotWin => 0.0,
        Fate::HasWon => 1.0,
        Fate::Open | Fate::CannotScore => f64::from(share),
    };
    let weights: Vec<f64> = game.outlooks().into_iter().zip(Network::ordinary().shares(game)).map(weight).collect();
    let total: f64 = weights.iter().sum();
    weights.iter().map(|weight| weight / total).collect()
}
