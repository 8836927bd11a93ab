//! Positions of two piles as a map, with the 1st pile across and the 2nd upward. A move goes left, down or diagonally.
//!
//! Each position has a square of its own if there is room. If not, the map is a chart, and each axis has its own scale.

use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Span;

use crate::language::tr;
use crate::narrate::nim::nth;
use crate::nim::course::Square;
use crate::nim::wythoff;
use crate::raid::Resource;
use crate::ui::kit::{Canvas, Cut, Ink, width};

pub(super) const LOST: (&str, Ink) = ("◆", Ink::Loot(Resource::Helium));

/// The rows of a square, the most first. It is twice as many columns wide, and so looks square.
const SQUARES: [u16; 3] = [3, 2, 1];
/// The name of the upward axis, and the numbers under the map.
const MARGIN_ROWS: u16 = 2;
/// Longer numbers than this are left off the axes.
const LONGEST_NUMBER: u16 = 6;

#[derive(Clone, Copy)]
pub(super) struct Map {
    room: Rect,
    /// Without the axes.
    area: Rect,
    corner: Square,
    /// `None` on a chart.
    square: Option<Size>,
}

/// `value` out of `most` as one of so many `cells`.
fn scaled(value: u64, most: u64, cells: u16) -> u16 {
    let (last, most) = (u128::from(cells.saturating_sub(1)), u128::from(most.max(1)));
    ((u128::from(value) * last + most / 2) / most) as u16
}

impl Map {
    /// The largest map in the middle of `room` that reaches `corner`.
    pub(super) fn new(room: Rect, corner: Square) -> Self {
        let label_width = Some(width(corner.1)).filter(|&it| it <= LONGEST_NUMBER).map_or(0, |it| it + 1);
        let most = Size::new(room.width.saturating_sub(label_width), room.height.saturating_sub(MARGIN_ROWS));
        let fits =
            |it: &Size| corner.0 < u64::from(most.width / it.width) && corner.1 < u64::from(most.height / it.height);
        let square = SQUARES.into_iter().map(|rows| Size::new(2 * rows, rows)).find(fits);
        let size =
            square.map_or(most, |it| Size::new((corner.0 as u16 + 1) * it.width, (corner.1 as u16 + 1) * it.height));
        let mut area = room.middle(size.width + label_width, size.height + MARGIN_ROWS);
        area.cut_top(1);
        area.cut_bottom(1);
        area.cut_left(label_width);
        Self { room, area, corner, square }
    }

    pub(super) fn is_exact(self) -> bool {
        self.square.is_some()
    }

    /// Every position, unless it is a chart.
    pub(super) fn squares(self) -> impl Iterator<Item = Square> {
        let (across, up) = if self.is_exact() { (self.corner.0 + 1, self.corner.1 + 1) } else { (0, 0) };
        (0..across).flat_map(move |x| (0..up).map(move |y| (x, y)))
    }

    /// The cell of a position's sign.
    pub(super) fn point(self, (x, y): Square) -> Position {
        let (across, up) = match self.square {
            Some(square) => (x as u16 * square.width, y as u16 * square.height),
            None => (scaled(x, self.corner.0, self.area.width), scaled(y, self.corner.1, self.area.height)),
        };
        Position::new(self.area.x + across, self.area.bottom().saturating_sub(1 + up))
    }

    /// All that a click on a position may hit.
    pub(super) fn place(self, square: Square) -> Rect {
        let (Position { x, y }, Size { width, height }) = (self.point(square), self.square.unwrap_or(Size::new(1, 1)));
        Rect::new(x, (y + 1).saturating_sub(height), width, height)
    }

    /// The numbers of `current` stand out.
    pub(super) fn draw_axes(self, canvas: &mut Canvas, current: Option<Square>) {
        let names = tr!("↑ {up} pile   → {across} pile", up = nth(1), across = nth(0));
        let x = self.area.x.saturating_sub(3).min(self.room.right().saturating_sub(width(&names)));
        canvas.line(
            Rect { x, y: self.area.y.saturating_sub(1), ..self.room }.intersection(self.room),
            Ink::Muted.text(names),
        );
        if !self.is_exact() {
            canvas.fill({ self.area }.cut_bottom(1), "─", Ink::Faint);
            canvas.fill({ self.area }.cut_left(1), "│", Ink::Faint);
            canvas.fill({ self.area }.cut_bottom(1).cut_left(1), "└", Ink::Faint);
        }
        let ticks = |most: u64, current: Option<u64>| {
            // A chart has round numbers.
            let step =
                if self.is_exact() { 1 } else { 10_u64.pow(most.max(10).ilog10()) / if most < 25 { 2 } else { 1 } };
            let number =
                move |value| if Some(value) == current { Ink::Accent.bold(value) } else { Ink::Muted.text(value) };
            let values = current.into_iter().chain((0..=most / step).map(move |tick| tick * step));
            values.filter(move |_| width(most) <= LONGEST_NUMBER).map(move |value| (value, number(value)))
        };
        let mut taken: Vec<Rect> = Vec::new();
        let mut put = |place: Rect, number: Span| {
            if !taken.iter().any(|other| other.intersects(Rect { width: place.width + 1, ..place })) {
                taken.push(Rect { width: place.width + 1, ..place });
                canvas.clipped(self.room, |canvas| canvas.put(place.x, place.y, &number));
            }
        };
        for (y, number) in ticks(self.corner.1, current.map(|it| it.1)) {
            put(Rect::new(self.area.x.saturating_sub(width(y) + 1), self.point((0, y)).y, width(y), 1), number);
        }
        for (x, number) in ticks(self.corner.0, current.map(|it| it.0)) {
            let left = self.point((x, 0)).x.min(self.room.right().saturating_sub(width(x)));
            put(Rect::new(left, self.area.bottom(), width(x), 1), number);
        }
    }

    pub(super) fn draw_sign(self, canvas: &mut Canvas, square: Square, sign: Span) {
        let Position { x, y } = self.point(square);
        canvas.clipped(self.area, |canvas| canvas.put(x, y, &sign));
    }

    /// A dot for each position, unless it is a chart.
    pub(super) fn draw_dots(self, canvas: &mut Canvas) {
        self.squares().for_each(|square| self.draw_sign(canvas, square, Ink::Faint.text("·")));
    }

    /// The way of a move. On a chart its diagonal is dotted, so that the lost positions have the only bold lines.
    pub(super) fn draw_move(self, canvas: &mut Canvas, near: Square, far: Square) {
        let (from, to) = (self.point(near), self.point(far));
        match (to.x - from.x, from.y - to.y) {
            (across, 0) => {
                canvas.fill(Rect::new(from.x, from.y, across + 1, 1).intersection(self.area), "─", Ink::Accent)
            }
            (0, up) => canvas.fill(Rect::new(to.x, to.y, 1, up + 1).intersection(self.area), "│", Ink::Accent),
            _ => self.draw_slant(canvas, from, to, Ink::Accent, (!self.is_exact()).then_some("·")),
        }
    }

    /// Without a `sign` the line is unbroken, in half cells.
    fn draw_slant(self, canvas: &mut Canvas, from: Position, to: Position, ink: Ink, sign: Option<&'static str>) {
        let (across, halves) = (to.x - from.x, 2 * (from.y - to.y));
        let (steps, sign) = (across.max(halves), sign.or(canvas.is_ascii.then_some("╱")));
        let mut last = None;
        for step in 0..=steps {
            let [x, half] = [across, halves].map(|length| scaled(step.into(), steps.into(), length + 1));
            let cell = (from.x + x, from.y - half / 2);
            let is_the_upper_half = half % 2 == 1;
            let block = match (is_the_upper_half, last.replace(cell) == Some(cell)) {
                (true, true) => "█",
                (true, false) => "▀",
                (false, _) => "▄",
            };
            canvas.clipped(self.area, |canvas| canvas.glyph(cell.0, cell.1, sign.unwrap_or(block), ink));
        }
    }

    /// The two lines along which the lost positions lie, which a chart needs, since it cannot show them all.
    pub(super) fn draw_rays(self, canvas: &mut Canvas) {
        let (times_phi, over_phi) = (|size| wythoff::pair(size).0, |size| wythoff::pair(size).0 - size);
        let (across, up) = self.corner;
        for end in [
            (across.min(over_phi(up)), up.min(times_phi(across))),
            (across.min(times_phi(up)), up.min(over_phi(across))),
        ] {
            self.draw_slant(canvas, self.point((0, 0)), self.point(end), LOST.1, None);
        }
    }

    /// The lost positions with a gap of up to `largest_gap`.
    pub(super) fn draw_pairs(self, canvas: &mut Canvas, largest_gap: u64) {
        let squares =
            (0..=largest_gap).map(wythoff::pair).flat_map(|(smaller, larger)| [(smaller, larger), (larger, smaller)]);
        for square in squares.filter(|&(x, y)| x <= self.corner.0 && y <= self.corner.1) {
            self.draw_sign(canvas, square, LOST.1.bold(LOST.0));
        }
    }
}
