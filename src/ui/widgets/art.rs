//! Pixel art, two pixels to a cell.

use ratatui::layout::{Position, Rect, Size};

use crate::ui::kit::{Canvas, Cut, Ink, columns};

/// Sprites side by side with a space between them; `#` is a pixel.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sheet(&'static str);

pub(crate) const TITLE: Sheet = Sheet(include_str!("../../../assets/art/title.txt"));
pub(crate) const LARGE_ROBOTS: Sheet = Sheet(include_str!("../../../assets/art/robots-large.txt"));
pub(crate) const SMALL_ROBOTS: Sheet = Sheet(include_str!("../../../assets/art/robots-small.txt"));
/// 0 to 9, then a plus sign.
const DIGITS: Sheet = Sheet(include_str!("../../../assets/art/digits.txt"));

pub(crate) struct Sprite {
    rows: Vec<&'static [u8]>,
    scale: usize,
}

impl Sheet {
    pub(crate) fn sprite(self, index: usize) -> Sprite {
        let rows = self.0.lines().filter_map(|row| row.split(' ').nth(index));
        Sprite { rows: rows.map(str::as_bytes).collect(), scale: 1 }
    }
}

impl Sprite {
    pub(crate) fn scaled(self, scale: usize) -> Self {
        Self { scale, ..self }
    }

    pub(crate) fn size(&self) -> Size {
        let width = self.rows.first().map_or(0, |row| row.len());
        Size::new(columns(width * self.scale), columns((self.rows.len() * self.scale).div_ceil(2)))
    }

    /// What lies behind the gaps of a sprite stays visible.
    pub(crate) fn draw(&self, canvas: &mut Canvas, corner: Position, ink: Ink) {
        let scale = columns(self.scale);
        for y in 0..self.size().height {
            let [upper, lower] =
                [2 * y, 2 * y + 1].map(|row| self.rows.get(usize::from(row / scale)).copied().unwrap_or_default());
            let pixels: Vec<_> = (0..upper.len()).map(|x| (upper[x] == b'#', lower.get(x) == Some(&b'#'))).collect();
            let mut row = Rect::new(corner.x, corner.y + y, self.size().width, 1);
            for run in pixels.chunk_by(|a, b| a == b) {
                let place = row.cut_left(columns(run.len()) * scale);
                match run[0] {
                    (true, true) => canvas.fill(place, "█", ink),
                    (true, false) => canvas.fill(place, "▀", ink),
                    (false, true) => canvas.fill(place, "▄", ink),
                    (false, false) => {}
                }
            }
        }
    }
}

/// Draws sprites side by side in the middle of `area`.
pub(crate) fn draw_row(canvas: &mut Canvas, area: Rect, gap: u16, sprites: &[(Sprite, Ink)]) {
    let width: u16 = sprites.iter().map(|(sprite, _)| sprite.size().width + gap).sum();
    let height = sprites.first().map_or(0, |(sprite, _)| sprite.size().height);
    let mut row = area.middle(width.saturating_sub(gap), height);
    canvas.clipped(area, |canvas| {
        for (sprite, ink) in sprites {
            sprite.draw(canvas, row.cut_left(sprite.size().width + gap).as_position(), *ink);
        }
    });
}

/// Draws digits and plus signs three rows high, in the middle of `area`.
pub(crate) fn big_number(canvas: &mut Canvas, area: Rect, number: &str, ink: Ink) {
    let sprite = |c: char| (DIGITS.sprite(c.to_digit(10).unwrap_or(10) as usize), ink);
    draw_row(canvas, area, 1, &number.chars().map(sprite).collect::<Vec<_>>());
}
