//! A small neural network that rates each seat.
//!
//! Its first layer looks at a seat's stake in one resource. The second looks at the sum of the
//! five, and at the seat's standing. All seats go through the same weights, so their order is of no account.

use std::array::from_fn;

use super::features::{Features, SETTING, STAKE, STANDING, VAULT};
use crate::bots::wide::Wide;
use crate::raid::MAX_SEATS;

/// The units in each of the two layers.
pub(super) const WIDTH: usize = 12;

/// The units come in groups: one for each resource in the first layer, and then the second layer.
pub(super) const SECOND_LAYER: usize = 5;

/// Weights are kept as whole thousandths.
pub(super) const ONE: f32 = 1000.0;

/// The weights of `INPUTS` for each unit of a layer.
pub(super) type Weights<const INPUTS: usize> = [[f32; INPUTS]; WIDTH];

#[derive(Clone, Default)]
pub(in crate::bots) struct Network {
    /// One for each resource, since the robots carry each differently.
    pub(super) first: [FirstLayer; 5],
    pub(super) second: SecondLayer,
    pub(super) output: [f32; WIDTH],
    /// Lets the standing past the second layer, so that a lead counts from the start of a fit.
    pub(super) shortcut: [f32; STANDING],
}

#[derive(Clone, Default)]
pub(super) struct FirstLayer {
    pub(super) setting: Weights<SETTING>,
    pub(super) vault: Weights<VAULT>,
    pub(super) stake: Weights<STAKE>,
}

#[derive(Clone, Default)]
pub(super) struct SecondLayer {
    pub(super) setting: Weights<SETTING>,
    pub(super) stakes: Weights<WIDTH>,
    pub(super) standing: Weights<STANDING>,
}

/// The setting's part in each unit, which is the same for all the outcomes of a turn.
pub(super) struct Biases {
    first: [[f32; WIDTH]; 5],
    second: [f32; WIDTH],
}

impl Network {
    pub(super) fn new(weights: &[i16]) -> Self {
        let mut network = Self::default();
        for (weight, &fitted) in network.weights().zip(weights) {
            *weight = f32::from(fitted) / ONE;
        }
        network
    }

    /// Every weight, in the order in which they are kept.
    pub(super) fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let SecondLayer { setting, stakes, standing } = &mut self.second;
        let second = [setting.as_flattened_mut(), stakes.as_flattened_mut(), standing.as_flattened_mut()];
        let first = self.first.iter_mut().flat_map(FirstLayer::weights);
        first.chain(second.into_iter().flatten()).chain(&mut self.output).chain(&mut self.shortcut)
    }

    pub(super) fn biases(&self, setting: &[Wide<1>; SETTING]) -> Biases {
        let biases = |weights: &Weights<SETTING>| weights.map(|weights| weigh(Wide::ZERO, &weights, setting).sum());
        Biases { first: from_fn(|it| biases(&self.first[it].setting)), second: biases(&self.second.setting) }
    }

    /// Each seat's rating: one point more is about e times the chance of winning.
    /// `observe` is told the seat, group, index and level of every unit, which only a fit needs.
    #[inline]
    pub(super) fn ratings<const N: usize>(
        &self,
        biases: &Biases,
        features: &Features<N>,
        mut observe: impl FnMut(usize, usize, usize, Wide<N>),
    ) -> [Wide<N>; MAX_SEATS] {
        let mut sums = [[Wide::ZERO; WIDTH]; MAX_SEATS];
        for (resource, layer) in self.first.iter().enumerate() {
            for (index, &bias) in biases.first[resource].iter().enumerate() {
                let shared = weigh(bias.into(), &layer.vault[index], &features.vaults[resource]);
                for (seat, stake) in features.stakes[resource][..features.seats].iter().enumerate() {
                    let level = weigh(shared, &layer.stake[index], stake).max(0.0);
                    observe(seat, resource, index, level);
                    sums[seat][index] = sums[seat][index] + level;
                }
            }
        }
        let mut ratings = [Wide::ZERO; MAX_SEATS];
        for (seat, standing) in features.standings[..features.seats].iter().enumerate() {
            ratings[seat] = weigh(Wide::ZERO, &self.shortcut, standing);
            for index in 0..WIDTH {
                let level = weigh(biases.second[index].into(), &self.second.stakes[index], &sums[seat]);
                let level = weigh(level, &self.second.standing[index], standing).max(0.0);
                observe(seat, SECOND_LAYER, index, level);
                ratings[seat] = ratings[seat] + level * self.output[index];
            }
        }
        ratings
    }
}

impl FirstLayer {
    pub(super) fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let Self { setting, vault, stake } = self;
        [setting.as_flattened_mut(), vault.as_flattened_mut(), stake.as_flattened_mut()].into_iter().flatten()
    }
}

#[inline(always)]
fn weigh<const N: usize, const INPUTS: usize>(
    mut sum: Wide<N>,
    weights: &[f32; INPUTS],
    inputs: &[Wide<N>; INPUTS],
) -> Wide<N> {
    for input in 0..INPUTS {
        sum = sum + inputs[input] * weights[input];
    }
    sum
}
