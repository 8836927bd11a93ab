//! Sends the terminal what has changed since the last frame, in the theme's colours.

use std::io::{self, Write};

use crossterm::cursor::{Hide, MoveRight, MoveTo, Show};
use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Rect, Size};

use super::modes;
use super::rendering::{Pen, Rendering};
use crate::ui::kit::{Cursor, Frame, columns};
use crate::{ascii, text};

/// Every frame starts and ends with the default pen.
const RESET: &[u8] = b"\x1b[0m";

pub(super) struct Painter {
    rendering: Rendering,
    /// What the terminal shows. It is empty until the first frame has been sent.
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
            modes::erase_rows(&mut self.bytes, self.next.buffer().area.height)?;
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
        let mut head = Head::default();
        (0..self.next.buffer().area.height).try_for_each(|y| self.encode_row(y, &mut head))
    }

    fn encode_row(&mut self, y: u16, head: &mut Head) -> io::Result<()> {
        let (cells, old_cells, blank) = (self.next.row(y), self.shown.row(y), Cell::EMPTY);
        let drawn = self.next.drawn_in_either(&self.shown, y);
        // Cells before `stale_until` are sent even if they have not changed.
        let (mut x, mut stale_until) = (drawn.start, 0);
        while let Some(cell) = cells.get(usize::from(x)).filter(|_| x < drawn.end.max(stale_until)) {
            let old = old_cells.get(usize::from(x)).unwrap_or(&blank);
            if x >= stale_until && look_alike(cell, old) {
                x += 1;
                continue;
            }
            let width = columns(text::width(cell.symbol())).max(1);
            stale_until = stale_until
                .max(x + columns(text::greatest_width(old.symbol())))
                .max(x + columns(text::greatest_width(cell.symbol())));
            head.write(&mut self.bytes, &self.rendering, Position::new(x, y), cell, width)?;
            x += width;
        }
        Ok(())
    }
}

/// Where the terminal writes next, if that is certain, and in which style.
#[derive(Default)]
struct Head {
    position: Option<Position>,
    pen: Pen,
}

impl Head {
    fn write(
        &mut self,
        out: &mut Vec<u8>,
        rendering: &Rendering,
        place: Position,
        cell: &Cell,
        width: u16,
    ) -> io::Result<()> {
        match self.position {
            Some(position) if position == place => {}
            Some(Position { x, y }) if y == place.y => queue!(out, MoveRight(place.x - x))?,
            _ => queue!(out, MoveTo(place.x, place.y))?,
        }
        let (symbol, pen) = (cell.symbol(), Pen::of(cell));
        let pen = if rendering.palette.is_some() { pen.legible_for(symbol) } else { pen };
        let any_pen_will_do = symbol == " " && !pen.shows_on_a_space() && !self.pen.shows_on_a_space();
        if !any_pen_will_do && self.pen != pen {
            rendering.write_change(out, std::mem::replace(&mut self.pen, pen), pen)?;
        }
        self.position = Some(Position { x: place.x + width, ..place });
        if rendering.is_ascii
            && !symbol.is_ascii()
            && !(rendering.keeps_letters && symbol.contains(char::is_alphabetic))
        {
            out.extend(ascii::cell(symbol, width.into()).bytes());
        } else if columns(text::greatest_width(symbol)) == 1 {
            out.extend(symbol.bytes());
        } else {
            // A terminal may draw it narrower than we think, so its cells are blanked first.
            write!(out, "{:1$}", "", usize::from(width))?;
            queue!(out, MoveTo(place.x, place.y))?;
            out.extend(symbol.bytes());
            self.position = None;
        }
        Ok(())
    }
}

/// Like `==`, on the parts of a cell that are used. Most symbols are one byte, and
/// comparing those in place is several times faster than calling `memcmp`.
fn look_alike(a: &Cell, b: &Cell) -> bool {
    Pen::of(a) == Pen::of(b)
        && match (a.symbol().as_bytes(), b.symbol().as_bytes()) {
            ([a], [b]) => a == b,
            (a, b) => a == b,
        }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::capabilities::Capabilities;
    use super::*;
    use crate::raid::arbitrary::seeded;
    use crate::store::Settings;
    use crate::ui::kit::{Canvas, Ink};

    /// This terminal gives the heart one column where we give it two, and the family six.
    #[test]
    fn a_terminal_that_measures_otherwise_keeps_its_row_whole() {
        for name in ["Ann❤\u{fe0f}", "Ann👩\u{200d}👩\u{200d}👧"] {
            let mut painter = Painter::new(
                Capabilities::of(|_| String::new()).rendering(Settings { ascii: Some(false), ..Settings::default() }),
            );
            let mut terminal = vt100::Parser::default();
            painter.start_over(Size::new(80, 24));
            for name in ["Stale", name, "Stale", name] {
                let draw = |frame: &mut Frame| {
                    let mut canvas = Canvas::new(frame);
                    canvas.put(0, 0, &format!("{name} is next").into());
                    canvas.cursor()
                };
                painter.paint(&mut terminal, draw).unwrap();
                let row = terminal.screen().contents();
                assert_eq!(terminal.screen().contents_between(0, 5, 0, 80).trim_end(), " is next");
                assert_eq!(row.matches('e').count(), 1 + usize::from(name == "Stale"), "{row}");
            }
        }
    }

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
