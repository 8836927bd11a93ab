//! Small helpers for wording, and for showing untrusted text safely.

use std::fmt::Display;
use std::path::Path;
use std::time::Duration;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::language::{tr, written};
pub(crate) use crate::unprintable::is_control;

/// Half-width katakana's sound marks, for each of which ratatui leaves an extra column.
pub(crate) const SOUND_MARKS: [char; 2] = ['\u{ff9e}', '\u{ff9f}'];

/// The terminal columns that `text` fills. This is the program's one measure, and a test holds
/// it to ratatui's.
#[inline]
pub(crate) fn width(text: &str) -> usize {
    text.chars().try_fold(0, |width, c| is_one_cell(c).then_some(width + 1)).unwrap_or_else(|| width_of_clusters(text))
}

#[cold]
#[expect(clippy::disallowed_methods, reason = "everything else measures through this")]
fn width_of_clusters(text: &str) -> usize {
    // A terminal measures cluster by cluster, so ligatures across clusters do not count.
    let shown = text.graphemes(true).filter(|cluster| !cluster.contains(char::is_control));
    shown.map(|cluster| cluster.width() + cluster.matches(SOUND_MARKS).count()).sum()
}

/// The most columns that any terminal gives `cluster`. They disagree about combined characters, and
/// some draw each part by itself.
#[inline]
pub(crate) fn greatest_width(cluster: &str) -> usize {
    if cluster.chars().nth(1).is_some() { 2 * cluster.chars().count() } else { width(cluster) }
}

/// Whether each character of `text` is one cell by itself, as in nearly all that is drawn.
/// Such text can skip the costly search for clusters.
pub(crate) fn is_simple(text: &str) -> bool {
    text.chars().all(is_one_cell)
}

fn is_one_cell(c: char) -> bool {
    matches!(c, ' '..='~' | '\u{b0}'..='\u{17f}' | '«' | 'Ѐ'..='џ' | '—' | '…' | '─'..='◯')
        || matches!(c, '←'..='➿') && c.width() == Some(1)
}

/// `text` with its control characters spelt out.
pub(crate) fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_control(c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// At most `limit` characters of untrusted text, escaped.
pub(crate) fn excerpt(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => escaped(&text[..end]) + "...",
        None => escaped(text),
    }
}

/// Untrusted text as an error message quotes it.
pub(crate) fn quoted(text: &str) -> String {
    tr!("\"{text}\"", text = excerpt(text, 40))
}

/// A path that is safe to print.
pub(crate) fn path(path: &Path) -> String {
    escaped(&path.to_string_lossy())
}

/// `text` cut to `columns`, with an ellipsis if anything is missing.
pub(crate) fn shortened(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    columns.checked_sub(1).map_or(String::new(), |room| format!("{}…", start(text, room)))
}

/// As much of `text` as fits in `columns`.
pub(crate) fn start(text: &str, columns: usize) -> &str {
    let mut used = 0;
    let beyond = text.grapheme_indices(true).find(|(_, cluster)| {
        used += width(cluster);
        used > columns
    });
    beyond.map_or(text, |(end, _)| &text[..end])
}

/// `text` with spaces after it, up to `columns`.
pub(crate) fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}

/// A number that has been written with a decimal point, with the language's own mark instead.
pub(crate) fn decimal(number: impl Display) -> String {
    number.to_string().replace('.', tr!("decimal mark" => "."))
}

/// "30 seconds". A part of a second counts as one, as on a clock that is running down.
pub(crate) fn seconds(time: Duration) -> String {
    tr!("{n} second" | "{n} seconds" % time.as_millis().div_ceil(1000))
}

/// "1:05", counted as `seconds` counts.
pub(crate) fn clock_face(time: Duration) -> String {
    let seconds = time.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// "Red", "Red and Blue", "Red, Blue and Green".
pub(crate) fn listed(items: impl IntoIterator<Item: Display>) -> String {
    joined(items, |rest, last| tr!("{rest} and {last}", rest, last))
}

/// "easy, normal or hard".
pub(crate) fn choices(items: impl IntoIterator<Item: Display>) -> String {
    joined(items, |rest, last| tr!("{rest} or {last}", rest, last))
}

fn joined(items: impl IntoIterator<Item: Display>, join: fn(&str, &str) -> String) -> String {
    let items: Vec<String> = items.into_iter().map(written).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => join(&rest.join(", "), last),
        _ => items.concat(),
    }
}

/// `text` with a capital first letter.
pub(crate) fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    let first = rest.next().into_iter().flat_map(char::to_uppercase);
    first.chain(rest).collect()
}

/// "Ann +4". A name that ends in a digit gets a colon, or "Hard 1+4" would be a sum.
pub(crate) fn with_figure(name: &str, figure: &str) -> String {
    let would_merge = !figure.is_empty() && name.ends_with(char::is_numeric);
    if would_merge { format!("{name}:{figure}") } else { format!("{name}{figure}") }
}

/// An error's message as a sentence of its own.
pub(crate) fn sentence(message: impl Display) -> String {
    let message = capitalised(&message.to_string());
    if message.ends_with('.') { message } else { message + "." }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoting_disarms_control_codes_and_cuts_long_text() {
        assert_eq!(quoted("a\u{1b}[2J\u{202e}\n"), r#""a\u{1b}[2J\u{202e}\n""#);
        assert_eq!(excerpt("Василиса", 4), "Васи...");
    }

    #[test]
    fn columns_are_counted_as_a_terminal_does() {
        assert_eq!(padded("李雷", 6), "李雷  ");
        assert_eq!(padded("Zoe\u{308}", 4), "Zoe\u{308} ");
        assert_eq!(shortened("李雷李雷", 6), "李雷…");
        assert_eq!(shortened("Red", 3), "Red");
    }

    #[test]
    fn a_figure_does_not_run_into_a_name() {
        let pairs = [("Ann", "+4"), ("Hard 1", "+4"), ("Hard 1", " 0"), ("Hard 1", "")];
        assert_eq!(pairs.map(|(name, it)| with_figure(name, it)), ["Ann+4", "Hard 1:+4", "Hard 1: 0", "Hard 1"]);
    }

    #[test]
    fn lists_read_as_english() {
        assert_eq!(listed(["a"]), "a");
        assert_eq!(listed(["a", "b", "c"]), "a, b and c");
    }
}
