//! A game of Nim at a glance, for the library.

use ratatui::layout::Rect;

use super::move_list::MoveList;
use super::piles::Piles;
use crate::narrate::nim::outcome;
use crate::seats::Duel;
use crate::ui::kit::{Canvas, Cut, Ink};

/// The piles as they stand, or as they began if the game is over, and the last moves.
pub(crate) fn preview(canvas: &mut Canvas, mut area: Rect, duel: &Duel) {
    let game = &duel.game;
    canvas.line(area.cut_top(1).padded(1), Ink::Plain.bold(outcome(duel)));
    MoveList { duel, length: game.moves().len(), reviewed: None }.draw(canvas, area.cut_right(area.width * 9 / 20));
    let shown = if game.position().is_over() { game.position_after(0) } else { game.position().clone() };
    Piles::new(&shown).draw(canvas, area);
}
