//! Breaks styled text into lines, so that a caller knows its height before drawing it.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;

use super::Ink;
use crate::text;

/// `text` in lines of at most `width` columns. Only a word wider than that is split.
pub(crate) fn wrap<'a>(text: impl Into<Line<'a>>, width: u16) -> Vec<Line<'static>> {
    let (text, width) = (text.into(), usize::from(width));
    let blank = || Line { alignment: text.alignment, ..Line::default() };
    let mut lines = Vec::new();
    let (mut line, mut used) = (blank(), 0);
    for word in words(&text, width) {
        let length: usize = word.iter().map(|piece| text::width(piece.content.trim_end_matches(' '))).sum();
        if used > 0 && used + length > width {
            lines.push(trimmed(std::mem::replace(&mut line, blank())));
            used = 0;
        }
        used += word.iter().map(|piece| text::width(&piece.content)).sum::<usize>();
        line.spans.extend(word);
    }
    lines.push(trimmed(line));
    lines
}

/// The first of `options` that fits in `room`, wrapped; or else the last.
/// An option is one or more paragraphs.
pub(crate) fn wrap_fitting(options: impl IntoIterator<Item = Vec<String>>, ink: Ink, room: Rect) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for paragraphs in options {
        lines = paragraphs.into_iter().flat_map(|it| wrap(ink.text(it), room.width)).collect();
        if lines.len() <= usize::from(room.height) {
            break;
        }
    }
    lines
}

/// Each word with the space after it. A word may change its style part of the way.
fn words(line: &Line, width: usize) -> Vec<Vec<Span<'static>>> {
    let mut words = Vec::new();
    let mut word = Vec::new();
    for span in line {
        let styled = |piece: &str| Span::styled(piece.to_owned(), span.style);
        for piece in span.content.split_inclusive(' ') {
            if text::width(piece.trim_end()) > width {
                words.push(std::mem::take(&mut word));
                words.extend(piece.graphemes(true).map(|cluster| vec![styled(cluster)]));
                continue;
            }
            word.push(styled(piece));
            if piece.ends_with(' ') {
                words.push(std::mem::take(&mut word));
            }
        }
    }
    words.push(word);
    words.retain(|word| !word.is_empty());
    words
}

/// Without the space after its last word, unless that is the margin of a chip.
fn trimmed(mut line: Line<'static>) -> Line<'static> {
    if let Some(last) = line.spans.last_mut().filter(|last| !last.style.add_modifier.contains(Modifier::REVERSED)) {
        last.content = last.content.trim_end_matches(' ').to_owned().into();
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: impl Into<Line<'static>>, width: u16) -> Vec<String> {
        wrap(text, width).iter().map(Line::to_string).collect()
    }

    #[test]
    fn breaks_between_words_and_keeps_punctuation_with_them() {
        assert_eq!(lines("one two three", 7), ["one two", "three"]);
        assert_eq!(lines(vec![Span::raw("one "), "two".into(), ".".into()], 7), ["one", "two."]);
        assert_eq!(lines("王小明王", 6), ["王小明", "王"]);
    }
}
