//! What each seat is likely to do in the coming turn.
//!
//! A computer is foretold by letting one of its level think with other luck, and a person by their [`Character`].

use rand::RngExt;
use rayon::prelude::*;

use super::character::{Character, Evidence, Styles};
use super::expected::Expected;
use crate::bots::forecast::sample;
use crate::bots::hard::{self, Repertoires};
use crate::bots::search::pick;
use crate::bots::{easy, normal};
use crate::chance::{self, Chance};
use crate::raid::{Game, Level, Orders};

/// Who plays each seat, turn by turn up to the coming one. `None` is a person.
pub(crate) type Cast = [Vec<Option<Level>>];

/// A person is judged by this many of their last turns.
const MEMORY: usize = 3;
/// The orders that stand for a seat whose guesses cost next to nothing.
const GUESSES: usize = 96;

/// How many times each level is left to think.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    normal: usize,
    /// With none, `hard` is taken to play as it expects its own rivals to.
    hard: usize,
    repertoires: usize,
}

impl Effort {
    /// Enough to tell good orders from poor ones.
    pub(super) const ROUGH: Self = Self { normal: 8, hard: 0, repertoires: 1 };
    /// Enough to put a figure on a haul.
    pub(super) const FINE: Self = Self { normal: 20, hard: 12, repertoires: 4 };
}

/// What each seat's orders in one turn say of its player. `None` is a computer's.
pub(super) type Impressions = Vec<Option<Evidence>>;

/// Those of the last few turns of `game`.
pub(super) fn recent_impressions(game: &Game, cast: &Cast, of: &[usize], chance: &mut Chance) -> Vec<Impressions> {
    let played = game.turns().len();
    let has_a_person = |&turn: &usize| of.iter().any(|&seat| cast[turn][seat].or(cast[played][seat]).is_none());
    let turns: Vec<usize> = (played.saturating_sub(MEMORY)..played).filter(has_a_person).collect();
    side_by_side(turns.len(), chance, |index, chance| impressions(game, cast, turns[index], chance))
}

pub(super) fn impressions(game: &Game, cast: &Cast, turn: usize, chance: &mut Chance) -> Impressions {
    if cast[turn].iter().all(Option::is_some) {
        return vec![None; game.seats()];
    }
    let before = game.rewound(turn);
    let repertoires = [hard::repertoires(&before, chance)];
    let of_seat = |seat: usize| {
        let is_a_person = cast[turn][seat].is_none();
        is_a_person.then(|| Styles::of(&before, &repertoires, seat, chance).evidence(game.turns()[turn][seat]))
    };
    (0..game.seats()).map(of_seat).collect()
}

/// How far a count over a seat's guesses is too hopeful: for `normal`, for `hard`, and for a cunning person.
const DOUBT_OF_NORMAL: f32 = 0.02;
const DOUBT_OF_HARD: f32 = 0.06;
const DOUBT_OF_CUNNING: f32 = 0.18;

pub(super) struct Reading<'a> {
    game: &'a Game,
    /// For each seat that was read, orders that are equally likely.
    guesses: Vec<Vec<Orders>>,
    /// The greatest of any seat. `None` if there is a person of whom no turn has been seen.
    pub(super) doubt: Option<f32>,
    pub(super) repertoires: Vec<Repertoires>,
}

impl<'a> Reading<'a> {
    /// Reads the `seats` of `game`. `past` has the earlier turns, the last one last.
    pub(super) fn new(
        game: &'a Game,
        cast: &Cast,
        past: &[Impressions],
        seats: &[usize],
        effort: Effort,
        chance: &mut Chance,
    ) -> Self {
        let players = &cast[game.turns().len()];
        let has = |player| seats.iter().any(|&seat| players[seat] == player);
        let count = if has(None) || has(Some(Level::Hard)) { effort.repertoires } else { 1 };
        let repertoires = side_by_side(count, chance, |_, chance| hard::repertoires(game, chance));
        let count = if has(Some(Level::Normal)) { effort.normal.div_ceil(2) } else { 0 };
        let first_guesses = side_by_side(count, chance, |_, chance| normal::likely_orders(game, chance));

        let (mut guesses, mut most_doubt) = (vec![Vec::new(); game.seats()], Some(0.0));
        for &seat in seats {
            let seen: Vec<Evidence> = past.iter().rev().take(MEMORY).filter_map(|turn| turn[seat]).collect();
            let repertoire = |index: usize| &repertoires[index % repertoires.len()];
            let doubt;
            (guesses[seat], doubt) = match players[seat] {
                Some(Level::Easy) => {
                    let mut beginner = easy::Beginner::new(game, seat);
                    ((0..GUESSES).map(|_| beginner.orders(chance)).collect(), Some(0.0))
                }
                Some(Level::Normal) => {
                    let think =
                        |index: usize, chance: &mut _| normal::answer(game, seat, &first_guesses[index / 2], chance);
                    (side_by_side(effort.normal, chance, think), Some(DOUBT_OF_NORMAL))
                }
                Some(Level::Hard) if effort.hard > 0 => {
                    let think = |index, chance: &mut _| repertoire(index).orders(game, seat, chance);
                    (side_by_side(effort.hard, chance, think), Some(DOUBT_OF_HARD))
                }
                None if !seen.is_empty() => {
                    let (character, styles) =
                        (Character::shown_by(&seen), Styles::of(game, &repertoires, seat, chance));
                    let guesses = (0..GUESSES).map(|_| character.guess(game, &styles, chance));
                    (guesses.collect(), Some(DOUBT_OF_CUNNING * character.cunning()))
                }
                Some(Level::Hard) | None => {
                    let guesses = (0..GUESSES).map(|index| repertoire(index).guess(game, seat, chance));
                    (guesses.collect(), players[seat].map(|_| DOUBT_OF_HARD))
                }
            };
            most_doubt = most_doubt.zip(doubt).map(|(most, doubt)| f32::max(most, doubt));
        }
        Self { game, guesses, doubt: most_doubt, repertoires }
    }

    /// The coming turn as `seat` should see it.
    pub(super) fn expected(&self, seat: usize, chance: &mut Chance) -> Expected<'a> {
        let turns = sample(self.game, seat, hard::BATCHES, |rival| pick(&self.guesses[rival], chance));
        Expected { game: self.game, seat, turns }
    }
}

/// Does `work` so many times on all cores. Each has luck of its own, so the number of cores changes nothing.
pub(super) fn side_by_side<T: Send>(
    count: usize,
    chance: &mut Chance,
    work: impl Fn(usize, &mut Chance) -> T + Sync,
) -> Vec<T> {
    let seed = chance.random();
    (0..count).into_par_iter().map(|index| work(index, &mut chance::for_decision(seed, index as u64))).collect()
}
