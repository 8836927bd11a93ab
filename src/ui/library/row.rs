//! One game in the library's list.

use ratatui::layout::Rect;

use crate::play::library::{Row, Status, Summary};
use crate::text;
use crate::ui::kit::{Canvas, Cut, Ink, width};
use crate::ui::widgets::list::{self, short_title_width};

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, row: &Row, is_chosen: bool) {
    list::pointer(canvas, &mut area, is_chosen);
    let Some(Summary { date: played, name: called, about, status, .. }) = row.summary() else { return };
    let ink = match status {
        Status::Finished => Ink::Plain,
        Status::Unfinished => Ink::Good,
        Status::Damaged => Ink::Bad,
    };
    // A narrow list has no room for the time of day.
    let date = area.cut_left(if area.width >= 100 { 18 } else { 11 });
    canvas.line(Rect { width: date.width.saturating_sub(1), ..date }, Ink::Muted.text(played));
    canvas.line(area.cut_left(short_title_width()), about.game);
    let fitted = |words: &str, place: Rect| text::shortened(words, place.width.saturating_sub(1).into());
    let name = area.cut_left(area.width * 2 / 5);
    let shown = fitted(called, name);
    canvas.line(name, if is_chosen { Ink::Accent.bold(shown) } else { Ink::Plain.text(shown) });
    if *status != Status::Damaged {
        let board = area.cut_right((area.width / 4).max(8));
        canvas.line(board, Ink::Muted.text(text::shortened(&about.board, board.width.into())));
        let score = area.cut_right((width(&about.score) + 2).min(area.width * 3 / 5));
        canvas.line(score, Ink::Plain.bold(fitted(&about.score, score)));
    }
    canvas.line(area, ink.text(fitted(&about.progress, area)));
}
