//! What screens draw on: ratatui's widgets, and text and symbols at a place. It clips them all.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Alignment, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Widget};

use super::{Cut, Frame, Ink, columns, wrap};
use crate::text;

pub(crate) struct Canvas<'a> {
    frame: &'a mut Frame,
    /// Nothing is drawn outside this.
    clip: Rect,
    cursor: Option<Cursor>,
    /// Whether ASCII will stand in for what is drawn.
    pub(crate) is_ascii: bool,
}

/// Where the terminal's cursor rests, which is what a screen reader follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cursor {
    pub(crate) position: Position,
    /// It shows only where text is typed.
    pub(crate) is_caret: bool,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(frame: &'a mut Frame) -> Self {
        Self { clip: frame.buffer.area, frame, cursor: None, is_ascii: false }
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
    pub(crate) fn clipped<T>(&mut self, area: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.clip;
        self.clip = outer.intersection(area);
        let drawn = draw(self);
        self.clip = outer;
        drawn
    }

    /// Draws any of ratatui's widgets.
    pub(crate) fn widget(&mut self, area: Rect, widget: impl Widget) {
        let visible = area.intersection(self.clip);
        if visible.is_empty() {
            return;
        }
        self.prepare(visible);
        if visible == area {
            return widget.render(area, &mut self.frame.buffer);
        }
        // A widget lays itself out in all of its area, so it is drawn aside and only a part is kept.
        let mut aside = Buffer::empty(area);
        visible.positions().for_each(|place| aside[place] = self.frame.buffer[place].clone());
        widget.render(area, &mut aside);
        visible.positions().for_each(|place| self.frame.buffer[place] = aside[place].clone());
        self.split_wide_characters(Rect { x: visible.right(), ..visible });
    }

    /// Draws `span` from (`x`, `y`), and returns the column after it.
    pub(crate) fn put(&mut self, x: u16, y: u16, span: &Span) -> u16 {
        if !self.clip.contains(Position { x, y }) || span.content.is_empty() {
            return x;
        }
        let (room, width) = (usize::from(self.clip.right() - x), text::width(&span.content));
        let place = Rect::new(x, y, columns(width.min(room)), 1);
        self.prepare(place);
        if !text::is_simple(&span.content) {
            return self.frame.buffer.set_stringn(x, y, &span.content, room, Style::reset().patch(span.style)).0;
        }
        for (cell, c) in self.frame.cells_mut(place).iter_mut().zip(span.content.chars()) {
            restyle(cell.set_char(c), span.style);
        }
        place.right()
    }

    /// Draws one narrow character.
    pub(crate) fn glyph(&mut self, x: u16, y: u16, symbol: &'static str, ink: Ink) {
        self.fill(Rect::new(x, y, 1, 1), symbol, ink);
    }

    /// Readies `area`, which must lie in the clip, to be drawn on.
    fn prepare(&mut self, area: Rect) {
        self.frame.note_drawn(area);
        self.split_wide_characters(area);
    }

    /// Removes the wide characters that reach across the left edge of `area`, since half of one cannot be shown.
    fn split_wide_characters(&mut self, area: Rect) {
        let Some(x) = area.x.checked_sub(1).filter(|&x| x >= self.frame.buffer.area.x) else { return };
        for y in area.top()..area.bottom() {
            let cell = &mut self.frame.buffer[(x, y)];
            if text::width(cell.symbol()) > 1 {
                cell.reset();
            }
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
        #[cfg(test)]
        self.frame.cut_off.extend((width > place.width && !area.is_empty()).then(|| line.to_string()));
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
        let mut lines = lines.into_iter();
        #[cfg(test)]
        let has_room = !area.is_empty();
        for line in lines.by_ref().take(area.height.into()) {
            self.line(area.cut_top(1), line);
        }
        #[cfg(test)]
        self.frame.cut_off.extend(lines.filter(|_| has_room).map(|line| line.into().to_string()));
    }

    /// Draws wrapped text, and cuts the rows that it fills off `area`.
    pub(crate) fn paragraph<'l>(&mut self, area: &mut Rect, text: impl Into<Line<'l>>) {
        let lines = wrap(text, area.width);
        self.lines(area, lines);
    }

    pub(crate) fn fill(&mut self, area: Rect, symbol: &'static str, ink: Ink) {
        self.fill_with(area, symbol, ink.style());
    }

    pub(crate) fn fill_with(&mut self, area: Rect, symbol: &'static str, style: Style) {
        let area = area.intersection(self.clip);
        if !area.is_empty() {
            self.prepare(area);
            let mut cell = Cell::new(symbol);
            restyle(&mut cell, style);
            area.rows().for_each(|row| self.frame.cells_mut(row).fill(cell.clone()));
        }
    }

    /// Draws `block`, and returns what is inside it.
    pub(crate) fn block(&mut self, area: Rect, block: Block) -> Rect {
        let inside = block.inner(area);
        self.widget(area, block);
        inside
    }

    /// Draws a titled box, and returns the room for its contents.
    pub(crate) fn panel(&mut self, area: Rect, title: &str) -> Rect {
        let block = Ink::Faint.border(BorderType::Rounded).padding(Padding::horizontal(1));
        let inside = self.block(area, block);
        self.title(area, Ink::Plain.bold(title));
        inside
    }

    /// Sets `title` into the line along the top of `area`, where its alignment says.
    pub(crate) fn title<'l>(&mut self, area: Rect, title: impl Into<Line<'l>>) -> Rect {
        self.line(area.padded(1), Self::spaced(title))
    }

    /// `title` with the spaces that set it off from a border.
    pub(crate) fn spaced<'l>(title: impl Into<Line<'l>>) -> Line<'l> {
        let mut title = title.into();
        if Self::width_of(&title) > 0 {
            title.spans.insert(0, " ".into());
            title.spans.push(" ".into());
        }
        title
    }

    /// Greys out what has been drawn in `area`.
    pub(crate) fn fade(&mut self, area: Rect) {
        let area = area.intersection(self.clip);
        self.prepare(area);
        self.frame.buffer.set_style(area, Style::reset().patch(Ink::Faint.style()));
    }

    /// Marks the current choice. The last one marked has the cursor.
    pub(crate) fn focus(&mut self, choice: Rect) {
        self.rest_cursor(Cursor { position: choice.as_position(), is_caret: false });
    }

    pub(crate) fn caret(&mut self, position: Position) {
        self.rest_cursor(Cursor { position, is_caret: true });
    }

    fn rest_cursor(&mut self, cursor: Cursor) {
        if self.clip.contains(cursor.position) {
            self.cursor = Some(cursor);
        }
    }

    /// Where nothing can be chosen it rests at the top, on the screen's title.
    pub(crate) fn cursor(&self) -> Cursor {
        self.cursor.unwrap_or_default()
    }
}

/// Replaces a cell's style, where `set_style` would add to it.
fn restyle(cell: &mut Cell, style: Style) {
    (cell.fg, cell.bg, cell.modifier) =
        (style.fg.unwrap_or_default(), style.bg.unwrap_or_default(), style.add_modifier);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::widgets::Paragraph;

    use super::*;
    use crate::raid::arbitrary::seeded;

    #[test]
    fn a_widget_is_clipped_without_being_squeezed() {
        let mut frame = Frame::new(Rect::new(0, 0, 6, 3));
        Canvas::new(&mut frame).clipped(Rect::new(0, 1, 4, 9), |canvas| {
            canvas.widget(Rect::new(0, 0, 9, 5), Paragraph::new("ab王\nc王d").block(Block::bordered()));
        });
        assert_eq!(frame.buffer, Buffer::with_lines(["      ", "│ab   ", "│c王  "]));
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn widths_agree_with_ratatui(text in "(\\PC|[ -~°-ſ«Ѐ-џ—←-➿ｶﾞﾟ王لا\t\u{301}\u{200d}\u{fe0f}👩🇺]){0,12}") {
            let (drawn, _) = Buffer::empty(Rect::new(0, 0, 99, 1)).set_stringn(0, 0, &text, 99, Style::new());
            prop_assert_eq!(text::width(&text), usize::from(drawn));
        }
    }
}
