//! Pixel art, two pixels to a cell.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Style};

use crate::ui::kit::{Canvas, Cut, Ink, columns};

/// Sprites side by side with a space between them; `#` is a pixel. All lines are equally long.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sheet(&'static str);

pub(crate) const TITLE: Sheet = Sheet(include_str!("../../../assets/art/title.txt"));
pub(crate) const LARGE_ROBOTS: Sheet = Sheet(include_str!("../../../assets/art/robots-large.txt"));
pub(crate) const SMALL_ROBOTS: Sheet = Sheet(include_str!("../../../assets/art/robots-small.txt"));
pub(crate) const CUP: Sheet = Sheet(include_str!("../../../assets/art/cup.txt"));
pub(super) const LETTERS: Sheet = Sheet(include_str!("../../../assets/art/letters.txt"));

#[derive(Clone, Copy)]
pub(crate) struct Sprite {
    sheet: &'static [u8],
    /// The length of a line of the sheet, with its line break.
    stride: usize,
    left: usize,
    width: usize,
    scale: u16,
}

impl Sheet {
    pub(crate) fn sprite(self, index: usize) -> Sprite {
        let sheet = self.0.as_bytes();
        let stride = sheet.iter().position(|&byte| byte == b'\n').map_or(sheet.len(), |end| end + 1);
        let mut widths = sheet.split(u8::is_ascii_whitespace).map(<[u8]>::len);
        let left = widths.by_ref().take(index).map(|width| width + 1).sum();
        Sprite { sheet, stride, left, width: widths.next().unwrap_or(0), scale: 1 }
    }
}

impl Sprite {
    pub(crate) fn scaled(self, scale: u16) -> Self {
        Self { scale, ..self }
    }

    pub(crate) fn size(self) -> Size {
        Size::new(columns(self.width) * self.scale, (columns(self.sheet.len() / self.stride) * self.scale).div_ceil(2))
    }

    /// Which pixels are set, `y` half cells from the top.
    fn line(self, y: u16) -> impl Iterator<Item = bool> {
        let start = usize::from(y / self.scale) * self.stride + self.left;
        (start..start + self.width).map(move |index| self.sheet.get(index) == Some(&b'#'))
    }

    /// What lies behind the gaps of a sprite stays visible.
    pub(crate) fn draw(self, canvas: &mut Canvas, corner: Position, ink: Ink) {
        self.draw_in(canvas, corner, ink.style().fg.unwrap_or_default());
    }

    pub(super) fn draw_in(self, canvas: &mut Canvas, corner: Position, colour: Color) {
        let style = Style::new().fg(colour);
        for mut row in Rect::from((corner, self.size())).rows() {
            let top = 2 * (row.y - corner.y);
            let mut pixels = self.line(top).zip(self.line(top + 1)).peekable();
            while let Some(pair) = pixels.next() {
                let mut run = 1;
                while pixels.next_if_eq(&pair).is_some() {
                    run += 1;
                }
                let place = row.cut_left(run * self.scale);
                match pair {
                    (true, true) => canvas.fill_with(place, "█", style),
                    (true, false) => canvas.fill_with(place, "▀", style),
                    (false, true) => canvas.fill_with(place, "▄", style),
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
