//! TOML, with the place of every value.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::node::{Node, Read};
use crate::language::tr;
use crate::store::error::Fault;
use crate::text;

#[derive(Clone, Copy)]
pub(super) struct Toml<'a> {
    document: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

/// Parses `document` and hands its top table to `read`.
pub(super) fn read<T>(document: &str, read: impl FnOnce(Toml) -> Read<T>) -> Read<T> {
    let table = DeTable::parse(document).map_err(|error| {
        let start = error.span().map_or(0, |span| span.start);
        let (before, rest) = document.split_at_checked(start).unwrap_or((document, ""));
        let line = before.rsplit('\n').next().unwrap_or_default().to_owned() + rest.lines().next().unwrap_or_default();
        let cause = text::excerpt(error.message(), 200);
        Fault::after(
            before.as_bytes(),
            tr!("this is not valid TOML ({cause}): {text}", cause, text = text::excerpt(line.trim(), 60)),
        )
    })?;
    let value = Spanned::new(table.span(), DeValue::Table(table.into_inner()));
    read(Toml { document, value: &value })
}

impl Node for Toml<'_> {
    const REFUSES_UNKNOWN_KEYS: bool = true;

    fn source(&self) -> (&str, &str) {
        let span = self.value.span();
        (self.document.get(..span.start).unwrap_or_default(), self.document.get(span).unwrap_or_default())
    }

    fn as_number(self) -> Option<u64> {
        let integer = self.value.get_ref().as_integer()?;
        u64::from_str_radix(integer.as_str(), integer.radix()).ok()
    }

    fn as_string(self) -> Option<String> {
        self.value.get_ref().as_str().map(str::to_owned)
    }

    fn for_each_item(self, mut visit: impl FnMut(usize, Self) -> Read<()>) -> Read<()> {
        let items = self.value.get_ref().as_array().ok_or_else(|| self.mismatch(tr!("a list of [[tables]]")))?;
        items.iter().enumerate().try_for_each(|(index, value)| visit(index, Self { value, ..self }))
    }

    fn for_each_entry(self, mut visit: impl FnMut(&str, Self) -> Read<()>) -> Read<()> {
        let table = self.value.get_ref().as_table().ok_or_else(|| self.mismatch(tr!("a [table]")))?;
        table.iter().try_for_each(|(key, value)| visit(key.get_ref(), Self { value, ..self }))
    }
}
