//! A line of text that is typed into.

use ratatui::text::Line;
use unicode_segmentation::UnicodeSegmentation;

use crate::text;
use crate::ui::kit::{Edit, Ink};

/// Short text, edited at its end. What it starts with is replaced by the first key typed.
#[derive(Clone, Default)]
pub(crate) struct Field {
    text: String,
    is_edited: bool,
}

impl Field {
    pub(crate) fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_edited: false }
    }

    pub(crate) fn is_edited(&self) -> bool {
        self.is_edited
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Applies `edit`, unless that would make the text wider than `limit`.
    pub(crate) fn edit(&mut self, edit: Edit, limit: usize) {
        let mut text = self.text.clone();
        match edit {
            Edit::Insert(c) if text::is_control(c) => return,
            Edit::Insert(c) if self.is_edited => text.push(c),
            Edit::Insert(c) => text = c.into(),
            Edit::Erase => text.truncate(text.grapheme_indices(true).next_back().map_or(0, |(start, _)| start)),
            Edit::Clear => text.clear(),
        }
        // Marks without width need a bound of their own.
        if text::width(&text) <= limit && text.len() <= limit * 32 {
            *self = Self { text, is_edited: true };
        }
    }

    /// The text in `width` columns, or `placeholder` if it is empty.
    pub(crate) fn line(&self, width: usize, placeholder: &str, ink: Ink, is_focused: bool) -> Line<'static> {
        let start = text::shortened(&self.text, width.saturating_sub(1));
        // Typing happens at the end, so that is the part to keep in sight.
        let mut shown = if is_focused && self.is_edited { &self.text } else { start.as_str() };
        while text::width(shown) >= width
            && let Some(first) = shown.graphemes(true).next()
        {
            shown = &shown[first.len()..];
        }
        let mut line = Line::from(ink.bold(shown));
        if is_focused {
            line.push_span(Ink::Accent.bold("▏"));
        }
        if self.text.is_empty() {
            line.push_span(if is_focused { Ink::Muted.text(placeholder) } else { ink.text(placeholder) });
        }
        line
    }
}
