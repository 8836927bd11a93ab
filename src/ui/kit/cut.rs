//! Layout by cutting strips off a rectangle. No cut can fail or leave the rectangle.

use ratatui::layout::{Margin, Rect};

use crate::text;

/// A count of cells as a coordinate.
pub(crate) fn columns(count: usize) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

/// The columns that `value` fills when it is written out.
pub(crate) fn width(value: impl ToString) -> u16 {
    columns(text::width(&value.to_string()))
}

pub(crate) trait Cut: Sized {
    /// Removes up to `rows` rows from the top, and returns them.
    fn cut_top(&mut self, rows: u16) -> Rect;
    fn cut_bottom(&mut self, rows: u16) -> Rect;
    fn cut_left(&mut self, columns: u16) -> Rect;
    fn cut_right(&mut self, columns: u16) -> Rect;
    /// The middle, at most this large.
    fn middle(self, width: u16, height: u16) -> Rect;
    /// Without a margin at the left and the right.
    fn padded(self, columns: u16) -> Rect;
    /// Row `index`; empty if there is none.
    fn row(self, index: u16) -> Rect;
    /// Column `index` of `count` equal ones.
    fn column_of(self, index: usize, count: usize) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, rows: u16) -> Rect {
        let strip = Rect { height: rows.min(self.height), ..*self };
        self.y += strip.height;
        self.height -= strip.height;
        strip
    }

    fn cut_bottom(&mut self, rows: u16) -> Rect {
        let rest = self.cut_top(self.height.saturating_sub(rows));
        std::mem::replace(self, rest)
    }

    fn cut_left(&mut self, columns: u16) -> Rect {
        let strip = Rect { width: columns.min(self.width), ..*self };
        self.x += strip.width;
        self.width -= strip.width;
        strip
    }

    fn cut_right(&mut self, columns: u16) -> Rect {
        let rest = self.cut_left(self.width.saturating_sub(columns));
        std::mem::replace(self, rest)
    }

    fn middle(mut self, width: u16, height: u16) -> Rect {
        self.cut_left(self.width.saturating_sub(width) / 2);
        self.cut_top(self.height.saturating_sub(height) / 2);
        self.cut_left(width).cut_top(height)
    }

    fn padded(self, columns: u16) -> Rect {
        self.inner(Margin::new(columns, 0))
    }

    fn row(mut self, index: u16) -> Rect {
        self.cut_top(index);
        self.cut_top(1)
    }

    fn column_of(mut self, index: usize, count: usize) -> Rect {
        let width = usize::from(self.width);
        let edge = |index| columns(width * index / count.max(1));
        self.cut_left(edge(index));
        self.cut_left(edge(index + 1) - edge(index))
    }
}

/// Whether a screen's area has room for its large form, with drawn figures and side panels.
pub(crate) fn is_roomy(area: Rect) -> bool {
    area.width >= 120 && area.height >= 30
}
