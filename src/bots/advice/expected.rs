//! What the rivals may do in the coming turn, and what orders come to against that.

use crate::raid::{Game, Orders, Resource, State};

/// The coming turn as one seat sees it.
pub(super) struct Expected<'a> {
    pub(super) game: &'a Game,
    pub(super) seat: usize,
    /// Equally likely turns, each with every seat's orders.
    pub(super) turns: Vec<Vec<Orders>>,
}

impl Expected<'_> {
    pub(super) fn rivals(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.game.seats()).filter(|&rival| rival != self.seat)
    }

    /// The table after each of the turns, if the seat gives `orders`.
    pub(super) fn outcomes(&self, orders: Orders) -> Vec<State> {
        let outcome = |turn: &Vec<Orders>| {
            let mut turn = turn.clone();
            turn[self.seat] = orders;
            self.game.state().after(self.game.board(), &turn)
        };
        self.turns.iter().map(outcome).collect()
    }

    /// The sets' worth of `resource` that `seat` has in `outcome`, with a fair share of what is left to be had.
    pub(super) fn prospect(&self, outcome: &State, seat: usize, resource: Resource) -> f64 {
        prospect(self.game, outcome, self.game.turns().len() + 1, seat, resource)
    }

    /// The sets that `seat` is heading for after `outcome`: the scarcest resource counts most, and the next still counts.
    pub(super) fn heading_for(&self, outcome: &State, seat: usize) -> f64 {
        let scarcity = |resource| 1.0 / (self.prospect(outcome, seat, resource) + 1.0);
        let squared = |it: f64| it * it;
        1.0 / Resource::ALL.map(scarcity).map(squared).map(squared).iter().sum::<f64>().sqrt().sqrt()
    }
}

fn prospect(game: &Game, state: &State, turns: usize, seat: usize, resource: Resource) -> f64 {
    let left = if turns < game.board().turns() { game.supply_in(state, turns, resource) } else { 0 };
    let share = f64::from(left) / game.seats() as f64;
    (f64::from(state.holdings()[seat][resource]) + share) / f64::from(game.board().recipe()[resource])
}

/// The resources that can still bring `seat` a set, the one that it is shortest of first.
pub(super) fn needs(game: &Game, seat: usize) -> Vec<Resource> {
    let prospect = |resource| prospect(game, game.state(), game.turns().len(), seat, resource);
    let mut resources: Vec<_> = Resource::ALL.into_iter().filter(|&it| game.has_a_use_for(seat, it)).collect();
    resources.sort_by(|&a, &b| prospect(a).total_cmp(&prospect(b)));
    resources
}

pub(super) fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len().max(1);
    values.sum::<f64>() / count as f64
}
