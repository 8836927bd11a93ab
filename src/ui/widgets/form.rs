//! Rows of labelled values, one of which has the focus.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::dialog::button;
use super::field::Field;
use super::list::pointer;
use crate::ui::kit::{Action, Canvas, Cut, Ink, Key, Keymap};

/// Draws the rows of a form from the top down. A click on row `n` gives `Pick(n)`.
pub(crate) struct Form {
    pub(crate) area: Rect,
    pub(crate) label_width: u16,
    pub(crate) focus: usize,
    /// Blank rows after each row.
    pub(crate) spacing: u16,
}

impl Form {
    pub(crate) fn keys(keys: Keymap) -> Keymap {
        keys.up_down("choose", "Choose a line")
            .alias(Key::Tab, Action::Down)
            .alias(Key::BackTab, Action::Up)
            .left_right("change", "Change the chosen line")
    }

    /// Draws the label of row `index`, and returns the room for its value.
    pub(crate) fn row<'a>(&mut self, canvas: &mut Canvas, index: usize, label: impl Into<Line<'a>>) -> Rect {
        let mut row = self.area.cut_top(1 + self.spacing).row(0);
        canvas.clickable(row, Action::Pick(index));
        pointer(canvas, &mut row, index == self.focus);
        canvas.line(row.cut_left(self.label_width), label);
        row
    }

    /// A value that Left and Right change.
    pub(crate) fn choice(&self, canvas: &mut Canvas, mut area: Rect, index: usize, value: &str) {
        let (left, right) = (area.cut_left(2), 2);
        let shown = crate::text::shortened(value, area.width.saturating_sub(right).into());
        if index != self.focus {
            canvas.line(area, shown);
            return;
        }
        area.cut_left(canvas.line(area, Ink::Accent.bold(shown)).width);
        for (place, arrow, action) in [(left, "◄ ", Action::Left), (area.cut_left(right), " ►", Action::Right)] {
            canvas.line(place, Ink::Accent.text(arrow));
            canvas.clickable(place, action);
        }
    }

    /// A row that is a label and a choice.
    pub(crate) fn choice_row(&mut self, canvas: &mut Canvas, index: usize, label: &str, value: &str) {
        let room = self.row(canvas, index, Ink::Muted.text(label));
        self.choice(canvas, room, index, value);
    }

    pub(crate) fn field_row(
        &mut self,
        canvas: &mut Canvas,
        index: usize,
        label: &str,
        field: &Field,
        placeholder: &str,
        ink: Ink,
    ) {
        let mut room = self.row(canvas, index, Ink::Muted.text(label));
        room.cut_left(2);
        canvas.line(room, field.line(room.width.into(), placeholder, ink, index == self.focus));
    }

    pub(crate) fn button_row(&mut self, canvas: &mut Canvas, index: usize, label: &str) {
        let place = canvas.centred(self.area.cut_top(1 + self.spacing), button(label, index == self.focus));
        canvas.clickable(place, Action::Pick(index));
    }

    /// A blank row, unless it is the last there is.
    pub(crate) fn gap(&mut self) {
        self.area.cut_top(u16::from(self.area.height > 1));
    }
}
