//! A saved game in a few words, for a list or a menu. Nothing pending is in it.

use crate::narrate;
use crate::store::Save;
use crate::text::counted;

pub(crate) struct Description {
    pub(crate) game: &'static str,
    pub(crate) players: String,
    /// How far it has come, or who won.
    pub(crate) progress: String,
    /// A raid's board, or the kind of Nim.
    pub(crate) variant: String,
}

impl Description {
    /// "Raid, turn 2 of 5: Ann and Bo".
    pub(crate) fn in_a_line(&self) -> String {
        format!("{}, {}: {}", self.game, self.progress, self.players)
    }
}

pub(crate) fn describe(save: &Save) -> Description {
    let (players, progress, variant) = match save {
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
            (agents.names(0..agents.len()), progress, game.board().name().to_owned())
        }
        Save::Nim(save) => {
            let (game, players) = (&save.duel.game, &save.duel.players);
            let progress = game.winner().map_or_else(
                || format!("after {}", counted(game.moves().len(), "move", "moves")),
                |seat| format!("{} won", players.name(seat)),
            );
            (players.names(0..2), progress, narrate::nim::title(game.position().rules()).to_owned())
        }
    };
    Description { game: save.kind().about().short_title, players, progress, variant }
}
