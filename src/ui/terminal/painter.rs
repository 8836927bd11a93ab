//! Sends the terminal what has changed since the last frame, in the theme's colours.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use unicode_width::UnicodeWidthStr;

use super::theme::Theme;
use crate::ui::kit::columns;

pub(super) struct Painter {
    theme: Theme,
    /// What the terminal shows.
    shown: Buffer,
    next: Buffer,
    needs_clearing: bool,
    bytes: Vec<u8>,
}

impl Painter {
    pub(super) fn new(theme: Theme) -> Self {
        Self {
            theme,
            shown: Buffer::default(),
            next: Buffer::default(),
            needs_clearing: true,
            bytes: Vec::new(),
        }
    }

    /// Forgets what the terminal shows.
    pub(super) fn start_over(&mut self, size: Size) {
        for buffer in [&mut self.shown, &mut self.next] {
            buffer.resize(Rect::from((Position::ORIGIN, size)));
            buffer.reset();
        }
        self.needs_clearing = true;
    }

    /// Sends a frame in one write, or nothing if it is the same as the last.
    pub(super) fn paint(
        &mut self,
        terminal: &mut impl Write,
        draw: impl FnOnce(&mut Buffer),
    ) -> io::Result<()> {
        self.next.reset();
        draw(&mut self.next);

        self.bytes.clear();
        queue!(self.bytes, BeginSynchronizedUpdate)?;
        let unchanged = self.bytes.len();
        if std::mem::take(&mut self.needs_clearing) {
            queue!(self.bytes, Clear(ClearType::All))?;
        }
        self.encode_changes()?;
        std::mem::swap(&mut self.shown, &mut self.next);
        if self.bytes.len() == unchanged {
            return Ok(());
        }
        self.bytes.extend(b"\x1b[0m");
        queue!(self.bytes, EndSynchronizedUpdate)?;
        terminal.write_all(&self.bytes)?;
        terminal.flush()
    }

    fn encode_changes(&mut self) -> io::Result<()> {
        let (mut cursor, mut pen) = (None, None);
        let mut covered_until = 0;
        for (index, (cell, old)) in self.next.content.iter().zip(&self.shown.content).enumerate() {
            // The cell after a wide character is blank in both frames, unless that character is new.
            if cell == old || index < covered_until {
                continue;
            }
            let (x, y) = self.next.pos_of(index);
            if cursor != Some((x, y)) {
                queue!(self.bytes, MoveTo(x, y))?;
            }
            if pen.replace((cell.fg, cell.modifier)) != Some((cell.fg, cell.modifier)) {
                self.theme.write_style(&mut self.bytes, cell.fg, cell.modifier)?;
            }
            let (symbol, width) = (cell.symbol(), cell.symbol().width());
            self.bytes.extend(symbol.as_bytes());
            covered_until = index + width;
            // Terminals disagree about wide and combined characters, so the next cell is addressed anew.
            let is_simple = width == 1 && symbol.chars().count() == 1;
            cursor = is_simple.then_some((x + columns(width), y));
        }
        Ok(())
    }
}
