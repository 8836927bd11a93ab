//! Moves the cursor over the board by geometry.
//!
//! Sideways it visits each column of a vault before it leaves for the next vault, and
//! up and down it visits each cell of a column, so every compartment can be reached.

use ratatui::layout::Rect;

use super::layout::{BoardLayout, VaultLayout};
use crate::raid::CompartmentId;
use crate::ui::kit::Direction;

/// A rectangle as seen when facing in the direction of a move.
#[derive(Clone, Copy)]
struct Extent {
    near: i32,
    far: i32,
    across: (i32, i32),
    /// Where the eye takes it to be, across the move: its first row, or its middle column.
    anchor: i32,
}

impl Extent {
    /// Pages lie side by side.
    fn of(area: Rect, page: usize, direction: Direction) -> Self {
        let shift = page as i32 * i32::from(u16::MAX);
        let x = (i32::from(area.left()) + shift, i32::from(area.right()) + shift);
        let y = (i32::from(area.top()), i32::from(area.bottom()));
        match direction {
            Direction::Left => Self { near: -x.1, far: -x.0, across: y, anchor: y.0 },
            Direction::Right => Self { near: x.0, far: x.1, across: y, anchor: y.0 },
            Direction::Up => Self { near: -y.1, far: -y.0, across: x, anchor: x.0.midpoint(x.1) },
            Direction::Down => Self { near: y.0, far: y.1, across: x, anchor: x.0.midpoint(x.1) },
        }
    }

    /// How far `other` lies to one side of the line straight ahead.
    fn offset(self, other: Self) -> i32 {
        (other.across.0 - self.anchor).max(self.anchor - (other.across.1 - 1)).max(0)
    }
}

impl BoardLayout {
    /// The compartment that an arrow leads to; `from` itself at the edge of the board.
    pub(crate) fn neighbour(&self, from: CompartmentId, direction: Direction) -> CompartmentId {
        self.step(from, direction).unwrap_or(from)
    }

    fn step(&self, from: CompartmentId, direction: Direction) -> Option<CompartmentId> {
        let is_vertical = matches!(direction, Direction::Up | Direction::Down);
        let cells = |vault: &VaultLayout| -> Vec<_> {
            vault.cells.iter().map(|&(it, area)| (it.id, Extent::of(area, vault.page, direction))).collect()
        };
        let frame = |vault: &VaultLayout| Extent::of(vault.frame, vault.page, direction);
        let home = &self.vaults[from.resource() as usize];
        let (_, here) = cells(home).into_iter().find(|&(id, _)| id == from)?;
        let rank = |span: Extent| {
            if is_vertical {
                (here.offset(span).min(1), span.near, here.offset(span))
            } else {
                (0, span.near, (span.anchor - here.anchor).abs())
            }
        };
        let best = |vault| {
            cells(vault).into_iter().filter(|(_, span)| span.near >= here.far).min_by_key(|&(_, span)| rank(span))
        };

        let beyond = self.vaults.iter().filter(|vault| frame(vault).near >= frame(home).far);
        let next_vault = beyond
            .filter(|vault| !is_vertical || vault.page == home.page)
            .min_by_key(|vault| (frame(vault).near, here.offset(frame(vault))));
        best(home).or_else(|| best(next_vault?)).map(|(id, _)| id)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::raid::arbitrary::{board, seeded};

    const ARROWS: [Direction; 4] = [Direction::Left, Direction::Right, Direction::Up, Direction::Down];

    #[test]
    fn arrows_follow_the_picture() {
        let layout = BoardLayout::new(&crate::built_in_board("classic").unwrap(), Rect::new(0, 0, 80, 12));
        let around = |id: &str| ARROWS.map(|arrow| layout.neighbour(id.parse().unwrap(), arrow).to_string());
        assert_eq!(around("R1-B2"), ["R1-A1", "R1-C2", "R1-B1", "R1-C3"]);
        assert_eq!(around("R2-B1"), ["R2-A1", "R3-A1", "R2-B1", "R2-B2"]);
        assert_eq!(around("R4-A1"), ["R2-B2", "R4-A1", "R3-A1", "R5-A1"]);
    }

    #[test]
    fn a_tall_compartment_leads_to_what_is_beside_its_name() {
        let layout = BoardLayout::new(&crate::store::boards::training().unwrap(), Rect::new(0, 1, 80, 10));
        assert_eq!(layout.neighbour("R1-A1".parse().unwrap(), Direction::Right).to_string(), "R2-A1");
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn every_compartment_can_be_reached(board in board(), width in 80..200_u16, height in 8..40_u16, start: prop::sample::Index) {
            let layout = BoardLayout::new(&board, Rect::new(0, 1, width, height));
            let mut frontier = vec![start.get(board.compartments()).id];
            let mut reached = BTreeSet::from([frontier[0]]);
            while let Some(id) = frontier.pop() {
                frontier.extend(ARROWS.map(|arrow| layout.neighbour(id, arrow)).into_iter().filter(|&next| reached.insert(next)));
            }
            prop_assert_eq!(reached.len(), board.compartments().len());
        }
    }
}
