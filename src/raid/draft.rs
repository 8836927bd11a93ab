//! What can be said of one agent's orders before the signal, from public facts alone.

use std::cmp::Reverse;

use super::{CompartmentId, Crew, Game, Loot, Orders, Robot};

/// What the rivals may do in the coming turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    NoRivals,
    RivalsRepeat,
}

/// What orders bring if the rivals do as guessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Forecast {
    pub(crate) guess: Guess,
    pub(crate) haul: Loot,
    pub(crate) new_sets: u32,
}

/// What makes orders look like a slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Doubts {
    pub(crate) at_home: Crew,
    /// The robots sent to an empty compartment.
    pub(crate) in_vain: Crew,
}

impl Game {
    /// One for each guess that the turns so far allow.
    pub(crate) fn forecasts(&self, seat: usize, orders: Orders) -> Vec<Forecast> {
        let (board, held) = (self.board(), self.state().holdings()[seat]);
        let forecast = |(guess, mut all): (Guess, Vec<Orders>)| {
            all[seat] = orders;
            let after = self.state().after(board, &all).holdings()[seat];
            Forecast { guess, haul: after.since(held), new_sets: board.sets(after) - board.sets(held) }
        };
        let alone = (Guess::NoRivals, vec![Orders::default(); self.seats()]);
        let repeated = self.turns().last().map(|last| (Guess::RivalsRepeat, last.clone()));
        [alone].into_iter().chain(repeated).map(forecast).collect()
    }

    /// What `robot` would take at `id` with no rivals. Robots there load in the order of their keys, and one that is
    /// not there yet would load last.
    pub(crate) fn load(&self, orders: Orders, robot: Robot, id: CompartmentId) -> u32 {
        let is_ahead = |other: &Robot| orders.target(robot) != Some(id) || *other < robot;
        let ahead: Crew = orders.crew(Some(id)).robots().filter(is_ahead).collect();
        let stock = self.board().compartment(id).map_or(0, |it| self.takeable(it));
        robot.capacity(id.resource()).min(stock.saturating_sub(ahead.capacity(id.resource())))
    }

    /// The others who were at `id` in the last turn, each with their strength, the strongest first.
    pub(crate) fn last_rivals(&self, seat: usize, id: CompartmentId) -> Vec<(usize, u32)> {
        let crews = self.turns().last().into_iter().flatten().map(|orders| orders.crew(Some(id))).enumerate();
        let rivals = crews.filter(|&(rival, crew)| rival != seat && !crew.is_empty());
        let mut strengths: Vec<_> = rivals.map(|(rival, crew)| (rival, crew.strength())).collect();
        strengths.sort_by_key(|&(_, strength)| Reverse(strength));
        strengths
    }

    /// Where nothing is left to take, no order is a slip.
    pub(crate) fn doubts(&self, orders: Orders) -> Option<Doubts> {
        let is_empty = |id| self.state().stock(id) == 0;
        let (at_home, in_vain) = (orders.crew(None), Crew::of(|robot| orders.target(robot).is_some_and(is_empty)));
        let is_sound = at_home.is_empty() && in_vain.is_empty();
        let is_bare = self.board().compartments().iter().all(|it| is_empty(it.id));
        (!is_sound && !is_bare).then_some(Doubts { at_home, in_vain })
    }
}
