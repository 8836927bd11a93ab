//! A line of text that is typed into.

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use tui_input::Input;
use unicode_segmentation::UnicodeSegmentation;

use crate::spelling::folded;
use crate::text;
use crate::ui::kit::{Canvas, Edit, Ink, columns};

#[derive(Clone, Default)]
pub(crate) struct Field {
    input: Input,
    /// What a field starts with is selected, so typing replaces it. Moving the caret keeps it.
    is_selected: bool,
}

impl Field {
    pub(crate) fn new(text: impl Into<String>) -> Self {
        Self { input: Input::new(text.into()), is_selected: true }
    }

    pub(crate) fn text(&self) -> &str {
        self.input.value()
    }

    pub(crate) fn is_caret_at_end(&self) -> bool {
        self.input.cursor() == self.text().chars().count()
    }

    /// Applies `edit` if the text then `fits`. Returns whether the text has changed.
    pub(crate) fn edit(&mut self, edit: Edit, fits: impl Fn(&str) -> bool) -> bool {
        let mut input = self.input.clone();
        if self.is_selected && matches!(edit, Edit::InsertChar(_) | Edit::DeleteNextChar) {
            input.reset();
        }
        input.handle(edit);
        let (is_usable, has_changed) = (fits(input.value()), input.value() != self.text());
        if !is_usable || input.value().contains(text::is_control) {
            return false;
        }
        *self = Self { input, is_selected: false };
        has_changed
    }

    /// Draws the text, or `placeholder` if there is none. With the focus, it shows how the placeholder goes on from the text.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect, placeholder: &str, ink: Ink, is_focused: bool) {
        if !is_focused {
            let shown = text::shortened(self.text(), area.width.saturating_sub(1).into());
            canvas.line(area, if shown.is_empty() { ink.text(placeholder) } else { ink.bold(shown) });
            return;
        }
        let caret = self.text().char_indices().nth(self.input.cursor()).map_or(self.text().len(), |(byte, _)| byte);
        let (before, after) = self.text().split_at(caret);
        // The caret stays in the middle of a text that is too long, except near its ends.
        let room = usize::from(area.width);
        let before = tail(before, room - text::width(after).clamp(1, room.div_ceil(2).max(1)).min(room));
        let after = text::shortened(after, room - text::width(&before));
        let position = Position::new(area.x + columns(text::width(&before)), area.y);

        let mut line = Line::from(if self.is_selected { ink.chip(before) } else { ink.bold(before) });
        match after.graphemes(true).next() {
            Some(first) => {
                line.extend([Span::styled(first, ink.style().bold().underlined()), ink.bold(&after[first.len()..])])
            }
            None => line.push_span(Ink::Accent.bold("▏")),
        }
        if self.is_caret_at_end() && folded(placeholder).starts_with(&folded(self.text())) {
            line.push_span(Ink::Muted.text(placeholder.chars().skip(self.input.cursor()).collect::<String>()));
        }
        canvas.line(area, line);
        canvas.caret(position);
    }
}

/// The end of `whole` that fits in `room` columns, after an ellipsis if anything is missing.
fn tail(whole: &str, room: usize) -> String {
    let reversed = |text: &str| text.graphemes(true).rev().collect::<String>();
    if text::width(whole) <= room { whole.to_owned() } else { reversed(&text::shortened(&reversed(whole), room)) }
}
