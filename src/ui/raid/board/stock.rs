//! A vault's stocks as squares, all to one scale.

use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use crate::ui::kit::{self, Canvas, Ink};

/// The rows of a whole square and of a part of one, with the gap after them. The largest come first.
const SHAPES: [Shape; 4] = [
    Shape { whole: &["▄▄▄ ", "███ "], part: &["    ", "▄▄▄ "] },
    Shape { whole: &["▇▇ "], part: &["▃▃ "] },
    Shape { whole: &["■ "], part: &["▪ "] },
    Shape { whole: &["■"], part: &["▪"] },
];
const ROUND_NUMBERS: [u32; 13] = [1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000, 2000];
/// Large squares are used only where the fullest compartment still gets this many, or one for each unit.
const ENOUGH_SQUARES: u32 = 6;

#[derive(Clone, Copy)]
struct Shape {
    whole: &'static [&'static str],
    part: &'static [&'static str],
}

#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// The units that one square stands for.
    pub(super) worth: u32,
    shape: Shape,
    per_row: u32,
    /// The rows that the fullest compartment fills.
    pub(super) rows: u16,
}

impl Scale {
    /// The scale at which `largest` units fit in `room`.
    pub(super) fn new(largest: u32, room: Size) -> Self {
        let with = |shape: Shape| {
            let (width, height) = (kit::width(shape.whole[0]), shape.whole.len() as u16);
            let per_row = u32::from((room.width + u16::from(width > 1)) / width).max(1);
            let slots = per_row * u32::from(room.height / height);
            let worth = ROUND_NUMBERS.into_iter().find(|&worth| largest.div_ceil(worth) <= slots).unwrap_or(u32::MAX);
            Self { worth, shape, per_row, rows: (largest.div_ceil(worth).div_ceil(per_row) as u16).max(1) * height }
        };
        let shapes = SHAPES.into_iter().skip(if room.height > 1 { 0 } else { 2 });
        shapes.map(with).find(|it| it.worth <= (largest / ENOUGH_SQUARES).max(1)).unwrap_or(with(SHAPES[3]))
    }

    /// Draws `units`, and a dot for each square that has gone since there were `full`.
    pub(super) fn draw(self, canvas: &mut Canvas, area: Rect, units: u32, full: u32, ink: Ink) {
        let (width, height) = (kit::width(self.shape.whole[0]), self.shape.whole.len() as u16);
        canvas.clipped(area, |canvas| {
            for slot in 0..full.div_ceil(self.worth) {
                let (x, y) =
                    (area.x + (slot % self.per_row) as u16 * width, area.y + (slot / self.per_row) as u16 * height);
                let rows = match units.saturating_sub(slot * self.worth) {
                    0 => &[],
                    rest if rest < self.worth => self.shape.part,
                    _ => self.shape.whole,
                };
                for (y, row) in (y..).zip(rows) {
                    canvas.put(x, y, &Span::styled(row.trim_end(), ink.style()));
                }
                if rows.is_empty() {
                    canvas.glyph(x + width.saturating_sub(2) / 2, y + height - 1, "·", Ink::Faint);
                }
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_is_worth_a_round_number_that_lets_the_fullest_compartment_fit() {
        let worth = |largest, width, height| Scale::new(largest, Size::new(width, height)).worth;
        assert_eq!([worth(9, 9, 1), worth(10, 9, 1), worth(147, 9, 1), worth(9999, 7, 1)], [1, 2, 20, 2000]);
        assert_eq!([worth(4, 21, 4), worth(80, 21, 4)], [1, 10]);
    }
}
