//! The parts of the planning screen between the header and the scoreboard.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::super::capacities;
use super::super::scoreboard::Scoreboard;
use super::tray;
use crate::raid::Raid;
use crate::ui::kit::{Cut, is_roomy};

pub(super) struct Areas {
    pub(super) board: Rect,
    pub(super) tray: Rect,
    pub(super) advice: Rect,
    pub(super) side: Rect,
}

impl Areas {
    /// The board is served first; the tray and the advice grow with what it can spare.
    pub(super) fn new(raid: &Raid, mut area: Rect) -> Self {
        let has_side = is_roomy(area) && area.width >= 150;
        Scoreboard::cut(raid, &mut area);
        let [main, side] =
            area.layout(&Layout::horizontal([Fill(1), Length(if has_side { capacities::WIDTH + 4 } else { 0 })]));
        let (tray_rows, advice_rows, gap) = match area.height {
            0..=15 => (2, 1, 0),
            16 => (3, 1, 0),
            17 => (3, 2, 0),
            18..=26 => (3, 2, u16::from(area.height > 18)),
            _ => (tray::DRAWN_HEIGHT, 2, 0),
        };
        let [board, tray, advice, _] =
            main.layout(&Layout::vertical([Fill(1), Length(tray_rows), Length(advice_rows), Length(gap)]));
        Self { board, tray, advice: advice.padded(1), side }
    }
}
