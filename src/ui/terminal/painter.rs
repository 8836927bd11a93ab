//! Sends the terminal what has changed since the last frame, in the theme's colours.

use std::io::{self, Write};

use crossterm::cursor::{Hide, MoveRight, MoveTo, Show};
use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Rect, Size};

use super::rendering::{Pen, Rendering};
use crate::ui::kit::{Cursor, Frame, columns};
use crate::{ascii, text};

/// Every frame starts and ends with the default pen.
const RESET: &[u8] = b"\x1b[0m";

pub(super) struct Painter {
    rendering: Rendering,
    /// What the terminal shows. It has no cells until a frame has been sent, which is sooner so.
    shown: Frame,
    /// Blank between frames.
    next: Frame,
    /// `None` until the screen has been cleared.
    cursor: Option<Cursor>,
    bytes: Vec<u8>,
}

impl Painter {
    pub(super) fn new(rendering: Rendering) -> Self {
        Self { rendering, shown: Frame::default(), next: Frame::default(), cursor: None, bytes: Vec::new() }
    }

    pub(super) fn set_rendering(&mut self, rendering: Rendering) {
        if std::mem::replace(&mut self.rendering, rendering) != rendering {
            self.start_over(self.next.buffer().area.as_size());
        }
    }

    /// Forgets what the terminal shows.
    pub(super) fn start_over(&mut self, size: Size) {
        (self.shown, self.next) = (Frame::default(), Frame::new(Rect::from((Position::ORIGIN, size))));
        self.cursor = None;
    }

    /// Sends a frame in one write, or nothing if it is the same as the last.
    pub(super) fn paint(
        &mut self,
        terminal: &mut impl Write,
        draw: impl FnOnce(&mut Frame) -> Cursor,
    ) -> io::Result<()> {
        let cursor = draw(&mut self.next);

        self.bytes.clear();
        queue!(self.bytes, BeginSynchronizedUpdate)?;
        let unchanged = self.bytes.len();
        let last_cursor = self.cursor.replace(cursor);
        if last_cursor.is_none() {
            self.bytes.extend(RESET);
            queue!(self.bytes, Clear(ClearType::All))?;
        }
        self.encode_changes()?;
        let is_same = self.bytes.len() == unchanged && last_cursor == Some(cursor);
        let sent = if is_same { Ok(()) } else { self.send(terminal, cursor, last_cursor) };

        // The next frame is readied only now, so that this one does not wait for it.
        std::mem::swap(&mut self.shown, &mut self.next);
        match self.shown.buffer().area {
            area if area == self.next.buffer().area => self.next.clear(),
            area => self.next = Frame::new(area),
        }
        sent
    }

    fn send(&mut self, terminal: &mut impl Write, cursor: Cursor, last_cursor: Option<Cursor>) -> io::Result<()> {
        self.bytes.extend(RESET);
        queue!(self.bytes, MoveTo(cursor.position.x, cursor.position.y))?;
        match cursor.is_caret {
            same if last_cursor.is_some_and(|last| last.is_caret == same) => {}
            true => queue!(self.bytes, Show)?,
            false => queue!(self.bytes, Hide)?,
        }
        queue!(self.bytes, EndSynchronizedUpdate)?;
        terminal.write_all(&self.bytes)?;
        terminal.flush()
    }

    fn encode_changes(&mut self) -> io::Result<()> {
        let (mut cursor, mut pen) = (None, Pen::default());
        let blank = Cell::EMPTY;
        for y in 0..self.next.buffer().area.height {
            let (cells, old_cells) = (self.next.row(y), self.shown.row(y));
            let (mut covered_until, mut stale_until) = (0, 0);
            for x in self.next.drawn_in_either(&self.shown, y) {
                let (cell, old) = (&cells[usize::from(x)], old_cells.get(usize::from(x)).unwrap_or(&blank));
                // The cell after a wide character is blank in the frame, but not on the terminal.
                if look_alike(cell, old) && x >= stale_until || x < covered_until {
                    continue;
                }
                stale_until = x + columns(text::width(old.symbol()));
                match cursor {
                    Some(place) if place == (x, y) => {}
                    Some((left, row)) if row == y => queue!(self.bytes, MoveRight(x - left))?,
                    _ => queue!(self.bytes, MoveTo(x, y))?,
                }
                let wanted = Pen::of(cell);
                let any_pen_will_do = cell.symbol() == " " && !wanted.shows_on_a_space() && !pen.shows_on_a_space();
                if !any_pen_will_do && pen != wanted {
                    self.rendering.write_change(&mut self.bytes, pen, wanted)?;
                    pen = wanted;
                }
                let (symbol, width) = (cell.symbol(), text::width(cell.symbol()));
                if self.rendering.is_ascii && !symbol.is_ascii() {
                    self.bytes.extend(ascii::cell(symbol, width).bytes());
                } else {
                    self.bytes.extend(symbol.bytes());
                }
                covered_until = x + columns(width);
                // Terminals disagree about wide and combined characters, so the next cell is addressed anew.
                let is_simple = width == 1 && symbol.chars().count() == 1;
                cursor = is_simple.then_some((x + 1, y));
            }
        }
        Ok(())
    }
}

/// Like `==`, on the parts of a cell that are used. Most symbols are one byte, and
/// comparing those in place is several times faster than calling `memcmp`.
fn look_alike(a: &Cell, b: &Cell) -> bool {
    Pen::of(a) == Pen::of(b) && a.symbol().bytes().eq(b.symbol().bytes())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::rendering::Capabilities;
    use super::*;
    use crate::raid::arbitrary::seeded;
    use crate::store::Settings;
    use crate::ui::kit::{Canvas, Ink};

    proptest! {
        #![proptest_config(seeded(200))]

        /// Wide characters overlap one another at every offset, from frame to frame.
        #[test]
        fn the_terminal_ends_up_showing_the_last_frame(
            frames in prop::collection::vec(prop::collection::vec((0..80_u16, 0..2_u16, "(a|Ж|王|e\u{308}| ){1,30}"), 0..6), 1..5),
            ascii: bool,
        ) {
            let mut painter = Painter::new(Capabilities::of(|_| String::new()).rendering(Settings { ascii: Some(ascii), ..Settings::default() }));
            let (mut stepwise, mut at_once) = (vt100::Parser::default(), vt100::Parser::default());
            let draw = |texts: &Vec<(u16, u16, String)>, frame: &mut Frame| {
                let mut canvas = Canvas::new(frame);
                texts.iter().for_each(|(x, y, text)| _ = canvas.put(*x, *y, &Ink::Good.text(text)));
                canvas.cursor()
            };
            painter.start_over(Size::new(80, 24));
            for texts in &frames {
                painter.paint(&mut stepwise, |frame| draw(texts, frame))?;
            }
            let (last, mut unchanged) = (&frames[frames.len() - 1], Vec::new());
            painter.paint(&mut unchanged, |frame| draw(last, frame))?;
            prop_assert!(unchanged.is_empty());

            painter.start_over(Size::new(80, 24));
            painter.paint(&mut at_once, |frame| draw(last, frame))?;
            let rows = |terminal: &vt100::Parser| terminal.screen().rows(0, 80).map(|row| row.trim_end().to_owned()).collect::<Vec<_>>();
            prop_assert_eq!(rows(&stepwise), rows(&at_once));
            prop_assert!(!ascii || at_once.screen().contents().is_ascii());
        }
    }
}
