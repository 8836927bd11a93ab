//! A new game that goes on from the middle of another. It counts in nobody's record.

use crate::nim::{self, Duel};
use crate::player::Roster;
use crate::raid::{self, Agents, Orders, Raid};
use crate::store::{NimSave, RaidSave, Save};

/// The seats to propose: as they were, with a person in `seat`. Without one, whoever takes over from
/// computers alone is offered the first.
pub(crate) fn seats<L: Clone>(players: &Roster<L>, seat: Option<usize>) -> Roster<L> {
    let mut players = players.clone();
    if let Some(seat) = seat.or((!players.has_people()).then_some(0)) {
        players.set_bot(seat, None);
    }
    players
}

/// The turns that are kept when `game` is taken over after `turns`. One is always left to play.
pub(crate) fn turns_kept(game: &raid::Game, turns: usize) -> usize {
    turns.min(game.board().turns() - 1)
}

/// As `turns_kept`, for Nim.
pub(crate) fn moves_kept(game: &nim::Game, moves: usize) -> usize {
    moves.min(game.moves().len() - usize::from(game.position().is_over()))
}

/// A `draft` waits for its seat, if a person plays that.
pub(crate) fn raid(game: &raid::Game, turns: usize, agents: Agents, draft: Option<(usize, Orders)>) -> Save {
    let raid = Raid { game: game.rewound(turns_kept(game, turns)), agents };
    let mut save = RaidSave { is_taken_over: true, ..RaidSave::new(raid, None, None) };
    if let Some((seat, orders)) = draft.filter(|&(seat, _)| save.raid.agents[seat].bot.is_none()) {
        save.plans[seat].orders = orders;
    }
    Save::Raid(save)
}

pub(crate) fn nim(game: &nim::Game, moves: usize, players: Roster<nim::Level>) -> Save {
    let duel = Duel { game: game.rewound(moves_kept(game, moves)), players };
    Save::Nim(NimSave { is_taken_over: true, ..NimSave::new(duel, None) })
}
