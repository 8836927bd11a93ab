//! Where the vaults and their compartments go. Drawing and the cursor both follow this.

use std::ops::Range;

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use crate::language::tr;
use crate::raid::{Board, Compartment, CompartmentId, Resource};
use crate::ui::kit::{Canvas, Cut, Ink, columns, width};

/// A compartment needs a row for its stock, one for its guards and one for robots.
const MIN_CELL_HEIGHT: u16 = 3;
/// The cursor's column, and three letters for each of three names.
const MIN_CELL_WIDTH: u16 = 10;
/// The least compartment that has a frame, beside the width of its guards.
const FRAMED_CELL: Size = Size::new(14, 5);
/// Columns to rows, in the space that a board usually gets.
const BEST_ASPECT: f32 = 5.0;
/// The room for the board while six agents plan at 80×24.
const SMALLEST_TABLE: Size = Size::new(80, 12);

pub(crate) struct BoardLayout {
    pub(super) vaults: Vec<VaultLayout>,
}

pub(super) struct VaultLayout {
    pub(super) resource: Resource,
    /// A board that does not fit is split into pages of whole vaults.
    pub(super) page: usize,
    pub(super) frame: Rect,
    pub(super) cells: Vec<(Compartment, Rect)>,
}

/// " guards 5 refills".
pub(super) fn traits(compartment: &Compartment) -> Line<'static> {
    let guards = Some(compartment.guards).filter(|&guards| guards > 0);
    let guards = guards.map(|guards| Ink::Bad.text(format!(" {}", tr!("guards {guards}", guards))));
    let refills = compartment.refills.then(|| Ink::Good.text(format!(" {}", tr!("board" => "refills"))));
    guards.into_iter().chain(refills).collect()
}

/// The part of a vault's grid that is in use, and the least room that it needs.
struct Shape {
    resource: Resource,
    columns: Range<u8>,
    rows: Range<u8>,
    least: Rect,
}

impl Shape {
    fn of(board: &Board, resource: Resource) -> Self {
        let vault = board.vault(resource);
        let span = |part: fn(CompartmentId) -> u8| {
            let values = vault.clone().map(|it| part(it.id));
            values.clone().min().unwrap_or(0)..values.max().unwrap_or(0) + 1
        };
        let widest = vault.clone().map(|it| Canvas::width_of(&traits(it))).max().unwrap_or(0);
        let (across, down) = (span(CompartmentId::column), span(CompartmentId::row));
        // With its margins, and a signpost.
        let title = width(resource.vault_title()) + 5;
        let grid = columns(across.len()) * widest.max(MIN_CELL_WIDTH);
        let least = Rect::new(0, 0, grid.max(title), columns(down.len()) * MIN_CELL_HEIGHT + 1);
        Self { resource, columns: across, rows: down, least }
    }

    fn place(&self, board: &Board, page: usize, frame: Rect) -> VaultLayout {
        let mut grid = frame;
        grid.cut_top(1);
        let height = grid.height / columns(self.rows.len());
        let cell = |it: &Compartment| {
            let mut column = grid.column_of((it.id.column() - self.columns.start).into(), self.columns.len());
            column.cut_top(u16::from(it.id.row() - self.rows.start) * height);
            (*it, column.cut_top(height))
        };
        VaultLayout { resource: self.resource, page, frame, cells: board.vault(self.resource).map(cell).collect() }
    }
}

impl BoardLayout {
    pub(crate) fn new(board: &Board, area: Rect) -> Self {
        let shapes = Resource::ALL.map(|resource| Shape::of(board, resource));
        let mut vaults = Vec::new();
        for page in 0.. {
            let rest = &shapes[vaults.len()..];
            if rest.is_empty() {
                break;
            }
            let most = (1..=rest.len()).rev().find_map(|count| best_frames(&rest[..count], area));
            let frames = most.unwrap_or_else(|| vec![area]);
            vaults.extend(rest.iter().zip(frames).map(|(shape, frame)| shape.place(board, page, frame)));
        }
        Self { vaults }
    }

    pub(crate) fn pages(&self) -> usize {
        self.vaults.last().map_or(1, |vault| vault.page + 1)
    }

    pub(super) fn has_room_for_frames(&self) -> bool {
        let has_room = |(compartment, area): &(Compartment, Rect)| {
            fits(FRAMED_CELL, area.as_size()) && Canvas::width_of(&traits(compartment)) + 3 <= area.width
        };
        self.vaults.iter().flat_map(|vault| &vault.cells).all(has_room)
    }

    /// Where a compartment lies on its page.
    pub(crate) fn place_of(&self, id: CompartmentId) -> Rect {
        let mut cells = self.vaults[id.resource() as usize].cells.iter();
        cells.find(|(compartment, _)| compartment.id == id).map_or(Rect::ZERO, |&(_, area)| area)
    }

    pub(crate) fn page_of(&self, id: CompartmentId) -> usize {
        self.vaults[id.resource() as usize].page
    }
}

/// The vaults, in order, grouped into columns, or into rows.
#[derive(Clone, Copy)]
struct Grouping<'a> {
    shapes: &'a [Shape],
    /// Bit `n` starts a new band after vault `n`.
    breaks: u32,
    /// Rows are worked out on their side, as columns.
    in_rows: bool,
}

impl<'a> Grouping<'a> {
    fn bands(self) -> impl Iterator<Item = &'a [Shape]> {
        let first = self.shapes[0].resource as u32;
        self.shapes.chunk_by(move |before, _| self.breaks >> (before.resource as u32 - first) & 1 == 0)
    }

    fn turned(self, it: Rect) -> Rect {
        if self.in_rows { Rect::new(it.y, it.x, it.height, it.width) } else { it }
    }

    fn widths(self) -> impl Iterator<Item = u16> {
        self.bands().map(move |band| band.iter().map(|it| self.turned(it.least).width).max().unwrap_or(0))
    }

    fn heights(self, band: &[Shape]) -> impl Iterator<Item = u16> {
        band.iter().map(move |it| self.turned(it.least).height)
    }

    fn least(self) -> Size {
        let height = self.bands().map(|band| self.heights(band).sum()).max().unwrap_or(1);
        self.turned(Rect::new(0, 0, self.widths().sum(), height)).as_size()
    }

    /// Lower is better. It does not depend on the room at hand, so a board keeps its
    /// shape from screen to screen wherever that fits.
    fn penalty(self, least: Size) -> f32 {
        let aspect = f32::from(least.width) / f32::from(least.height);
        let is_ragged = |band: &&[Shape]| band.iter().any(|it| it.columns.len() != band[0].columns.len());
        (aspect / BEST_ASPECT).ln().abs()
            + if fits(least, SMALLEST_TABLE) { 0.0 } else { 2.0 }
            + self.bands().filter(is_ragged).count() as f32 * 0.5
            + if self.in_rows { 0.2 } else { 0.0 }
    }

    /// The frames of the vaults, stretched over an `area` that they fit in.
    fn frames(self, area: Rect) -> Vec<Rect> {
        let (mut area, mut frames) = (self.turned(area), Vec::new());
        for (band, width) in self.bands().zip(stretched(self.widths().collect(), area.width)) {
            let mut strip = area.cut_left(width);
            let heights = stretched(self.heights(band).collect(), strip.height);
            frames.extend(heights.into_iter().map(|height| self.turned(strip.cut_top(height))));
        }
        frames
    }
}

pub(super) fn fits(size: Size, room: Size) -> bool {
    size.width <= room.width && size.height <= room.height
}

/// The frames of the best grouping that fits.
fn best_frames(shapes: &[Shape], area: Rect) -> Option<Vec<Rect>> {
    let all_breaks = 0..1_u32 << (shapes.len() - 1);
    let groupings = all_breaks.flat_map(|breaks| [false, true].map(|in_rows| Grouping { shapes, breaks, in_rows }));
    let fitting = groupings.map(|it| (it, it.least())).filter(|&(_, least)| fits(least, area.as_size()));
    let (best, _) = fitting.map(|(it, least)| (it, it.penalty(least))).min_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(best.frames(area))
}

/// `lengths` grown in proportion until they add up to `total`.
fn stretched(mut lengths: Vec<u16>, mut total: u16) -> Vec<u16> {
    let mut needed: u16 = lengths.iter().sum();
    for length in &mut lengths {
        let share = (u32::from(*length) * u32::from(total) / u32::from(needed)) as u16;
        (needed, total, *length) = (needed - *length, total - share, share);
    }
    lengths
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    #[test]
    fn every_shuffled_board_fits_the_smallest_table_in_every_language() {
        let area = Rect::new(0, 0, SMALLEST_TABLE.width, SMALLEST_TABLE.height);
        for board in (0..500).flat_map(|seed| [2, 6].map(|seats| crate::shuffled_board(seats, seed).unwrap())) {
            for language in Language::ALL {
                assert_eq!(language.during(|| BoardLayout::new(&board, area).pages()), 1, "{board:?}");
            }
        }
    }
}
