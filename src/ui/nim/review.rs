//! One move of a game on show, with its verdict and what would have won.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::move_list::MoveList;
use super::piles::Piles;
use super::{labels, tableau};
use crate::narrate::nim as phrases;
use crate::nim::Duel;
use crate::ui::kit::Canvas;

/// Draws move `index` marked, its stones `leaving` from 0 to 1.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, duel: &Duel, index: usize, leaving: f32, has_coach: bool) {
    let game = &duel.game;
    let (position, play) = (game.position_after(index), game.moves().get(index).copied());
    let words = match play.zip(game.verdicts().get(index)) {
        Some((play, &verdict)) => {
            let (sign, ink) = labels::verdict(verdict);
            let headline = vec![
                labels::name(duel, index),
                format!(" takes {}  ", phrases::taking(play)).into(),
                ink.chip(format!(" {sign} {verdict} ")),
            ];
            vec![Line::from(headline), phrases::comment(&position, play, verdict).into()]
        }
        None => vec![phrases::outcome(duel).into()],
    };
    let marked = play.map(|play| (play, labels::seat_ink(index)));
    let piles = Piles { started_at: game.position_after(0).largest(), marked, leaving, ..Piles::new(&position) };
    let (side, _) = tableau::draw(canvas, area, piles, has_coach, words);
    MoveList { duel, length: game.moves().len(), reviewed: Some(index) }.draw(canvas, side);
}
