//! Fits the blend of the two networks to games among agents of all levels.

use std::iter::zip;

use anyhow::Result;
use rand::RngExt;
use rayon::prelude::*;

use super::SEED;
use super::tables::{BuiltIn, mixed_table};
use crate::bots::arena::{self, Entrant};
use crate::bots::estimate::blend::{TERMS, Terms, terms, weighed};
use crate::bots::estimate::network::ONE;
use crate::chance;
use crate::raid::{Fate, Game, Level};

/// The numbers of its games, which come after those of the networks.
const GAMES: std::ops::Range<u64> = 10_000..13_000;
/// From this one on, `normal` plays in place of `hard`. Such games are quick, and are the ones that stand for people.
const FIRST_WITHOUT_HARD: u64 = 11_500;
const STEPS: usize = 3000;
const RATE: f32 = 0.2;

/// The seats that can still win a position, and the share of the win that each went on to get.
type Example = (Vec<Terms>, Vec<f32>);

/// The weights for the networks that this build has.
pub(crate) fn blend(boards: BuiltIn) -> Result<Vec<i16>> {
    let play = |number| {
        let chance = &mut chance::for_decision(SEED, number);
        let (game, mut levels) = mixed_table(boards, chance)?;
        if number >= FIRST_WITHOUT_HARD {
            levels.iter_mut().filter(|it| **it == Level::Hard).for_each(|it| *it = Level::Normal);
        }
        Ok((arena::play(game, |seat| Entrant::Agent(levels[seat]), chance.random())?, levels))
    };
    Ok(fitted_to(&GAMES.into_par_iter().map(play).collect::<Result<Vec<_>>>()?))
}

/// By gradient descent on the cross-entropy.
fn fitted_to(games: &[(Game, Vec<Level>)]) -> Vec<i16> {
    let examples: Vec<Example> = games.iter().flat_map(|(game, levels)| examples(game, levels)).collect();
    let mut weights = [0.0; TERMS];
    for _ in 0..STEPS {
        let mut gradient = [0.0; TERMS];
        for (seats, won) in &examples {
            for (terms, error) in zip(seats, zip(weighed(seats, weights), won).map(|(said, won)| said - won)) {
                zip(&mut gradient, terms).for_each(|(slope, term)| *slope += error * term);
            }
        }
        zip(&mut weights, gradient).for_each(|(weight, slope)| *weight -= RATE * slope / examples.len() as f32);
    }
    weights.map(|weight| (weight * ONE).round() as i16).to_vec()
}

fn examples(game: &Game, levels: &[Level]) -> Vec<Example> {
    let (winners, players) = (game.leaders(), levels.iter().copied().map(Some).collect::<Vec<_>>());
    let example = |position: Game| {
        let seats = zip(terms(&position, &players), position.outlooks()).enumerate();
        let contenders = seats.filter(|(_, (_, outlook))| outlook.fate != Fate::CannotWin);
        contenders.map(|(seat, (terms, _))| (terms, f32::from(winners.contains(&seat)) / winners.len() as f32)).unzip()
    };
    (0..game.turns().len()).map(|turns| game.rewound(turns)).filter(|it| !it.is_decided()).map(example).collect()
}
