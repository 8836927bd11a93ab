//! How one seat's orders would fare against a sample of what its rivals may do.
//!
//! Compartments are divided independently, so a crew's effect in one is worked out once,
//! by the rules' own division, and any orders are then a sum of such effects.
//! The hot loops count by index, since the adapters of arrays are not inlined without link-time optimisation.

use std::iter::zip;

use super::takings::{LANES, Takings, UNITS, is_within_reach, remains};
use super::wide::Wide;
use crate::raid::{
    Compartment, CompartmentId, Crew, Game, MAX_SEATS, Orders, Robot, Sides, Step, divide, sides_by_compartment,
};

/// What each of sixteen outcomes of the turn is worth to the seat.
type Judge<'a> = Box<dyn Fn(&[Takings; 5]) -> Wide<LANES> + 'a>;

pub(super) struct Forecast<'a> {
    game: &'a Game,
    seat: usize,
    judge: Judge<'a>,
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
    /// `turns` are whole batches of [`LANES`], and have every seat's orders. `seat`'s own are ignored.
    pub(super) fn new(
        game: &'a Game,
        seat: usize,
        turns: &[Vec<Orders>],
        judge: impl Fn(&[Takings; 5]) -> Wide<LANES> + 'a,
    ) -> Self {
        let batches = turns.len() / LANES;
        let mut forecast = Self {
            game,
            seat,
            judge: Box::new(judge),
            rivals: turns.iter().map(|turn| sides_by_compartment(turn)).collect(),
            without: vec![Default::default(); batches],
            effects: Vec::new(),
            places: vec![None; CompartmentId::COUNT * Crew::COUNT],
            undisturbed: vec![Vec::new(); CompartmentId::COUNT],
        };
        for compartment in game.board().compartments() {
            let takings: Vec<Takings> =
                (0..batches).map(|batch| forecast.takings(compartment, Crew::default(), batch)).collect();
            for (total, takings) in forecast.without.iter_mut().zip(&takings) {
                add(&mut total[compartment.id.resource() as usize], takings);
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
        let before = remains(compartment, stock);
        for (lane, rivals) in self.rivals[batch * LANES..][..LANES].iter().enumerate() {
            let mut sides = rivals[compartment.id.index()];
            sides[self.seat] = crew;
            let left = divide(compartment, stock, &sides, |step| {
                if let Step::Took(take) = step {
                    takings[take.seat][lane] = take.taken as i16;
                }
            });
            if is_drained {
                for (measure, after) in remains(compartment, left).iter().enumerate() {
                    takings[UNITS + measure][lane] = (before[measure] - after) as i16;
                }
            }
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

    /// The values of `orders` in the sample. Each batch is worked out only when it is asked for.
    pub(super) fn values(&mut self, orders: Orders) -> impl Iterator<Item = Wide<LANES>> {
        let mut visits = [None; Robot::ALL.len()];
        for (visit, robot) in zip(&mut visits, Robot::ALL) {
            let Some(id) = orders.target(robot) else { continue };
            let crew = orders.crew(Some(id));
            // Each crew is counted once, for its first robot.
            if crew.first() == Some(robot) {
                *visit = self.effects_of(id, crew).map(|place| (id.resource() as usize, place));
            }
        }
        let Self { without, effects, judge, .. } = &*self;
        without.iter().enumerate().map(move |(batch, without)| {
            let mut takings = *without;
            for &(resource, place) in visits.iter().flatten() {
                effects[place + batch].apply(&mut takings[resource]);
            }
            judge(&takings)
        })
    }

    /// The mean value of `orders` over the sample.
    pub(super) fn value(&mut self, orders: Orders) -> f32 {
        self.values(orders).map(Wide::sum).sum::<f32>() / self.rivals.len() as f32
    }
}

/// `batches` times [`LANES`] turns, in which `seat` stays at home and its rivals do as `guess` says.
pub(super) fn sample(
    game: &Game,
    seat: usize,
    batches: usize,
    mut guess: impl FnMut(usize) -> Orders,
) -> Vec<Vec<Orders>> {
    let turn = |_| (0..game.seats()).map(|it| if it == seat { Orders::default() } else { guess(it) }).collect();
    (0..batches * LANES).map(turn).collect()
}

/// A change in takings. There are thousands, and no side lifts more than fits a byte.
struct Effect {
    hauls: [[i8; LANES]; MAX_SEATS],
    drained: [[i16; LANES]; 3],
}

impl Effect {
    fn between(before: &Takings, after: &Takings) -> Self {
        let mut effect = Self { hauls: Default::default(), drained: Default::default() };
        for (seat, haul) in effect.hauls.iter_mut().enumerate() {
            for lane in 0..LANES {
                haul[lane] = (after[seat][lane] - before[seat][lane]) as i8;
            }
        }
        for (measure, drained) in effect.drained.iter_mut().enumerate() {
            for lane in 0..LANES {
                drained[lane] = after[UNITS + measure][lane] - before[UNITS + measure][lane];
            }
        }
        effect
    }

    #[inline]
    fn apply(&self, takings: &mut Takings) {
        let (hauls, drained) = takings.split_at_mut(UNITS);
        add(hauls, &self.hauls);
        add(drained, &self.drained);
    }
}

/// Overflow is checked once at the end, since a check of each sum keeps the tests' build from vector code.
#[inline]
fn add<const ROWS: usize>(totals: &mut [[i16; LANES]], amounts: &[[impl Into<i16> + Copy; LANES]; ROWS]) {
    let mut lost_bits = 0;
    for row in 0..ROWS {
        for lane in 0..LANES {
            let (total, amount) = (totals[row][lane], amounts[row][lane].into());
            totals[row][lane] = total.wrapping_add(amount);
            lost_bits |= total.wrapping_add(amount) ^ total.saturating_add(amount);
        }
    }
    debug_assert_eq!(lost_bits, 0, "the takings overflow");
}
