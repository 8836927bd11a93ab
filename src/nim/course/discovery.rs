//! Finding the lost positions of two piles on a map. Each one strikes out the squares that can reach it.

use super::super::wythoff;

/// The stones in pile 1 and in pile 2.
pub(crate) type Square = (u64, u64);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Discovery {
    /// In the order of their finding, each followed by its mirror image.
    lost: Vec<Square>,
}

/// Why a square cannot be marked as lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    OffTheMap,
    AlreadyMarked,
    /// One move leads to this lost square.
    Struck(Square),
    /// One move leads to this square, which is not settled yet.
    TooEarly(Square),
}

fn reaches((x, y): Square, (to_x, to_y): Square) -> bool {
    match (x.checked_sub(to_x), y.checked_sub(to_y)) {
        (Some(across), Some(up)) => (across, up) != (0, 0) && (across == 0 || up == 0 || across == up),
        _ => false,
    }
}

impl Discovery {
    /// The largest pile on the map.
    pub(crate) const LARGEST: u64 = 13;

    pub(crate) fn lost(&self) -> &[Square] {
        &self.lost
    }

    /// The lost square, the latest found, that `square` can reach.
    pub(crate) fn striker(&self, square: Square) -> Option<Square> {
        self.lost.iter().copied().rfind(|&lost| reaches(square, lost))
    }

    /// The squares that are neither marked nor struck out, the nearest to the corner first.
    pub(crate) fn open(&self) -> Vec<Square> {
        let all = (0..=Self::LARGEST).flat_map(|x| (0..=Self::LARGEST).map(move |y| (x, y)));
        let mut open: Vec<Square> = all.filter(|it| !self.lost.contains(it) && self.striker(*it).is_none()).collect();
        open.sort_by_key(|&(x, y)| x + y);
        open
    }

    /// A square is known to be lost once every move from it leads to one that is struck out.
    pub(crate) fn mark(&mut self, square @ (x, y): Square) -> Result<(), Mistake> {
        if x.max(y) > Self::LARGEST {
            return Err(Mistake::OffTheMap);
        } else if self.lost.contains(&square) {
            return Err(Mistake::AlreadyMarked);
        } else if let Some(lost) = self.striker(square) {
            return Err(Mistake::Struck(lost));
        } else if let Some(open) = self.open().into_iter().rfind(|&open| reaches(square, open)) {
            return Err(Mistake::TooEarly(open));
        }
        debug_assert_eq!(x.min(y), wythoff::pair(x.abs_diff(y)).0);
        self.lost.extend([square].into_iter().chain((x != y).then_some((y, x))));
        Ok(())
    }
}
