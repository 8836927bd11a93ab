//! An agent that answers what its rivals are likely to do.

use super::easy::Beginner;
use super::forecast::{Forecast, sample};
use super::search::{improve, pick, scatter};
use super::takings::LANES;
use super::value::{Aim, Valuer};
use crate::chance::Chance;
use crate::raid::{Game, Orders};

const GUESSES: usize = 12;
const BATCHES: usize = 6;
const CLIMBS: usize = 3;

pub(super) fn orders(game: &Game, seat: usize, chance: &mut Chance) -> Orders {
    answer(game, seat, &likely_orders(game, chance), chance)
}

pub(super) fn answer(game: &Game, seat: usize, guesses: &[Vec<Orders>], chance: &mut Chance) -> Orders {
    let mut forecast = forecast(game, seat, guesses, BATCHES, chance);
    let climbs = (0..CLIMBS).map(|_| improve(&mut forecast, scatter(game, chance), chance));
    climbs.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(orders, _)| orders).unwrap_or_default()
}

/// For each seat, a first guess at its orders: it goes for what it lacks, or does as it did last.
pub(super) fn likely_orders(game: &Game, chance: &mut Chance) -> Vec<Vec<Orders>> {
    let guess = |seat| {
        let mut beginner = Beginner::new(game, seat);
        let last = game.turns().last().map(|turn| [turn[seat]; GUESSES / 4]);
        (0..GUESSES).map(|_| beginner.orders(chance)).chain(last.into_iter().flatten()).collect()
    };
    (0..game.seats()).map(guess).collect()
}

/// A forecast against `guesses`. In half of it no rival helps against the guards, or else a
/// table of such agents would all count on one another, and nobody would get in.
pub(super) fn forecast<'a>(
    game: &'a Game,
    seat: usize,
    guesses: &[Vec<Orders>],
    batches: usize,
    chance: &mut Chance,
) -> Forecast<'a> {
    let mut unhelpful = batches * LANES * (game.seats() - 1) / 2;
    let turns = sample(game, seat, batches, |rival| {
        let orders = pick(&guesses[rival], chance);
        if unhelpful == 0 {
            return orders;
        }
        unhelpful -= 1;
        without_help(game, orders)
    });
    let valuer = Valuer::new(game, seat, Aim::SetsAtTheEnd);
    Forecast::new(game, seat, &turns, move |it| valuer.sets(it))
}

/// `orders` without the combat robots that they send against guards.
pub(super) fn without_help(game: &Game, orders: Orders) -> Orders {
    let is_guarded = |id| game.board().compartment(id).is_some_and(|it| it.guards > 0);
    let helpers = orders.placements().filter(|&(robot, id)| !robot.is_cargo() && is_guarded(id));
    helpers.fold(orders, |orders, (robot, _)| orders.with(robot, None))
}
