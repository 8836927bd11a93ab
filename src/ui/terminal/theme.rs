//! Turns inks into the colours that the terminal has.

use std::io::{self, Write};

use ratatui::style::{Color, Modifier};

use crate::ui::kit::Ink;

/// A colour for each ink's slot: as RGB, and as one of the 256 indexed colours.
type Palette = [(u32, u8); 16];

/// Mid-tones that read on black and on white alike.
#[rustfmt::skip]
const ANY_BACKGROUND: Palette = [
    (0x7f8490, 244), (0x62666f, 242), (0xc8781a, 166), (0x2a9d55, 28), (0xe5484d, 167),
    (0xe8281c, 160), (0x4868f8, 27), (0x38845c, 29), (0xa48e3c, 136), (0xb050c8, 199), (0x00a0b0, 31),
    (0x5f9e1f, 64), (0x1f96c8, 32), (0xd0609c, 168), (0xd97036, 166), (0x8880d0, 103),
];

/// The foreground codes of the 16 basic colours, by slot; 2 is the dim attribute.
const BASIC: [u8; 16] = [2, 90, 33, 32, 31, 31, 94, 32, 33, 35, 36, 32, 36, 35, 33, 94];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Depth {
    Colourless,
    Basic,
    Indexed,
    Rgb,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Theme {
    depth: Depth,
}

impl Theme {
    pub(super) fn detect() -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        let depth = if !variable("NO_COLOR").is_empty() {
            Depth::Colourless
        } else if matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit") {
            Depth::Rgb
        } else if variable("TERM").contains("256") {
            Depth::Indexed
        } else {
            Depth::Basic
        };
        Self { depth }
    }

    /// Writes the one escape code that sets a cell's whole style.
    pub(super) fn write_style(
        self,
        out: &mut Vec<u8>,
        ink: Color,
        modifier: Modifier,
    ) -> io::Result<()> {
        out.extend(b"\x1b[0");
        for (attribute, code) in
            [(Modifier::BOLD, ";1"), (Modifier::UNDERLINED, ";4"), (Modifier::REVERSED, ";7")]
        {
            if modifier.contains(attribute) {
                out.extend(code.as_bytes());
            }
        }
        if let Color::Indexed(slot) = ink {
            let slot = usize::from(slot);
            let (rgb, index) = ANY_BACKGROUND[slot];
            let [_, red, green, blue] = rgb.to_be_bytes();
            match self.depth {
                Depth::Rgb => write!(out, ";38;2;{red};{green};{blue}")?,
                Depth::Indexed => write!(out, ";38;5;{index}")?,
                Depth::Basic => write!(out, ";{}", BASIC[slot])?,
                Depth::Colourless if Some(slot) == Ink::Faint.slot() => out.extend(b";2"),
                Depth::Colourless => {}
            }
        }
        out.push(b'm');
        Ok(())
    }
}
