//! The layout that playing, reviewing, replaying and practising share.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::coach::Coach;
use super::piles::{PileClick, Piles};
use crate::ui::kit::{Canvas, Clicks, Cut, is_roomy, wrap};

const WORD_ROWS: u16 = 4;
const LEAST_SIDE_ROWS: u16 = 4;

/// What has been drawn, and what is left to fill.
pub(super) struct Drawn {
    pub(super) piles: Clicks<PileClick>,
    /// The room beside the piles.
    pub(super) side: Rect,
    pub(super) words: Rect,
}

/// Draws the piles, the coach if `has_coach`, and `words` under both.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, piles: Piles, has_coach: bool, words: Vec<Line>) -> Drawn {
    let is_roomy = is_roomy(area);
    let coach = has_coach.then_some(Coach { position: piles.position, play: piles.marked.map(|(play, _)| play) });
    let (coach_width, coach_height) = coach.map_or((0, 0), |coach| coach.wanted(is_roomy));
    let usual = if is_roomy { area.width / 3 } else { area.width * 9 / 20 };
    let side_width = usual.max(coach_width).min(area.width.saturating_sub(piles.least_width()));
    let [top, foot] = area.layout(&Layout::vertical([Fill(1), Length(WORD_ROWS)]));
    let [table, mut side] = top.layout(&Layout::horizontal([Fill(1), Length(side_width)]));

    let foot = foot.padded(2);
    canvas.lines(&mut { foot }, words.into_iter().flat_map(|line| wrap(line, foot.width)));
    if let Some(coach) = coach {
        let takes_all = coach_height.saturating_add(LEAST_SIDE_ROWS) > side.height;
        coach.draw(canvas, side.cut_top(if takes_all { side.height } else { coach_height }));
    }
    let piles = Piles { shows_parts: has_coach && piles.position.piles().len() > 2, ..piles }.draw(canvas, table);
    // The words spell the move out, so they tell a screen reader more than the piles do.
    canvas.focus(foot);
    Drawn { piles, side, words: foot }
}
