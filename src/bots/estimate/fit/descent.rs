//! Moves a network towards the shares that it should have given, by gradient descent with Adam.

use std::iter::zip;

use rand::seq::SliceRandom;

use crate::bots::estimate::features::{Features, Position, SETTING};
use crate::bots::estimate::network::{Network, SECOND_LAYER, WIDTH};
use crate::bots::estimate::shares;
use crate::bots::wide::Wide;
use crate::chance::Chance;
use crate::raid::{Game, MAX_SEATS};

const BATCH: usize = 64;
/// The pull of each weight towards 0, which keeps the network from learning the luck of its games.
const DECAY: f32 = 0.02;

pub(super) struct Example {
    setting: [Wide<1>; SETTING],
    features: Features<1>,
    target: [f32; MAX_SEATS],
}

impl Example {
    pub(super) fn new(game: &Game, target: [f32; MAX_SEATS]) -> Self {
        let position = Position::new(game, game.turns_left());
        Self { setting: position.setting(), features: position.after(&Default::default()), target }
    }
}

/// Passes over `examples` `epochs` times, in steps that shrink from `rate` to nothing.
pub(super) fn descend(network: &mut Network, examples: &mut [Example], epochs: usize, rate: f32, chance: &mut Chance) {
    let mut moments = vec![(0.0, 0.0); network.weights().count()];
    let (steps, mut taken) = ((epochs * examples.len().div_ceil(BATCH)) as f32, 0.0);
    for _ in 0..epochs {
        examples.shuffle(chance);
        for batch in examples.chunks(BATCH) {
            let mut gradient = Network::default();
            for example in batch {
                add_gradient(network, example, &mut gradient);
            }
            taken += 1.0;
            // The first steps are short, since the moments are not yet known.
            let rate = rate * (1.0 - taken / steps) * f32::min(taken / 100.0, 1.0);
            for ((weight, &mut slope), (mean, square)) in zip(network.weights(), gradient.weights()).zip(&mut moments) {
                *mean += 0.1 * (slope - *mean);
                *square += 0.01 * (slope * slope - *square);
                *weight -= rate * (*mean / (f32::sqrt(*square) + 1e-4) + DECAY * *weight);
            }
        }
    }
}

/// Adds the gradient of the cross-entropy, taking `growth` for the exponential that it resembles.
fn add_gradient(network: &Network, Example { setting, features, target }: &Example, gradient: &mut Network) {
    let mut levels = [[[0.0; WIDTH]; SECOND_LAYER + 1]; MAX_SEATS];
    let ratings = network.ratings(&network.biases(setting), features, |seat, group, index, level| {
        levels[seat][group][index] = level.sum();
    });
    let shares = shares(&ratings[..features.seats]);
    for seat in 0..features.seats {
        let [first @ .., second] = &levels[seat];
        let (error, standing) = (shares[seat] - target[seat], &features.standings[seat]);
        let sums: [Wide<1>; WIDTH] = std::array::from_fn(|it| first.iter().map(|row| row[it]).sum::<f32>().into());
        add(&mut gradient.shortcut, error, standing);
        let mut errors_of_sums = [0.0; WIDTH];
        for index in (0..WIDTH).filter(|&index| second[index] > 0.0) {
            gradient.output[index] += error * second[index];
            let error = error * network.output[index];
            add(&mut gradient.second.setting[index], error, setting);
            add(&mut gradient.second.stakes[index], error, &sums);
            add(&mut gradient.second.standing[index], error, standing);
            add(&mut errors_of_sums, error, &network.second.stakes[index].map(Wide::from));
        }
        for (resource, layer) in gradient.first.iter_mut().enumerate() {
            for index in (0..WIDTH).filter(|&index| first[resource][index] > 0.0) {
                add(&mut layer.setting[index], errors_of_sums[index], setting);
                add(&mut layer.vault[index], errors_of_sums[index], &features.vaults[resource]);
                add(&mut layer.stake[index], errors_of_sums[index], &features.stakes[resource][seat]);
            }
        }
    }
}

fn add<const N: usize>(totals: &mut [f32; N], factor: f32, inputs: &[Wide<1>; N]) {
    for (total, input) in zip(totals, inputs) {
        *total += factor * input.sum();
    }
}
