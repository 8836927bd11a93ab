//! How one seat's orders would fare against a sample of what its rivals may do.
//!
//! Compartments are divided independently, so a crew's effect in one is worked out once,
//! by the rules' own division, and any orders are then a sum of such effects.

use std::array::from_fn;

use super::value::{Aim, DRAINED, LANES, Lanes, Takings, Valuer, is_within_reach};
use crate::raid::{
    Compartment, CompartmentId, Crew, Game, MAX_SEATS, Orders, Robot, Sides, Step, divide, sides_by_compartment,
};

pub(super) struct Forecast<'a> {
    game: &'a Game,
    seat: usize,
    valuer: Valuer,
    /// The rivals' sides in each sample, by compartment.
    rivals: Vec<[Sides; CompartmentId::COUNT]>,
    /// The takings of each resource with all of the seat's robots at home, sixteen samples at a time.
    without: Vec<[Takings; 5]>,
    /// What a crew changes in a compartment, sixteen samples at a time.
    effects: Vec<Effect>,
    /// Where in `effects` those of a compartment and a crew begin, once they are known.
    places: Vec<Option<u32>>,
    /// The takings of each compartment without the seat.
    undisturbed: Vec<Vec<Takings>>,
}

impl<'a> Forecast<'a> {
    /// `sample` gives all seats' orders, of which `seat`'s own are ignored. It is asked for
    /// `batches` times sixteen of them.
    pub(super) fn new(
        game: &'a Game,
        seat: usize,
        aim: Aim,
        batches: usize,
        mut sample: impl FnMut(usize) -> Orders,
    ) -> Self {
        let mut profile = |_| {
            let orders: Vec<Orders> =
                (0..game.seats()).map(|other| if other == seat { Orders::default() } else { sample(other) }).collect();
            sides_by_compartment(&orders)
        };
        let mut forecast = Self {
            game,
            seat,
            valuer: Valuer::new(game, aim),
            rivals: (0..batches * LANES).map(&mut profile).collect(),
            without: vec![Default::default(); batches],
            effects: Vec::new(),
            places: vec![None; CompartmentId::COUNT * Crew::COUNT],
            undisturbed: vec![Vec::new(); CompartmentId::COUNT],
        };
        for compartment in game.board().compartments() {
            let takings: Vec<Takings> =
                (0..batches).map(|batch| forecast.takings(compartment, Crew::default(), batch)).collect();
            for (total, takings) in forecast.without.iter_mut().zip(&takings) {
                add(total[compartment.id.resource() as usize].as_flattened_mut(), takings.as_flattened());
            }
            forecast.undisturbed[compartment.id.index()] = takings;
        }
        forecast
    }

    pub(super) fn game(&self) -> &'a Game {
        self.game
    }

    fn takings(&self, compartment: &Compartment, crew: Crew, batch: usize) -> Takings {
        let mut takings = Takings::default();
        let stock = self.game.state().stock(compartment.id);
        let is_drained = !compartment.refills && is_within_reach(compartment, self.game.seats());
        for (lane, rivals) in self.rivals[batch * LANES..][..LANES].iter().enumerate() {
            let mut sides = rivals[compartment.id.index()];
            sides[self.seat] = crew;
            let left = divide(compartment, stock, &sides, |step| {
                if let Step::Took(take) = step {
                    takings[take.seat][lane] = take.taken as i16;
                }
            });
            takings[DRAINED][lane] = if is_drained { (stock - left) as i16 } else { 0 };
        }
        takings
    }

    /// Where the effects of `crew` in compartment `id` begin.
    fn effects_of(&mut self, id: CompartmentId, crew: Crew) -> Option<usize> {
        let key = id.index() * Crew::COUNT + crew.index();
        if self.places[key].is_none() {
            let compartment = self.game.board().compartment(id)?;
            self.places[key] = Some(self.effects.len() as u32);
            for batch in 0..self.without.len() {
                let takings = self.takings(compartment, crew, batch);
                self.effects.push(Effect::between(&self.undisturbed[id.index()][batch], &takings));
            }
        }
        self.places[key].map(|place| place as usize)
    }

    /// The mean value of `orders` over the sample.
    pub(super) fn value(&mut self, orders: Orders) -> f32 {
        let visits = Robot::ALL.map(|robot| {
            let id = orders.target(robot)?;
            let crew = orders.crew(Some(id));
            // Each crew is counted once, for its first robot.
            (crew.first() == Some(robot)).then(|| Some((id.resource() as usize, self.effects_of(id, crew)?)))?
        });
        let values = self.without.iter().enumerate().map(|(batch, without)| {
            let mut takings = *without;
            for &(resource, place) in visits.iter().flatten() {
                self.effects[place + batch].apply(&mut takings[resource]);
            }
            self.valuer.value(self.seat, &takings)
        });
        values.sum::<f32>() / self.rivals.len() as f32
    }
}

/// A change in takings. There are thousands, and no side lifts more than fits a byte.
struct Effect {
    hauls: [Lanes<i8>; MAX_SEATS],
    drained: Lanes<i16>,
}

impl Effect {
    fn between(before: &Takings, after: &Takings) -> Self {
        let change = |row: usize| -> Lanes<i16> { from_fn(|lane| after[row][lane] - before[row][lane]) };
        Self { hauls: from_fn(|seat| change(seat).map(|units| units as i8)), drained: change(DRAINED) }
    }

    fn apply(&self, takings: &mut Takings) {
        add(takings[..DRAINED].as_flattened_mut(), self.hauls.as_flattened());
        add(&mut takings[DRAINED], &self.drained);
    }
}

fn add(totals: &mut [i16], amounts: &[impl Into<i16> + Copy]) {
    for (total, &amount) in totals.iter_mut().zip(amounts) {
        *total += amount.into();
    }
}
