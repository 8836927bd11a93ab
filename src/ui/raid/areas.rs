//! The parts of the table under the header. They are the same from the curtain to the summary,
//! so a compartment never moves.

use ratatui::layout::Rect;

use super::scoreboard::Scoreboard;
use crate::seats::Raid;
use crate::ui::kit::Cut;

/// The rows that a built-in board needs.
const LEAST_BOARD: u16 = 12;

pub(super) struct Areas {
    pub(super) board: Rect,
    /// What belongs to the phase: the curtain, the tray, the list of fights, a story.
    pub(super) desk: Rect,
    /// All of it, to draw the scoreboard at its foot.
    pub(super) whole: Rect,
}

impl Areas {
    /// The board is served first, and the desk grows with what it can spare.
    pub(super) fn new(raid: &Raid, whole: Rect) -> Self {
        let mut board = whole;
        Scoreboard::cut(raid, &mut board);
        let desk = board.cut_bottom(match board.height {
            // The replay's timeline leaves six agents this much.
            14 => 2,
            room @ ..=28 => room.saturating_sub(LEAST_BOARD).clamp(3, 7),
            29..=32 => 10,
            _ => 11,
        });
        Self { board, desk, whole }
    }

    /// The areas of a screen that has yet to cut off its header.
    pub(super) fn of_screen(raid: &Raid, mut screen: Rect) -> Self {
        screen.cut_top(1);
        Self::new(raid, screen)
    }
}
