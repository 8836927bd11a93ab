//! What the rivals may do in the coming turn, and what orders come to against that.

use super::super::{chance_for, hard};
use crate::raid::{Game, Orders, Resource};

/// A share of the expected turns, in whole percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Likelihood(pub(crate) u8);

impl Likelihood {
    pub(super) fn of(cases: impl ExactSizeIterator<Item = bool>) -> Self {
        let count = cases.len().max(1);
        Self(((100 * cases.filter(|&it| it).count() + count / 2) / count) as u8)
    }
}

/// The coming turn as one seat sees it.
pub(super) struct Expected<'a> {
    pub(super) game: &'a Game,
    pub(super) seat: usize,
    /// Equally likely turns, each with every seat's orders.
    pub(super) turns: Vec<Vec<Orders>>,
}

impl<'a> Expected<'a> {
    /// What the strongest agent expects in `seat`, and what it does about it.
    pub(super) fn by_hard(game: &'a Game, seat: usize, seed: u64) -> (Self, Orders) {
        let plan = hard::plan(game, seat, &mut chance_for(game, seat, seed));
        (Self { game, seat, turns: plan.expected }, plan.orders)
    }

    pub(super) fn rivals(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.game.seats()).filter(|&rival| rival != self.seat)
    }

    /// The game after each of the turns, if the seat gives `orders`.
    pub(super) fn outcomes(&self, orders: Orders) -> Vec<Game> {
        let outcome = |turn: &Vec<Orders>| {
            let mut turn = turn.clone();
            turn[self.seat] = orders;
            self.game.followed_by(&turn)
        };
        self.turns.iter().map(outcome).collect()
    }
}

/// The sets' worth of `resource` that `seat` holds, with a fair share of what is still to be had.
pub(super) fn prospect(game: &Game, seat: usize, resource: Resource) -> f64 {
    let share = if game.is_over() { 0.0 } else { f64::from(game.supply(resource)) / game.seats() as f64 };
    (f64::from(game.state().holdings()[seat][resource]) + share) / f64::from(game.board().recipe()[resource])
}

/// The resources, the one that `seat` is shortest of first.
pub(super) fn by_need(game: &Game, seat: usize) -> [Resource; 5] {
    let mut resources = Resource::ALL;
    resources.sort_by(|&a, &b| prospect(game, seat, a).total_cmp(&prospect(game, seat, b)));
    resources
}
