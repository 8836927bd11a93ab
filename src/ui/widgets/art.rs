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
        let is_set = |x: u16, y: u16| {
            let row = self.rows.get(usize::from(y) / self.scale);
            row.and_then(|row| row.get(usize::from(x) / self.scale)) == Some(&b'#')
        };
        for Position { x, y } in Rect::from((Position::ORIGIN, self.size())).positions() {
            let symbol = match (is_set(x, y * 2), is_set(x, y * 2 + 1)) {
                (true, true) => "█",
                (true, false) => "▀",
                (false, true) => "▄",
                (false, false) => continue,
            };
            canvas.glyph(corner.x + x, corner.y + y, symbol, ink);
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
