//! A saved game in a few words, for a list or a menu. Nothing pending is in it.

use crate::language::tr;
use crate::narrate;
use crate::narrate::count;
use crate::raid::ranked;
use crate::store::Save;

#[derive(Clone, Default)]
pub(crate) struct Description {
    pub(crate) game: &'static str,
    pub(crate) players: String,
    /// How far it has come, or who won.
    pub(crate) progress: String,
    /// A raid's sets, the best first, or the length of a finished game of Nim.
    pub(crate) score: String,
    /// A raid's board, or the piles at the start.
    pub(crate) board: String,
    /// The kind of Nim.
    pub(crate) variant: String,
}

impl Description {
    /// "Raid, turn 2 of 5: Ann and Bo".
    pub(crate) fn in_a_line(&self) -> String {
        format!("{}, {}: {}", self.game, self.progress, self.players)
    }
}

pub(super) fn describe(save: &Save) -> Description {
    let (game_title, players) = (save.kind().about().short_title, save.who_plays());
    match save {
        Save::Raid(save) => {
            let (game, agents) = (&save.raid.game, &save.raid.agents);
            let progress = match game.leaders() {
                _ if !game.is_over() => {
                    tr!("turn {turn} of {turns}", turn = game.turns().len() + 1, turns = game.board().turns())
                }
                winners if winners.len() > 2 => tr!("{winners} shared the win", winners = winners.len()),
                winners => {
                    tr!("{names} won" | "{names} won" % winners.len(), names = agents.names(winners.iter().copied()))
                }
            };
            let progress = match save.series.champion(&save.raid) {
                Some(champion) => tr!("{name} won the match", name = champion),
                None if save.series.is_a_match() && game.is_over() => {
                    tr!("{progress} in game {game}", progress, game = save.series.played.saturating_add(1))
                }
                None if save.series.is_a_match() => {
                    tr!("game {game}, {progress}", game = save.series.played.saturating_add(1), progress)
                }
                None => progress,
            };
            let sets: Vec<String> = ranked(game.standings()).iter().map(|(_, it)| it.sets.to_string()).collect();
            let board = game.board().shown_name().to_owned();
            Description { game: game_title, players, progress, score: sets.join("-"), board, variant: String::new() }
        }
        Save::Nim(save) => {
            let game = &save.duel.game;
            let progress = game.winner().map_or_else(
                || tr!("after {n} move" | "after {n} moves" % game.moves().len()),
                |seat| tr!("{names} won" | "{names} won" % 1, names = save.duel.players.name(seat)),
            );
            Description {
                game: game_title,
                players,
                progress,
                score: game.winner().map(|_| count::moves(game.moves().len())).unwrap_or_default(),
                board: narrate::nim::piles(&game.position_after(0)),
                variant: narrate::nim::title(game.position().rules()).to_owned(),
            }
        }
    }
}
