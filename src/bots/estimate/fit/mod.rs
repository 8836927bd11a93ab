//! Finds the numbers in `weights/`, for `spoils fit`.
//!
//! Everything is seeded, so they change only when the agents, the features or this fit do.

mod blend;
mod descent;
mod tables;

use std::array::from_fn;

use anyhow::Result;
use rand::RngExt;
use rayon::prelude::*;

pub(crate) use self::blend::blend;
use self::descent::{Example, descend};
use self::tables::BuiltIn;
use super::network::{Network, ONE};
use crate::bots::arena::Entrant;
use crate::bots::fictitious::Answers;
use crate::bots::search::pick;
use crate::bots::winning::Insight;
use crate::bots::{arena, normal};
use crate::chance::{self, Chance};
use crate::raid::{Game, Level, MAX_SEATS, Orders};

/// Far from the seeds of the benchmarks, whose games must be fresh.
const SEED: u64 = 1 << 40;

const ARENA_GAMES: u64 = 3000;
const GENERATIONS: u64 = 6;
const GAMES_PER_GENERATION: u64 = 600;
const ROUNDS: usize = 12;
const TURNS_PER_POSITION: usize = 48;

/// How much of the next position's error is handed back to a position: the λ of TD(λ).
const HANDED_BACK: f32 = 0.6;

/// A finished game, and for each of its turns some that were as likely.
struct Record {
    game: Game,
    likely: Vec<Vec<Vec<Orders>>>,
}

/// The weights for games among `normal` and `easy` agents.
pub(crate) fn ordinary(boards: BuiltIn) -> Result<Vec<i16>> {
    let chance = &mut chance::for_decision(SEED, u64::MAX);
    let mut network = Network::default();
    network.weights().for_each(|weight| *weight = chance.random_range(-0.3..0.3));

    let games: Vec<_> = (0..ARENA_GAMES).into_par_iter().map(|it| arena_game(boards, it)).collect::<Result<_>>()?;
    for (handed_back, rate) in [(1.0, 0.005), (HANDED_BACK, 0.005), (HANDED_BACK, 0.003), (HANDED_BACK, 0.002)] {
        learn(&mut network, &games, handed_back, rate, chance)?;
    }
    Ok(rounded(&mut network))
}

/// The weights that the `ordinary` ones become by playing against themselves.
pub(crate) fn ruthless(ordinary: &[i16], boards: BuiltIn) -> Result<Vec<i16>> {
    let chance = &mut chance::for_decision(SEED, u64::MAX - 1);
    let (mut network, mut games) = (Network::new(ordinary), Vec::new());
    for generation in 0..GENERATIONS {
        let first = ARENA_GAMES + generation * GAMES_PER_GENERATION;
        let numbers = (first..first + GAMES_PER_GENERATION).into_par_iter();
        games.extend(numbers.map(|it| self_play(&network, boards, it)).collect::<Result<Vec<_>>>()?);
        for rate in [0.005, 0.003] {
            learn(&mut network, &games, HANDED_BACK, rate, chance)?;
        }
    }
    Ok(rounded(&mut network))
}

/// Three tables in four have only `normal` agents.
fn arena_game(boards: BuiltIn, number: u64) -> Result<Record> {
    let chance = &mut chance::for_decision(SEED, number);
    let game = tables::new_game(boards, chance)?;
    let beginners = if chance.random_ratio(1, 4) { 0.4 } else { 0.0 };
    let levels = [(); MAX_SEATS].map(|()| if chance.random_bool(beginners) { Level::Easy } else { Level::Normal });
    let game = arena::play(game, |seat| Entrant::Agent(levels[seat]), chance.random())?;
    Ok(Record { likely: game.turns().iter().map(|turn| vec![turn.clone()]).collect(), game })
}

/// One fictitious play serves all seats. Now and then one of them plays like a beginner, so that
/// the network also sees where that leads.
fn self_play(network: &Network, boards: BuiltIn, number: u64) -> Result<Record> {
    let chance = &mut chance::for_decision(SEED, number);
    let (mut game, mut likely) = (tables::new_game(boards, chance)?, Vec::new());
    while !game.is_over() {
        let guesses = normal::likely_orders(&game, chance);
        let mut answers = Answers::new(&game, &guesses, chance);
        answers.play(&game, Insight::Fitted(network), ROUNDS, chance);
        let mut turn = || (0..game.seats()).map(|seat| pick(answers.settled(seat), chance)).collect::<Vec<_>>();
        likely.push((0..TURNS_PER_POSITION).map(|_| turn()).collect());
        let mut played = turn();
        if chance.random_ratio(1, 8) {
            let seat = chance.random_range(0..game.seats());
            played[seat] = pick(&guesses[seat], chance);
        }
        game.play(&played)?;
    }
    Ok(Record { game, likely })
}

fn learn(network: &mut Network, games: &[Record], handed_back: f32, rate: f32, chance: &mut Chance) -> Result<()> {
    let by_game: Vec<_> = games.par_iter().map(|it| examples(network, it, handed_back)).collect::<Result<_>>()?;
    let mut examples: Vec<Example> = by_game.into_iter().flatten().collect();
    descend(network, &mut examples, 15, rate, chance);
    Ok(())
}

/// A position is worth the mean of those that its likely turns lead to, which varies far less than who won.
fn examples(network: &Network, Record { game, likely }: &Record, handed_back: f32) -> Result<Vec<Example>> {
    let (mut examples, mut error) = (Vec::new(), [0.0; MAX_SEATS]);
    // All seats start alike, so there is nothing to learn before the first turn.
    for turn in (1..likely.len()).rev() {
        let position = game.rewound(turn);
        let mut target = error.map(|error: f32| error * handed_back);
        for orders in &likely[turn] {
            let mut next = position.clone();
            next.play(orders)?;
            let shares = network.shares(&next);
            target = from_fn(|seat| target[seat] + shares[seat] / likely[turn].len() as f32);
        }
        let shares = network.shares(&position);
        error = from_fn(|seat| target[seat] - shares[seat]);
        examples.push(Example::new(&position, target));
    }
    Ok(examples)
}

fn rounded(network: &mut Network) -> Vec<i16> {
    network.weights().map(|weight| (*weight * ONE).round() as i16).collect()
}
