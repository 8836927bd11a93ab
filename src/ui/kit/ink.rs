//! Colours by meaning. An ink is a true colour of the default theme, so a frame is right as it
//! stands. Another theme is a recolouring, which is done as the frame is sent.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};

use super::palette::ANY_BACKGROUND;
use crate::language::{Piece, pieces};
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
    /// The ink's place in a palette.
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
        Style::new().fg(self.slot().map_or(Color::Reset, |slot| Color::from_u32(ANY_BACKGROUND[slot].0)))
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

    pub(crate) fn border(self, kind: BorderType) -> Block<'static> {
        Block::bordered().border_type(kind).border_style(Style::reset().patch(self.style()))
    }
}

/// A whole sentence, with styled `parts` in place of their `{names}`.
pub(crate) fn sentence<'a>(template: Span, parts: &[(&str, Line<'a>)]) -> Line<'a> {
    let mut line = Line::default();
    for piece in pieces(&template.content, parts) {
        match piece {
            Piece::Words(words) => line.push_span(Span::styled(words.to_owned(), template.style)),
            Piece::Argument(part) => line.extend(part.iter().cloned()),
        }
    }
    line
}
