//! Words and numbers at a size for the room.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ratatui::layout::{Alignment, Rect, Size};
use ratatui::text::Line;
use unicode_normalization::UnicodeNormalization;

use super::art::{LETTERS, Sprite};
use crate::text;
use crate::ui::kit::{Canvas, Cut, columns};

/// The characters of the sheet, in its order.
const DRAWN: &str = "0123456789+ABCDEFGHIJKLMNOPQRSTUVWXYZБГДЖЗИЙЛПУФЦЧШЩЪЫЬЭЮЯ-,.:!'() ";
/// Cyrillic letters, and the Latin ones that have their shapes.
const TWINS: [&str; 2] = ["АВЕКМНОРСТХІ", "ABEKMHOPCTXI"];

static SPRITES: LazyLock<BTreeMap<char, Sprite>> = LazyLock::new(|| {
    let mut sprites: BTreeMap<_, _> = DRAWN.chars().enumerate().map(|(index, c)| (c, LETTERS.sprite(index))).collect();
    for (cyrillic, latin) in TWINS[0].chars().zip(TWINS[1].chars()) {
        sprites.extend(sprites.get(&latin).map(|&sprite| (cyrillic, sprite)));
    }
    sprites
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Lettering {
    /// The terminal's own.
    Plain,
    Large,
    Huge,
}

/// Its capital, without an accent that the sheet lacks.
fn sprites(text: &str) -> impl Iterator<Item = Option<Sprite>> {
    text.chars()
        .flat_map(char::to_uppercase)
        .map(|c| SPRITES.get(&c).or_else(|| SPRITES.get(&c.nfd().next()?)).copied())
}

impl Lettering {
    /// The largest in which each of `texts` can be drawn, and fits in `room`.
    pub(crate) fn largest(canvas: &Canvas, room: Size, texts: &[impl AsRef<str>]) -> Self {
        let fits = |it: &Self| texts.iter().all(|text| it.fits(canvas, room, text.as_ref()));
        [Self::Huge, Self::Large].into_iter().find(fits).unwrap_or(Self::Plain)
    }

    pub(crate) fn fits(self, canvas: &Canvas, room: Size, text: &str) -> bool {
        // Drawn letters are hard to read in ASCII.
        let can_be_drawn = || self == Self::Plain || !canvas.is_ascii && sprites(text).all(|it| it.is_some());
        self.height() <= room.height && can_be_drawn() && self.width(text) <= room.width
    }

    pub(crate) fn height(self) -> u16 {
        2 * self.scale() + 1
    }

    pub(crate) fn width(self, text: &str) -> u16 {
        if self == Self::Plain {
            return columns(text::width(text));
        }
        let pixels = sprites(text).flatten().fold(0_u16, |sum, it| sum.saturating_add(it.size().width + 1));
        pixels.saturating_sub(1).saturating_mul(self.scale())
    }

    fn scale(self) -> u16 {
        self as u16
    }

    /// Draws `line` halfway down `area`, where its alignment says, and returns the cells that it fills.
    pub(crate) fn draw<'l>(self, canvas: &mut Canvas, area: Rect, line: impl Into<Line<'l>>) -> Rect {
        let (line, mut rows) = (line.into(), area.middle(area.width, self.height()));
        if self == Self::Plain {
            return canvas.line(rows, line);
        }
        let width = self.width(&line.to_string());
        let place = match line.alignment {
            Some(Alignment::Center) => rows.middle(width, rows.height),
            Some(Alignment::Right) => rows.cut_right(width),
            _ => rows.cut_left(width),
        };
        let mut rest = place;
        canvas.clipped(place, |canvas| {
            for span in &line {
                for sprite in sprites(&span.content).flatten().map(|it| it.scaled(self.scale())) {
                    let corner = rest.cut_left(sprite.size().width + self.scale()).as_position();
                    sprite.draw_in(canvas, corner, span.style.fg.unwrap_or_default());
                }
            }
        });
        place
    }

    /// Draws `line` in the largest lettering that fits.
    pub(crate) fn draw_largest<'l>(canvas: &mut Canvas, area: Rect, line: impl Into<Line<'l>>) -> Rect {
        let line = line.into();
        Self::largest(canvas, area.as_size(), &[line.to_string()]).draw(canvas, area, line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::kit::Frame;

    #[test]
    fn both_alphabets_are_drawn_and_any_other_is_left_to_the_terminal() {
        let mut frame = Frame::new(Rect::new(0, 0, 1, 1));
        let mut canvas = Canvas::new(&mut frame);
        let largest = |canvas: &Canvas, text: &str| Lettering::largest(canvas, Size::new(400, 4), &[text]);
        let alphabets: String = ('a'..='z').chain('а'..='я').chain("ёé".chars()).collect();
        assert_eq!([&*alphabets, "王"].map(|text| largest(&canvas, text)), [Lettering::Large, Lettering::Plain]);
        canvas.is_ascii = true;
        assert_eq!(largest(&canvas, "7"), Lettering::Plain);
    }

    #[test]
    fn the_sheet_has_a_picture_for_each_character_and_no_other() {
        let first_line = include_str!("../../../assets/art/letters.txt").lines().next().unwrap();
        assert_eq!(first_line.split(' ').count(), DRAWN.chars().count());
        assert_eq!(["I", "Щ", "1 A"].map(|text| Lettering::Large.width(text)), [1, 6, 10]);
    }
}
