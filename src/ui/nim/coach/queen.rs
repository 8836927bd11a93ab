//! Two piles: the position as a queen who must reach the corner, and the Wythoff pairs near it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::nim::wythoff;
use crate::raid::Resource;
use crate::text;
use crate::ui::kit::{Canvas, Cut, Ink, width};
use crate::ui::widgets::markdown::hanging;

type Square = (u64, u64);

const AXIS_WIDTH: u16 = 3;
const PAIR_ROWS: u16 = 4;
const PAIR_INK: Ink = Ink::Loot(Resource::Helium);
/// A board is never drawn smaller than this, so that the rays of pairs can be seen.
const LEAST_SIDE: u64 = 7;

pub(super) fn wanted(a: u64, b: u64, is_roomy: bool) -> (u16, u16) {
    let (across, up) = (a.max(b).max(LEAST_SIDE) + 1, a.min(b).max(LEAST_SIDE) + 1);
    match (is_roomy, across, up) {
        (true, ..=16, ..=12) => (across as u16 * 4 + AXIS_WIDTH, up as u16 * 2 + 2 + PAIR_ROWS),
        (true, ..=40, ..=30) | (false, ..=20, ..=14) => (across as u16 * 2 + AXIS_WIDTH, up as u16 + 2 + PAIR_ROWS),
        _ => (width(a.max(b)) * 2 + 20, 10),
    }
}

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, queen: Square, target: Option<Square>) {
    // The larger pile runs across, where there is more room.
    let is_turned = queen.1 > queen.0;
    let turned = |(a, b): Square| if is_turned { (b, a) } else { (a, b) };
    let (across, up) = turned(queen);
    let room = move |scale: u16| {
        (
            u64::from(area.width.saturating_sub(AXIS_WIDTH) / (2 * scale)),
            u64::from(area.height.saturating_sub(1) / scale),
        )
    };
    let fits = |scale| room(scale).0 > across.max(LEAST_SIDE) && room(scale).1 > up.max(LEAST_SIDE);
    let Some(scale) = [2, 1].into_iter().find(|&scale| fits(scale)) else {
        return draw_pairs(canvas, area, queen, true);
    };

    let rows = up.max(LEAST_SIDE) as u16 + 1;
    let board = Board { queen: (across, up), target: target.map(turned), scale };
    board.draw(canvas, area.cut_top(rows * scale + 1), room(scale).0.min(across.max(LEAST_SIDE) + 4));
    if area.height > 0 {
        let legend = [
            Ink::Accent.bold("♛"),
            Ink::Muted.text(" now  "),
            PAIR_INK.bold("◆"),
            Ink::Muted.text(" pair  "),
            Ink::Good.bold("★"),
            Ink::Muted.text(" in reach"),
        ];
        canvas.line(area.cut_top(1), legend.to_vec());
    }
    if area.height >= PAIR_ROWS - 1 {
        draw_pairs(canvas, area.cut_bottom(PAIR_ROWS - 1), queen, false);
    }
}

struct Board {
    queen: Square,
    target: Option<Square>,
    /// Rows to a square.
    scale: u16,
}

impl Board {
    fn draw(&self, canvas: &mut Canvas, mut area: Rect, files: u64) {
        let pitch = 2 * self.scale;
        let mut axis = area.cut_bottom(1);
        axis.cut_left(AXIS_WIDTH);
        for x in (0..files).filter(|&x| x < 10 || pitch > 2 || x % 2 == 0) {
            canvas.put(axis.x + x as u16 * pitch, axis.y, &self.coordinate(x, self.queen.0));
        }
        for y in 0..u64::from(area.height / self.scale) {
            let mut row = area.cut_bottom(self.scale).cut_bottom(1);
            canvas.right(row.cut_left(AXIS_WIDTH).cut_left(2), self.coordinate(y, self.queen.1));
            for x in 0..files {
                self.draw_square(canvas, row.cut_left(pitch), (x, y));
            }
        }
    }

    fn coordinate(&self, value: u64, queens: u64) -> Span<'static> {
        if value == queens { Ink::Accent.bold(value) } else { Ink::Muted.text(value) }
    }

    fn draw_square(&self, canvas: &mut Canvas, cell: Rect, (x, y): Square) {
        let (across, up) = self.queen;
        let line = match (across.checked_sub(x), up.checked_sub(y)) {
            (Some(1..), Some(0)) => Some("─"),
            (Some(0), Some(1..)) => Some("│"),
            (Some(left @ 1..), Some(down)) if left == down => Some("╱"),
            _ => None,
        };
        match line {
            Some("─") => canvas.fill(cell, "─", Ink::Accent),
            Some(stroke) if self.scale > 1 => {
                canvas.glyph(cell.x + if stroke == "╱" { 2 } else { 0 }, cell.y - 1, stroke, Ink::Accent)
            }
            _ => {}
        }
        let (symbol, ink) = match (line, wythoff::is_losing(x, y)) {
            _ if (x, y) == self.queen => ("♛", Ink::Accent),
            (Some(_), true) => ("★", Ink::Good),
            (None, true) => ("◆", PAIR_INK),
            (Some(stroke), false) => (stroke, Ink::Accent),
            (None, false) => ("·", Ink::Faint),
        };
        let is_target = self.target == Some((x, y));
        canvas
            .line(cell, if is_target { ink.chip(if symbol == "★" { symbol } else { "○" }) } else { ink.bold(symbol) });
    }
}

/// The three pairs that share a pile or the gap with the position; or, if it is a pair, its neighbours.
fn draw_pairs(canvas: &mut Canvas, mut area: Rect, (a, b): Square, with_title: bool) {
    if with_title {
        canvas.line(area.cut_top(1), Ink::Muted.text("The Wythoff pairs nearby"));
    }
    let with_gap = |gap| {
        let (smaller, larger) = wythoff::pair(gap);
        if a <= b { (smaller, larger) } else { (larger, smaller) }
    };
    let gap = a.abs_diff(b);
    let nearby = match wythoff::is_losing(a, b) {
        true => {
            [("pair before", with_gap(gap.saturating_sub(1))), ("this pair", (a, b)), ("next pair", with_gap(gap + 1))]
        }
        false => [
            ("same pile 1", (a, wythoff::partner(a))),
            ("same pile 2", (wythoff::partner(b), b)),
            ("same gap", with_gap(gap)),
        ],
    };
    let label_width = nearby.iter().map(|(label, _)| text::width(label) + 1).max().unwrap_or(0);
    for (label, (x, y)) in nearby {
        let pair = format!("({x}, {y})");
        let pair: Line = if x <= a && y <= b && !wythoff::is_losing(a, b) {
            Ink::Good.bold(pair + " ★")
        } else {
            Ink::Plain.text(pair)
        }
        .into();
        let lines = hanging(Ink::Muted.text(text::padded(label, label_width)).into(), pair, area.width);
        canvas.lines(&mut area, lines);
    }
}
