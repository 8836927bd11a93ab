//! What the outcome of a turn is worth to a seat that plays to win.

use super::estimate::{Estimator, Network};
use super::forecast::Forecast;
use super::takings::{LANES, Takings};
use super::value::{Aim, Valuer};
use super::wide::Wide;
use crate::raid::{Game, MAX_SEATS, Orders};

/// How many sets a lead may swing by with one turn to go, and how blurred the finish line is.
const DOUBT: f32 = 0.5;
const FINAL_DOUBT: f32 = 0.3;

/// What a point of lead and a set are worth beside the whole win, so that a game which is as good
/// as won or lost is still played well.
const LEAD: f32 = 0.003;
const SET: f32 = 0.005;

/// How the seats are rated after a turn.
#[derive(Clone, Copy)]
pub(super) enum Insight<'a> {
    /// By the sets that they are heading for with a fair share of what is left.
    RuleOfThumb,
    Fitted(&'a Network),
}

/// A forecast of `seat`'s share of the win.
pub(super) fn forecast<'a>(game: &'a Game, insight: Insight<'a>, seat: usize, turns: &[Vec<Orders>]) -> Forecast<'a> {
    let later_turns = game.turns_left() - 1;
    match insight {
        Insight::Fitted(network) if later_turns > 0 => {
            let (estimator, valuer) =
                (Estimator::new(network, game, later_turns), Valuer::new(game, seat, Aim::SetsAtTheEnd));
            Forecast::new(game, seat, turns, move |takings| {
                worth(&estimator.ratings(takings)[..game.seats()], seat) + valuer.sets(takings) * SET
            })
        }
        Insight::Fitted(_) | Insight::RuleOfThumb => Forecast::new(game, seat, turns, by_rule_of_thumb(game, seat)),
    }
}

/// `seat`'s share of the win after some takings.
pub(super) fn by_rule_of_thumb(game: &Game, seat: usize) -> impl Fn(&[Takings; 5]) -> Wide<LANES> + use<> {
    let later_turns = game.turns_left() - 1;
    let valuers: Vec<Valuer> = (0..game.seats()).map(|seat| Valuer::new(game, seat, Aim::SetsAtTheEnd)).collect();
    let doubt = if later_turns == 0 { FINAL_DOUBT } else { DOUBT * (later_turns as f32).sqrt() };
    move |takings| {
        let mut ratings = [Wide::ZERO; MAX_SEATS];
        for (rating, valuer) in ratings.iter_mut().zip(&valuers) {
            *rating = valuer.sets(takings) * (1.0 / doubt);
        }
        worth(&ratings[..valuers.len()], seat)
    }
}

fn worth(ratings: &[Wide<LANES>], seat: usize) -> Wide<LANES> {
    let (mut odds_against, mut lead) = (Wide::ZERO, Wide::ZERO);
    for (_, &rival) in ratings.iter().enumerate().filter(|&(other, _)| other != seat) {
        odds_against = odds_against + (rival - ratings[seat]).growth();
        lead = lead + ratings[seat] - rival;
    }
    Wide::ONE / (odds_against + 1.0) + lead * (LEAD / (ratings.len() - 1) as f32)
}
