//! The binary columns, before and after a move.

use std::ops::Range;

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::super::labels::column_ink;
use crate::language::tr;
use crate::narrate::nim::nth;
use crate::nim::{Position, xor};
use crate::ui::kit::{Canvas, Cut, Ink, columns};
use crate::ui::widgets::lettering::Lettering;
use crate::ui::widgets::list;

const LABEL_WIDTH: u16 = 5;
const BLOCK_GAP: u16 = 3;
/// Beyond this many columns their values are too wide to stand above them.
const MOST_HEADED: u32 = 7;
/// The room of a drawn digit.
const DRAWN: Size = Size::new(5, 4);

fn bits(position: &Position) -> u32 {
    position.largest().max(4).ilog2() + 1
}

fn pitch(bits: u32) -> u16 {
    match bits {
        0..=4 => 2,
        5..=MOST_HEADED => 3,
        _ => 1,
    }
}

/// The room for both tables in drawn digits, if `room` has it.
fn drawn_size(position: &Position, room: Size) -> Option<Size> {
    let width = LABEL_WIDTH + 2 * bits(position) as u16 * DRAWN.width + 2 * BLOCK_GAP;
    let height = (columns(position.piles().len()) + 1) * DRAWN.height + 3;
    (bits(position) <= MOST_HEADED && width <= room.width && height <= room.height).then_some(Size::new(width, height))
}

pub(super) fn wanted(position: &Position, room: Size) -> Size {
    let block = bits(position) as u16 * pitch(bits(position));
    let blocks = if block > 30 { block + 1 } else { 2 * block + BLOCK_GAP };
    drawn_size(position, room).unwrap_or(Size::new(LABEL_WIDTH + blocks, columns(position.piles().len()) + 4))
}

/// One table of digits.
struct Block<'a> {
    title: &'a str,
    piles: &'a [u64],
    /// Digits that differ from these are highlighted.
    before: &'a [u64],
    digit: Size,
}

pub(super) fn draw(canvas: &mut Canvas, frame: Rect, mut area: Rect, now: &Position, after: Option<&Position>) {
    let drawn = drawn_size(now, area.as_size());
    area = drawn.map_or(area, |size| area.middle(size.width, size.height));
    let digit = drawn.map_or(Size::new(pitch(bits(now)), 1), |_| DRAWN);
    let (piles, pitch) = (now.piles(), digit.width);
    let mut labels = area.cut_left(LABEL_WIDTH);
    let fits = |blocks: u16| blocks * (bits(now) as u16 * pitch + BLOCK_GAP) <= area.width + BLOCK_GAP;
    let mut blocks = vec![Block { title: tr!("now"), piles, before: piles, digit }];
    blocks.extend(after.map(|after| Block { title: tr!("after"), piles: after.piles(), before: piles, digit }));
    if !fits(2) {
        blocks.drain(..blocks.len() - 1);
    }

    // If not all columns fit, those from the highest odd one down are the ones that matter.
    let room = u32::from(area.width.saturating_sub(1) / pitch);
    let highest_odd = xor::sum(blocks[0].piles).checked_ilog2().map_or(bits(now), |bit| bit + 1);
    let top = if fits(1) { bits(now) } else { highest_odd.max(room).min(bits(now)) };
    let shown_bits = if fits(1) { 0..top } else { top.saturating_sub(room)..top };

    let changed = after.and_then(|after| piles.iter().zip(after.piles()).position(|(old, new)| old != new));
    let rows =
        list::window(changed.unwrap_or(0), piles.len(), area.height.saturating_sub(3 + digit.height) / digit.height);
    list::scrollbar(canvas, frame, &rows, piles.len());
    labels.cut_top(2);
    // The sizes are those of the table beside them.
    let label = |index: usize| {
        if now.largest() < 10_000 { Ink::Plain.text(blocks[0].piles[index]) } else { Ink::Muted.text(nth(index)) }
    };
    let lines = rows
        .clone()
        .map(|index| (label(index), digit.height))
        .chain([(Span::raw(""), 1), (Ink::Plain.bold(tr!("odd")), digit.height)]);
    for (span, height) in lines {
        canvas.right(labels.cut_top(height).row((height - 1) / 2).cut_left(LABEL_WIDTH - 1), span);
    }
    for block in blocks {
        let width = shown_bits.len() as u16 * pitch;
        block.draw(canvas, area.cut_left(width), &shown_bits, bits(now), &rows);
        area.cut_left(if drawn.is_some() { 2 * BLOCK_GAP } else { BLOCK_GAP });
    }
}

impl Block<'_> {
    fn draw(&self, canvas: &mut Canvas, mut area: Rect, bits: &Range<u32>, all_bits: u32, rows: &Range<usize>) {
        let Size { width: pitch, height } = self.digit;
        canvas.centred(area.cut_top(1), Ink::Muted.text(self.title));
        let heading = area.cut_top(1);
        let draw_row = |canvas: &mut Canvas, mut row: Rect, cell: &dyn Fn(u32) -> (u64, Ink, bool)| {
            for bit in bits.clone().rev() {
                let (mut place, (number, ink, is_changed)) = (row.cut_left(pitch), cell(bit));
                match place.height {
                    1 if is_changed => _ = canvas.right(place, ink.chip(number)),
                    1 if height > 1 => _ = canvas.centred(place, ink.bold(number)),
                    1 => _ = canvas.right(place, if number == 0 { ink.text(0) } else { ink.bold(number) }),
                    _ => _ = Lettering::draw_largest(canvas, place.cut_top(3), Line::from(ink.bold(number)).centered()),
                }
            }
        };
        if all_bits <= MOST_HEADED {
            draw_row(canvas, heading, &|bit| (1 << bit, column_ink(bit), false));
        } else {
            canvas.line(heading, Ink::Muted.text(format!("2^{}", bits.end.saturating_sub(1))));
            canvas.right(
                heading,
                Ink::Muted.text(if bits.start == 0 { "1".to_owned() } else { format!("2^{}…", bits.start) }),
            );
        }
        for index in rows.clone() {
            let (pile, changes) = (self.piles[index], self.piles[index] ^ self.before[index]);
            draw_row(canvas, area.cut_top(height), &|bit| match (pile >> bit & 1, changes >> bit & 1) {
                (digit, 1) => (digit, Ink::Accent, true),
                (1, _) => (1, column_ink(bit), false),
                _ => (0, Ink::Faint, false),
            });
        }
        canvas.fill(area.cut_top(1), "─", Ink::Faint);
        let sum = xor::sum(self.piles);
        draw_row(canvas, area.cut_top(height), &|bit| {
            if sum >> bit & 1 == 1 { (1, Ink::Bad, false) } else { (0, Ink::Good, false) }
        });
    }
}
