//! The strength and the thinking time of the computer agents.
//!
//! `cargo bench --bench bots -- [GAMES] [WORD...]` runs the matches whose titles have every word;
//! the word `thinking` runs only the timings. `SPOILS_BASELINE` may name another build, whose `hard` then plays too.

mod baseline;
#[path = "../support/sparring.rs"]
mod sparring;

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Chance;
use rayon::prelude::*;
use spoils::raid::{Board, Compartment, Game, Level, Loot, Orders};

const TABLES: [(&str, usize); 3] = [("classic", 4), ("balanced", 4), ("duel", 2)];

#[derive(Clone, Copy)]
enum Agent<'a> {
    BuiltIn(Level),
    Sparring,
    Baseline(&'a Path),
}

impl Agent<'_> {
    fn name(self) -> String {
        match self {
            Self::BuiltIn(level) => level.to_string(),
            Self::Sparring => "sparring".to_owned(),
            Self::Baseline(_) => "baseline".to_owned(),
        }
    }

    fn orders(self, game: &Game, seat: usize, seed: u64, chance: &mut Chance) -> Result<Orders> {
        match self {
            Self::BuiltIn(level) => spoils::bots::orders(game, seat, level, seed).context("the game is over"),
            Self::Sparring => Ok(sparring::orders(game, seat, chance)),
            Self::Baseline(program) => baseline::orders(program, game, seat, seed),
        }
    }
}

fn main() -> Result<()> {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let games = words.iter().find_map(|word| word.parse().ok()).unwrap_or(1000);
    let built_in = |name| spoils::built_in_board(name).context("no such board");
    if words.iter().all(|word| word == "thinking") {
        for (name, seats) in TABLES.into_iter().chain([("crowd", 4)]) {
            thinking(&built_in(name)?, seats, 10)?;
        }
        thinking(&largest_board()?, 6, 1)?;
    }

    let [easy, normal, hard] = [Level::Easy, Level::Normal, Level::Hard].map(Agent::BuiltIn);
    let mut matches = vec![(normal, easy), (hard, normal), (hard, Agent::Sparring)];
    let baseline = std::env::var_os("SPOILS_BASELINE").map(PathBuf::from);
    if let Some(baseline) = baseline.as_deref().map(Agent::Baseline) {
        matches.extend([(hard, baseline), (baseline, Agent::Sparring)]);
    }
    for (name, seats) in TABLES {
        let start = Game::new(built_in(name)?, seats)?;
        for &(agent, rival) in &matches {
            let title = format!("{name}: {} against {}", agent.name(), rival.name());
            if words.iter().all(|word| title.contains(word) || word.parse::<u64>().is_ok()) {
                let shares = (0..games).into_par_iter().map(|seed| play(start.clone(), agent, rival, seed));
                report(&title, &shares.collect::<Result<Vec<_>>>()?);
            }
        }
    }
    Ok(())
}

fn largest_board() -> Result<Board> {
    let compartment = |index: u32| {
        let id = format!("R{}-{}{}", 1 + index / 9, ["A", "B", "C"][index as usize % 3], 1 + index / 3 % 3);
        let mut compartment = Compartment::new(id.parse()?, 5 + index * 37 % 90);
        compartment.guards = index % 4 * (index % 3);
        Ok(compartment)
    };
    Ok(Board::new("largest", 20, Loot::new([1, 5, 1, 1, 4]), (0..45).map(compartment).collect::<Result<_>>()?)?)
}

/// Times each agent on one core, in every turn of games among `normal` agents.
fn thinking(board: &Board, seats: usize, games: u64) -> Result<()> {
    let [easy, normal, hard] = [Level::Easy, Level::Normal, Level::Hard].map(Agent::BuiltIn);
    let mut times = [easy, normal, hard, Agent::Sparring].map(|agent| (agent, Vec::<Duration>::new()));
    for seed in 0..games {
        let mut game = Game::new(board.clone(), seats)?;
        while !game.is_over() {
            for (agent, times) in &mut times {
                let start = Instant::now();
                black_box(agent.orders(&game, 0, seed, &mut Chance::seed_from_u64(seed))?);
                times.push(start.elapsed());
            }
            let orders: Vec<_> =
                (0..seats).filter_map(|seat| spoils::bots::orders(&game, seat, Level::Normal, seed)).collect();
            game.play(&orders)?;
        }
    }
    for (agent, mut times) in times {
        times.sort();
        let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
        println!("{}, {seats} seats: {} decides in {median:.1?}, at worst {worst:.1?}", board.name(), agent.name());
    }
    Ok(())
}

/// The share of the win that goes to `agent`, which takes each seat in turn.
fn play(mut game: Game, agent: Agent, rival: Agent, seed: u64) -> Result<f64> {
    let (on_trial, mut chance) = (seed as usize % game.seats(), Chance::seed_from_u64(seed));
    while !game.is_over() {
        let decide = |seat| if seat == on_trial { agent } else { rival }.orders(&game, seat, seed, &mut chance);
        let orders: Vec<Orders> = (0..game.seats()).map(decide).collect::<Result<_>>()?;
        game.play(&orders)?;
    }
    let standings = game.standings();
    let winners = standings.iter().filter(|standing| standing.place == 1).count();
    Ok(f64::from(standings[on_trial].place == 1) / winners as f64)
}

fn report(title: &str, shares: &[f64]) {
    let games = shares.len() as f64;
    let mean = shares.iter().sum::<f64>() / games;
    let variance = shares.iter().map(|share| (share - mean).powi(2)).sum::<f64>() / games;
    println!("{title}: wins {:.1}% ± {:.1} of {games} games", 100.0 * mean, 196.0 * (variance / games).sqrt());
}
