//! A search that gives up on a change as soon as part of the sample speaks against it.
//!
//! Most changes are plainly bad, so a large sample costs little more than a small one.

use std::collections::HashSet;

use super::changes::Changes;
use super::forecast::Forecast;
use super::search::LEAST_GAIN;
use super::takings::LANES;
use super::wide::Wide;
use crate::chance::Chance;
use crate::raid::{Orders, Robot};

pub(super) struct Race<'a, 'b> {
    forecast: &'a mut Forecast<'b>,
    /// How many standard errors a challenger may fall behind.
    patience: f32,
    leader: Orders,
    values: Vec<Wide<LANES>>,
    tried: HashSet<u64>,
}

impl<'a, 'b> Race<'a, 'b> {
    pub(super) fn new(forecast: &'a mut Forecast<'b>, leader: Orders, patience: f32) -> Self {
        Self {
            values: forecast.values(leader).collect(),
            forecast,
            patience,
            leader,
            tried: HashSet::from([key(leader)]),
        }
    }

    /// Lets `orders` take the lead if they are better.
    pub(super) fn enter(&mut self, orders: Orders) {
        if !self.tried.insert(key(orders)) {
            return;
        }
        let (mut values, mut gain, mut variance) = (Vec::new(), 0.0, 0.0);
        for (value, &to_beat) in self.forecast.values(orders).zip(&self.values) {
            gain += (value - to_beat).sum();
            variance += (value - to_beat).squared().sum();
            if gain + self.patience * variance.sqrt() <= 0.0 {
                return;
            }
            values.push(value);
        }
        if gain > LEAST_GAIN * (values.len() * LANES) as f32 {
            (self.leader, self.values) = (orders, values);
        }
    }

    /// The leader after `tries` random changes, some of them borrowed from `models`.
    pub(super) fn finish(mut self, tries: usize, models: &[Orders], chance: &mut Chance) -> Orders {
        let changes = Changes::new(self.forecast.game());
        for _ in 0..tries {
            self.enter(changes.any(self.leader, models, chance));
        }
        self.leader
    }
}

/// `orders` as one number, a byte for each robot, which is far quicker to hash.
fn key(orders: Orders) -> u64 {
    let place = |robot| orders.target(robot).map_or(0, |id| id.index() as u64 + 1);
    Robot::ALL.iter().fold(0, |key, &robot| key << 8 | place(robot))
}
