//! A parser's errors as faults: in plain words, with their place and their line.

use std::fmt::{self, Display};

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_path_to_error::{Path, Segment};

use crate::language::tr;
use crate::store::error::Fault;
use crate::store::place::Step;
use crate::text;

pub(crate) fn mismatch(expected: impl Display, found: impl Display) -> Fault {
    Fault::new(tr!("expected {expected}, found {found}", expected, found = text::excerpt(&found.to_string(), 40)))
}

/// serde's `message` about the value at `path`.
pub(super) fn from_serde(path: &Path, message: &str) -> Fault {
    path.iter().rev().fold(reworded(message), |fault, segment| match segment {
        Segment::Seq { index } => fault.within(*index),
        Segment::Map { key } => fault.within(key.as_str()),
        Segment::Enum { .. } | Segment::Unknown => fault,
    })
}

/// serde speaks English, and of Rust's types: "invalid type: boolean `true`, expected u32".
pub(super) fn reworded(message: &str) -> Fault {
    let quoted = message.split('`').nth(1);
    match (quoted, message.rsplit_once(", expected ")) {
        (Some(key), _) if message.starts_with("missing field") => Fault::new(tr!("\"{key}\" is missing", key)),
        (Some(key), _) if message.starts_with("duplicate field") => {
            Fault::new(tr!("{key} is given twice", key = text::quoted(key)))
        }
        (Some(key), _) if message.starts_with("unknown field") => {
            Fault::new(tr!("there is no key {key}", key = text::quoted(key)))
        }
        (_, Some((complaint, expected))) if message.starts_with("invalid") => {
            let found = match complaint.split_once(": ").map(|(_, found)| found) {
                Some("sequence") | None => "[...]",
                Some("map") => "{...}",
                Some(other) => other.strip_prefix("string ").or(quoted).unwrap_or(other),
            };
            // serde quotes a string whole, however long.
            wrong_type(expected, &text::excerpt(found, 40))
        }
        _ => Fault::new(text::excerpt(message, 200)),
    }
}

fn wrong_type(expected: &str, found: &str) -> Fault {
    let is_huge = found.parse().is_ok_and(|number: f64| number > u32::MAX.into());
    match expected {
        "u32" | "u64" | "usize" if is_huge => Fault::new(tr!("{digits} is far too large", digits = found)),
        "u32" | "u64" | "usize" => mismatch(tr!("a whole number, 0 or more"), found),
        "a string" => mismatch(tr!("text in quotes"), found),
        "a boolean" => mismatch(tr!("true or false"), found),
        "a sequence" => mismatch(tr!("a list in [ ]"), found),
        _ => mismatch(tr!("keys and their values"), found),
    }
}

/// A parser tells a line only in an error. This follows a place through a document and fails there.
pub(super) struct FailAt<'a>(pub(super) &'a [Step]);

impl<'de> DeserializeSeed<'de> for FailAt<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        // To be asked for the wrong type stops the parser before it enters the value.
        if self.0.is_empty() { parser.deserialize_unit(self) } else { parser.deserialize_any(self) }
    }
}

impl<'de> Visitor<'de> for FailAt<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("nothing")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        if let [Step::Item(index), rest @ ..] = self.0 {
            (0..*index).try_for_each(|_| items.next_element::<IgnoredAny>().map(drop))?;
            items.next_element_seed(FailAt(rest))?;
        }
        Err(Error::custom("here"))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while let Some(key) = entries.next_key::<String>()? {
            match self.0 {
                [Step::Key(step), rest @ ..] if step.eq_ignore_ascii_case(&key) => {
                    return entries.next_value_seed(FailAt(rest));
                }
                _ => entries.next_value::<IgnoredAny>()?,
            };
        }
        Err(Error::custom("here"))
    }
}

/// The index of what a file numbers from 1 to `most`.
pub(super) fn counted_from_one(number: usize, most: usize) -> Result<usize, Fault> {
    match number {
        1.. if number <= most => Ok(number - 1),
        _ => Err(mismatch(tr!("1 to {most}", most), number)),
    }
}
