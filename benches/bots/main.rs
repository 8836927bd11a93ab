//! The strength and the thinking time of the computer agents.
//!
//! `cargo bench --bench bots -- [GAMES] [WORD...]` runs the matches whose titles have every word.

mod sparring;

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Chance;
use rayon::prelude::*;
use spoils::raid::{Board, Game, Level, Orders};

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

struct Outcome {
    win_share: f64,
    /// The time of each decision of the agent on trial, and of its rivals.
    times: [Vec<Duration>; 2],
}

/// The agent on trial takes each seat in turn.
fn play(board: &Board, level: Level, rival: Agent, seed: u64) -> Result<Outcome> {
    let (mut game, on_trial) = (Game::new(board.clone(), SEATS)?, seed as usize % SEATS);
    let (mut chance, mut times) = (Chance::seed_from_u64(seed), [Vec::new(), Vec::new()]);
    while !game.is_over() {
        let decide = |seat| {
            let start = Instant::now();
            let orders = match if seat == on_trial { Agent::BuiltIn(level) } else { rival } {
                Agent::BuiltIn(level) => spoils::bots::orders(&game, seat, level, seed),
                Agent::Sparring(_, decide) => Some(decide(&game, seat, &mut chance)),
            };
            times[usize::from(seat != on_trial)].push(start.elapsed());
            orders
        };
        let orders: Vec<Orders> = (0..SEATS).filter_map(decide).collect();
        game.play(&orders)?;
    }
    let standings = game.standings();
    let winners = standings.iter().filter(|standing| standing.place == 1).count();
    Ok(Outcome { win_share: f64::from(standings[on_trial].place == 1) / winners as f64, times })
}

fn report(title: &str, outcomes: &[Outcome]) {
    let games = outcomes.len() as f64;
    let mean = outcomes.iter().map(|it| it.win_share).sum::<f64>() / games;
    let variance = outcomes.iter().map(|it| (it.win_share - mean).powi(2)).sum::<f64>() / games;
    let [own, rivals] = [0, 1].map(|side| {
        let mut times: Vec<Duration> = outcomes.iter().flat_map(|it| &it.times[side]).copied().collect();
        times.sort();
        format!("{:.1?} (99% under {:.1?})", times[times.len() / 2], times[times.len() * 99 / 100])
    });
    println!(
        "{title}: wins {:.1}% ± {:.1} of {games}; decides in {own}, they in {rivals}",
        100.0 * mean,
        196.0 * (variance / games).sqrt()
    );
}
