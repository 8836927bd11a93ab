//! Fields that this version does not know. They may be a later version's or a person's, so they
//! are carried from a game's old text into its new one.
//!
//! They are whatever the old text loses by being read and written back. Their values are never
//! parsed, so no number is rounded.

use serde::Serialize;
use serde_json::value::RawValue;

use super::json;
use super::parts::{Inline, Pairs};
use super::save::SaveFields;
use crate::raid::CompartmentId;
use crate::store::error::Fault;

type Object<V> = Pairs<V, { usize::MAX }>;

#[derive(Serialize)]
#[serde(untagged)]
enum Merged<'a> {
    Whole(&'a RawValue),
    Object(Object<Self>),
    List(Vec<Self>),
    OnOneLine(Box<Inline<Self>>),
}

/// The save `new`, with each unknown field of the save `old` whose object is still there.
pub(crate) fn with_own_fields(old: &str, new: &str) -> Result<String, Fault> {
    let known = json::document(&SaveFields::parse(old)?).map_err(Fault::new)?;
    let [old, known, new] = [old, &known, new].map(|text| serde_json::from_str(text).map_err(Fault::new));
    json::document(&merge(old?, known?, new?)).map_err(Fault::new)
}

/// `known` is what this version knows of `old`.
fn merge<'a>(old: &'a RawValue, known: &RawValue, new: &'a RawValue) -> Merged<'a> {
    let merged = match known.get().chars().next() {
        _ if old.get() == known.get() => None,
        Some('{') => merge_objects(old, known, new),
        Some('[') => merge_lists(old, known, new),
        _ => None,
    };
    match merged {
        None => Merged::Whole(new),
        Some(merged) if new.get().contains('\n') => merged,
        Some(merged) => Merged::OnOneLine(Box::new(Inline(merged))),
    }
}

fn merge_objects<'a>(old: &'a RawValue, known: &RawValue, new: &'a RawValue) -> Option<Merged<'a>> {
    let (old, known, new) = (object(old)?, object(known)?, object(new)?);
    let mut fields = Vec::new();
    for &(ref key, value) in &new.0 {
        let earlier = field(&old, key).zip(field(&known, key));
        fields.push((key.clone(), earlier.map_or(Merged::Whole(value), |(old, known)| merge(old, known, value))));
    }
    let own = old.0.into_iter().filter(|(key, _)| field(&known, key).or(field(&new, key)).is_none());
    fields.extend(own.map(|(key, value)| (key, Merged::Whole(value))));
    Some(Merged::Object(Pairs(fields)))
}

fn merge_lists<'a>(old: &'a RawValue, known: &RawValue, new: &'a RawValue) -> Option<Merged<'a>> {
    let (old, known, new) = (list(old)?, list(known)?, list(new)?);
    let item = |(index, value)| {
        // Compartments are written in the order of their ids, whatever order they were read in.
        let index = id(value).map_or(Some(index), |wanted| known.iter().position(|it| id(it) == Some(wanted)));
        let earlier = index.and_then(|index| old.get(index).zip(known.get(index)));
        earlier.map_or(Merged::Whole(value), |(old, known)| merge(old, known, value))
    };
    Some(Merged::List(new.into_iter().enumerate().map(item).collect()))
}

fn object(value: &RawValue) -> Option<Object<&RawValue>> {
    serde_json::from_str(value.get()).ok()
}

fn list(value: &RawValue) -> Option<Vec<&RawValue>> {
    serde_json::from_str(value.get()).ok()
}

fn field<'a>(object: &Object<&'a RawValue>, key: &str) -> Option<&'a RawValue> {
    object.0.iter().find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|&(_, value)| value)
}

fn id(item: &RawValue) -> Option<CompartmentId> {
    serde_json::from_str::<String>(field(&object(item)?, "id")?.get()).ok()?.parse().ok()
}
