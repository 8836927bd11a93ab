//! Many games among computer agents, and what they say about the agents and the board.

use rand::RngExt;
use rayon::prelude::*;

use crate::chance;
use crate::raid::{Board, Fate, Game, GameError, Level, MAX_SEATS, Resource};

/// Who has a seat in the arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entrant {
    Agent(Level),
    /// It sends robot N to the fullest compartment of vault N.
    ByRote,
}

/// What a number of games came to.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Findings {
    pub(crate) games: u64,
    /// One for each entrant.
    pub(crate) entrants: Vec<Record>,
    /// One for each resource.
    pub(crate) vaults: [Vault; 5],
    /// The share of games whose win was shared.
    pub(crate) ties: f64,
    /// The share of games whose winners were not the leaders before the last turn.
    pub(crate) last_turn_upsets: f64,
    /// The share of games in which some seat could not win with two turns to go.
    pub(crate) seat_out_early: f64,
    /// The share of games whose last turn had a seat that could not score, or could not win.
    pub(crate) last_turn_idle: f64,
    /// What last turns brought beside first ones, each resource counted by the recipe. `None` if those brought nothing.
    pub(crate) last_turn_haul: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Record {
    /// A win shared by k counts 1/k.
    pub(crate) win_share: f64,
    /// The 95% confidence interval of the win share.
    pub(crate) interval: (f64, f64),
    pub(crate) mean_sets: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Vault {
    /// The share of final scores that its resource capped, ties split evenly.
    pub(crate) limiting: f64,
    /// The share of games in which it ran dry.
    pub(crate) dry: f64,
    /// The mean turn, from 1, in which it did so.
    pub(crate) dry_turn: Option<f64>,
}

/// Sums over games. They are whole numbers, so the order of adding changes nothing.
#[derive(Clone, Default)]
struct Tally {
    /// In `WHOLE`s.
    wins: [u64; MAX_SEATS],
    sets: [u64; MAX_SEATS],
    /// In `WHOLE`s.
    limiting: [u64; 5],
    dry_games: [u64; 5],
    dry_turns: [u64; 5],
    ties: u64,
    upsets: u64,
    seats_out: u64,
    idle: u64,
    /// Of the first turn and of the last, in thousandths of a set.
    hauls: [u64; 2],
}

/// Can be split evenly among any number of seats or resources.
const WHOLE: u64 = 60;

/// Plays `games` games on all cores, rotating the seats, and calls `on_game` after each. `board` is given a game's seed.
pub(crate) fn run(
    board: impl Fn(u64) -> Board + Sync,
    entrants: &[Entrant],
    games: u64,
    seed: u64,
    on_game: impl Fn() + Sync,
) -> Result<Findings, GameError> {
    Game::check_seats(entrants.len())?;
    let tallies = (0..games).into_par_iter().map(|number| {
        let rotation = (number % entrants.len() as u64) as usize;
        let entrant = |seat: usize| (seat + rotation) % entrants.len();
        let seed = chance::for_decision(seed, number).random();
        let game = play(Game::new(board(seed), entrants.len())?, |seat| entrants[entrant(seat)], seed)?;
        on_game();
        Ok(Tally::of(&game, entrant))
    });
    Ok(tallies.try_reduce(Tally::default, |a, b| Ok(a.plus(&b)))?.findings(games, entrants.len()))
}

pub(super) fn play(mut game: Game, entrant: impl Fn(usize) -> Entrant, seed: u64) -> Result<Game, GameError> {
    while !game.is_over() {
        let orders = |seat| match entrant(seat) {
            Entrant::Agent(level) => super::orders(&game, seat, level, seed),
            Entrant::ByRote => Some(super::rote::orders(&game)),
        };
        game.play(&(0..game.seats()).filter_map(orders).collect::<Vec<_>>())?;
    }
    Ok(game)
}

impl Tally {
    fn of(game: &Game, entrant: impl Fn(usize) -> usize) -> Self {
        let (board, winners) = (game.board(), game.leaders());
        let is_upset = game.rewound(board.turns() - 1).leaders() != winners;
        let is_out = game.outlooks_after(board.turns().saturating_sub(2)).iter().any(|it| it.fate == Fate::CannotWin);
        let last_turn = board.turns() - 1;
        let is_idle = game.outlooks_after(last_turn).iter().any(|it| !it.can_score() || it.fate == Fate::CannotWin);
        let haul = |turn| {
            let hauls = game.hauls(turn).into_iter().flat_map(|haul| haul.iter());
            hauls.map(|(resource, units)| u64::from(1000 * units / board.recipe()[resource])).sum()
        };
        let mut tally = Self {
            idle: is_idle.into(),
            hauls: [0, last_turn].map(haul),
            ties: (winners.len() > 1).into(),
            upsets: is_upset.into(),
            seats_out: is_out.into(),
            ..Self::default()
        };
        for &seat in &winners {
            tally.wins[entrant(seat)] = WHOLE / winners.len() as u64;
        }
        for (seat, &held) in game.state().holdings().iter().enumerate() {
            tally.sets[entrant(seat)] = board.sets(held).into();
            let caps = board.shortfall(held);
            for &(resource, _) in &caps {
                tally.limiting[resource as usize] += WHOLE / caps.len() as u64;
            }
        }
        for resource in Resource::ALL {
            let is_dry = |&turns: &usize| board.vault(resource).all(|it| game.state_after(turns).stock(it.id) == 0);
            if let Some(turn) = (1..=board.turns()).find(is_dry) {
                (tally.dry_games[resource as usize], tally.dry_turns[resource as usize]) = (1, turn as u64);
            }
        }
        tally
    }

    fn plus(&self, other: &Self) -> Self {
        fn add<const N: usize>(a: [u64; N], b: [u64; N]) -> [u64; N] {
            std::array::from_fn(|index| a[index] + b[index])
        }
        Self {
            wins: add(self.wins, other.wins),
            sets: add(self.sets, other.sets),
            limiting: add(self.limiting, other.limiting),
            dry_games: add(self.dry_games, other.dry_games),
            dry_turns: add(self.dry_turns, other.dry_turns),
            ties: self.ties + other.ties,
            upsets: self.upsets + other.upsets,
            seats_out: self.seats_out + other.seats_out,
            idle: self.idle + other.idle,
            hauls: add(self.hauls, other.hauls),
        }
    }

    fn findings(&self, games: u64, seats: usize) -> Findings {
        let ratio = |part: u64, whole: u64| part as f64 / whole as f64;
        let record = |entrant: usize| {
            let win_share = ratio(self.wins[entrant], games * WHOLE);
            Record {
                win_share,
                interval: wilson_interval(win_share, games as f64),
                mean_sets: ratio(self.sets[entrant], games),
            }
        };
        let vault = |index: usize| Vault {
            limiting: ratio(self.limiting[index], games * WHOLE * seats as u64),
            dry: ratio(self.dry_games[index], games),
            dry_turn: (self.dry_games[index] > 0).then(|| ratio(self.dry_turns[index], self.dry_games[index])),
        };
        Findings {
            games,
            entrants: (0..seats).map(record).collect(),
            vaults: std::array::from_fn(vault),
            ties: ratio(self.ties, games),
            last_turn_upsets: ratio(self.upsets, games),
            seat_out_early: ratio(self.seats_out, games),
            last_turn_idle: ratio(self.idle, games),
            last_turn_haul: (self.hauls[0] > 0).then(|| ratio(self.hauls[1], self.hauls[0])),
        }
    }
}

/// Wilson's interval stays honest for few games and for shares near 0 or 1. Shared wins
/// vary less than whole ones, so it errs on the wide side.
fn wilson_interval(share: f64, games: f64) -> (f64, f64) {
    const Z: f64 = 1.96;
    let weight = Z * Z / games;
    let middle = (share + weight / 2.0) / (1.0 + weight);
    let reach = Z * ((share * (1.0 - share) + weight / 4.0) / games).sqrt() / (1.0 + weight);
    ((middle - reach).clamp(0.0, share), (middle + reach).clamp(share, 1.0))
}
