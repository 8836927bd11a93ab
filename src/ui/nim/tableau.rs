//! The layout that playing, reviewing, replaying and practising share.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::coach::Coach;
use super::piles::Piles;
use crate::ui::kit::{Canvas, Cut, is_roomy, wrap};

const WORD_ROWS: u16 = 4;
const LEAST_SIDE_ROWS: u16 = 4;

/// Draws the piles, the coach if `has_coach`, and `words` under both. Returns the room
/// that is left beside the piles, and the first row of the words.
pub(super) fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    piles: Piles,
    has_coach: bool,
    words: Vec<Line>,
) -> (Rect, Rect) {
    let is_roomy = is_roomy(area);
    let mut foot = area.cut_bottom(WORD_ROWS).padded(2);
    let first_row = foot.row(0);
    let lines: Vec<Line> = words.into_iter().flat_map(|line| wrap(line, foot.width)).collect();
    canvas.lines(&mut foot, lines);

    let coach = has_coach.then_some(Coach { position: piles.position, play: piles.marked.map(|(play, _)| play) });
    let (coach_width, coach_height) = coach.map_or((0, 0), |coach| coach.wanted(is_roomy));
    let usual = if is_roomy { area.width / 3 } else { area.width * 9 / 20 };
    let mut side = area.cut_right(usual.max(coach_width).min(area.width.saturating_sub(piles.least_width())));
    Piles { shows_parts: has_coach && piles.position.piles().len() > 2, ..piles }.draw(canvas, area);
    if let Some(coach) = coach {
        let takes_all = coach_height.saturating_add(LEAST_SIDE_ROWS) > side.height;
        coach.draw(canvas, side.cut_top(if takes_all { side.height } else { coach_height }));
    }
    (side, first_row)
}
