//! A suggestion for a person, with what its orders do against the rivals that it expects.

use std::cmp::Reverse;

use super::super::chances;
use super::expected::{Expected, Likelihood, by_need};
use crate::raid::{Compartment, CompartmentId, Game, Orders, Resource};

/// A rival who goes short less often than this is not worth a word.
const LEAST_DENIAL: Likelihood = Likelihood(25);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tip {
    pub(crate) seat: usize,
    pub(crate) orders: Orders,
    /// Of the resources that can still bring it a set, the one that the seat is shortest of.
    pub(crate) lacks: Option<Resource>,
    /// One for each compartment that cargo robots go to, the most telling first.
    pub(crate) ventures: [Option<Venture>; 5],
}

/// What the robots in one compartment are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Venture {
    pub(crate) id: CompartmentId,
    /// The middle haul of those that are not empty; 0 if all are.
    pub(crate) units: u32,
    /// Of at least `units`.
    pub(crate) likelihood: Likelihood,
    pub(crate) help: Option<Help>,
    pub(crate) denial: Option<Denial>,
}

/// The strength of others, without which the guards hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Help {
    /// That enough of it comes.
    pub(crate) likelihood: Likelihood,
    /// The rival who brings clearly the most, if one does.
    pub(crate) from: Option<u8>,
}

/// A rival who takes less, or is left with a lower ceiling, than if these robots stayed at home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Denial {
    pub(crate) rival: u8,
    pub(crate) likelihood: Likelihood,
}

/// What the strongest agent would do in `seat`.
pub(crate) fn tip(game: &Game, seat: usize, seed: u64) -> Option<Tip> {
    let (expected, orders) = (!game.is_over()).then(|| Expected::by_hard(game, seat, seed))?;
    Some(explain(&expected, orders))
}

pub(super) fn explain(expected: &Expected, orders: Orders) -> Tip {
    let (game, outcomes) = (expected.game, expected.outcomes(orders));
    let needs = by_need(game, expected.seat);
    let targets = game.board().compartments().iter().filter(|it| orders.crew(Some(it.id)).carriers() > 0);
    let mut ventures: Vec<Venture> = targets.map(|it| venture(expected, orders, &outcomes, it)).collect();
    ventures.sort_by_key(|it| {
        (it.help.is_none(), it.denial.is_none(), needs.iter().position(|&need| need == it.id.resource()))
    });
    let lacks = needs.into_iter().find(|&it| game.has_a_use_for(expected.seat, it));
    Tip { seat: expected.seat, orders, lacks, ventures: std::array::from_fn(|it| ventures.get(it).copied()) }
}

fn venture(expected: &Expected, orders: Orders, outcomes: &[Game], compartment: &Compartment) -> Venture {
    let (id, crew) = (compartment.id, orders.crew(Some(compartment.id)));
    let at_home = expected.outcomes(orders.with_crew(crew, None));
    let held = |game: &Game| game.state().holdings()[expected.seat][id.resource()];
    let hauls: Vec<u32> = outcomes.iter().zip(&at_home).map(|(with, without)| held(with) - held(without)).collect();
    let mut loads: Vec<u32> = hauls.iter().copied().filter(|&units| units > 0).collect();
    loads.sort_unstable();
    let units = loads.get(loads.len() / 2).copied().unwrap_or(0);
    Venture {
        id,
        units,
        likelihood: Likelihood::of(hauls.iter().map(|&haul| haul >= units)),
        help: help(expected, id, compartment.strength_lacking(crew.strength())),
        denial: denial(expected, id.resource(), outcomes, &at_home),
    }
}

fn help(expected: &Expected, id: CompartmentId, lacking: u32) -> Option<Help> {
    let brought = |turn: &[Orders], rival: usize| turn[rival].crew(Some(id)).strength();
    let is_enough = |turn: &Vec<Orders>| expected.rivals().map(|rival| brought(turn, rival)).sum::<u32>() >= lacking;
    let in_all = |rival: usize| expected.turns.iter().map(|turn| brought(turn, rival)).sum::<u32>();
    let stands_out = |&rival: &usize| 3 * in_all(rival) > 2 * expected.rivals().map(in_all).sum::<u32>();
    (lacking > 0).then(|| Help {
        likelihood: Likelihood::of(expected.turns.iter().map(is_enough)),
        from: expected.rivals().find(stands_out).map(|rival| rival as u8),
    })
}

/// Of the rivals who have a use for `resource`, the one whose loss matters most.
fn denial(expected: &Expected, resource: Resource, with: &[Game], without: &[Game]) -> Option<Denial> {
    let (game, holdings) = (expected.game, expected.game.state().holdings());
    let first = expected.rivals().next()?;
    // Among rivals who cannot be told apart, a name would be the sample's whim.
    if game.seats() > 2 && expected.rivals().all(|rival| holdings[rival] == holdings[first]) {
        return None;
    }
    let chances = chances(game);
    let has_a_use = |&rival: &usize| {
        let is_short = by_need(game, rival)[..2].contains(&resource);
        let is_not_for_itself = !by_need(game, expected.seat)[..2].contains(&resource);
        game.has_a_use_for(rival, resource) && (is_short || is_not_for_itself)
    };
    let denial = |rival: usize| {
        let is_denied = |(with, without): (&Game, &Game)| {
            let held = |game: &Game| game.state().holdings()[rival][resource];
            let ceiling = |game: &Game| game.outlooks()[rival].most_sets;
            held(with) < held(without) || ceiling(with) < ceiling(without)
        };
        Denial { rival: rival as u8, likelihood: Likelihood::of(with.iter().zip(without).map(is_denied)) }
    };
    let weight = |it: &Denial| (f64::from(it.likelihood.0) * (1.0 + 100.0 * chances[usize::from(it.rival)])) as u32;
    let denials = expected.rivals().filter(has_a_use).map(denial).filter(|it| it.likelihood >= LEAST_DENIAL);
    denials.min_by_key(|it| Reverse(weight(it)))
}
