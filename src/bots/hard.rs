//! An agent that plays to win, against rivals of unknown skill.
//!
//! It lets every seat answer the others' answers for some rounds (fictitious play), which
//! gives each a mix of orders that is hard to exploit. It then weighs its own mix against
//! a blend of the rivals' with simpler ways of thinking, and picks at random among the best.

use rand::RngExt;

use super::forecast::Forecast;
use super::normal::{self, likely_orders};
use super::search::{improve, pick, scatter};
use super::value::{Aim, LANES};
use crate::chance::Chance;
use crate::raid::{Game, Orders, Robot};

const FIRST_ANSWERS: usize = 4;
const ROUNDS: usize = 28;
const BATCHES_PER_ROUND: usize = 2;
const FINAL_BATCHES: usize = 12;

/// The chance of winning that it will give up in order not to be read.
const SLACK: f32 = 0.06;
const WORTH_POLISHING: f32 = 0.08;

/// How often a rival is taken to go for what it lacks, and to answer those who do.
const NAIVE: f32 = 0.04;
const ANSWERING: f32 = 0.24;

/// What one seat may do, from the simplest way of thinking to the deepest.
struct Repertoire {
    naive: Vec<Orders>,
    answering: Vec<Orders>,
    settled: Vec<Orders>,
}

/// Orders, and what they are meant to meet.
pub(super) struct Plan {
    pub(super) orders: Orders,
    /// Equally likely turns, each with every seat's orders. The planner's own are empty.
    pub(super) expected: Vec<Vec<Orders>>,
}

pub(super) fn plan(game: &Game, seat: usize, chance: &mut Chance) -> Plan {
    let repertoires = repertoires(game, chance);
    let habits: Vec<f32> = (0..game.seats()).map(|seat| habit(game, seat)).collect();
    let mut guess = |rival: usize| {
        let Repertoire { naive, answering, settled } = &repertoires[rival];
        match (game.turns().last(), chance.random::<f32>()) {
            (Some(last), _) if chance.random::<f32>() < habits[rival] => last[rival],
            (_, depth) if depth < NAIVE => pick(naive, chance),
            (_, depth) if depth < NAIVE + ANSWERING => pick(answering, chance),
            _ => pick(settled, chance),
        }
    };
    let turn = |_| (0..game.seats()).map(|it| if it == seat { Orders::default() } else { guess(it) }).collect();
    let expected: Vec<Vec<Orders>> = (0..FINAL_BATCHES * LANES).map(turn).collect();
    let mut rivals = expected.iter().flat_map(|turn| turn.iter().enumerate().filter(|&(it, _)| it != seat));
    let next = |_| rivals.next().map(|(_, &orders)| orders).unwrap_or_default();
    let mut forecast = Forecast::new(game, seat, Aim::Winning, FINAL_BATCHES, next);

    let own = &repertoires[seat].settled;
    let values: Vec<f32> = own.iter().map(|&orders| forecast.value(orders)).collect();
    let best = values.iter().copied().fold(f32::MIN, f32::max);
    let good: Vec<Orders> =
        own.iter().zip(values).filter(|&(_, value)| value >= best - SLACK).map(|(&it, _)| it).collect();
    let choice = pick(&good, chance);
    // Polishing leads different orders to the same few, which can be read, so it must be worth that.
    let (polished, value) = improve(&mut forecast, choice, chance);
    Plan { orders: if value > forecast.value(choice) + WORTH_POLISHING { polished } else { choice }, expected }
}

fn repertoires(game: &Game, chance: &mut Chance) -> Vec<Repertoire> {
    let guesses = likely_orders(game, chance);
    let first_thoughts = |seat: usize| {
        let mut forecast = normal::forecast(game, seat, &guesses, BATCHES_PER_ROUND, chance);
        let answering: Vec<Orders> =
            (0..FIRST_ANSWERS).map(|_| improve(&mut forecast, scatter(game, chance), chance).0).collect();
        let settled = answering.iter().copied().chain([pick(&guesses[seat], chance)]).collect();
        Repertoire { naive: guesses[seat].clone(), answering, settled }
    };
    let mut repertoires: Vec<Repertoire> = (0..game.seats()).map(first_thoughts).collect();
    for seat in (0..game.seats()).cycle().take(ROUNDS * game.seats()) {
        let mut forecast = Forecast::new(game, seat, Aim::Winning, BATCHES_PER_ROUND, |rival| {
            pick(&repertoires[rival].settled, chance)
        });
        let (answer, _) = improve(&mut forecast, pick(&repertoires[seat].settled, chance), chance);
        repertoires[seat].settled.push(answer);
    }
    repertoires
}

/// How likely `seat` is to repeat its last orders, to judge by how much it repeated before.
fn habit(game: &Game, seat: usize) -> f32 {
    let [.., before, last] = game.turns() else { return 0.0 };
    let kept = Robot::ALL.iter().filter(|&&robot| before[seat].target(robot) == last[seat].target(robot));
    let share = kept.count() as f32 / Robot::ALL.len() as f32;
    0.6 * share * share * share
}
