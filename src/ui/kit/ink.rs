//! Colours by meaning. Screens draw in inks, and the theme turns them into the colours
//! of the terminal at hand only as a frame is sent.

use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::raid::{MAX_SEATS, Resource};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    /// The terminal's own text colour.
    Plain,
    /// Text of less weight.
    Muted,
    /// Lines and empty slots.
    Faint,
    /// The cursor, keys and headings.
    Accent,
    Good,
    Bad,
    Seat(usize),
    Loot(Resource),
}

impl Ink {
    /// The ink's place in a palette. In a frame it stands in for the colour.
    pub(crate) fn slot(self) -> Option<usize> {
        Some(match self {
            Self::Plain => return None,
            Self::Muted => 0,
            Self::Faint => 1,
            Self::Accent => 2,
            Self::Good => 3,
            Self::Bad => 4,
            Self::Seat(seat) => 5 + seat % MAX_SEATS,
            Self::Loot(resource) => 5 + MAX_SEATS + resource as usize,
        })
    }

    pub(crate) fn style(self) -> Style {
        Style::new().fg(self.slot().map_or(Color::Reset, |slot| Color::Indexed(slot as u8)))
    }

    pub(crate) fn text(self, text: impl ToString) -> Span<'static> {
        Span::styled(text.to_string(), self.style())
    }

    pub(crate) fn bold(self, text: impl ToString) -> Span<'static> {
        Span::styled(text.to_string(), self.style().bold())
    }

    /// Text on a patch of this ink. Reversed video reads on any background, and without colour.
    pub(crate) fn chip(self, text: impl ToString) -> Span<'static> {
        Span::styled(text.to_string(), self.style().bold().reversed())
    }
}
