//! Each seat's chance of winning, from the public position alone.

use super::value::{Aim, Valuer};
use crate::raid::{Fate, Game, Resource};

/// Each seat's expected share of the win in `game` as it stands. The shares add up to 1.
pub fn chances(game: &Game) -> Vec<f64> {
    let outlooks = game.outlooks();
    let weight = |seat: usize| match outlooks[seat].fate {
        Fate::CannotWin => 0.0,
        Fate::HasWon => 1.0,
        Fate::Open | Fate::CannotScore => {
            let valuer = Valuer::new(game, Aim::SetsAtTheEnd);
            let sets = Resource::ALL.map(|it| valuer.outlook(seat, it)).into_iter().fold(f32::MAX, f32::min);
            f64::from(sets.min(500.0)).exp()
        }
    };
    let weights: Vec<f64> = (0..game.seats()).map(weight).collect();
    weights.iter().map(|weight| weight / weights.iter().sum::<f64>()).collect()
}
