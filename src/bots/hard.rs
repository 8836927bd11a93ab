//! An agent that plays to win, against rivals of unknown skill.
//!
//! It works out by fictitious play what rivals who go by a rule of thumb will do, and blends in
//! simpler ways of thinking. It answers that blend with more insight than it grants them: it judges
//! each outcome by the fitted estimate. Fictitious play settles elsewhere each time, so it is hard to read.

use rand::RngExt;

use super::estimate::Network;
use super::fictitious::Answers;
use super::forecast::{Forecast, sample};
use super::normal::likely_orders;
use super::race::Race;
use super::search::pick;
use super::winning::{Insight, forecast};
use crate::chance::Chance;
use crate::raid::{Game, Orders, Robot};

/// One run of fictitious play finds only some of the good orders, however long it is.
const RUNS: usize = 2;
const ROUNDS: usize = 10;

pub(super) const BATCHES: usize = 12;
const RACES: usize = 2;
const TRIES: usize = 300;
const PATIENCE: f32 = 1.0;

/// How often a rival is taken to go for what it lacks, and to answer those who do.
const NAIVE: f32 = 0.03;
const ANSWERING: f32 = 0.35;
/// Head to head, counting on a simple rival gains little, and a strong one punishes it.
const ANSWERING_HEAD_TO_HEAD: f32 = 0.17;
/// Rivals who answer differ widely, so their sample is widened with answers to this many new guesses.
const FRESH_GUESSES: usize = 2;

/// What each seat may do, from the simplest way of thinking to the deepest.
pub(super) struct Repertoires {
    pub(super) naive: Vec<Vec<Orders>>,
    pub(super) answering: Vec<Vec<Orders>>,
    pub(super) settled: Vec<Vec<Orders>>,
}

pub(super) fn orders(game: &Game, seat: usize, chance: &mut Chance) -> Orders {
    repertoires(game, chance).orders(game, seat, chance)
}

impl Repertoires {
    pub(super) fn orders(&self, game: &Game, seat: usize, chance: &mut Chance) -> Orders {
        let expected = sample(game, seat, BATCHES, |rival| self.guess(game, rival, chance));
        self.answer(game, seat, &expected, chance)
    }

    /// Orders that `rival` may give, if nothing is known of its skill.
    pub(super) fn guess(&self, game: &Game, rival: usize, chance: &mut Chance) -> Orders {
        let answering_share = if game.seats() == 2 { ANSWERING_HEAD_TO_HEAD } else { ANSWERING };
        match (game.turns().last(), chance.random::<f32>()) {
            (Some(last), _) if chance.random::<f32>() < habit(game, rival) => last[rival],
            (_, depth) if depth < NAIVE => pick(&self.naive[rival], chance),
            (_, depth) if depth < NAIVE + answering_share => pick(&self.answering[rival], chance),
            _ => pick(&self.settled[rival], chance),
        }
    }

    /// The best orders for `seat` against the `expected` turns, which are equally likely.
    pub(super) fn answer(&self, game: &Game, seat: usize, expected: &[Vec<Orders>], chance: &mut Chance) -> Orders {
        let network = Network::ruthless();
        // With only rivals left to hold back, the estimate hardly tells a block from idle orders.
        let insight = if game.can_score(seat) { Insight::Fitted(&network) } else { Insight::RuleOfThumb };
        let mut forecast = forecast(game, insight, seat, expected);
        best_answer(&mut forecast, &self.settled[seat], &self.settled.concat(), chance)
    }
}

pub(super) fn repertoires(game: &Game, chance: &mut Chance) -> Repertoires {
    let collect = |lists: &mut [Vec<Orders>], answers: &Answers| {
        for (seat, list) in lists.iter_mut().enumerate() {
            list.extend(answers.settled(seat));
        }
    };
    let naive = likely_orders(game, chance);
    let mut answering = vec![Vec::new(); game.seats()];
    let mut settled = answering.clone();
    for _ in 0..FRESH_GUESSES {
        collect(&mut answering, &Answers::new(game, &likely_orders(game, chance), chance));
    }
    for _ in 0..RUNS {
        let mut answers = Answers::new(game, &naive, chance);
        collect(&mut answering, &answers);
        answers.play(game, Insight::RuleOfThumb, ROUNDS, chance);
        collect(&mut settled, &answers);
    }
    Repertoires { naive, answering, settled }
}

/// Improves the best few of `starts`, and keeps the one that ends best.
fn best_answer(forecast: &mut Forecast, starts: &[Orders], models: &[Orders], chance: &mut Chance) -> Orders {
    let mut ranked: Vec<(Orders, f32)> = starts.iter().map(|&orders| (orders, forecast.value(orders))).collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    ranked.dedup();
    let improved = ranked.into_iter().take(RACES).map(|(start, _)| {
        let orders = Race::new(forecast, start, PATIENCE).finish(TRIES, models, chance);
        (orders, forecast.value(orders))
    });
    improved.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(orders, _)| orders).unwrap_or_default()
}

/// How likely `seat` is to repeat its last orders, to judge by how much it repeated before.
fn habit(game: &Game, seat: usize) -> f32 {
    let [.., before, last] = game.turns() else { return 0.0 };
    let kept = Robot::ALL.iter().filter(|&&robot| before[seat].target(robot) == last[seat].target(robot));
    let share = kept.count() as f32 / Robot::ALL.len() as f32;
    0.6 * share * share * share
}
