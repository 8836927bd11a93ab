//! What screens draw on. It clips everything, and notes what a click would hit as it is
//! drawn, so the picture and the hit test cannot disagree.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::BorderType;

use super::{Action, Cut, Ink, columns, wrap};
use crate::text;

pub(crate) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    /// Nothing is drawn outside this.
    clip: Rect,
    targets: Vec<(Rect, Action)>,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(buffer: &'a mut Buffer) -> Self {
        Self { clip: buffer.area, buffer, targets: Vec::new() }
    }

    /// The columns that `line` fills.
    pub(crate) fn width_of(line: &Line) -> u16 {
        columns(line.iter().map(|span| text::width(&span.content)).sum())
    }

    /// The first of `options` that fits `width`, or else the last.
    pub(crate) fn fitting<'l, L: Into<Line<'l>>>(width: u16, options: impl IntoIterator<Item = L>) -> Line<'l> {
        let mut chosen = Line::default();
        for option in options {
            chosen = option.into();
            if Self::width_of(&chosen) <= width {
                break;
            }
        }
        chosen
    }

    /// Runs `draw` with nothing reaching outside `area`.
    pub(crate) fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersection(area);
        draw(self);
        self.clip = outer;
    }

    /// Draws `span` from (`x`, `y`), and returns the column after it.
    pub(crate) fn put(&mut self, x: u16, y: u16, span: &Span) -> u16 {
        if !self.clip.contains(Position { x, y }) || span.content.is_empty() {
            return x;
        }
        self.free(x, y);
        let room = usize::from(self.clip.right() - x);
        if !text::is_simple(&span.content) {
            return self.buffer.set_stringn(x, y, &span.content, room, Style::reset().patch(span.style)).0;
        }
        span.content.chars().take(room).fold(x, |x, c| {
            self.set(x, y, c.encode_utf8(&mut [0; 4]), span.style);
            x + 1
        })
    }

    /// Draws one narrow character.
    pub(crate) fn glyph(&mut self, x: u16, y: u16, symbol: &str, ink: Ink) {
        if self.clip.contains(Position { x, y }) {
            self.free(x, y);
            self.set(x, y, symbol, ink.style());
        }
    }

    fn set(&mut self, x: u16, y: u16, symbol: &str, style: Style) {
        let cell = self.buffer[(x, y)].set_symbol(symbol);
        (cell.fg, cell.modifier) = (style.fg.unwrap_or_default(), style.add_modifier);
    }

    /// Removes a wide character that reaches into this cell, since half of one cannot be shown.
    fn free(&mut self, x: u16, y: u16) {
        if x > 0 && text::width(self.buffer[(x - 1, y)].symbol()) > 1 {
            self.buffer[(x - 1, y)].reset();
        }
    }

    /// Draws `line` in the first row of `area`, and returns the cells that it fills.
    pub(crate) fn line<'l>(&mut self, area: Rect, line: impl Into<Line<'l>>) -> Rect {
        let (line, mut row) = (line.into(), area.row(0));
        let width = Self::width_of(&line);
        let place = match line.alignment {
            Some(Alignment::Center) => row.middle(width, 1),
            Some(Alignment::Right) => row.cut_right(width),
            _ => row.cut_left(width),
        };
        self.clipped(place, |canvas| {
            line.iter().fold(place.x, |x, span| canvas.put(x, place.y, span));
        });
        place
    }

    pub(crate) fn centred<'l>(&mut self, area: Rect, line: impl Into<Line<'l>>) -> Rect {
        self.line(area, line.into().centered())
    }

    pub(crate) fn right<'l>(&mut self, area: Rect, line: impl Into<Line<'l>>) -> Rect {
        self.line(area, line.into().right_aligned())
    }

    /// Draws a line in each row, and cuts those rows off `area`.
    pub(crate) fn lines<'l, L: Into<Line<'l>>>(&mut self, area: &mut Rect, lines: impl IntoIterator<Item = L>) {
        for line in lines.into_iter().take(area.height.into()) {
            self.line(area.cut_top(1), line);
        }
    }

    /// Draws wrapped text, and cuts the rows that it fills off `area`.
    pub(crate) fn paragraph<'l>(&mut self, area: &mut Rect, text: impl Into<Line<'l>>) {
        let lines = wrap(text, area.width);
        self.lines(area, lines);
    }

    pub(crate) fn fill(&mut self, area: Rect, symbol: &str, ink: Ink) {
        for Position { x, y } in area.positions() {
            self.glyph(x, y, symbol, ink);
        }
    }

    /// Draws a border, and returns what is inside it.
    pub(crate) fn border(&mut self, mut area: Rect, kind: BorderType, ink: Ink) -> Rect {
        let set = kind.to_border_set();
        let (top, bottom) = (area.cut_top(1), area.cut_bottom(1));
        for (mut edge, left, right) in [(top, set.top_left, set.top_right), (bottom, set.bottom_left, set.bottom_right)]
        {
            self.fill(edge.cut_left(1), left, ink);
            self.fill(edge.cut_right(1), right, ink);
            self.fill(edge, set.horizontal_top, ink);
        }
        self.fill(area.cut_left(1), set.vertical_left, ink);
        self.fill(area.cut_right(1), set.vertical_right, ink);
        area
    }

    /// Sets `title` into the top border of `area`, where its alignment says.
    pub(crate) fn title<'l>(&mut self, area: Rect, title: impl Into<Line<'l>>) -> Rect {
        let mut title = title.into();
        if Self::width_of(&title) > 0 {
            title.spans.insert(0, " ".into());
            title.spans.push(" ".into());
        }
        self.line(area.padded(1), title)
    }

    /// Draws a titled box, and returns the room for its contents.
    pub(crate) fn panel(&mut self, area: Rect, title: &str) -> Rect {
        let inside = self.border(area, BorderType::Rounded, Ink::Faint);
        self.title(area, Ink::Plain.bold(title));
        inside.padded(1)
    }

    /// Greys out what has been drawn in `area`, and deafens it.
    pub(crate) fn fade(&mut self, area: Rect) {
        self.buffer.set_style(area, Style::reset().patch(Ink::Faint.style()));
        self.deafen(area);
    }

    /// Makes what has been drawn in `area` deaf to clicks.
    pub(crate) fn deafen(&mut self, area: Rect) {
        self.targets.retain(|(target, _)| !target.intersects(area));
    }

    /// A click in `area` gives `action`, unless something drawn later covers it.
    pub(crate) fn clickable(&mut self, area: Rect, action: Action) {
        self.targets.push((area.intersection(self.clip), action));
    }

    pub(crate) fn action_at(&self, position: Position) -> Option<Action> {
        self.targets.iter().rev().find(|(area, _)| area.contains(position)).map(|&(_, action)| action)
    }
}
