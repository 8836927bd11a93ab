//! The fitted estimate of who will win from a position.

pub(super) mod blend;
mod features;
mod network;

#[cfg(feature = "fit")]
pub(crate) mod fit;

use std::array::from_fn;

use self::features::Position;
use self::network::Biases;
pub(super) use self::network::Network;
use super::takings::Takings;
use super::wide::Wide;
use crate::raid::{Game, MAX_SEATS};

impl Network {
    /// Fitted on games among `normal` and `easy` agents.
    pub(super) fn ordinary() -> Self {
        Self::new(&include!("weights/ordinary.in"))
    }

    /// Fitted on games in which everyone plays to win, and so denies the others what they lack.
    pub(super) fn ruthless() -> Self {
        Self::new(&include!("weights/ruthless.in"))
    }

    /// Each seat's expected share of the win in `game` as it stands.
    #[cfg(feature = "fit")]
    pub(super) fn shares(&self, game: &Game) -> [f32; MAX_SEATS] {
        match game.turns_left() {
            0 => {
                let winners = game.leaders();
                from_fn(|seat| f32::from(winners.contains(&seat)) / winners.len() as f32)
            }
            _ => shares(&self.rate(game)[..game.seats()]),
        }
    }

    /// Each seat's rating in `game`, which is not over.
    fn rate(&self, game: &Game) -> [Wide<1>; MAX_SEATS] {
        Estimator::new(self, game, game.turns_left()).ratings(&Default::default())
    }
}

/// Judges the positions that some takings lead to.
pub(super) struct Estimator<'a> {
    network: &'a Network,
    biases: Biases,
    position: Position,
}

impl<'a> Estimator<'a> {
    /// `turns_left` is at least 1, and does not count the turn of the takings.
    pub(super) fn new(network: &'a Network, game: &Game, turns_left: usize) -> Self {
        let position = Position::new(game, turns_left);
        Self { network, biases: network.biases(&position.setting()), position }
    }

    /// One point more is about e times the chance of winning.
    pub(super) fn ratings<const N: usize>(&self, takings: &[Takings<N>; 5]) -> [Wide<N>; MAX_SEATS] {
        self.network.ratings(&self.biases, &self.position.after(takings), |_, _, _, _| {})
    }
}

/// Shares in proportion to the growth of `ratings`.
fn shares(ratings: &[Wide<1>]) -> [f32; MAX_SEATS] {
    let best = ratings.iter().fold(ratings[0], |best, &rating| best.max(rating));
    let weights = from_fn(|seat| ratings.get(seat).map_or(0.0, |&rating| (rating - best).growth().sum()));
    weights.map(|weight| weight / weights.iter().sum::<f32>())
}
