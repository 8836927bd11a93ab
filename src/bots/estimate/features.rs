//! What the network is told of a position.
//!
//! Amounts are in sets, and are measured against the *pace*: the most sets that any seat is heading
//! for with an even share of what is left. Every number is bounded, so no board is far from those of the fit.

use std::array::from_fn;

use crate::bots::takings::{GUARDED, HANDY, Takings, UNITS, best_load, is_within_reach, remains};
use crate::bots::wide::Wide;
use crate::raid::{Game, MAX_SEATS, Resource};

pub(super) const SETTING: usize = 3;
pub(super) const VAULT: usize = 6;
pub(super) const STAKE: usize = 6;
pub(super) const STANDING: usize = 3;

/// The numbers that describe `N` positions.
pub(super) struct Features<const N: usize> {
    pub(super) seats: usize,
    /// What is left of each resource.
    pub(super) vaults: [[Wide<N>; VAULT]; 5],
    /// How each seat is off for each resource.
    pub(super) stakes: [[[Wide<N>; STAKE]; MAX_SEATS]; 5],
    /// How far from the pace each seat is heading, can get at best, and is already.
    pub(super) standings: [[Wide<N>; STANDING]; MAX_SEATS],
}

/// A game's holdings and stocks, from which some takings may yet be made.
pub(super) struct Position {
    seats: usize,
    turns_left: f32,
    vaults: [Vault; 5],
}

struct Vault {
    recipe: f32,
    load: f32,
    held: [f32; MAX_SEATS],
    /// The three measures of [`remains`], with the refills to come.
    units: f32,
    guarded: f32,
    handy: f32,
    refills: f32,
}

impl Position {
    /// `turns_left` is at least 1, and does not count the turn of the takings.
    pub(super) fn new(game: &Game, turns_left: usize) -> Self {
        let (board, state) = (game.board(), game.state());
        let vault = |resource: Resource| {
            let (mut totals, mut refills) = ([0; 3], 0);
            for it in board.vault(resource).filter(|it| is_within_reach(it, game.seats())) {
                let stock = state.stock(it.id) * if it.refills { turns_left as u32 } else { 1 };
                totals = from_fn(|measure| totals[measure] + remains(it, stock)[measure]);
                refills += if it.refills { stock } else { 0 };
            }
            let [units, guarded, handy] = totals.map(|total| total as f32);
            let held = from_fn(|seat| state.holdings().get(seat).map_or(0.0, |held| held[resource] as f32));
            let (recipe, load) = (board.recipe()[resource] as f32, best_load(resource) as f32);
            Vault { recipe, load, held, units, guarded, handy, refills: refills as f32 }
        };
        Self { seats: game.seats(), turns_left: turns_left as f32, vaults: Resource::ALL.map(vault) }
    }

    /// What no takings change.
    pub(super) fn setting(&self) -> [Wide<1>; SETTING] {
        [1.0, 1.0 / self.turns_left, 2.0 / self.seats as f32].map(Wide::from)
    }

    #[inline]
    pub(super) fn after<const N: usize>(&self, takings: &[Takings<N>; 5]) -> Features<N> {
        let (seats, zero) = (self.seats as f32, Wide::ZERO);
        let mut vaults = [[zero; VAULT]; 5];
        let (mut left, mut fair, mut held) = ([zero; 5], [zero; 5], [[zero; MAX_SEATS]; 5]);
        let mut heading = [Wide::MAX; MAX_SEATS];
        for (index, vault) in self.vaults.iter().enumerate() {
            let taken = |row: usize| Wide::of(takings[index][row]);
            let (units, handy) = (zero + vault.units - taken(UNITS), zero + vault.handy - taken(HANDY));
            let per_unit = Wide::ONE / units.max(1.0);
            left[index] = units / vault.recipe;
            fair[index] = (left[index] * (0.9 / seats)).min(vault.load * self.turns_left / vault.recipe);
            vaults[index] = [
                (zero + vault.guarded - taken(GUARDED)) * per_unit * 0.3,
                per_unit * vault.refills,
                units / (units + vault.load * seats),
                handy / (handy + vault.load * seats),
                fair[index] / (fair[index] + 2.0),
                zero + 1.0 / vault.recipe,
            ];
            for seat in 0..self.seats {
                held[index][seat] = (taken(seat) + vault.held[seat]) / vault.recipe;
                heading[seat] = heading[seat].min(held[index][seat] + fair[index]);
            }
        }
        let pace = heading[..self.seats].iter().fold(zero, |pace, &sets| pace.max(sets));

        // The more turns are left, the less a set matters.
        let scale = 1.0 / (1.0 + 1.4 * self.turns_left.sqrt());
        // Half a unit of the largest recipe keeps rounding from costing a set.
        let whole_lead = |sets: Wide<N>| ((sets + 0.0005).floor() - pace) * scale;
        let mut stakes = [[[zero; STAKE]; MAX_SEATS]; 5];
        let mut standings = [[Wide::MAX; STANDING]; MAX_SEATS];
        for (index, vault) in self.vaults.iter().enumerate() {
            let per_set_left = Wide::ONE / (left[index] + 0.5);
            let claim = |held: Wide<N>| ((pace - held + 0.5) * per_set_left).clamp(0.0, 1.5);
            let claims = held[index][..self.seats].iter().fold(zero, |claims, &held| claims + claim(held));
            for (seat, &held) in held[index][..self.seats].iter().enumerate() {
                let trips = ((pace - held) * (vault.recipe / (vault.load * self.turns_left))).clamp(-0.5, 2.5);
                let spare = ((held + fair[index] - heading[seat]) * scale).min(1.5);
                let at_best = whole_lead(held + left[index]).clamp(-1.5, 1.0);
                let already = whole_lead(held).clamp(-2.0, 0.75);
                let rival_claims = (claims - claim(held)).min(3.0) * 0.5;
                stakes[index][seat] = [claim(held), rival_claims, trips, spare, at_best, already];
                let [_, best, sure] = standings[seat];
                standings[seat] = [((heading[seat] - pace) * scale).max(-4.0), best.min(at_best), sure.min(already)];
            }
        }
        Features { seats: self.seats, vaults, stakes, standings }
    }
}
