//! What the terminal can show, and how inks are written for it.

use std::io::{self, Write};

use ratatui::style::{Color, Modifier};

use super::palette::{ANY_BACKGROUND, DARK, DIM, LIGHT, Palette};
use crate::store::{Settings, Theme};
use crate::ui::kit::Ink;

/// A cell's ink and attributes.
pub(super) type Pen = (Color, Modifier);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Depth {
    Basic,
    Indexed,
    Rgb,
}

/// What the environment says of the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Capabilities {
    depth: Depth,
    has_unicode: bool,
}

impl Capabilities {
    /// `variable` gives an environment variable, or an empty string.
    pub(super) fn of(variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM");
        let depth = if matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit") || term.ends_with("-direct") {
            Depth::Rgb
        } else if term.contains("256") {
            Depth::Indexed
        } else {
            Depth::Basic
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].map(variable).into_iter().find(|value| !value.is_empty());
        // Windows has no locale variables, and its terminals take Unicode.
        let has_unicode =
            locale.map_or(cfg!(windows), |locale| locale.to_lowercase().replace('-', "").contains("utf8"));
        Self { depth, has_unicode }
    }

    pub(super) fn look(self, settings: Settings) -> Look {
        let palette = match settings.theme {
            Theme::Auto => Some(&ANY_BACKGROUND),
            Theme::Dark => Some(&DARK),
            Theme::Light => Some(&LIGHT),
            Theme::Mono => None,
        };
        Look { palette, depth: self.depth, is_ascii: settings.ascii.unwrap_or(!self.has_unicode) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Look {
    /// `None` is colourless.
    palette: Option<&'static Palette>,
    depth: Depth,
    pub(super) is_ascii: bool,
}

impl Look {
    /// Writes the escape code that changes the pen from `old` to `new`.
    pub(super) fn write_change(self, out: &mut Vec<u8>, old: Pen, new: Pen) -> io::Result<()> {
        let start = out.len();
        self.write_style(out, new.0, new.1)?;
        // From one plain colour to another, which is most changes, there is nothing to reset.
        if old.1.is_empty() && new.1.is_empty() && out[start..].starts_with(b"\x1b[0;38") {
            out.drain(start + 2..start + 4);
        }
        Ok(())
    }

    /// Writes the one escape code that sets a cell's whole style.
    fn write_style(self, out: &mut Vec<u8>, ink: Color, modifier: Modifier) -> io::Result<()> {
        out.extend(b"\x1b[0");
        for (attribute, code) in [(Modifier::BOLD, ";1"), (Modifier::REVERSED, ";7")] {
            if modifier.contains(attribute) {
                out.extend(code.as_bytes());
            }
        }
        if let Color::Indexed(slot) = ink {
            let slot = usize::from(slot);
            match (self.palette.map(|palette| palette[slot]), self.depth) {
                (Some((rgb, ..)), Depth::Rgb) => {
                    let [_, red, green, blue] = rgb.to_be_bytes();
                    write!(out, ";38;2;{red};{green};{blue}")?;
                }
                (Some((_, index, _)), Depth::Indexed) => write!(out, ";38;5;{index}")?,
                (Some((.., code)), Depth::Basic) => write!(out, ";{code}")?,
                (None, _) if Some(slot) == Ink::Faint.slot() => write!(out, ";{DIM}")?,
                (None, _) => {}
            }
        }
        out.push(b'm');
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn look(environment: &[(&str, &str)], theme: Theme) -> Look {
        let variable =
            |name: &str| environment.iter().find(|(key, _)| *key == name).map_or("", |(_, value)| value).to_owned();
        Capabilities::of(variable).look(Settings { theme, ..Settings::default() })
    }

    #[test]
    fn only_the_colours_that_a_terminal_declares_are_sent() {
        let code = |environment, theme| {
            let mut out = Vec::new();
            look(environment, theme)
                .write_style(&mut out, Ink::Seat(0).style().fg.unwrap(), Modifier::REVERSED)
                .unwrap();
            String::from_utf8(out).unwrap()
        };
        assert_eq!(code(&[("COLORTERM", "truecolor")], Theme::Auto), "\x1b[0;7;38;2;232;20;8m");
        assert_eq!(code(&[("TERM", "xterm-256color")], Theme::Auto), "\x1b[0;7;38;5;196m");
        assert_eq!(code(&[("TERM", "xterm")], Theme::Auto), "\x1b[0;7;31m");
        assert_eq!(code(&[("COLORTERM", "truecolor")], Theme::Mono), "\x1b[0;7m");
    }

    #[test]
    fn ascii_follows_the_strongest_locale_variable() {
        assert!(!look(&[("LANG", "ru_RU.utf8")], Theme::Auto).is_ascii);
        assert!(look(&[("LC_ALL", "C"), ("LANG", "en_GB.UTF-8")], Theme::Auto).is_ascii);
    }
}
