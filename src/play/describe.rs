//! A saved game in a few words, for a list or a menu. Nothing pending is in it.

use crate::narrate;
use crate::raid::ranked;
use crate::store::Save;
use crate::text::counted;

#[derive(Default)]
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

pub(crate) fn describe(save: &Save) -> Description {
    let (game_title, players) = (save.kind().about().short_title, save.who_plays());
    match save {
        Save::Raid(save) => {
            let (game, agents) = (&save.raid.game, &save.raid.agents);
            let progress = match game.leaders() {
                _ if !game.is_over() => format!("turn {} of {}", game.turns().len() + 1, game.board().turns()),
                winners if winners.len() > 2 => format!("{} shared the win", winners.len()),
                winners => format!("{} won", agents.names(winners)),
            };
            let progress = match save.series.champion(&save.raid) {
                Some(champion) => format!("{} won the match", champion.name),
                None if save.series.is_a_match() && game.is_over() => {
                    format!("{progress} in game {}", save.series.played.saturating_add(1))
                }
                None if save.series.is_a_match() => {
                    format!("game {}, {progress}", save.series.played.saturating_add(1))
                }
                None => progress,
            };
            let sets: Vec<String> = ranked(game.standings()).iter().map(|(_, it)| it.sets.to_string()).collect();
            let board = game.board().name().to_owned();
            Description { game: game_title, players, progress, score: sets.join("-"), board, variant: String::new() }
        }
        Save::Nim(save) => {
            let game = &save.duel.game;
            let progress = game.winner().map_or_else(
                || format!("after {}", counted(game.moves().len(), "move", "moves")),
                |seat| format!("{} won", save.duel.players.name(seat)),
            );
            Description {
                game: game_title,
                players,
                progress,
                score: game.winner().map(|_| counted(game.moves().len(), "move", "moves")).unwrap_or_default(),
                board: narrate::nim::piles(&game.position_after(0)),
                variant: narrate::nim::title(game.position().rules()).to_owned(),
            }
        }
    }
}
