//! The chance of winning at a table whose players are known.
//!
//! The networks judge a position alone. The more of the table is `hard`, the more the `ruthless` one
//! counts, and each level has an edge that grows with what is left to play for. A lead counts for less
//! where loot keeps coming to a small table at which nobody defends one.

use std::iter::zip;

use super::network::{Network, ONE};
use crate::bots::wide::Wide;
use crate::raid::{Game, Level, MAX_SEATS, MIN_SEATS, Resource};

pub(super) const TERMS: usize = 7;

/// What a seat's rating is a weighted sum of.
pub(super) type Terms = [f32; TERMS];

/// With so many sets still within reach, half of a level's edge is left.
const HALF_THE_EDGE: f32 = 4.0;

/// Each seat's expected share of the win in `game`, which is not over. A person counts as a `normal` agent.
pub(in crate::bots) fn shares(game: &Game, players: &[Option<Level>]) -> [f32; MAX_SEATS] {
    let weights: [i16; TERMS] = include!("weights/blend.in");
    weighed(&terms(game, players), weights.map(|weight| f32::from(weight) / ONE))
}

pub(super) fn weighed(seats: &[Terms], weights: Terms) -> [f32; MAX_SEATS] {
    let rating = |terms: &Terms| Wide::from(zip(terms, weights).map(|(term, weight)| term * weight).sum::<f32>());
    super::shares(&seats.iter().map(rating).collect::<Vec<_>>())
}

pub(super) fn terms(game: &Game, players: &[Option<Level>]) -> Vec<Terms> {
    let is = |seat: usize, level| f32::from(players.get(seat) == Some(&Some(level)));
    let seats = game.seats() as f32;
    let hard_share = (0..game.seats()).map(|seat| is(seat, Level::Hard)).sum::<f32>() / seats;
    let within_reach = game.outlooks().iter().map(|it| (it.most_sets - it.sets) as f32).sum::<f32>() / seats;
    let turns_left = game.turns_left() as f32;
    let edge = turns_left.sqrt() * within_reach / (within_reach + HALF_THE_EDGE);
    let fluidity = share_of_refills(game, turns_left) * (1.0 - hard_share) * MIN_SEATS as f32 / seats;

    let [ordinary, ruthless] = [Network::ordinary(), Network::ruthless()].map(|network| network.rate(game));
    let of_seat = |seat: usize| {
        let (rating, beyond) = (ordinary[seat].sum(), (ruthless[seat] - ordinary[seat]).sum());
        [
            rating,
            beyond,
            rating * hard_share,
            beyond * hard_share,
            edge * is(seat, Level::Hard),
            edge * is(seat, Level::Easy),
            rating * fluidity,
        ]
    };
    (0..game.seats()).map(of_seat).collect()
}

/// How much of the loot that is still to be had comes from refills, in the mean over the vaults.
fn share_of_refills(game: &Game, turns_left: f32) -> f32 {
    let in_vault = |resource| {
        let stock = |refills| {
            let compartments = game.board().vault(resource).filter(|it| it.refills == refills);
            compartments.map(|it| game.state().stock(it.id) as f32).sum::<f32>()
        };
        let coming = stock(true) * turns_left;
        coming / (coming + stock(false)).max(1.0)
    };
    Resource::ALL.into_iter().map(in_vault).sum::<f32>() / Resource::ALL.len() as f32
}
