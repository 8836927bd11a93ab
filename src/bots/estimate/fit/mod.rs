//! Remakes the files in `weights/`: `cargo test --release --lib estimate::fit -- --ignored`.
//!
//! Everything is seeded, so the files change only when the agents, the features or this fit do.

mod descent;
mod tables;

use std::array::from_fn;
use std::fs;

use rand::RngExt;
use rayon::prelude::*;

use self::descent::{Example, descend};
use super::network::{Network, ONE};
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

#[test]
#[ignore = "plays for ten minutes, and writes the weights"]
fn the_weights_are_those_of_the_fit() {
    let chance = &mut chance::for_decision(SEED, u64::MAX);
    let mut network = Network::default();
    network.weights().for_each(|weight| *weight = chance.random_range(-0.3..0.3));

    let games: Vec<Record> = (0..ARENA_GAMES).into_par_iter().map(arena_game).collect();
    for (handed_back, rate) in [(1.0, 0.005), (HANDED_BACK, 0.005), (HANDED_BACK, 0.003), (HANDED_BACK, 0.002)] {
        learn(&mut network, &games, handed_back, rate, chance);
    }
    let ordinary_was_current = write("ordinary", &mut network);

    let (chance, mut network) = (&mut chance::for_decision(SEED, u64::MAX - 1), Network::new(&rounded(&mut network)));
    let mut games = Vec::new();
    for generation in 0..GENERATIONS {
        let first = ARENA_GAMES + generation * GAMES_PER_GENERATION;
        games.par_extend((first..first + GAMES_PER_GENERATION).into_par_iter().map(|it| self_play(&network, it)));
        for rate in [0.005, 0.003] {
            learn(&mut network, &games, HANDED_BACK, rate, chance);
        }
    }
    let ruthless_was_current = write("ruthless", &mut network);
    assert!(ordinary_was_current && ruthless_was_current, "the weights have changed, and are now written");
}

/// Three tables in four have only `normal` agents.
fn arena_game(number: u64) -> Record {
    let chance = &mut chance::for_decision(SEED, number);
    let game = tables::new_game(chance);
    let beginners = if chance.random_ratio(1, 4) { 0.4 } else { 0.0 };
    let levels = [(); MAX_SEATS].map(|()| if chance.random_bool(beginners) { Level::Easy } else { Level::Normal });
    let game = arena::play(game, |seat| levels[seat], chance.random()).unwrap();
    Record { likely: game.turns().iter().map(|turn| vec![turn.clone()]).collect(), game }
}

/// One fictitious play serves all seats. Now and then one of them plays like a beginner, so that
/// the network also sees where that leads.
fn self_play(network: &Network, number: u64) -> Record {
    let chance = &mut chance::for_decision(SEED, number);
    let (mut game, mut likely) = (tables::new_game(chance), Vec::new());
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
        game.play(&played).unwrap();
    }
    Record { game, likely }
}

fn learn(network: &mut Network, games: &[Record], handed_back: f32, rate: f32, chance: &mut Chance) {
    let mut examples: Vec<Example> = games.par_iter().flat_map_iter(|it| examples(network, it, handed_back)).collect();
    descend(network, &mut examples, 15, rate, chance);
}

/// A position is worth the mean of those that its likely turns lead to, which varies far less than who won.
fn examples(network: &Network, Record { game, likely }: &Record, handed_back: f32) -> Vec<Example> {
    let (mut examples, mut error) = (Vec::new(), [0.0; MAX_SEATS]);
    // All seats start alike, so there is nothing to learn before the first turn.
    for turn in (1..likely.len()).rev() {
        let position = game.rewound(turn);
        let mut target = error.map(|error: f32| error * handed_back);
        for orders in &likely[turn] {
            let mut next = position.clone();
            next.play(orders).unwrap();
            let shares = network.shares(&next);
            target = from_fn(|seat| target[seat] + shares[seat] / likely[turn].len() as f32);
        }
        let shares = network.shares(&position);
        error = from_fn(|seat| target[seat] - shares[seat]);
        examples.push(Example::new(&position, target));
    }
    examples
}

fn rounded(network: &mut Network) -> Vec<i16> {
    network.weights().map(|weight| (*weight * ONE).round() as i16).collect()
}

/// Whether the file already held these weights.
fn write(name: &str, network: &mut Network) -> bool {
    let weights: Vec<String> = rounded(network).iter().map(|weight| format!("{weight},")).collect();
    let lines: Vec<String> = weights.chunks(18).map(|line| line.join(" ")).collect();
    let text = format!("// Written by `estimate::fit`.\n[\n{}\n]\n", lines.join("\n"));
    let path = format!("{}/src/bots/estimate/weights/{name}.in", env!("CARGO_MANIFEST_DIR"));
    let was_current = fs::read_to_string(&path).is_ok_and(|old| old == text);
    fs::write(path, text).unwrap();
    was_current
}
