//! One pile in its lane: stones, or a bar when there are too many.

use ratatui::layout::Rect;

use super::super::labels;
use super::stones::Look;
use crate::nim::{Move, Source, Verdict};
use crate::raid::Resource;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink};

const STONE_INK: Ink = Ink::Loot(Resource::Microchips);

#[derive(Clone, Copy)]
pub(crate) enum PileClick {
    /// On a label or a bar, which is too coarse to make a move.
    Aim(Move),
    /// On a stone.
    Take(Move),
}

/// Which amounts win, where that is shown. No pile has more than one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wins {
    NotShown,
    Nothing,
    Taking(u64),
}

#[derive(Clone, Copy)]
pub(super) struct Lane {
    pub(super) source: Source,
    pub(super) stones: u64,
    /// The stones about to be taken, and the ink of whoever takes them.
    pub(super) taken: u64,
    pub(super) mover: Ink,
    /// How far they have gone, from 0 to 1.
    pub(super) leaving: f32,
    pub(super) wins: Wins,
}

impl Lane {
    fn drift(self, area: Rect) -> u16 {
        (self.leaving.powi(2) * f32::from(area.width)) as u16
    }

    /// A stone stands for the move that takes it and all after it.
    pub(super) fn draw_stones(self, canvas: &mut Canvas, area: Rect, look: Look) -> Clicks<PileClick> {
        let (staying, mut clicks) = (self.stones - self.taken, Clicks::none());
        for place in 0..self.stones {
            let (mut spot, take, is_marked) = (look.spot(area, place), self.stones - place, place >= staying);
            clicks.add(spot, PileClick::Take(Move { source: self.source, take }));
            let verdict = if self.wins == Wins::Taking(take) { Verdict::Winning } else { Verdict::Blunder };
            let ink = match self.wins {
                Wins::Taking(winning) if winning == take => Ink::Good,
                _ if is_marked => self.mover,
                // The highest bit in which a stone's place differs from the count that remains names its part.
                _ if look.has_parts => labels::column_ink((place ^ staying).ilog2()),
                Wins::NotShown => STONE_INK,
                Wins::Nothing | Wins::Taking(_) => Ink::Muted,
            };
            spot.x += if is_marked { self.drift(area) } else { 0 };
            look.draw(
                canvas,
                spot,
                is_marked,
                ink,
                (self.wins != Wins::NotShown).then_some(labels::verdict(verdict).0),
            );
        }
        if look.has_parts && self.source != Source::All {
            look.draw_parts(canvas, area, staying);
        }
        clicks
    }

    /// The bar of `largest` stones would fill `area`.
    pub(super) fn draw_bar(self, canvas: &mut Canvas, area: Rect, largest: u64) -> Clicks<PileClick> {
        let Self { source, stones, taken, .. } = self;
        let (largest, width) = (u128::from(largest), u128::from(area.width));
        let cells = |stones: u64| (u128::from(stones) * width).div_ceil(largest) as u16;
        let cell = |index: u16| Rect { x: area.x + index, width: 1, ..area };
        let mut clicks = Clicks::none();
        for index in 0..cells(stones) {
            let kept = (u128::from(index) * largest / width) as u64;
            clicks.add(cell(index), PileClick::Aim(Move { source, take: stones - kept }));
        }
        // However little is taken, some of the bar shows it.
        let marked = (cells(stones) - cells(stones - taken)).max(u16::from(taken > 0));
        let mut rest = area;
        let ink = if self.wins == Wins::NotShown { STONE_INK } else { Ink::Muted };
        canvas.fill(rest.cut_left(cells(stones).saturating_sub(marked)), "■", ink);
        rest.cut_left(self.drift(rest));
        canvas.fill(rest.cut_left(marked), "□", self.mover);
        if let Wins::Taking(take) = self.wins {
            let place = cell(cells(stones - take + 1).saturating_sub(1));
            canvas.line(place, Ink::Good.chip(labels::verdict(Verdict::Winning).0));
            clicks.add(place, PileClick::Aim(Move { source, take }));
        }
        clicks
    }
}
