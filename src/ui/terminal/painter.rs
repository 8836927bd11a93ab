//! Sends the terminal what has changed since the last frame, in the theme's colours.

use std::io::{self, Write};

use crossterm::cursor::{Hide, MoveRight, MoveTo, Show};
use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};

use super::rendering::{Pen, Rendering};
use crate::ui::kit::Cursor;
use crate::{ascii, text};

/// Every frame starts and ends with the default pen.
const RESET: &[u8] = b"\x1b[0m";

pub(super) struct Painter {
    rendering: Rendering,
    /// What the terminal shows.
    shown: Buffer,
    next: Buffer,
    /// `None` until the screen has been cleared.
    cursor: Option<Cursor>,
    bytes: Vec<u8>,
}

impl Painter {
    pub(super) fn new(rendering: Rendering) -> Self {
        Self { rendering, shown: Buffer::default(), next: Buffer::default(), cursor: None, bytes: Vec::new() }
    }

    pub(super) fn set_rendering(&mut self, rendering: Rendering) {
        if std::mem::replace(&mut self.rendering, rendering) != rendering {
            self.start_over(self.shown.area.as_size());
        }
    }

    /// Forgets what the terminal shows.
    pub(super) fn start_over(&mut self, size: Size) {
        for buffer in [&mut self.shown, &mut self.next] {
            buffer.resize(Rect::from((Position::ORIGIN, size)));
            buffer.reset();
        }
        self.cursor = None;
    }

    /// Sends a frame in one write, or nothing if it is the same as the last.
    pub(super) fn paint(
        &mut self,
        terminal: &mut impl Write,
        draw: impl FnOnce(&mut Buffer) -> Cursor,
    ) -> io::Result<()> {
        self.next.reset();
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
        std::mem::swap(&mut self.shown, &mut self.next);
        if self.bytes.len() == unchanged && last_cursor == Some(cursor) {
            return Ok(());
        }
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
        let (mut covered_until, mut stale_until) = (0, 0);
        for (index, (cell, old)) in self.next.content.iter().zip(&self.shown.content).enumerate() {
            // The cell after a wide character is blank in the frame, but not on the terminal.
            if look_alike(cell, old) && index >= stale_until || index < covered_until {
                continue;
            }
            stale_until = index + text::width(old.symbol());
            let (x, y) = self.next.pos_of(index);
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
            covered_until = index + width;
            // Terminals disagree about wide and combined characters, so the next cell is addressed anew.
            let is_simple = width == 1 && symbol.chars().count() == 1;
            cursor = is_simple.then_some((x + 1, y));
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
            let draw = |texts: &Vec<(u16, u16, String)>, buffer: &mut Buffer| {
                let mut canvas = Canvas::new(buffer);
                texts.iter().for_each(|(x, y, text)| _ = canvas.put(*x, *y, &Ink::Good.text(text)));
                canvas.cursor()
            };
            painter.start_over(Size::new(80, 24));
            for texts in &frames {
                painter.paint(&mut stepwise, |buffer| draw(texts, buffer))?;
            }
            let (last, mut unchanged) = (&frames[frames.len() - 1], Vec::new());
            painter.paint(&mut unchanged, |buffer| draw(last, buffer))?;
            prop_assert!(unchanged.is_empty());

            painter.start_over(Size::new(80, 24));
            painter.paint(&mut at_once, |buffer| draw(last, buffer))?;
            let rows = |terminal: &vt100::Parser| terminal.screen().rows(0, 80).map(|row| row.trim_end().to_owned()).collect::<Vec<_>>();
            prop_assert_eq!(rows(&stepwise), rows(&at_once));
            prop_assert!(!ascii || at_once.screen().contents().is_ascii());
        }
    }
}
