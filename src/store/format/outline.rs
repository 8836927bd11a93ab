//! What one quick pass over a save tells, without playing it.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::any_case::AnyCase;
use super::identity::IdentityFields;
use super::raw;
use super::series::{OutlinedSeries, SeriesFields};
use crate::store::identity::Identity;

#[derive(Default)]
pub(in crate::store) struct Outline {
    pub(in crate::store) identity: Option<Identity>,
    pub(in crate::store) series: Option<OutlinedSeries>,
    /// False also where only playing the game can tell.
    pub(in crate::store) is_surely_over: bool,
    pub(in crate::store) has_seed: bool,
    /// The piles, or a raid's first turn, as they are written.
    pub(in crate::store) piles: String,
    pub(in crate::store) first_turn: String,
    pub(in crate::store) copy_of: Option<String>,
}

/// What may be damaged in a game that opens is parsed by itself.
#[derive(Default, Deserialize)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Fields<'a> {
    identity: Option<&'a RawValue>,
    r#match: Option<&'a RawValue>,
    seed: Option<&'a RawValue>,
    copy_of: Option<&'a RawValue>,
    piles: Option<&'a RawValue>,
    board: Option<Length>,
    turns: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
struct Length {
    turns: Option<usize>,
}

/// It is empty for what is no save at all.
pub(in crate::store) fn outline(document: &str) -> Outline {
    of(document).or_else(|| of(&raw::without_twins(document)?)).unwrap_or_default()
}

fn of(document: &str) -> Option<Outline> {
    let fields = Fields::deserialize(AnyCase(&mut serde_json::Deserializer::from_str(document))).ok()?;
    let written = |part: Option<&RawValue>| part.map(RawValue::get).unwrap_or_default().to_owned();
    Some(Outline {
        identity: read(fields.identity).and_then(|it: IdentityFields| it.read().ok()),
        series: read(fields.r#match).and_then(|it: SeriesFields| it.outline()),
        is_surely_over: fields.board.and_then(|board| board.turns) == Some(fields.turns.len()),
        has_seed: fields.seed.is_some(),
        piles: written(fields.piles),
        first_turn: written(fields.turns.first().copied()),
        copy_of: read(fields.copy_of),
    })
}

fn read<'a, T: Deserialize<'a>>(field: Option<&'a RawValue>) -> Option<T> {
    serde_json::from_str(field?.get()).ok()
}
