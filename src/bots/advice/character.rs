//! How a person plays, to judge by their past turns.

use std::array::from_fn;
use std::iter::zip;

use rand::RngExt;

use crate::bots::changes::Changes;
use crate::bots::hard::Repertoires;
use crate::bots::rote;
use crate::bots::search::{pick, scatter};
use crate::chance::Chance;
use crate::raid::{Game, Orders, Robot};

/// A way of playing.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// To repeat the last turn.
    Habit,
    /// The same, but in each vault's fullest compartment.
    Rote,
    /// To go for what one lacks.
    Naive,
    /// To answer those who do.
    Answering,
    /// To answer everyone's answers.
    Settled,
    Random,
}

/// Each in its order, with how common it is taken to be.
const STYLES: [(Style, f32); 6] = [
    (Style::Habit, 0.04),
    (Style::Rote, 0.06),
    (Style::Naive, 0.15),
    (Style::Answering, 0.3),
    (Style::Settled, 0.4),
    (Style::Random, 0.05),
];

type ByStyle<T> = [T; STYLES.len()];

/// How often a robot goes where its owner's style would never send it.
const STRAY: f32 = 0.25;
/// How often a person leaves the style that they have shown.
const FICKLE: f32 = 0.05;
const RANDOM_ORDERS: usize = 96;

/// Some orders for one seat in each style.
pub(super) struct Styles {
    orders: ByStyle<Vec<Orders>>,
    /// The places that a robot can be in.
    places: usize,
    is_first_turn: bool,
}

impl Styles {
    pub(super) fn of(game: &Game, repertoires: &[Repertoires], seat: usize, chance: &mut Chance) -> Self {
        let last = game.turns().last().map_or_else(|| rote::orders(game), |turn| turn[seat]);
        let to_the_fullest =
            last.placements().fold(last, |it, (robot, id)| it.with(robot, game.fullest(id.resource())));
        let all = |part: fn(&Repertoires) -> &Vec<Vec<Orders>>| {
            repertoires.iter().flat_map(|it| part(it)[seat].clone()).collect()
        };
        let orders = STYLES.map(|(style, _)| match style {
            Style::Habit => vec![last],
            Style::Rote => vec![to_the_fullest],
            Style::Naive => all(|it| &it.naive),
            Style::Answering => all(|it| &it.answering),
            Style::Settled => all(|it| &it.settled),
            Style::Random => (0..RANDOM_ORDERS).map(|_| scatter(game, chance)).collect(),
        });
        Self { orders, places: game.board().compartments().len() + 1, is_first_turn: game.turns().is_empty() }
    }

    /// How well each style foretold `played`.
    pub(super) fn evidence(&self, played: Orders) -> Evidence {
        let mut evidence = self.orders.each_ref().map(|style| {
            let foretold = |robot| {
                let hits = style.iter().filter(|it| it.target(robot) == played.target(robot)).count();
                (1.0 - STRAY) * hits as f32 / style.len() as f32 + STRAY / self.places as f32
            };
            // Robots travel together, so eight of them tell only as much as four.
            Robot::ALL.map(foretold).iter().product::<f32>().sqrt()
        });
        // Any first turn may be the start of a habit.
        if self.is_first_turn {
            let usual: f32 = zip(STYLES, evidence).map(|((_, share), evidence)| share * evidence).sum();
            [Style::Habit, Style::Rote].into_iter().for_each(|it| evidence[it as usize] = usual);
        }
        Evidence(evidence)
    }
}

/// What one turn says for each style.
#[derive(Clone, Copy)]
pub(super) struct Evidence(ByStyle<f32>);

/// How likely a person is to play in each style.
pub(super) struct Character(ByStyle<f32>);

impl Character {
    pub(super) fn shown_by(turns: &[Evidence]) -> Self {
        let usual = STYLES.map(|(_, share)| share);
        let shown = turns.iter().fold(usual, |weights, Evidence(evidence)| {
            let weights: ByStyle<f32> = from_fn(|style| weights[style] * evidence[style]);
            weights.map(|weight| weight / weights.iter().sum::<f32>())
        });
        Self(from_fn(|style| (1.0 - FICKLE) * shown[style] + FICKLE * usual[style]))
    }

    /// How likely they are to see a rival's best orders coming.
    pub(super) fn cunning(&self) -> f32 {
        zip(STYLES, self.0).filter(|&((style, _), _)| style == Style::Settled).map(|(_, weight)| weight).sum()
    }

    /// Orders that they may give. Nobody thinks just as a computer does, so a thinker's are changed a little.
    pub(super) fn guess(&self, game: &Game, styles: &Styles, chance: &mut Chance) -> Orders {
        let mut mark = chance.random::<f32>();
        let is_reached = |weight: &f32| {
            mark -= weight;
            mark < 0.0
        };
        let index = self.0.iter().position(is_reached).unwrap_or(0);
        let (orders, changes) = (&styles.orders[index], Changes::new(game));
        let count = match STYLES[index].0 {
            Style::Habit | Style::Rote | Style::Naive | Style::Random => 0,
            Style::Answering => chance.random_range(0..=1),
            Style::Settled => chance.random_range(0..=2),
        };
        (0..count).fold(pick(orders, chance), |guess, _| changes.any(guess, orders, chance))
    }
}
