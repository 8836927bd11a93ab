//! A suggestion for a person, with what its orders are for.

use std::iter::zip;

use super::expected::{Expected, mean, needs};
use super::likelihood::Likelihood;
use super::reading::{Cast, Effort, Reading, recent_impressions};
use crate::bots::chance_for;
use crate::raid::{Compartment, CompartmentId, Game, Orders, Resource, State};

/// Fewer sets than this, won or kept from a rival, are not worth a word.
const LEAST_SETS: f64 = 0.1;
/// A haul that comes less often than this is not what the orders are for.
const LONG_SHOT: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tip {
    pub(crate) seat: usize,
    pub(crate) orders: Orders,
    pub(crate) aim: Aim,
    /// One for each compartment that cargo robots go to, the one that does most first.
    pub(crate) ventures: [Option<Venture>; 5],
}

/// What does most in some orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// To fetch the resource that the seat is shortest of.
    Need(Resource),
    /// To fetch what it has a use for.
    Gather,
    /// To keep a resource from this rival.
    Deny(Resource, u8),
    Nothing,
}

/// What the robots in one compartment are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Venture {
    pub(crate) id: CompartmentId,
    /// The middle haul of those that are not empty; 0 if all are.
    pub(crate) units: u32,
    /// Of at least `units`. `None` where the rivals cannot be foretold.
    pub(crate) likelihood: Option<Likelihood>,
    /// The rival who is most the worse for it, counting what an escort lets them take past the guards.
    pub(crate) denies: Option<u8>,
}

/// The best orders for `seat` that can be found against these rivals. It gives up once it is not wanted.
pub(crate) fn tip(game: &Game, cast: &Cast, seat: usize, seed: u64, is_wanted: &dyn Fn() -> bool) -> Option<Tip> {
    if game.is_over() {
        return None;
    }
    // The computers think with the luck of their own seats, so this tells nothing of what they will really do.
    let chance = &mut chance_for(game, seat, seed);
    let rivals: Vec<usize> = (0..game.seats()).filter(|&rival| rival != seat).collect();
    let past = recent_impressions(game, cast, &rivals, chance);

    let rough = Reading::new(game, cast, &past, &rivals, Effort::ROUGH, chance);
    let orders = rough.repertoires.first()?.answer(game, seat, &rough.expected(seat, chance).turns, chance);

    let reading = match rough.doubt {
        Some(_) => is_wanted().then(|| Reading::new(game, cast, &past, &rivals, Effort::FINE, chance))?,
        None => rough,
    };
    Some(explain(&reading.expected(seat, chance), orders, reading.doubt))
}

/// A venture, and the sets that it is worth on average.
struct Weighed {
    venture: Venture,
    /// How often it brings anything.
    success: f32,
    gain: f64,
    harm: f64,
}

pub(super) fn explain(expected: &Expected, orders: Orders, doubt: Option<f32>) -> Tip {
    let (game, outcomes) = (expected.game, expected.outcomes(orders));
    let targets = game.board().compartments().iter().filter(|it| orders.crew(Some(it.id)).carriers() > 0);
    let mut all: Vec<Weighed> = targets.map(|it| weigh(expected, orders, &outcomes, it, doubt)).collect();
    all.sort_by(|a, b| (b.gain + b.harm).total_cmp(&(a.gain + a.harm)));

    let need = needs(game, expected.seat).first().copied();
    let meets_the_need = |it: &Weighed| Some(it.venture.id.resource()) == need && it.success >= LONG_SHOT;
    let (gain, harm) = all.iter().fold((0.0, 0.0), |(gain, harm), it| (gain + it.gain, harm + it.harm));
    let denial = all.iter().enumerate().find_map(|(index, it)| Some((index, it.venture.id, it.venture.denies?)));
    let (aim, first) = match (denial, all.iter().position(meets_the_need)) {
        (Some((index, id, rival)), _) if harm > 2.0 * gain => (Aim::Deny(id.resource(), rival), index),
        (_, Some(index)) => (Aim::Need(all[index].venture.id.resource()), index),
        _ if all.iter().any(|it| it.gain > 0.0) => (Aim::Gather, 0),
        _ => (Aim::Nothing, 0),
    };
    if let Some(leading) = all.get_mut(..=first) {
        leading.rotate_right(1);
    }
    Tip { seat: expected.seat, orders, aim, ventures: std::array::from_fn(|it| all.get(it).map(|it| it.venture)) }
}

/// Sets the `outcomes` of `orders` beside those in which the robots for `compartment` stay at home.
fn weigh(
    expected: &Expected,
    orders: Orders,
    outcomes: &[State],
    compartment: &Compartment,
    doubt: Option<f32>,
) -> Weighed {
    let (game, seat, id) = (expected.game, expected.seat, compartment.id);
    let at_home = expected.outcomes(orders.with_crew(orders.crew(Some(id)), None));
    let pairs = || zip(outcomes, &at_home);
    let held = |state: &State| state.holdings()[seat][id.resource()];
    let mut hauls: Vec<u32> = pairs().map(|(with, without)| held(with) - held(without)).filter(|&it| it > 0).collect();
    hauls.sort_unstable();
    let units = hauls.get(hauls.len() / 2).copied().unwrap_or(0);
    let share_of = |least: u32| hauls.iter().filter(|&&haul| haul >= least).count() as f32 / outcomes.len() as f32;

    let change = |seat: usize| match game.has_a_use_for(seat, id.resource()) {
        true => {
            mean(pairs().map(|(with, without)| expected.heading_for(with, seat) - expected.heading_for(without, seat)))
        }
        false => 0.0,
    };
    let gain = change(seat).max(0.0);
    let victim = threats(expected).map(|rival| (rival, -change(rival))).max_by(|a, b| a.1.total_cmp(&b.1));
    // Whatever one seat takes is lost to the others, which is no news beside a larger gain of its own.
    let victim = victim.filter(|&(_, harm)| harm >= LEAST_SETS.max(gain));
    let likelihood = doubt.map(|doubt| Likelihood::of(share_of(units), doubt));
    Weighed {
        venture: Venture { id, units, likelihood, denies: victim.map(|(rival, _)| rival as u8) },
        success: share_of(1),
        gain,
        harm: victim.map_or(0.0, |(_, harm)| harm),
    }
}

/// The rivals who are worth holding back. Among those who cannot be told apart, a name would be the sample's whim.
fn threats(expected: &Expected) -> impl Iterator<Item = usize> {
    let (holdings, chances) = (expected.game.state().holdings(), crate::bots::chances(expected.game));
    let has_a_twin = move |rival: usize| expected.rivals().any(|it| it != rival && holdings[it] == holdings[rival]);
    let best = expected.rivals().map(|rival| chances[rival]).fold(0.0, f64::max);
    expected.rivals().filter(move |&rival| 2.0 * chances[rival] >= best && !has_a_twin(rival))
}
