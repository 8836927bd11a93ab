//! Where the compartments of a shuffled board may lie.
//!
//! The smallest table has room for three bands side by side, with seven compartments across in all. A band
//! is one vault of three rows, or two vaults of three rows together, or three vaults of one row each.

use rand::seq::{IndexedRandom, SliceRandom};

use crate::chance::Chance;
use crate::raid::{CompartmentId, Resource};

/// The rows of each vault, band by band.
const PLANS: [[&[u8]; 3]; 9] = [
    [&[3], &[3], &[1, 1, 1]],
    [&[3], &[1, 1, 1], &[3]],
    [&[1, 1, 1], &[3], &[3]],
    [&[3], &[2, 1], &[1, 2]],
    [&[3], &[1, 2], &[2, 1]],
    [&[2, 1], &[3], &[1, 2]],
    [&[1, 2], &[3], &[2, 1]],
    [&[2, 1], &[1, 2], &[3]],
    [&[1, 2], &[2, 1], &[3]],
];

/// For each vault, two places or more. However many of the first are used, they lie together.
pub(super) fn places(chance: &mut Chance) -> Vec<Vec<CompartmentId>> {
    let mut widths = [2, 2, 3];
    widths.shuffle(chance);
    let bands = PLANS.choose(chance).into_iter().flatten().zip(widths);
    let grids = bands.flat_map(|(rows, columns)| rows.iter().map(move |&rows| (columns, rows)));
    let vault = |(resource, (columns, rows)): (Resource, (u8, u8))| {
        let mut places: Vec<_> =
            CompartmentId::all_in(resource).filter(|id| id.column() < columns && id.row() < rows).collect();
        places.shuffle(chance);
        places.sort_by_key(|id| (id.column().max(id.row()), id.column() + id.row()));
        places
    };
    Resource::ALL.into_iter().zip(grids).map(vault).collect()
}
