//! A ratatui buffer that knows which of its cells have been drawn on, so that the rest need be
//! neither compared nor cleared.

use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

#[derive(Default)]
pub(crate) struct Frame {
    pub(super) buffer: Buffer,
    /// For each row, the columns outside which all is blank.
    drawn: Vec<Range<u16>>,
    /// The text that did not fit where it was drawn.
    #[cfg(test)]
    pub(crate) cut_off: Vec<String>,
}

/// A range that any other replaces in a union.
#[expect(clippy::reversed_empty_ranges)]
const NOTHING: Range<u16> = u16::MAX..0;

fn union(a: &Range<u16>, b: &Range<u16>) -> Range<u16> {
    a.start.min(b.start)..a.end.max(b.end)
}

impl Frame {
    pub(crate) fn new(area: Rect) -> Self {
        Self {
            buffer: Buffer::empty(area),
            drawn: vec![NOTHING; area.bottom().into()],
            #[cfg(test)]
            cut_off: Vec::new(),
        }
    }

    pub(crate) fn buffer(&self) -> &Buffer {
        &self.buffer
    }

    /// `area` must lie in the frame.
    pub(super) fn note_drawn(&mut self, area: Rect) {
        for row in &mut self.drawn[usize::from(area.top())..usize::from(area.bottom())] {
            *row = union(row, &(area.left()..area.right()));
        }
    }

    /// The columns of row `y` in which this frame and `other` may differ.
    pub(crate) fn drawn_in_either(&self, other: &Self, y: u16) -> Range<u16> {
        let [own, others] = [self, other].map(|frame| frame.drawn.get(usize::from(y)).unwrap_or(&NOTHING));
        union(own, others)
    }

    /// Row `y` from its first column; empty if the frame has no such row.
    pub(crate) fn row(&self, y: u16) -> &[Cell] {
        let width = usize::from(self.buffer.area.width);
        self.buffer.content.get(usize::from(y) * width..).and_then(|rest| rest.get(..width)).unwrap_or_default()
    }

    /// The cells of the first row of `area`, which must lie in the frame.
    pub(super) fn cells_mut(&mut self, area: Rect) -> &mut [Cell] {
        let start = self.buffer.index_of(area.x, area.y);
        &mut self.buffer.content[start..][..area.width.into()]
    }

    pub(crate) fn clear(&mut self) {
        for y in 0..self.buffer.area.bottom() {
            let drawn = std::mem::replace(&mut self.drawn[usize::from(y)], NOTHING);
            if !drawn.is_empty() {
                self.cells_mut(Rect::new(drawn.start, y, drawn.end - drawn.start, 1))
                    .iter_mut()
                    .for_each(|cell| *cell = Cell::EMPTY);
            }
        }
    }
}
