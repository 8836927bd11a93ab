//! Doubts about a save that do not keep it from opening.

use super::json::Json;
use super::node::{Field, Read};
use crate::language::tr;

#[derive(Default)]
pub(super) struct Warnings(pub(super) Vec<String>);

impl Warnings {
    pub(super) fn add(&mut self, warning: String) {
        self.0.push(warning);
    }

    /// Reads a field that a game can do without. Damage to it costs only the field.
    pub(super) fn extra<'a, T>(&mut self, field: Field<Json<'a>>, read: impl FnOnce(Json<'a>) -> Read<T>) -> Option<T> {
        field.optional(read).unwrap_or_else(|fault| {
            self.add(tr!("{fault}; that field is ignored", fault));
            None
        })
    }
}
