//! How often the figures of a tip come true.
//!
//! `cargo bench --bench tips -- [GAMES] [WORD...]` runs the tables whose titles have every word.

#[path = "support/sparring.rs"]
mod sparring;

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Chance;
use rayon::prelude::*;
use spoils::bots;
use spoils::raid::{CompartmentId, Game, Level, Orders, Robot};

/// `shuffled` has 2, 3 and 4 seats in turn.
const TABLES: [(&str, usize); 5] = [("classic", 4), ("balanced", 4), ("duel", 2), ("crowd", 5), ("shuffled", 0)];
/// `None` is the sparring agent, which the tip is told is a person.
const RIVALS: [Option<Level>; 4] = [Some(Level::Easy), Some(Level::Normal), Some(Level::Hard), None];
/// The highest figure of each band.
const BANDS: [u8; 5] = [20, 40, 60, 80, 100];
/// Each rival decides this many times in every turn, and a promise is tried against every combination.
const DRAWS: usize = 3;

/// A figure that was shown, and the share of the rivals' turns in which it came true.
struct Promise {
    said: u8,
    kept: f64,
}

struct Played {
    promises: Vec<Promise>,
    /// Of the seat that followed the tips.
    share_of_win: f64,
}

fn main() -> Result<()> {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let games = words.iter().find_map(|word| word.parse().ok()).unwrap_or(30);
    for (rivals, (board, seats)) in RIVALS.into_iter().flat_map(|rivals| TABLES.map(|table| (rivals, table))) {
        let title = format!("{board}, against {}", rivals.map_or("sparring".to_owned(), |level| level.to_string()));
        if words.iter().all(|word| title.contains(word) || word.parse::<u64>().is_ok()) {
            let wait = wait(&start(board, seats, 2)?, rivals)?;
            let played = (0..games).into_par_iter().map(|seed| play(start(board, seats, seed)?, rivals, seed));
            report(&title, &played.collect::<Result<Vec<_>>>()?, wait);
        }
    }
    Ok(())
}

fn start(name: &str, seats: usize, seed: u64) -> Result<Game> {
    let seats = if seats == 0 { 2 + seed as usize % 3 } else { seats };
    let board = spoils::built_in_board(name).or_else(|| spoils::shuffled_board(seats, seed));
    Ok(Game::new(board.context("no such board")?, seats)?)
}

fn players(game: &Game, rivals: Option<Level>) -> Vec<Option<Level>> {
    (0..game.seats()).map(|seat| rivals.filter(|_| seat > 0)).collect()
}

/// How long the tip for the second turn takes, with all cores to itself.
fn wait(game: &Game, rivals: Option<Level>) -> Result<Duration> {
    let mut game = game.clone();
    game.play(&(0..game.seats()).map(|seat| decide(&game, seat, rivals, 0)).collect::<Vec<_>>())?;
    let start = Instant::now();
    bots::promises(&game, &players(&game, rivals), 0, 0).context("no tip")?;
    Ok(start.elapsed())
}

fn decide(game: &Game, seat: usize, level: Option<Level>, seed: u64) -> Orders {
    let chance = &mut Chance::seed_from_u64(seed * 100 + (game.turns().len() * 6 + seat) as u64);
    level
        .and_then(|level| bots::orders(game, seat, level, seed))
        .unwrap_or_else(|| sparring::orders(game, seat, chance))
}

/// Seat 0 follows every tip. The game goes on with the rivals' first draw, which has the tip's own seed, as at a table.
fn play(mut game: Game, rivals: Option<Level>, seed: u64) -> Result<Played> {
    let mut promises = Vec::new();
    while let Some((orders, figures)) = bots::promises(&game, &players(&game, rivals), 0, seed) {
        let mut turns = vec![vec![orders]];
        for seat in 1..game.seats() {
            let draws: Vec<_> =
                (0..DRAWS as u64).map(|draw| decide(&game, seat, rivals, seed + (draw << 32))).collect();
            turns = turns.iter().flat_map(|turn| draws.iter().map(|&it| [&turn[..], &[it]].concat())).collect();
        }
        for (id, units, said) in figures {
            let kept = turns.iter().filter(|turn| haul(&game, turn, id) >= units).count();
            promises.push(Promise { said, kept: kept as f64 / turns.len() as f64 });
        }
        game.play(&turns[0])?;
    }
    let winners = game.standings().iter().filter(|it| it.place == 1).count();
    Ok(Played { promises, share_of_win: f64::from(game.standings()[0].place == 1) / winners as f64 })
}

/// What seat 0 takes from `id`.
fn haul(game: &Game, turn: &[Orders], id: CompartmentId) -> u32 {
    let mut turn = turn.to_vec();
    turn[0] = Robot::ALL.iter().fold(turn[0], |it, &robot| it.with(robot, it.target(robot).filter(|&to| to == id)));
    let [before, after] = [game.state(), &game.state().after(game.board(), &turn)].map(|it| it.holdings()[0]);
    after[id.resource()] - before[id.resource()]
}

fn report(title: &str, games: &[Played], wait: Duration) {
    let wins = games.iter().map(|it| it.share_of_win).sum::<f64>() / games.len() as f64;
    println!("{title}: the tips win {:.0}% of {} games, and one takes {wait:.0?}", 100.0 * wins, games.len());
    for top in BANDS {
        let is_in_band = |it: &&Promise| BANDS.into_iter().find(|&top| it.said <= top) == Some(top);
        let band: Vec<_> = games.iter().flat_map(|it| &it.promises).filter(is_in_band).collect();
        let mean = |of: &dyn Fn(&Promise) -> f64| band.iter().map(|it| of(it)).sum::<f64>() / band.len() as f64;
        // "Under 10%" and "over 90%" count as 5 and 95.
        let (said, kept) = (mean(&|it| it.said.clamp(5, 95).into()), mean(&|it| 100.0 * it.kept));
        let error = 1.96 * (mean(&|it| (100.0 * it.kept - kept).powi(2)) / band.len() as f64).sqrt();
        if !band.is_empty() {
            println!("  up to {top}%: {} figures, said {said:.0}%, came true {kept:.0}% ± {error:.0}", band.len());
        }
    }
}
