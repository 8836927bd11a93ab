//! One way to walk a document, JSON or TOML, so that every fault knows its line.

use std::fmt::Display;
use std::str::FromStr;

use crate::language::tr;
use crate::store::error::Fault;
use crate::text;

pub(super) type Read<T> = Result<T, Fault>;

/// A value in a document.
pub(super) trait Node: Copy {
    /// Whether a key that nobody asks for is a fault.
    const REFUSES_UNKNOWN_KEYS: bool;

    /// The document before this value, and the value as it is written.
    fn source(&self) -> (&str, &str);
    fn as_number(self) -> Option<u64>;
    fn as_string(self) -> Option<String>;
    /// Visits a list's items, counted from 0.
    fn for_each_item(self, visit: impl FnMut(usize, Self) -> Read<()>) -> Read<()>;
    /// Visits a table's entries, leaving out those that are null.
    fn for_each_entry(self, visit: impl FnMut(&str, Self) -> Read<()>) -> Read<()>;

    /// Notes that this is the value of a key that nobody asks for.
    fn note_unknown(self) {}

    fn fault(self, cause: impl Display) -> Fault {
        Fault::after(self.source().0.as_bytes(), cause)
    }

    fn mismatch(self, expected: &str) -> Fault {
        let found = self.source().1.lines().next().unwrap_or_default();
        self.fault(tr!("expected {expected}, found {found}", expected, found = text::excerpt(found, 40)))
    }

    fn number<T: TryFrom<u64>>(self) -> Read<T> {
        let digits = self.source().1;
        match self.as_number().and_then(|number| number.try_into().ok()) {
            Some(number) => Ok(number),
            None if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                Err(self.fault(tr!("{digits} is far too large", digits = text::excerpt(digits, 40))))
            }
            None => Err(self.mismatch(tr!("a whole number, 0 or more"))),
        }
    }

    fn string(self) -> Read<String> {
        self.as_string().ok_or_else(|| self.mismatch(tr!("text in quotes")))
    }

    fn flag(self) -> Read<bool> {
        self.source().1.parse().map_err(|_| self.mismatch(tr!("true or false")))
    }

    fn parsed<T: FromStr<Err: Display>>(self) -> Read<T> {
        self.string()?.parse().map_err(|error| self.fault(error))
    }

    /// The length of a list, found without keeping its items.
    fn length(self) -> Read<usize> {
        let mut length = 0;
        self.for_each_item(|_, _| {
            length += 1;
            Ok(())
        })?;
        Ok(length)
    }

    /// Reads each item of a list. A fault is placed in "`noun` 3", counting from 1.
    fn each<T>(self, noun: &str, mut read: impl FnMut(Self) -> Read<T>) -> Read<Vec<T>> {
        let mut values = Vec::new();
        self.for_each_item(|index, item| {
            values.push(read(item).map_err(|fault| fault.within(format!("{noun} {}", index + 1)))?);
            Ok(())
        })?;
        Ok(values)
    }

    /// The entries of a table that have these keys.
    fn fields<const N: usize>(self, keys: [&'static str; N]) -> Read<[Field<Self>; N]> {
        let mut fields = keys.map(|key| Field { key, table: self, value: None });
        let mut is_exact = [false; N];
        self.for_each_entry(|key, value| {
            // Another letter case will do where the exact key is absent.
            let matches = |known: &str| known == key || !Self::REFUSES_UNKNOWN_KEYS && known.eq_ignore_ascii_case(key);
            match fields.iter_mut().zip(&mut is_exact).find(|(field, _)| matches(field.key)) {
                Some((field, true)) if field.key == key => {
                    Err(value.fault(tr!("{key} is given twice", key = text::quoted(key))))
                }
                Some((_, true)) => Ok(()),
                Some((field, is_exact)) => {
                    (field.value, *is_exact) = (Some(value), field.key == key);
                    Ok(())
                }
                None if Self::REFUSES_UNKNOWN_KEYS => Err(value.fault(tr!(
                    "unknown key {key}; expected {known}",
                    key = text::quoted(key),
                    known = text::choices(keys)
                ))),
                None => {
                    value.note_unknown();
                    Ok(())
                }
            }
        })?;
        Ok(fields)
    }
}

/// A key that a table may have.
#[derive(Clone, Copy)]
pub(super) struct Field<N> {
    key: &'static str,
    table: N,
    pub(super) value: Option<N>,
}

impl<N: Node> Field<N> {
    pub(super) fn node(self) -> Read<N> {
        self.value.ok_or_else(|| self.table.fault(tr!("\"{key}\" is missing", key = self.key)))
    }

    pub(super) fn required<T>(self, read: impl FnOnce(N) -> Read<T>) -> Read<T> {
        read(self.node()?).map_err(|fault| fault.within(self.key))
    }

    pub(super) fn optional<T>(self, read: impl FnOnce(N) -> Read<T>) -> Read<Option<T>> {
        self.value.map(|_| self.required(read)).transpose()
    }

    /// A fault on this key's line, or on its table's if the key is absent.
    pub(super) fn fault(self, cause: impl Display) -> Fault {
        self.value.unwrap_or(self.table).fault(cause)
    }
}
