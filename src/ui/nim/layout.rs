//! The layout that playing, reviewing, replaying and practising share.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::coach::{Coach, Role};
use super::piles::{PileClick, Piles};
use crate::narrate::nim::Terms;
use crate::ui::kit::{Canvas, Clicks, Cut, columns, is_roomy, wrap};

const LEAST_WORD_ROWS: u16 = 4;
const MOST_WORD_ROWS: u16 = 8;
const LEAST_SIDE_ROWS: u16 = 4;
/// What a large window keeps under the coach.
const ROOMY_SIDE_ROWS: u16 = 8;

/// What has been drawn, and what is left to fill.
pub(super) struct Drawn {
    pub(super) piles: Clicks<PileClick>,
    /// The room beside the piles.
    pub(super) side: Rect,
    pub(super) words: Rect,
    /// The rows that the first of the words' lines has been wrapped to.
    headline_rows: u16,
}

impl Drawn {
    /// The room of the words after their first line.
    pub(super) fn under_headline(&self) -> Rect {
        let mut words = self.words;
        words.cut_top(self.headline_rows);
        words
    }
}

/// Draws the piles, a coach if there are terms for one, and `words` under both.
pub(super) fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    piles: Piles,
    coach: Option<(Terms, Role)>,
    words: Vec<Line>,
) -> Drawn {
    let is_roomy = is_roomy(area);
    let wrapped: Vec<_> = words.into_iter().map(|line| wrap(line, area.width.saturating_sub(4))).collect();
    let (headline_rows, lines) = (columns(wrapped.first().map_or(0, Vec::len)), wrapped.concat());
    let foot = area.cut_bottom(columns(lines.len()).clamp(LEAST_WORD_ROWS, MOST_WORD_ROWS)).padded(2);
    canvas.lines(&mut { foot }, lines);

    // Beside an answer that has been given, nothing needs to stand under the coach.
    let keeps_room = is_roomy && (piles.cursor.is_some() || matches!(coach, Some((_, Role::Adviser))));
    let coach = coach.map(|(terms, role)| Coach::of(&piles, terms, role));
    let usual = if is_roomy && coach.is_none() { area.width / 3 } else { area.width * 9 / 20 };
    let room = Size::new(usual, area.height.saturating_sub(if keeps_room { ROOMY_SIDE_ROWS } else { 0 }));
    let wanted = coach.map_or(Size::ZERO, |coach| coach.wanted(room));
    let mut side = area.cut_right(usual.max(wanted.width).min(area.width.saturating_sub(piles.least_width())));

    let mut clicks = Piles { shows_parts: piles.shows_parts || coach.is_some_and(|it| it.shows_columns()), ..piles }
        .draw(canvas, area);
    if let Some(coach) = coach {
        let rows = if wanted.height > room.height && is_roomy { room.height } else { wanted.height };
        let takes_all = rows.saturating_add(LEAST_SIDE_ROWS) > side.height;
        clicks.extend(coach.draw(canvas, side.cut_top(if takes_all { side.height } else { rows })).map(PileClick::Aim));
    }
    // The words spell the move out, so they tell a screen reader more than the piles do.
    canvas.focus(foot);
    Drawn { piles: clicks, side, words: foot, headline_rows }
}
