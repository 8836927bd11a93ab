//! The sets that an agent is heading for after a turn.

use super::takings::{LANES, Takings, UNITS, best_load, is_within_reach};
use super::wide::Wide;
use crate::raid::{Game, Resource};

/// When the sets are counted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// Right after this turn.
    SetsNow,
    SetsAtTheEnd,
}

/// What is known of one resource before the turn.
struct Prospect {
    recipe: f32,
    held: f32,
    /// What can still be had after this turn, if none is taken now.
    supply: f32,
    /// What one agent can lift in the turns after this one.
    lift: f32,
}

pub(super) struct Valuer {
    seat: usize,
    fair_share: f32,
    is_final: bool,
    prospects: [Prospect; 5],
}

impl Valuer {
    pub(super) fn new(game: &Game, seat: usize, aim: Aim) -> Self {
        let (board, state) = (game.board(), game.state());
        let later_turns = if aim == Aim::SetsNow { 0 } else { game.turns_left() - 1 };
        let prospect = |resource: Resource| {
            let open = board.vault(resource).filter(|it| is_within_reach(it, game.seats()));
            let supply: u32 =
                open.map(|it| if it.refills { it.stock * later_turns as u32 } else { state.stock(it.id) }).sum();
            Prospect {
                recipe: board.recipe()[resource] as f32,
                held: state.holdings()[seat][resource] as f32,
                supply: supply as f32,
                lift: best_load(resource) as f32 * later_turns as f32,
            }
        };
        Self {
            seat,
            fair_share: 1.0 / game.seats() as f32,
            is_final: aim == Aim::SetsAtTheEnd && later_turns == 0,
            prospects: Resource::ALL.map(prospect),
        }
    }

    /// The seat's holdings, with a fair share of what is left as far as that can be lifted. A soft
    /// minimum over the resources makes the scarcest count most, while the next scarcest still counts.
    pub(super) fn sets(&self, takings: &[Takings; 5]) -> Wide<LANES> {
        let (mut scarcity, mut fewest) = (Wide::ZERO, Wide::MAX);
        for (&Prospect { recipe, held, supply, lift }, takings) in self.prospects.iter().zip(takings) {
            let left = (Wide::from(supply) - Wide::of(takings[UNITS])).max(0.0);
            let sets = (Wide::of(takings[self.seat]) + held + (left * self.fair_share).min(lift)) / recipe;
            scarcity = scarcity + (Wide::ONE / (sets + 1.0)).squared().squared();
            fewest = fewest.min(sets);
        }
        let soft = Wide::ONE / scarcity.sqrt().sqrt();
        // At the end only whole sets count; the soft score just guides the search towards them.
        if self.is_final { fewest.floor() + soft * 0.05 } else { soft }
    }
}
