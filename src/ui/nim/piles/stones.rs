//! The look of the stones: as large as the room allows, and in lines that keep each binary part whole.

use ratatui::layout::Rect;

use super::super::labels::column_ink;
use crate::nim::xor;
use crate::ui::kit::{Canvas, Ink, columns, width};

/// A way to draw one stone.
struct Stone {
    solid: &'static [&'static str],
    marked: &'static [&'static str],
    pitch: u16,
}

const STONES: [Stone; 6] = [
    Stone {
        solid: &[" ▄██████▄ ", "██████████", "██████████", "██████████", " ▀██████▀ "],
        marked: &["╭────────╮", "│        │", "│        │", "│        │", "╰────────╯"],
        pitch: 12,
    },
    Stone {
        solid: &["▄████▄", "██████", "▀████▀"], marked: &["╭────╮", "│    │", "╰────╯"], pitch: 7
    },
    Stone { solid: &["▟██▙", "▜██▛"], marked: &["╭──╮", "╰──╯"], pitch: 5 },
    Stone { solid: &["▟█▙", "▜█▛"], marked: &["╭─╮", "╰─╯"], pitch: 4 },
    Stone { solid: &["●"], marked: &["○"], pitch: 2 },
    Stone { solid: &["●"], marked: &["○"], pitch: 1 },
];

/// More rows of stones than this cannot be taken in at a glance.
const MOST_LINES: u64 = 4;

/// One look for all the piles.
#[derive(Clone, Copy)]
pub(super) struct Look {
    stone: &'static Stone,
    per_line: u64,
    /// Whether each line has the sizes of its parts under it.
    pub(super) has_parts: bool,
    lines: u16,
}

impl Look {
    /// The largest in which so many `lanes` of up to `largest` stones fit in `room`.
    pub(super) fn fitting(room: Rect, lanes: u16, largest: u64, has_parts: bool) -> Option<Self> {
        let mut looks = STONES.iter().filter_map(|stone| Self::of(stone, room.width, largest, has_parts));
        // Piles of one row can scroll.
        looks.find(|look| look.rows() == 1 || (look.rows() + look.gap()) * lanes <= room.height + look.gap())
    }

    fn of(stone: &'static Stone, width: u16, largest: u64, has_parts: bool) -> Option<Self> {
        let most = u64::from(width / stone.pitch).max(1);
        // Parts come largest first, so none is broken by a line that is a power of two and holds the largest.
        let per_line = if has_parts && largest > most { 1 << most.ilog2() } else { most };
        let fits = if has_parts { largest < 2 * per_line } else { largest <= MOST_LINES * per_line };
        fits.then(|| Self { stone, per_line, lines: largest.div_ceil(per_line).max(1) as u16, has_parts })
    }

    /// Those that a pile needs.
    pub(super) fn rows(self) -> u16 {
        (self.lines - 1) * self.line_height() + self.height() + u16::from(self.has_parts)
    }

    /// Two piles must lie further apart than two lines of one.
    fn gap(self) -> u16 {
        let between_lines = if self.has_parts { 0 } else { self.line_height() - self.height() };
        between_lines + u16::from(self.lines > 1)
    }

    /// That of one stone.
    pub(super) fn height(self) -> u16 {
        columns(self.stone.solid.len())
    }

    fn line_height(self) -> u16 {
        self.height() + u16::from(self.has_parts || self.height() > 1)
    }

    /// Where stone number `place` of `lane` lies.
    pub(super) fn spot(self, lane: Rect, place: u64) -> Rect {
        let (across, down) = ((place % self.per_line) as u16, (place / self.per_line) as u16);
        Rect::new(
            lane.x + across * self.stone.pitch,
            lane.y + down * self.line_height(),
            self.stone.pitch,
            self.height(),
        )
    }

    /// A `sign` stands on the stone, or in place of one that is too small for that.
    pub(super) fn draw(self, canvas: &mut Canvas, spot: Rect, is_marked: bool, ink: Ink, sign: Option<&str>) {
        let picture = if is_marked { self.stone.marked } else { self.stone.solid };
        canvas.lines(&mut { spot }, picture.iter().map(|row| ink.text(row)));
        if let Some(sign) = sign {
            // A large stone is solid until it is marked. A small one is only its sign, which is lit up when marked.
            let is_on_colour = if self.height() > 1 { !is_marked } else { is_marked };
            let (x, y) = (spot.x + (width(picture[0]) - 1) / 2, spot.y + (self.height() - 1) / 2);
            canvas.put(x, y, &if is_on_colour { ink.chip(sign) } else { ink.bold(sign) });
        }
    }

    /// Brackets each part of so many `stones`, with its size.
    pub(super) fn draw_parts(self, canvas: &mut Canvas, lane: Rect, stones: u64) {
        let mut first = 0;
        for part in xor::parts(stones) {
            let (spot, size) = (self.spot(lane, first), part.to_string());
            let span = usize::from((part as u16 - 1) * self.stone.pitch + width(self.stone.solid[0]));
            let bracket = match span.checked_sub(2).filter(|&inside| inside >= size.len()) {
                Some(inside) => format!("└{size:─^inside$}┘"),
                None => format!("{size:┘<span$}"),
            };
            canvas.put(spot.x, spot.bottom(), &column_ink(part.ilog2()).text(bracket));
            first += part;
        }
    }
}
