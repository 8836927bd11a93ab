//! A new game that goes on from the middle of another. It counts in nobody's record.

use super::SavedGame;
use crate::language::tr;
use crate::nim::{self, Help};
use crate::raid::{self, Orders};
use crate::seats::{Agents, Duel, Raid, Roster};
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
fn turns_kept(game: &raid::Game, turns: usize) -> usize {
    turns.min(game.board().turns() - 1)
}

/// As `turns_kept`, for Nim.
fn moves_kept(game: &nim::Game, moves: usize) -> usize {
    moves.min(game.moves().len() - usize::from(game.position().is_over()))
}

/// Where the new game begins, as a sentence.
pub(crate) fn raid_start(game: &raid::Game, turns: usize) -> String {
    tr!("A new game starts at turn {turn}.", turn = turns_kept(game, turns) + 1)
}

pub(crate) fn nim_start(game: &nim::Game, moves: usize) -> String {
    tr!("A new game starts before move {number}.", number = moves_kept(game, moves) + 1)
}

/// A `draft` waits for its seat, if a person plays that.
pub(crate) fn raid(game: &raid::Game, turns: usize, agents: Agents, draft: Option<(usize, Orders)>) -> SavedGame {
    let raid = Raid::of(game.rewound(turns_kept(game, turns)), agents);
    let mut save = RaidSave { is_taken_over: true, ..RaidSave::new(raid, None, None) };
    if let Some((seat, orders)) = draft.filter(|&(seat, _)| save.raid.agents[seat].bot.is_none()) {
        save.plans[seat].orders = orders;
    }
    Save::Raid(save).into()
}

/// `help` is what was had in `game`.
pub(crate) fn nim(game: &nim::Game, help: Option<[Help; 2]>, moves: usize, players: Roster<nim::Level>) -> SavedGame {
    let whole = NimSave { help, ..NimSave::new(Duel { game: game.clone(), players }, None) };
    Save::Nim(whole.taken_over(moves_kept(game, moves))).into()
}
