//! JSON values that are taken apart without being parsed, so that no number is rounded.

use std::collections::HashSet;

use serde::Serialize;
use serde_json::value::RawValue;

use super::parts::{Inline, Pairs};

/// No field of a save lies deeper.
const DEEPEST_FIELD: usize = 5;

pub(super) type Object<V> = Pairs<V, { usize::MAX }>;

/// A value that has been put together again.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Rebuilt<'a> {
    Whole(&'a RawValue),
    Object(Object<Self>),
    List(Vec<Self>),
    OnOneLine(Box<Inline<Self>>),
}

pub(super) fn object(value: &RawValue) -> Option<Object<&RawValue>> {
    serde_json::from_str(value.get()).ok()
}

pub(super) fn list(value: &RawValue) -> Option<Vec<&RawValue>> {
    serde_json::from_str(value.get()).ok()
}

/// Parts an object into the entries that may be fields, and their twins. A twin, such as `Game` beside `game`, is a
/// person's own.
pub(super) fn part_twins(Pairs(entries): Object<&RawValue>) -> (Object<&RawValue>, Object<&RawValue>) {
    let mut taken: HashSet<String> = entries.iter().map(|(key, _)| key.clone()).collect();
    let (twins, others) =
        entries.into_iter().partition(|(key, _)| has_capitals(key) && !taken.insert(key.to_ascii_lowercase()));
    (Pairs(others), Pairs(twins))
}

pub(super) fn has_capitals(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_uppercase())
}

pub(super) fn without_twins(text: &str) -> Option<String> {
    serde_json::to_string(&drop_twins(serde_json::from_str(text).ok()?, DEEPEST_FIELD)).ok()
}

fn drop_twins(value: &RawValue, depth: usize) -> Rebuilt<'_> {
    let Some(depth) = depth.checked_sub(1).filter(|_| has_capitals(value.get())) else { return Rebuilt::Whole(value) };
    if let Some(items) = list(value) {
        return Rebuilt::List(items.into_iter().map(|item| drop_twins(item, depth)).collect());
    }
    let Some((Pairs(entries), _)) = object(value).map(part_twins) else { return Rebuilt::Whole(value) };
    let entries = entries.into_iter().map(|(key, value)| {
        // The keys of a tally are names, and Ann may have played against ann.
        let value = if key.eq_ignore_ascii_case("wins") { Rebuilt::Whole(value) } else { drop_twins(value, depth) };
        (key, value)
    });
    Rebuilt::Object(Pairs(entries.collect()))
}
