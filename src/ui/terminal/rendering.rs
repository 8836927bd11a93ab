//! How styles are written for a terminal.

use std::io::{self, Write};

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use crate::ui::kit::Ink;
use crate::ui::kit::palette::{ANY_BACKGROUND, BLACK, DIM, Palette};

/// A cell's whole style.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Pen {
    foreground: Color,
    background: Color,
    attributes: Modifier,
}

const ATTRIBUTE_CODES: [(Modifier, u8); 3] = [(Modifier::BOLD, 1), (Modifier::UNDERLINED, 4), (Modifier::REVERSED, 7)];

/// A background's code is this much more than the same foreground's.
const BACKGROUND: u8 = 10;

impl Pen {
    pub(super) fn of(cell: &Cell) -> Self {
        Self { foreground: cell.fg, background: cell.bg, attributes: cell.modifier }
    }

    /// Faint ink is for lines, so a letter in it, as behind a box, is only muted.
    pub(super) fn legible_for(self, symbol: &str) -> Self {
        let [faint, muted] = [Ink::Faint, Ink::Muted].map(|ink| ink.style().fg.unwrap_or_default());
        let is_text = || symbol.starts_with(|c: char| c.is_alphanumeric() || c.is_ascii_graphic());
        Self { foreground: if self.foreground == faint && is_text() { muted } else { self.foreground }, ..self }
    }

    /// Whether a space in this pen can be told from an empty cell.
    pub(super) fn shows_on_a_space(self) -> bool {
        self.background != Color::Reset || self.attributes.intersects(Modifier::REVERSED | Modifier::UNDERLINED)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Depth {
    Basic,
    Indexed,
    Rgb,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rendering {
    /// `None` is colourless.
    pub(super) palette: Option<Palette>,
    /// `None` is a terminal that has no colours.
    pub(super) depth: Option<Depth>,
    pub(super) is_ascii: bool,
    /// Whether ASCII is only for what is drawn, since the language has letters of its own.
    pub(super) keeps_letters: bool,
}

impl Rendering {
    /// Writes the one escape code that changes the pen from `old` to `new`.
    pub(super) fn write_change(&self, out: &mut Vec<u8>, old: Pen, new: Pen) -> io::Result<()> {
        let start = out.len();
        out.extend(b"\x1b[0");
        for (_, code) in ATTRIBUTE_CODES.into_iter().filter(|&(attribute, _)| new.attributes.contains(attribute)) {
            out.extend([b';', b'0' + code]);
        }
        self.write_colour(out, new.foreground, 0)?;
        self.write_colour(out, new.background, BACKGROUND)?;
        out.push(b'm');
        // From one plain colour to another, which is most changes, there is nothing to reset.
        if old.attributes.is_empty() && old.background == Color::Reset && out[start..].starts_with(b"\x1b[0;38") {
            out.drain(start + 2..start + 4);
        }
        Ok(())
    }

    /// An ink becomes the theme's colour for it. Screens draw nothing else, but for a QR code's black and white.
    fn write_colour(&self, out: &mut Vec<u8>, colour: Color, layer: u8) -> io::Result<()> {
        if let (Color::Indexed(index), Some(depth)) = (colour, self.depth) {
            return match depth {
                Depth::Basic => write!(out, ";{}", layer + if colour == BLACK { 30 } else { 97 }),
                Depth::Indexed | Depth::Rgb => write!(out, ";{};5;{index}", 38 + layer),
            };
        }
        let Some(slot) = ANY_BACKGROUND.iter().position(|&(rgb, ..)| Color::from_u32(rgb) == colour) else {
            return Ok(());
        };
        let Some((palette, depth)) = self.palette.as_ref().zip(self.depth) else {
            return if Some(slot) == Ink::Faint.slot() { write!(out, ";{DIM}") } else { Ok(()) };
        };
        let (rgb, index, basic) = palette[slot];
        let [_, red, green, blue] = rgb.to_be_bytes();
        match depth {
            Depth::Rgb => write!(out, ";38;2;{red};{green};{blue}"),
            Depth::Indexed => write!(out, ";38;5;{index}"),
            Depth::Basic => write!(out, ";{basic}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::style::Style;

    use super::*;
    use crate::ui::kit::palette::{LIGHT, WHITE};

    /// The code for `style` in true colour, in 256 colours, in 16, and in none.
    fn codes(style: Style, palette: &'static Palette) -> [String; 4] {
        [
            (Some(*palette), Depth::Rgb),
            (Some(*palette), Depth::Indexed),
            (Some(*palette), Depth::Basic),
            (None, Depth::Rgb),
        ]
        .map(|(palette, depth)| {
            let (mut out, pen) = (Vec::new(), Pen::of(Cell::default().set_style(style)));
            Rendering { palette, depth: Some(depth), is_ascii: false, keeps_letters: false }
                .write_change(&mut out, Pen::default(), pen)
                .unwrap();
            String::from_utf8(out).unwrap().replace("\x1b[", "")
        })
    }

    #[test]
    fn only_the_colours_that_a_terminal_declares_are_sent() {
        let red_seat = Ink::Seat(0).style().reversed();
        assert_eq!(codes(red_seat, &ANY_BACKGROUND), ["0;7;38;2;232;20;8m", "0;7;38;5;196m", "0;7;31m", "0;7m"]);
        assert_eq!(codes(red_seat, &LIGHT)[0], "0;7;38;2;144;32;32m");
    }

    #[test]
    fn black_on_white_is_sent_even_in_the_theme_without_colour() {
        let (exact, basic) = ("38;5;16;48;5;231m", "0;30;107m");
        assert_eq!(codes(Style::new().fg(BLACK).bg(WHITE), &LIGHT), [exact, exact, basic, exact]);
    }
}
