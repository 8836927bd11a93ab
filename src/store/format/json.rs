//! JSON, read and written by serde_json.

use serde::Serialize;
use serde::de::{DeserializeOwned, DeserializeSeed, IgnoredAny};
use serde_json::Deserializer;

use super::faults::{self, FailAt};
use super::raw;
use crate::language::tr;
use crate::store::error::Fault;
use crate::store::place::Step;

const MAX_DEPTH: usize = 128;

/// Whether `document` is JSON at all, and within the limit of depth.
pub(super) fn check(document: &str) -> Result<(), Fault> {
    check_depth(document.as_bytes())?;
    let Err(error) = serde_json::from_str::<IgnoredAny>(document) else { return Ok(()) };
    let cause = if error.is_eof() {
        format!("{} ({})", tr!("the file is cut short"), message(&error))
    } else if is_after_a_trailing_comma(document, &error) {
        tr!("this is not valid JSON: the comma before this closing bracket must go").to_owned()
    } else {
        format!("{} ({})", tr!("this is not valid JSON"), message(&error))
    };
    Err(Fault::at(&*tr!("column {column}", column = error.column().to_string()), cause).on_line(error.line()))
}

/// Reads a checked document, or a part of one. A fault has its place, but no line yet.
pub(super) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    let read = |text: &str| serde_path_to_error::deserialize(&mut Deserializer::from_str(text));
    let parsed = read(text).or_else(|error| {
        // Keys are read in any letter case, so a `Game` beside `game` passes for that field, and spoils it.
        let is_twice = error.inner().to_string().starts_with("duplicate field");
        let may_be_a_twin = is_twice || raw::has_capitals(&error.path().to_string());
        may_be_a_twin.then(|| raw::without_twins(text)).flatten().map_or(Err(error), |text| read(&text))
    });
    parsed.map_err(|error| faults::from_serde(error.path(), &message(error.inner())))
}

pub(super) fn with_line(document: &str, fault: Fault) -> Fault {
    let line = line_of(document, fault.place());
    fault.on_line(line)
}

pub(super) fn line_of(document: &str, place: &[Step]) -> usize {
    FailAt(place).deserialize(&mut Deserializer::from_str(document)).map_or_else(|stop| stop.line(), |()| 1)
}

/// What `error` says, without its position.
fn message(error: &serde_json::Error) -> String {
    let mut message = error.to_string();
    message.truncate(message.rfind(" at line ").unwrap_or(message.len()));
    message
}

fn is_after_a_trailing_comma(document: &str, error: &serde_json::Error) -> bool {
    let line_start: usize = document.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let before_bracket = document.get(..line_start + error.column()).and_then(|read| read.strip_suffix([']', '}']));
    before_bracket.is_some_and(|before| before.trim_end().ends_with(','))
}

/// serde_json limits the depth of what it builds, but not of what it skips.
fn check_depth(document: &[u8]) -> Result<(), Fault> {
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

/// An indented document that ends with a line break.
pub(super) fn document(value: &impl Serialize) -> Result<String, serde_json::Error> {
    Ok(serde_json::to_string_pretty(value)? + "\n")
}
