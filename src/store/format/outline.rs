//! What one quick pass over a save tells, without playing it.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::identity::IdentityFields;
use super::raw::{Object, field};
use super::series::{OutlinedSeries, SeriesFields};
use crate::store::identity::Identity;

#[derive(Default)]
pub(in crate::store) struct Outline<'a> {
    pub(in crate::store) identity: Option<Identity>,
    pub(in crate::store) series: Option<OutlinedSeries>,
    /// False also where only playing the game can tell.
    pub(in crate::store) is_surely_over: bool,
    pub(in crate::store) has_seed: bool,
    /// The board or the piles, and a raid's first turn, as they are written.
    pub(in crate::store) start: &'a str,
    pub(in crate::store) first_turn: Option<&'a str>,
    pub(in crate::store) copy_of: Option<String>,
}

#[derive(Deserialize)]
struct Length {
    turns: usize,
}

/// It is empty for what is no save at all. A damaged part costs only itself.
pub(in crate::store) fn outline(document: &str) -> Outline<'_> {
    let Ok(fields) = serde_json::from_str::<Object<&RawValue>>(document) else { return Outline::default() };
    let field = |key| field(&fields, key).map(RawValue::get);
    let turns: Vec<&RawValue> = read(field("turns")).unwrap_or_default();
    Outline {
        identity: read(field("identity")).and_then(|it: IdentityFields| it.read().ok()),
        series: read(field("match")).and_then(|it: SeriesFields| it.outline()),
        is_surely_over: read(field("board")).is_some_and(|board: Length| board.turns == turns.len()),
        has_seed: field("seed").is_some(),
        start: field("board").or(field("piles")).unwrap_or_default(),
        first_turn: turns.first().map(|turn| turn.get()),
        copy_of: read(field("copy_of")),
    }
}

fn read<'a, T: Deserialize<'a>>(field: Option<&'a str>) -> Option<T> {
    serde_json::from_str(field?).ok()
}
