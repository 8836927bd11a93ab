//! JSON, walked in place: a hostile file costs no more memory than its own text.

use std::cell::RefCell;
use std::fmt;
use std::ops::Range;

use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::{Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

use super::node::{Node, Read};
use crate::language::tr;
use crate::store::error::Fault;

const MAX_DEPTH: usize = 128;

#[derive(Clone, Copy)]
pub(super) struct Json<'a> {
    document: &'a str,
    value: &'a str,
    unknown: &'a UnknownFields,
}

/// Where the values of unknown keys start.
pub(super) type UnknownFields = RefCell<Vec<usize>>;

impl<'a> Json<'a> {
    pub(super) fn parse(document: &'a str, unknown: &'a UnknownFields) -> Read<Self> {
        check_depth(document.as_bytes())?;
        let value: &RawValue = serde_json::from_str(document).map_err(|error| {
            let problem = if error.is_eof() { tr!("the file is cut short") } else { tr!("this is not valid JSON") };
            let detail = error.to_string();
            let detail = detail.split(" at line ").next().unwrap_or_default();
            let cause = if is_after_a_trailing_comma(document, &error) {
                tr!("this is not valid JSON: the comma before this closing bracket must go").to_owned()
            } else {
                format!("{problem} ({detail})")
            };
            Fault::new(cause).within(tr!("column {column}", column = error.column())).on_line(error.line())
        })?;
        Ok(Self { document, value: value.get(), unknown })
    }

    /// The bytes of the document that this value fills.
    pub(super) fn span(self) -> Range<usize> {
        let start = self.value.as_ptr().addr() - self.document.as_ptr().addr();
        start..start + self.value.len()
    }

    fn walk(self, expected: &str, opening: char, mut visit: impl FnMut(&str, Self) -> Read<()>) -> Read<()> {
        if !self.value.starts_with(opening) {
            return Err(self.mismatch(expected));
        }
        let mut fault = None;
        let children = Children(|key: &str, child: &'a RawValue| {
            fault = visit(key, Self { value: child.get(), ..self }).err();
            fault.is_none()
        });
        let walked = serde_json::Deserializer::from_str(self.value).deserialize_any(children);
        walked.map_err(|_| fault.unwrap_or_else(|| self.fault(tr!("a key has a broken \\u escape"))))
    }
}

impl Node for Json<'_> {
    const REFUSES_UNKNOWN_KEYS: bool = false;

    fn source(&self) -> (&str, &str) {
        (&self.document[..self.span().start], self.value)
    }

    fn note_unknown(self) {
        self.unknown.borrow_mut().push(self.span().start);
    }

    fn as_number(self) -> Option<u64> {
        self.value.parse().ok()
    }

    fn as_string(self) -> Option<String> {
        serde_json::from_str(self.value).ok()
    }

    fn for_each_item(self, mut visit: impl FnMut(usize, Self) -> Read<()>) -> Read<()> {
        let mut count = 0;
        self.walk(tr!("a list in [ ]"), '[', |_, item| {
            count += 1;
            visit(count - 1, item)
        })
    }

    fn for_each_entry(self, mut visit: impl FnMut(&str, Self) -> Read<()>) -> Read<()> {
        self.walk(&tr!("an object in {braces}", braces = "{ }"), '{', |key, entry| {
            if entry.value == "null" { Ok(()) } else { visit(key, entry) }
        })
    }
}

fn is_after_a_trailing_comma(document: &str, error: &serde_json::Error) -> bool {
    let line_start: usize = document.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let before_bracket = document.get(..line_start + error.column()).and_then(|read| read.strip_suffix([']', '}']));
    !error.is_eof() && before_bracket.is_some_and(|before| before.trim_end().ends_with(','))
}

/// Hands each child of a list or object to a function, until that returns false.
struct Children<F>(F);

impl<'a, F: FnMut(&str, &'a RawValue) -> bool> Children<F> {
    fn hand_over<E: de::Error>(&mut self, key: &str, child: &'a RawValue) -> Result<(), E> {
        if (self.0)(key, child) { Ok(()) } else { Err(E::custom("stopped")) }
    }
}

impl<'a, F: FnMut(&str, &'a RawValue) -> bool> Visitor<'a> for Children<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            self.hand_over("", item)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut entries: A) -> Result<(), A::Error> {
        while let Some((key, value)) = entries.next_entry::<String, _>()? {
            self.hand_over(&key, value)?;
        }
        Ok(())
    }
}

/// serde_json limits the depth of what it builds, but not of what it skips.
fn check_depth(document: &[u8]) -> Read<()> {
    let (mut depth, mut in_string) = (0_usize, false);
    let mut bytes = document.iter().enumerate();
    while let Some((offset, byte)) = bytes.next() {
        match (byte, in_string) {
            (b'"', _) => in_string = !in_string,
            (b'\\', true) => _ = bytes.next(),
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MAX_DEPTH {
            return Err(Fault::after(
                &document[..offset],
                tr!("the JSON is nested more than {most} deep", most = MAX_DEPTH),
            ));
        }
    }
    Ok(())
}

/// A value that stays on one line in an indented document.
pub(super) struct Inline<T>(pub(super) T);

impl<T: Serialize> Serialize for Inline<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        to_raw_value(&self.0).map_err(serde::ser::Error::custom)?.serialize(serializer)
    }
}

/// Pairs that are written as an object, in their own order.
pub(super) struct Pairs<V>(Vec<(String, V)>);

impl<K: Into<String>, V> FromIterator<(K, V)> for Pairs<V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Self {
        Self(pairs.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }
}

impl<V: Serialize> Serialize for Pairs<V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

/// An indented document that ends with a line break.
pub(super) fn document(value: &impl Serialize) -> Result<String, serde_json::Error> {
    Ok(serde_json::to_string_pretty(value)? + "\n")
}
