//! Fictitious play: every seat in turn answers what the others have answered so far.

use rand::RngExt;

use super::forecast::sample;
use super::normal;
use super::race::Race;
use super::search::{improve, pick, scatter};
use super::winning::{Insight, forecast};
use crate::chance::Chance;
use crate::raid::{Game, Orders};

const FIRST_ANSWERS: usize = 3;
const BATCHES: usize = 2;

/// An answer starts from the best of so many earlier ones.
const STARTS: usize = 4;
const TRIES: usize = 150;
const PATIENCE: f32 = 0.5;

/// How often a rival is taken not to help against guards, so that the seats do not all count on one another.
const DISTRUST: f32 = 0.2;

/// Each seat's answers, the earliest first.
pub(super) struct Answers(Vec<Vec<Orders>>);

impl Answers {
    /// The first answers are those of a `normal` agent to `guesses`.
    pub(super) fn new(game: &Game, guesses: &[Vec<Orders>], chance: &mut Chance) -> Self {
        let first = |seat: usize| {
            let mut forecast = normal::forecast(game, seat, guesses, BATCHES, chance);
            (0..FIRST_ANSWERS).map(|_| improve(&mut forecast, scatter(game, chance), chance).0).collect()
        };
        Self((0..game.seats()).map(first).collect())
    }

    pub(super) fn play(&mut self, game: &Game, insight: Insight, rounds: usize, chance: &mut Chance) {
        for seat in (0..game.seats()).cycle().take(rounds * game.seats()) {
            let turns = sample(game, seat, BATCHES, |rival| {
                let orders = pick(self.settled(rival), chance);
                if chance.random::<f32>() < DISTRUST { normal::without_help(game, orders) } else { orders }
            });
            let mut forecast = forecast(game, insight, seat, &turns);
            let mut race = Race::new(&mut forecast, pick(&self.0[seat], chance), PATIENCE);
            for _ in 1..STARTS {
                race.enter(pick(&self.0[seat], chance));
            }
            let answer = race.finish(TRIES, &self.0.concat(), chance);
            self.0[seat].push(answer);
        }
    }

    /// The answers of `seat` without the first quarter, which met rivals who had hardly thought.
    pub(super) fn settled(&self, seat: usize) -> &[Orders] {
        let answers = &self.0[seat];
        &answers[answers.len() / 4..]
    }
}
