//! Damage to a save that does not keep it from opening.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::json;
use crate::language::tr;
use crate::store::error::Fault;

/// A field that is parsed by itself, so that damage to it costs nothing else.
pub(super) struct Lenient<T>(pub(super) Result<T, Fault>);

impl<T> Lenient<T> {
    pub(super) fn of(value: T) -> Self {
        Self(Ok(value))
    }

    pub(super) fn get(&self) -> Result<&T, Fault> {
        self.0.as_ref().map_err(Fault::clone)
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Lenient<T> {
    fn deserialize<D: Deserializer<'de>>(parser: D) -> Result<Self, D::Error> {
        <&RawValue>::deserialize(parser).map(|field| Self(json::parse(field.get())))
    }
}

impl<T: Serialize> Serialize for Lenient<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            Ok(value) => value.serialize(serializer),
            // No file gets this. It keeps a damaged field from passing for a person's own.
            Err(_) => serializer.serialize_str("damaged"),
        }
    }
}

pub(super) struct Warnings<'a> {
    pub(super) document: &'a str,
    pub(super) sentences: Vec<String>,
}

impl Warnings<'_> {
    /// The value of a field that a game can do without, unless it is damaged or `read` refuses it.
    pub(super) fn optional<T, U>(
        &mut self,
        key: &str,
        field: &Option<Lenient<T>>,
        read: impl FnOnce(&T) -> Result<U, Fault>,
    ) -> Option<U> {
        field.as_ref()?.get().and_then(read).map_err(|fault| self.ignore(fault.within(key))).ok()
    }

    /// The same, for a field that needs no check.
    pub(super) fn plain<T: Copy>(&mut self, key: &str, field: &Option<Lenient<T>>) -> Option<T> {
        self.optional(key, field, |&value| Ok(value))
    }

    pub(super) fn ignore(&mut self, fault: Fault) {
        self.sentences.push(tr!("{fault}; that field is ignored", fault = json::with_line(self.document, fault)));
    }
}
