//! How many turns a second the rules resolve on one core, and how long a shuffled board takes to deal.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Context, Result};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use spoils::raid::{Game, Orders, Robot};

/// Far more different turns than a branch predictor can learn.
const TURNS: usize = 100_000;
const ROUNDS: usize = 31;
const BOARDS: u64 = 10_000;

fn main() -> Result<()> {
    let game = Game::new(spoils::built_in_board("classic").context("no such board")?, 4)?;
    let (board, chance) = (game.board(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
    let mut scatter = |_| {
        Robot::ALL.into_iter().fold(Orders::default(), |orders, robot| {
            orders.with(robot, board.compartments().choose(chance).map(|it| it.id))
        })
    };
    let turns: Vec<[Orders; 4]> = (0..TURNS).map(|_| std::array::from_fn(&mut scatter)).collect();

    let mut rates: Vec<f64> = (0..ROUNDS)
        .map(|_| {
            let start = Instant::now();
            for orders in &turns {
                black_box(black_box(game.state()).after(board, orders));
            }
            TURNS as f64 / start.elapsed().as_secs_f64() / 1e6
        })
        .collect();
    rates.sort_by(f64::total_cmp);
    println!(
        "{:.1} million four-agent turns a second on classic; median of {ROUNDS} runs over {TURNS} random turns",
        rates[ROUNDS / 2]
    );

    let deal = |seed: u64| {
        let start = Instant::now();
        black_box(spoils::shuffled_board(2 + seed as usize % 5, seed));
        start.elapsed()
    };
    let mut times: Vec<_> = (0..BOARDS).map(deal).collect();
    times.sort();
    println!(
        "of {BOARDS} shuffled boards, one takes {:.0?}, at worst {:.0?}",
        times[times.len() / 2],
        times[times.len() - 1]
    );
    Ok(())
}
