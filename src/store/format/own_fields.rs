//! Fields that this version does not know. They may be a later version's or a person's, so they
//! are carried from a game's old text into its new one.
//!
//! They are whatever the old text loses by being read and written back.

use serde_json::value::RawValue;

use super::json;
use super::parts::{Inline, Pairs};
use super::raw::{Object, Rebuilt, list, object, part_twins};
use super::save::SaveFields;
use crate::raid::CompartmentId;
use crate::store::error::Fault;

/// The save `new`, with each unknown field of the save `old` whose object is still there.
pub(crate) fn with_own_fields(old: &str, new: &str) -> Result<String, Fault> {
    let known = json::document(&SaveFields::parse(old)?).map_err(Fault::new)?;
    let [old, known, new] = [old, &known, new].map(|text| serde_json::from_str(text).map_err(Fault::new));
    json::document(&merge(old?, known?, new?)).map_err(Fault::new)
}

/// `known` is what this version knows of `old`.
fn merge<'a>(old: &'a RawValue, known: &RawValue, new: &'a RawValue) -> Rebuilt<'a> {
    let merged = match known.get().chars().next() {
        _ if old.get() == known.get() => None,
        Some('{') => merge_objects(old, known, new),
        Some('[') => merge_lists(old, known, new),
        _ => None,
    };
    match merged {
        None => Rebuilt::Whole(new),
        Some(merged) if new.get().contains('\n') => merged,
        Some(merged) => Rebuilt::OnOneLine(Box::new(Inline(merged))),
    }
}

fn merge_objects<'a>(old: &'a RawValue, known: &RawValue, new: &'a RawValue) -> Option<Rebuilt<'a>> {
    let (old, known, new) = (object(old)?, object(known)?, object(new)?);
    let (old, Pairs(mut twins)) = part_twins(old);
    // A twin that is known is a name in a tally.
    twins.retain(|(twin, _)| known.0.iter().chain(&new.0).all(|(key, _)| key != twin));
    let mut fields = Vec::new();
    for &(ref key, value) in &new.0 {
        let earlier = field(&old, key).zip(field(&known, key));
        fields.push((key.clone(), earlier.map_or(Rebuilt::Whole(value), |(old, known)| merge(old, known, value))));
    }
    let own = old.0.into_iter().filter(|(key, _)| field(&known, key).or(field(&new, key)).is_none());
    fields.extend(own.chain(twins).map(|(key, value)| (key, Rebuilt::Whole(value))));
    Some(Rebuilt::Object(Pairs(fields)))
}

fn merge_lists<'a>(old: &'a RawValue, known: &RawValue, new: &'a RawValue) -> Option<Rebuilt<'a>> {
    let (old, known, new) = (list(old)?, list(known)?, list(new)?);
    let item = |(index, value)| {
        // Compartments are written in the order of their ids, whatever order they were read in.
        let index = id(value).map_or(Some(index), |wanted| known.iter().position(|it| id(it) == Some(wanted)));
        let earlier = index.and_then(|index| old.get(index).zip(known.get(index)));
        earlier.map_or(Rebuilt::Whole(value), |(old, known)| merge(old, known, value))
    };
    Some(Rebuilt::List(new.into_iter().enumerate().map(item).collect()))
}

fn field<'a>(object: &Object<&'a RawValue>, key: &str) -> Option<&'a RawValue> {
    object.0.iter().find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|&(_, value)| value)
}

fn id(item: &RawValue) -> Option<CompartmentId> {
    serde_json::from_str::<String>(field(&object(item)?, "id")?.get()).ok()?.parse().ok()
}
