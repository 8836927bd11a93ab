//! The shapes that the fields of a file come in.
//!
//! Lists and objects are bounded as they are read, so that a hostile file is refused early.

use std::fmt;
use std::ops::Deref;

use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use serde_json::value::to_raw_value;

use crate::language::tr;
use crate::seats::Series;
use crate::store::error::Fault;

/// A match's tally is as long as anything gets, unless its field says otherwise.
const MOST_ENTRIES: usize = Series::MOST_NAMES;

/// A value that stays on one line in an indented document.
#[derive(Deserialize)]
#[serde(transparent)]
pub(super) struct Inline<T>(pub(super) T);

impl<T: Serialize> Serialize for Inline<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        to_raw_value(&self.0).map_err(ser::Error::custom)?.serialize(serializer)
    }
}

impl<T> Deref for Inline<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

#[derive(Serialize)]
#[serde(transparent)]
pub(super) struct List<T, const MOST: usize = MOST_ENTRIES>(pub(super) Vec<T>);

/// Reads each of `items`. A fault is placed in its item.
pub(super) fn each<T, U>(items: &[T], mut read: impl FnMut(&T) -> Result<U, Fault>) -> Result<Vec<U>, Fault> {
    items.iter().enumerate().map(|(index, item)| read(item).map_err(|fault| fault.within(index))).collect()
}

impl<T, const MOST: usize> FromIterator<T> for List<T, MOST> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(Vec::from_iter(items))
    }
}

impl<'de, T: Deserialize<'de>, const MOST: usize> Deserialize<'de> for List<T, MOST> {
    fn deserialize<D: Deserializer<'de>>(parser: D) -> Result<Self, D::Error> {
        parser.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de, T: Deserialize<'de>, const MOST: usize> Visitor<'de> for List<T, MOST> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a sequence")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(item) = items.next_element()? {
            push_bounded(&mut self.0, item, MOST)?;
        }
        Ok(self)
    }
}

/// An object whose keys are not known beforehand, in its own order. A `null` counts as absent.
pub(super) struct Pairs<V, const MOST: usize = MOST_ENTRIES>(pub(super) Vec<(String, V)>);

impl<K: Into<String>, V> FromIterator<(K, V)> for Pairs<V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Self {
        Self(pairs.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }
}

impl<V: Serialize, const MOST: usize> Serialize for Pairs<V, MOST> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl<'de, V: Deserialize<'de>, const MOST: usize> Deserialize<'de> for Pairs<V, MOST> {
    fn deserialize<D: Deserializer<'de>>(parser: D) -> Result<Self, D::Error> {
        parser.deserialize_map(Self(Vec::new()))
    }
}

impl<'de, V: Deserialize<'de>, const MOST: usize> Visitor<'de> for Pairs<V, MOST> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = entries.next_entry::<_, Option<V>>()? {
            value.map_or(Ok(()), |value| push_bounded(&mut self.0, (key, value), MOST))?;
        }
        Ok(self)
    }
}

fn push_bounded<T, E: de::Error>(entries: &mut Vec<T>, entry: T, most: usize) -> Result<(), E> {
    if entries.len() == most {
        return Err(E::custom(tr!("there are too many entries: the limit is {most}", most)));
    }
    entries.push(entry);
    Ok(())
}
