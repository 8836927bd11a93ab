//! The parts of the desk while an agent plans.

use ratatui::layout::Rect;

use super::super::capacities;
use super::tray;
use crate::ui::kit::Cut;

/// The width that the tray needs.
const TRAY_WIDTH: u16 = 80;
const PAST_WIDTH: u16 = 50;

pub(super) struct Desk {
    pub(super) tray: Rect,
    pub(super) advice: Rect,
    /// Panels for a large window, and empty in any other.
    pub(super) past: Rect,
    pub(super) capacities: Rect,
}

impl Desk {
    pub(super) fn new(mut desk: Rect) -> Self {
        let mut panel = |width, rows| {
            desk.cut_right(if desk.width >= TRAY_WIDTH + width && desk.height >= rows { width } else { 0 })
        };
        let past = panel(PAST_WIDTH, capacities::HEIGHT + 1);
        let capacities = panel(capacities::WIDTH + 4, capacities::HEIGHT + 2);
        let tray = desk.cut_top(match desk.height {
            0..=5 => 2,
            6..=9 => 3,
            _ => tray::DRAWN_HEIGHT,
        });
        Self { tray, advice: desk.cut_bottom(4).padded(1), past, capacities }
    }
}
