//! Three piles or more: the binary columns, before and after a move.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::super::labels::column_ink;
use crate::nim::{Position, xor};
use crate::ui::kit::{Canvas, Cut, Ink, columns};
use crate::ui::widgets::list;

const LABEL_WIDTH: u16 = 5;
const BLOCK_GAP: u16 = 3;
/// Beyond this many columns their values are too wide to stand above them.
const MOST_HEADED: u32 = 7;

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

pub(super) fn wanted(position: &Position) -> (u16, u16) {
    let block = bits(position) as u16 * pitch(bits(position));
    let blocks = if block > 30 { block + 1 } else { 2 * block + BLOCK_GAP };
    (LABEL_WIDTH + blocks, columns(position.piles().len()) + 4)
}

/// One table of digits.
struct Block<'a> {
    title: &'a str,
    piles: &'a [u64],
    /// Digits that differ from these are highlighted.
    before: &'a [u64],
}

pub(super) fn draw(canvas: &mut Canvas, frame: Rect, mut area: Rect, now: &Position, after: Option<&Position>) {
    let (piles, pitch) = (now.piles(), pitch(bits(now)));
    let mut labels = area.cut_left(LABEL_WIDTH);
    let fits = |blocks: u16| blocks * (bits(now) as u16 * pitch + BLOCK_GAP) <= area.width + BLOCK_GAP;
    let mut blocks = vec![Block { title: "now", piles, before: piles }];
    blocks.extend(after.map(|after| Block { title: "after", piles: after.piles(), before: piles }));
    if !fits(2) {
        blocks.drain(..blocks.len() - 1);
    }

    // If not all columns fit, those from the highest odd one down are the ones that matter.
    let room = u32::from(area.width.saturating_sub(1) / pitch);
    let highest_odd = xor::sum(blocks[0].piles).checked_ilog2().map_or(bits(now), |bit| bit + 1);
    let top = if fits(1) { bits(now) } else { highest_odd.max(room).min(bits(now)) };
    let shown_bits = if fits(1) { 0..top } else { top.saturating_sub(room)..top };

    let changed = after.and_then(|after| piles.iter().zip(after.piles()).position(|(old, new)| old != new));
    let rows = list::window(changed.unwrap_or(0), piles.len(), area.height.saturating_sub(4));
    list::scrollbar(canvas, frame, &rows, piles.len());
    labels.cut_top(2);
    let label = |index: usize| {
        if now.largest() < 10_000 { Ink::Plain.text(piles[index]) } else { Ink::Muted.text(format!("{}:", index + 1)) }
    };
    for span in rows.clone().map(label).chain([Span::raw(""), Ink::Plain.bold("odd")]) {
        canvas.right(labels.cut_top(1).cut_left(LABEL_WIDTH - 1), span);
    }
    for block in blocks {
        let width = shown_bits.len() as u16 * pitch;
        block.draw(canvas, area.cut_left(width), &shown_bits, bits(now), &rows);
        area.cut_left(BLOCK_GAP);
    }
}

impl Block<'_> {
    fn draw(&self, canvas: &mut Canvas, mut area: Rect, bits: &Range<u32>, all_bits: u32, rows: &Range<usize>) {
        let pitch = pitch(all_bits);
        canvas.centred(area.cut_top(1), Ink::Muted.text(self.title));
        let heading = area.cut_top(1);
        let draw_row = |canvas: &mut Canvas, mut row: Rect, cell: &dyn Fn(u32) -> Span<'static>| {
            for bit in bits.clone().rev() {
                canvas.right(row.cut_left(pitch), cell(bit));
            }
        };
        if all_bits <= MOST_HEADED {
            draw_row(canvas, heading, &|bit| column_ink(bit).text(1 << bit));
        } else {
            canvas.line(heading, Ink::Muted.text(format!("2^{}", bits.end.saturating_sub(1))));
            canvas.right(
                heading,
                Ink::Muted.text(if bits.start == 0 { "1".to_owned() } else { format!("2^{}…", bits.start) }),
            );
        }
        for index in rows.clone() {
            let (pile, changes) = (self.piles[index], self.piles[index] ^ self.before[index]);
            draw_row(canvas, area.cut_top(1), &|bit| match (pile >> bit & 1, changes >> bit & 1) {
                (digit, 1) => Ink::Accent.chip(digit),
                (1, _) => column_ink(bit).bold(1),
                _ => Ink::Faint.text(0),
            });
        }
        canvas.fill(area.cut_top(1), "─", Ink::Faint);
        let sum = xor::sum(self.piles);
        draw_row(canvas, area.cut_top(1), &|bit| {
            if sum >> bit & 1 == 1 { Ink::Bad.bold(1) } else { Ink::Good.text(0) }
        });
    }
}
