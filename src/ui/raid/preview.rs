//! A raid at a glance, for the library.

use ratatui::layout::Rect;

use super::areas::LEAST_BOARD;
use super::board::BoardView;
use super::scoreboard::Scoreboard;
use crate::analysis::highlights;
use crate::language::tr;
use crate::narrate::raid::{highlight, outcome};
use crate::seats::Raid;
use crate::ui::kit::{Canvas, Cut, Ink, columns, wrap};

/// The scoreboard, and above it the best moments so far and the board, as far as they fit.
pub(crate) fn preview(canvas: &mut Canvas, mut area: Rect, raid: &Raid) {
    let game = &raid.game;
    Scoreboard::of(raid).draw(canvas, Scoreboard::cut(raid, &mut area));
    let about = vec![
        Ink::Plain.bold(outcome(raid)),
        Ink::Muted.text(format!(" {}", tr!("Board: {board}", board = game.board().shown_name()))),
    ];
    canvas.line(area.cut_top(1).padded(1), about);
    for moment in highlights::of(game) {
        let lines = wrap(Ink::Muted.text(highlight(moment, &raid.agents)), area.width - 2);
        if lines.len() <= area.height.into() {
            canvas.lines(&mut area.cut_top(columns(lines.len())).padded(1), lines);
        }
    }
    if area.height >= LEAST_BOARD {
        BoardView::new(game.board(), &|id| game.state().stock(id)).draw(canvas, area);
    }
}
