//! The coach: the mathematics of a position, drawn.

mod binary;
mod queen;

use ratatui::layout::Rect;

use crate::narrate::nim::{self as phrases, Terms};
use crate::nim::{Move, Position};
use crate::ui::kit::{Canvas, Cut, Ink, columns, wrap};

#[derive(Clone, Copy)]
pub(super) struct Coach<'a> {
    pub(super) position: &'a Position,
    /// A move whose outcome to show beside the position.
    pub(super) play: Option<Move>,
}

impl Coach<'_> {
    fn after(&self) -> Option<Position> {
        self.position.after(self.play?).ok()
    }

    /// The frame's width and height with which everything can be shown.
    pub(super) fn wanted(&self, is_roomy: bool) -> (u16, u16) {
        let (width, height) = match *self.position.piles() {
            [a, b] => queen::wanted(a, b, is_roomy),
            _ => binary::wanted(self.position),
        };
        (width.saturating_add(4), height.saturating_add(4))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, frame: Rect) {
        let mut area = canvas.panel(frame, "Coach");
        let after = self.after();
        let is_pair = self.position.piles().len() == 2;
        let verdict = match &after {
            None => Ink::Plain.text(phrases::reason(self.position, Terms::Columns)),
            Some(after) if after.is_over() => Ink::Good.bold("That is the last stone."),
            Some(after) => match (after.mover_wins(), is_pair) {
                (false, true) => Ink::Good.bold("This leaves a pair: it wins."),
                (false, false) => Ink::Good.bold("Every column even: it wins."),
                (true, true) => Ink::Muted.text("This leaves no pair."),
                (true, false) => Ink::Muted.text("This leaves an odd column."),
            },
        };
        let lines = wrap(verdict, area.width);
        canvas.lines(&mut area.cut_bottom(columns(lines.len()).min(3)), lines);
        match *self.position.piles() {
            [a, b] => queen::draw(canvas, area, (a, b), after.as_ref().map(|it| (it.piles()[0], it.piles()[1]))),
            _ => binary::draw(canvas, frame, area, self.position, after.as_ref()),
        }
    }
}
