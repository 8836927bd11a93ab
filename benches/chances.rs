//! How well `bots::chances_among` foretells fresh games, beside a simple formula.
//!
//! `cargo bench --bench chances -- [GAMES] [WORD...]` runs the tables whose titles have every word.

use std::hint::black_box;
use std::iter::zip;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rand::rngs::Xoshiro256PlusPlus as Chance;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use spoils::bots;
use spoils::raid::Level::{Easy, Hard, Normal};
use spoils::raid::{Board, Compartment, Game, Level, Loot, Resource};

/// A board, the levels of its seats, and the number of games. `shuffled` and `unseen` are new in each game.
const TABLES: [(&str, &[Level], u64); 16] = [
    ("classic", &[Normal; 4], 200),
    ("balanced", &[Normal; 4], 300),
    ("duel", &[Normal; 2], 600),
    ("classic", &[Easy, Normal, Normal, Hard], 200),
    ("balanced", &[Easy, Normal, Normal, Hard], 200),
    ("balanced", &[Hard; 4], 200),
    ("duel", &[Normal, Hard], 400),
    ("duel", &[Hard; 2], 500),
    ("crowd", &[Normal, Normal, Normal, Hard, Hard], 100),
    ("shuffled", &[Normal; 2], 1000),
    ("shuffled", &[Normal; 4], 400),
    ("shuffled", &[Normal; 6], 200),
    ("shuffled", &[Easy, Normal, Normal, Hard], 200),
    ("shuffled", &[Hard; 2], 500),
    ("shuffled", &[Hard; 4], 200),
    ("unseen", &[Normal; 4], 200),
];

/// The positions of a game after each turn but the last, and each seat's share of the win.
struct Played {
    players: Vec<Option<Level>>,
    positions: Vec<Game>,
    shares: Vec<f64>,
}

fn main() -> Result<()> {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let games = words.iter().find_map(|word| word.parse().ok());
    let mut all = Vec::new();
    for (board, levels, usual_games) in TABLES {
        let title = format!("{board}, {}", levels.iter().map(Level::to_string).collect::<Vec<_>>().join(" "));
        if words.iter().all(|word| title.contains(word) || word.parse::<u64>().is_ok()) {
            let seeds = (0..games.unwrap_or(usual_games)).into_par_iter();
            let played: Vec<Played> = seeds.map(|seed| play(board, levels, seed)).collect::<Result<_>>()?;
            report(&title, &played);
            all.extend(played);
        }
    }
    for (tenth, Bin { count, said, won }) in calibration(&all).into_iter().enumerate() {
        println!(
            "from {}%: {count} chances, said {:.1}%, won {:.1}%",
            10 * tenth,
            100.0 * said / count,
            100.0 * won / count
        );
    }
    let mut times: Vec<Duration> = all.iter().map(time).collect();
    times.sort();
    let worst = times.last().context("no table has those words")?;
    println!("a whole game takes {:.1?}, at worst {worst:.1?}", times[times.len() / 2]);
    Ok(())
}

fn play(board: &str, levels: &[Level], seed: u64) -> Result<Played> {
    let board = match board {
        "unseen" => unseen_board(seed)?,
        "shuffled" => spoils::shuffled_board(levels.len(), seed).context("too many seats")?,
        name => spoils::built_in_board(name).context("no such board")?,
    };
    let (mut game, mut positions) = (Game::new(board, levels.len())?, Vec::new());
    while !game.is_over() {
        positions.extend((!game.turns().is_empty()).then(|| game.clone()));
        let orders = zip(0.., levels).filter_map(|(seat, &level)| bots::orders(&game, seat, level, seed));
        game.play(&orders.collect::<Vec<_>>())?;
    }
    let firsts = game.standings().iter().map(|it| f64::from(it.place == 1)).collect();
    Ok(Played { players: levels.iter().copied().map(Some).collect(), positions, shares: in_proportion(firsts) })
}

/// Made otherwise than the boards of the fit: the stocks mind neither the seats nor the turns,
/// and the recipes, guards and vaults may be larger.
fn unseen_board(seed: u64) -> Result<Board> {
    let mut chance = Chance::seed_from_u64(seed);
    let recipe = Loot::new([3, 20, 4, 3, 25].map(|most| chance.random_range(1..=most)));
    let mut compartments = Vec::new();
    for (vault, resource) in zip(1.., Resource::ALL) {
        for cell in &["A1", "B1", "C1", "A2", "B2"][..chance.random_range(1..=5)] {
            let stock = if chance.random_bool(0.04) { 9999 } else { recipe[resource] * chance.random_range(1..=20) };
            let mut compartment = Compartment::new(format!("R{vault}-{cell}").parse()?, stock);
            compartment.guards = if chance.random_bool(0.25) { chance.random_range(1..=9) } else { 0 };
            compartment.refills = chance.random_bool(0.1);
            compartments.push(compartment);
        }
    }
    Ok(Board::new("unseen", chance.random_range(3..=8), recipe, compartments)?)
}

/// A softmax over the sets that each seat's holdings make with a fair share of what is left.
fn formula(game: &Game, temperature: f64) -> Vec<f64> {
    let (board, state) = (game.board(), game.state());
    let turns_left = (board.turns() - game.turns().len()) as u32;
    let share = |resource| {
        let vault = board.compartments().iter().filter(|it| it.id.resource() == resource);
        let left: u32 = vault.map(|it| state.stock(it.id) * if it.refills { turns_left } else { 1 }).sum();
        f64::from(left) / game.seats() as f64
    };
    let sets = |held: &Loot| {
        let each = held.iter().map(|(it, units)| (f64::from(units) + share(it)) / f64::from(board.recipe()[it]));
        each.fold(f64::MAX, f64::min)
    };
    let sets: Vec<f64> = state.holdings().iter().map(sets).collect();
    let most = sets.iter().copied().fold(0.0, f64::max);
    in_proportion(sets.iter().map(|sets| ((sets - most) / temperature).exp()).collect())
}

fn in_proportion(weights: Vec<f64>) -> Vec<f64> {
    let total: f64 = weights.iter().sum();
    weights.into_iter().map(|weight| weight / total).collect()
}

/// The squared error of `estimate` in each game.
fn errors(games: &[Played], estimate: impl Fn(&Game, &[Option<Level>]) -> Vec<f64>) -> Vec<f64> {
    let error = |game: &Played| {
        let pairs = game.positions.iter().flat_map(|position| zip(estimate(position, &game.players), &game.shares));
        pairs.map(|(said, won)| (said - won).powi(2)).sum()
    };
    games.iter().map(error).collect()
}

fn report(title: &str, games: &[Played]) {
    let even: f64 = errors(games, |game, _| in_proportion(vec![1.0; game.seats()])).iter().sum();
    let skill = |errors: &[f64]| 1.0 - errors.iter().sum::<f64>() / even;
    let ours = errors(games, bots::chances_among);
    let temperatures = (-40..=40).map(|step| 1.1_f64.powi(step));
    let formulas = temperatures.map(|temperature| errors(games, |game, _| formula(game, temperature)));
    let best = formulas.max_by(|a, b| skill(a).total_cmp(&skill(b))).unwrap_or_default();

    let gain = skill(&ours) - skill(&best);
    let scatter: f64 =
        zip(&best, &ours).map(|(best, ours)| ((best - ours) / even - gain / games.len() as f64).powi(2)).sum();
    let bins = calibration(games);
    let miss =
        bins.iter().map(|it| (it.said - it.won).abs()).sum::<f64>() / bins.iter().map(|it| it.count).sum::<f64>();
    println!(
        "{title}, {} games: skill {:.3}, formula {:.3}, gain {gain:.3} ± {:.3}, calibrated within {:.1} points",
        games.len(),
        skill(&ours),
        skill(&best),
        1.96 * scatter.sqrt(),
        100.0 * miss,
    );
}

/// Sums over the chances that fall in one tenth of the scale.
#[derive(Clone, Copy, Default)]
struct Bin {
    count: f64,
    said: f64,
    won: f64,
}

fn calibration(games: &[Played]) -> [Bin; 10] {
    let mut bins = [Bin::default(); 10];
    for game in games {
        for (said, won) in
            game.positions.iter().flat_map(|position| zip(bots::chances_among(position, &game.players), &game.shares))
        {
            let bin = &mut bins[((said * 10.0) as usize).min(9)];
            *bin = Bin { count: bin.count + 1.0, said: bin.said + said, won: bin.won + won };
        }
    }
    bins
}

fn time(game: &Played) -> Duration {
    let start = Instant::now();
    for position in &game.positions {
        black_box(bots::chances_among(position, &game.players));
    }
    start.elapsed()
}
