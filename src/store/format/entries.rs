//! A TOML file that is read entry by entry. An entry is a key with its value, or one item of a list.

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeArray, DeTable, DeValue, Deserializer};

use super::faults;
use crate::language::tr;
use crate::store::error::Fault;
use crate::text;

/// All that is sound in `document`, and what is wrong with the rest. Every key of `T` must be optional.
pub(crate) fn entries_from_toml<T: Default + DeserializeOwned>(document: &str) -> (T, Vec<Fault>) {
    let (document, mut faults) = without_broken_lines(document);
    let line_ends: Vec<usize> = document.match_indices('\n').map(|(offset, _)| offset).collect();
    let mut sound = DeTable::new();
    for (key, value) in DeTable::parse_recoverable(&document).0.into_inner() {
        let key = Spanned::new(key.span(), key.into_inner().to_lowercase().into());
        let mut is_sound = |value: DeValue, start: usize| {
            let alone = DeTable::from_iter([(key.clone(), Spanned::new(start..start, value))]);
            let fault = read::<T>(alone).err();
            let is_sound = fault.is_none();
            faults.extend(fault.map(|fault| fault.on_line(line_ends.partition_point(|&end| end < start) + 1)));
            is_sound
        };
        let (span, value) = (value.span(), with_lower_case_keys(value.into_inner()));
        let kept = match value {
            DeValue::Array(items) => is_sound(DeValue::Array(DeArray::new()), span.start).then(|| {
                let items = items
                    .into_iter()
                    .filter(|it| is_sound(DeValue::Array(DeArray::from_iter([it.clone()])), it.span().start));
                DeValue::Array(items.collect())
            }),
            value => is_sound(value.clone(), span.start).then_some(value),
        };
        sound.extend(kept.map(|value| (key, Spanned::new(span, value))));
    }
    (read(sound).map_err(|fault| faults.push(fault)).unwrap_or_default(), faults)
}

fn read<T: DeserializeOwned>(table: DeTable) -> Result<T, Fault> {
    T::deserialize(Deserializer::from(Spanned::new(0..0, table))).map_err(|error| faults::reworded(error.message()))
}

fn with_lower_case_keys(value: DeValue) -> DeValue {
    let inner = |it: Spanned<_>| Spanned::new(it.span(), with_lower_case_keys(it.into_inner()));
    match value {
        DeValue::Table(table) => DeValue::Table(
            table
                .into_iter()
                .map(|(key, value)| (Spanned::new(key.span(), key.get_ref().to_lowercase().into()), inner(value)))
                .collect(),
        ),
        DeValue::Array(items) => DeValue::Array(items.into_iter().map(inner).collect()),
        value => value,
    }
}

/// Drops each line that is not TOML. A parser's own recovery would let an unclosed bracket swallow the rest.
fn without_broken_lines(document: &str) -> (String, Vec<Fault>) {
    /// A file with more is hardly TOML at all.
    const MOST_BROKEN: usize = 20;
    let (mut lines, mut faults): (Vec<String>, _) = (document.lines().map(with_a_sound_heading).collect(), Vec::new());
    loop {
        let mended = lines.join("\n");
        let Some(error) = DeTable::parse(&mended).err().filter(|_| faults.len() < MOST_BROKEN) else {
            return (mended, faults);
        };
        let before = mended.bytes().take(error.span().map_or(0, |span| span.start));
        let noticed = before.filter(|&byte| byte == b'\n').count().min(lines.len() - 1);
        let broken = lines[..=noticed].iter().rposition(|line| line.contains('=') && DeTable::parse(line).is_err());
        // A bracket that was left open is noticed only in a later line, which is sound by itself.
        let broken =
            broken.filter(|&start| DeTable::parse(&lines[start..noticed].join("\n")).is_err()).unwrap_or(noticed);
        let (cause, text) = (text::excerpt(error.message(), 80), text::excerpt(lines[broken].trim(), 40));
        lines[broken] = sound_words(&lines[broken]).filter(|words| *words != lines[broken]).unwrap_or_default();
        faults.push(Fault::new(tr!("this is not valid TOML ({cause}): {text}", cause, text)).on_line(broken + 1));
    }
}

/// Every heading in these files begins an item of a list, however many brackets it was given.
fn with_a_sound_heading(line: &str) -> String {
    let name = line.trim().trim_matches(['[', ']', ' ']);
    let is_a_heading = line.starts_with('[') && name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'.');
    if is_a_heading { format!("[[{}]]", name.to_lowercase()) } else { line.to_owned() }
}

/// A broken list of words, such as the lessons that have been passed, with all that looks like a word.
fn sound_words(line: &str) -> Option<String> {
    let (key, list) = line.split_once('=').filter(|(_, value)| value.trim_start().starts_with('['))?;
    let items = list.split('#').next()?.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    let words: Vec<String> =
        items.filter(|item| item.starts_with(char::is_alphabetic)).map(|word| format!("\"{word}\"")).collect();
    (!words.is_empty()).then(|| format!("{key}= [{}]", words.join(", ")))
}
