//! The parts of the table under the header. They are the same from the curtain to the summary,
//! so a compartment never moves.

use ratatui::layout::Rect;

use super::scoreboard::Scoreboard;
use crate::seats::Raid;
use crate::ui::kit::Cut;

/// The rows that a built-in board needs, and those in which its stocks are large numbers.
pub(super) const LEAST_BOARD: u16 = 12;
const GOOD_BOARD: u16 = 21;

#[derive(Clone, Copy)]
pub(super) struct Areas {
    pub(super) board: Rect,
    /// What belongs to the phase: the curtain, the tray, a headline, a story.
    pub(super) desk: Rect,
    pub(super) scoreboard: Rect,
}

impl Areas {
    /// The board is served first, and the desk grows with what it can spare.
    pub(super) fn new(raid: &Raid, mut board: Rect) -> Self {
        let scoreboard = Scoreboard::cut(raid, &mut board);
        let desk = board.cut_bottom(match board.height {
            // The desk gives up its third row only where that keeps the board on one page.
            room @ ..GOOD_BOARD => room.checked_sub(LEAST_BOARD).filter(|&spare| spare >= 2).map_or(3, |it| it.min(5)),
            room => (room - GOOD_BOARD).clamp(5, 7),
        });
        Self { board, desk, scoreboard }
    }

    /// The areas of a screen that has yet to cut off its header.
    pub(super) fn of_screen(raid: &Raid, mut screen: Rect) -> Self {
        screen.cut_top(1);
        Self::new(raid, screen)
    }
}
