//! Moving a cursor through a list, or over a board.

const PAGE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Previous,
    Next,
    PageBack,
    PageOn,
    First,
    Last,
    To(usize),
}

impl Step {
    /// `cursor` after this step, in a list of `length` that has two ends.
    pub(crate) fn along(self, cursor: usize, length: usize) -> usize {
        self.along_by_pages(cursor, length, PAGE)
    }

    pub(crate) fn along_by_pages(self, cursor: usize, length: usize, page: usize) -> usize {
        let target = match self {
            Self::Previous => cursor.saturating_sub(1),
            Self::Next => cursor + 1,
            Self::PageBack => cursor.saturating_sub(page),
            Self::PageOn => cursor + page,
            Self::First => 0,
            Self::Last => length,
            Self::To(index) => index,
        };
        target.min(length.saturating_sub(1))
    }

    /// `cursor` after this step, in a ring of `length`.
    pub(crate) fn around(self, cursor: usize, length: usize) -> usize {
        match self {
            Self::Previous => (cursor + length - 1) % length,
            Self::Next => (cursor + 1) % length,
            Self::PageBack | Self::PageOn | Self::First | Self::Last | Self::To(_) => self.along(cursor, length),
        }
    }

    /// What this step leads to from `current`, in a ring of `options`.
    pub(crate) fn among<T: Copy + PartialEq>(self, options: &[T], current: T) -> T {
        let index = options.iter().position(|&option| option == current).unwrap_or(0);
        options[self.around(index, options.len())]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Left,
    Up,
    Down,
    Right,
}
