//! The strength and the thinking time of the computer agents.
//!
//! `cargo bench --bench bots -- [GAMES] [WORD...]` runs the matches whose titles have every word;
//! the word `thinking` runs only the timings.

mod sparring;

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Chance;
use rayon::prelude::*;
use spoils::raid::{Board, Compartment, Game, Level, Loot, Orders};

const SEATS: usize = 4;

#[derive(Clone, Copy)]
enum Agent {
    BuiltIn(Level),
    Sparring(&'static str, fn(&Game, usize, &mut Chance) -> Orders),
}

const MATCHES: [(Level, Agent); 4] = [
    (Level::Normal, Agent::BuiltIn(Level::Easy)),
    (Level::Hard, Agent::BuiltIn(Level::Normal)),
    (Level::Hard, Agent::Sparring("fictitious-play", sparring::fictitious_play)),
    (Level::Hard, Agent::Sparring("last-turn-responder", sparring::last_turn_responder)),
];

fn main() -> Result<()> {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let games = words.iter().find_map(|word| word.parse().ok()).unwrap_or(1000);
    if words.iter().all(|word| word == "thinking") {
        thinking("classic, 4 seats", &spoils::built_in_board("classic").context("no such board")?, SEATS, 20)?;
        thinking("45 compartments, 6 seats", &largest_board()?, 6, 2)?;
    }
    for name in ["classic", "balanced"] {
        let board = spoils::built_in_board(name).context("no such board")?;
        for (level, rival) in MATCHES {
            let title = match rival {
                Agent::BuiltIn(rival) => format!("{name}: {level} against three {rival}"),
                Agent::Sparring(rival, _) => format!("{name}: {level} against three {rival}"),
            };
            if words.iter().all(|word| title.contains(word) || word.parse::<u64>().is_ok()) {
                let outcomes: Vec<_> =
                    (0..games).into_par_iter().map(|seed| play(&board, level, rival, seed)).collect::<Result<_>>()?;
                report(&title, &outcomes);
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

/// Times each level on one core, in every turn of games among `normal` agents.
fn thinking(title: &str, board: &Board, seats: usize, games: u64) -> Result<()> {
    let mut times = [Level::Easy, Level::Normal, Level::Hard].map(|level| (level, Vec::<Duration>::new()));
    for seed in 0..games {
        let mut game = Game::new(board.clone(), seats)?;
        while !game.is_over() {
            for (level, times) in &mut times {
                let start = Instant::now();
                black_box(spoils::bots::orders(&game, 0, *level, seed));
                times.push(start.elapsed());
            }
            let orders: Vec<_> =
                (0..seats).filter_map(|seat| spoils::bots::orders(&game, seat, Level::Normal, seed)).collect();
            game.play(&orders)?;
        }
    }
    for (level, mut times) in times {
        times.sort();
        println!("{title}: {level} decides in {:.1?}, at worst {:.1?}", times[times.len() / 2], times[times.len() - 1]);
    }
    Ok(())
}

/// The share of the win that goes to the agent on trial, which takes each seat in turn.
fn play(board: &Board, level: Level, rival: Agent, seed: u64) -> Result<f64> {
    let (mut game, on_trial) = (Game::new(board.clone(), SEATS)?, seed as usize % SEATS);
    let mut chance = Chance::seed_from_u64(seed);
    while !game.is_over() {
        let decide = |seat| match if seat == on_trial { Agent::BuiltIn(level) } else { rival } {
            Agent::BuiltIn(level) => spoils::bots::orders(&game, seat, level, seed),
            Agent::Sparring(_, decide) => Some(decide(&game, seat, &mut chance)),
        };
        let orders: Vec<Orders> = (0..SEATS).filter_map(decide).collect();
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
