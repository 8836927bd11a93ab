//! What `cargo bench --bench tips` needs of a tip.

use super::tip::tip;
use crate::raid::{CompartmentId, Game, Level, Orders};

/// A compartment, the least haul from it, and how likely that is said to be, in percent.
type Promise = (CompartmentId, u32, u8);

/// For the benchmark alone: the orders of a tip for `seat` among these `players`, and the figures that it shows.
pub fn promises(game: &Game, players: &[Option<Level>], seat: usize, seed: u64) -> Option<(Orders, Vec<Promise>)> {
    let tip = tip(game, &vec![players.to_vec(); game.turns().len() + 1], seat, seed, &|| true)?;
    let shown = tip.ventures.iter().flatten().filter(|it| it.units > 0 && game.has_a_use_for(seat, it.id.resource()));
    Some((tip.orders, shown.filter_map(|it| Some((it.id, it.units, it.likelihood?.0))).collect()))
}
