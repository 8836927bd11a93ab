//! Positions of two piles as squares of a map, on which a move goes left, down or diagonally.

use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use crate::language::tr;
use crate::nim::course::Square;
use crate::raid::Resource;
use crate::ui::kit::{Canvas, Cut, Ink, width};

pub(super) const LOST: (&str, Ink) = ("◆", Ink::Loot(Resource::Helium));

/// The columns and rows of a square, the largest first.
const SQUARES: [(u16, u16); 5] = [(6, 3), (4, 2), (4, 1), (3, 1), (2, 1)];
/// The names of the axes, and the numbers under the map.
pub(super) const MARGIN_ROWS: u16 = 2;
/// Longer numbers than this are left off the axes.
const LONGEST_NUMBER: u16 = 6;

#[derive(Clone, Copy)]
pub(super) struct Map {
    /// Without the axes.
    area: Rect,
    square: Size,
    /// The stones that one square spans.
    pub(super) step: u64,
    /// The squares across and up.
    pub(super) size: Square,
    label_width: u16,
}

impl Map {
    /// The largest map in the middle of `room` that reaches `corner`.
    pub(super) fn new(room: Rect, corner: Square) -> Self {
        let label_width = Some(width(corner.1)).filter(|&it| it <= LONGEST_NUMBER).map_or(0, |it| it + 1);
        let slots = |(across, up): (u16, u16)| {
            (
                u64::from(room.width.saturating_sub(label_width) / across).max(1),
                u64::from(room.height.saturating_sub(MARGIN_ROWS) / up).max(1),
            )
        };
        let step = |square| (corner.0 + 1).div_ceil(slots(square).0).max((corner.1 + 1).div_ceil(slots(square).1));
        let square = SQUARES.into_iter().find(|&square| step(square) == 1).unwrap_or(SQUARES[SQUARES.len() - 1]);
        let (step, square) = (step(square), Size::from(square));
        let size = (corner.0 / step + 1, corner.1 / step + 1);
        let mut area =
            room.middle(size.0 as u16 * square.width + label_width, size.1 as u16 * square.height + MARGIN_ROWS);
        area.cut_top(1);
        area.cut_bottom(1);
        area.cut_left(label_width);
        Self { area, square, step, size, label_width }
    }

    pub(super) fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.size.0).flat_map(move |x| (0..self.size.1).map(move |y| (x, y)))
    }

    pub(super) fn place(self, (x, y): Square) -> Rect {
        let Size { width, height } = self.square;
        Rect::new(
            self.area.x + x as u16 * width,
            self.area.bottom().saturating_sub((y as u16 + 1) * height),
            width,
            height,
        )
    }

    /// `piles` are the numbers of the piles across and up. The numbers of `current` stand out.
    pub(super) fn draw_axes(self, canvas: &mut Canvas, room: Rect, piles: [usize; 2], current: Square) {
        let names = tr!("↑ pile {up}   → pile {across}", up = piles[1], across = piles[0]);
        let top = Rect {
            x: self.area.x.saturating_sub(self.label_width).min(room.right().saturating_sub(width(&names))),
            y: self.area.y.saturating_sub(1),
            ..room
        };
        canvas.line(top.intersection(room), Ink::Muted.text(names));
        let number = |index: u64, current| {
            if index == current { Ink::Accent.bold(index * self.step) } else { Ink::Muted.text(index * self.step) }
        };
        for y in 0..self.size.1 {
            let row = self.place((0, y)).cut_bottom(1);
            canvas.right(
                Rect { x: row.x - self.label_width, width: self.label_width.saturating_sub(1), ..row },
                number(y, current.1),
            );
        }
        let widest = width((self.size.0 - 1) * self.step);
        for x in (0..self.size.0)
            .step_by((widest + 1).div_ceil(self.square.width).into())
            .filter(|_| widest <= LONGEST_NUMBER)
        {
            canvas.clipped(room, |canvas| canvas.put(self.place((x, 0)).x, self.area.bottom(), &number(x, current.0)));
        }
    }

    pub(super) fn draw_sign(self, canvas: &mut Canvas, square: Square, sign: Span) {
        canvas.line(self.place(square).cut_bottom(1), sign);
    }

    /// Draws the piece in `square` of the straight or diagonal line through `target`.
    pub(super) fn draw_line(self, canvas: &mut Canvas, square: Square, target: Square, ink: Ink) {
        let place = self.place(square);
        let Size { width, height } = self.square;
        match (square.0.abs_diff(target.0), square.1.abs_diff(target.1)) {
            (_, 0) => canvas.fill({ place }.cut_bottom(1), "─", ink),
            (0, _) => canvas.fill({ place }.cut_left(1), "│", ink),
            _ => (0..height)
                .for_each(|row| canvas.glyph(place.x + row * width / height, place.bottom() - 1 - row, "╱", ink)),
        }
    }
}
