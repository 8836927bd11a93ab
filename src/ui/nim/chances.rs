//! Who had the win at each move of a game: a row for each player, filled where it was theirs.

use ratatui::layout::Rect;

use super::labels;
use crate::language::tr;
use crate::seats::Duel;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, Step, columns};

pub(super) const HEIGHT: u16 = 4;

/// `shown` is the move on show. A click chooses a move.
pub(super) fn draw(canvas: &mut Canvas, frame: Rect, Duel { game, players }: &Duel, shown: usize) -> Clicks<Step> {
    let mut area = canvas.panel(frame, tr!("Who had the win"));
    let names = area.cut_left(columns(players.name_width()).min(area.width / 3) + 1);
    for seat in 0..2 {
        let name = players.short_name(seat, names.width.saturating_sub(1).into());
        canvas.line(names.row(columns(seat)), labels::seat_ink(seat).text(name));
    }
    let (positions, width) = (game.moves().len() + 1, usize::from(area.width));
    let mut clicks = Clicks::none();
    for (x, column) in area.columns().enumerate() {
        let moves = x * positions / width;
        let seat = game.favourite_after(moves);
        canvas.fill(column, "·", Ink::Faint);
        canvas.fill(column.row(columns(seat)), "█", labels::seat_ink(seat));
        clicks.add(column, Step::To(moves));
    }
    let mut mark = |moves: usize, sign, ink| {
        let x = (2 * moves + 1) * width / (2 * positions);
        canvas.glyph(area.x + columns(x), area.bottom(), sign, ink);
    };
    if let Some(last) = game.last_blunder() {
        mark(last, "✗", Ink::Bad);
    }
    mark(shown, "↑", Ink::Accent);
    clicks
}
