//! The row that the cursor is in, as a slate. It needs only spaces, backspaces and carriage returns, so every
//! terminal can rub it out, and nothing reaches the history until the row is ended.

use unicode_segmentation::UnicodeSegmentation;

use crate::text::{greatest_width, width};

/// Each change returns what must be written for it.
pub(super) struct Row {
    shown: String,
    /// In bytes of `shown`.
    caret: usize,
    columns: usize,
}

impl Row {
    pub(super) fn new(columns: usize) -> Self {
        Self { shown: String::new(), caret: 0, columns }
    }

    /// What it holds without wrapping. Some terminals wrap as soon as the last column is filled.
    pub(super) fn room(&self) -> usize {
        self.columns.saturating_sub(1).max(2)
    }

    /// Writes only what differs, so that a screen reader says a typed letter and not the whole row.
    pub(super) fn show(&mut self, before_caret: &str, after_caret: &str) -> String {
        let text = format!("{before_caret}{after_caret}");
        let only_adds = after_caret.is_empty() && self.caret == self.shown.len() && text.starts_with(&self.shown);
        // Backspaces cannot be counted over what terminals measure differently.
        if !only_adds && [&self.shown, &text].iter().any(|it| it.graphemes(true).any(|it| it.chars().nth(1).is_some()))
        {
            let to_caret = if after_caret.is_empty() { String::new() } else { format!("\r{before_caret}") };
            let out = self.rub_out() + &text + &to_caret;
            (self.shown, self.caret) = (text, before_caret.len());
            return out;
        }
        let same = self.shown.graphemes(true).zip(text.graphemes(true)).take_while(|(old, new)| old == new);
        let same = same.map(|(old, _)| old.len()).sum::<usize>();
        let (start, end) = match text == self.shown {
            true => (self.caret.min(before_caret.len()), before_caret.len()),
            false => (self.caret.min(same), text.len()),
        };
        let left_over = width(&self.shown).saturating_sub(width(&text));
        let mut out = back(width(&self.shown[start..self.caret]));
        out += &text[start..end];
        out += &" ".repeat(left_over);
        out += &back(left_over + width(&text[before_caret.len()..end]));
        (self.shown, self.caret) = (text, before_caret.len());
        out
    }

    pub(super) fn rub_out(&mut self) -> String {
        // A terminal may draw other scripts wider than we think.
        let used = if self.shown.is_ascii() { self.shown.len() } else { self.room() };
        (self.shown, self.caret) = Default::default();
        if used == 0 { String::new() } else { format!("\r{}\r", " ".repeat(used)) }
    }

    /// Leaves `line` in the history. It may be longer than the row.
    pub(super) fn end_with(&mut self, line: &str) -> String {
        let out = self.show(line, "") + "\n";
        *self = Self::new(self.columns);
        out
    }

    /// Leaves it blank, in a window that has come to rest at this width. A narrower one may have folded it into
    /// several rows. A terminal that does that also obeys the codes for going up and for erasing, unless it is
    /// said to obey none, and then it may still take a backspace over a fold.
    pub(super) fn resize(&mut self, columns: usize, obeys_codes: bool) -> String {
        let (before_caret, old_room, columns) = (width(&self.shown[..self.caret]), self.room(), columns.max(1));
        *self = Self::new(columns);
        match obeys_codes {
            // Erasing from the very corner of a screen would move it into the history.
            true => format!("{}\r \x1b[J\x1b[2K\r", "\x1b[A".repeat(before_caret.saturating_sub(1) / columns)),
            false => format!("{}\r{}\n", back(before_caret), " ".repeat(old_room)),
        }
    }
}

fn back(columns: usize) -> String {
    "\x08".repeat(columns)
}

/// Parts `text` into what fits in `columns` and the rest: after a sentence, unless that leaves half the room empty,
/// or else after a word.
pub(super) fn split(text: &str, columns: usize) -> (&str, &str) {
    let fitting = start_of(text, columns);
    let ends = fitting.char_indices().map(|(at, c)| at + c.len_utf8()).filter(|&end| text[end..].starts_with(' '));
    let ends_a_sentence = |&end: &usize| text[..end].ends_with(['.', '?', '!']) && 2 * end >= fitting.len();
    let length = ends.clone().rfind(ends_a_sentence).or(ends.clone().next_back()).filter(|_| fitting != text);
    // Even what is wider than the room must give way to what follows it.
    let at_least = text.graphemes(true).next().map_or(0, str::len);
    let (first, rest) = text.split_at(length.unwrap_or(fitting.len()).max(at_least));
    (first, rest.trim_start())
}

/// As much of the start of `text` as fits in `columns` on any terminal.
pub(super) fn start_of(text: &str, columns: usize) -> &str {
    &text[..bytes_within(text.graphemes(true), columns)]
}

pub(super) fn end_of(text: &str, columns: usize) -> &str {
    &text[text.len() - bytes_within(text.graphemes(true).rev(), columns)..]
}

fn bytes_within<'a>(clusters: impl Iterator<Item = &'a str>, columns: usize) -> usize {
    let mut used = 0;
    let fitting = clusters.take_while(|cluster| {
        used += greatest_width(cluster);
        used <= columns
    });
    fitting.map(str::len).sum()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::raid::arbitrary::seeded;

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_terminal_shows_the_last_text_and_nothing_of_earlier_ones(
            texts in prop::collection::vec(("[ab王я ]{0,4}", "[ab王я ]{0,5}"), 1..8),
        ) {
            let (mut row, mut terminal) = (Row::new(20), vt100::Parser::new(3.try_into().unwrap(), 20.try_into().unwrap(), 0));
            for (before, after) in &texts {
                terminal.process(row.show(before, after).as_bytes());
                let (shown, wanted) = (terminal.screen().contents(), format!("{before}{after}"));
                prop_assert_eq!(shown.trim_end(), wanted.trim_end());
                prop_assert_eq!(terminal.screen().cursor_position(), (0, width(before) as u16));
            }
            terminal.process(row.rub_out().as_bytes());
            prop_assert!(terminal.screen().contents().trim().is_empty());
        }

        #[test]
        fn a_split_fits_and_loses_nothing(text in "[ab王. ]{1,60}", columns in 2..30_usize) {
            let (first, rest) = split(&text, columns);
            prop_assert!(!first.is_empty() && width(first) <= columns);
            prop_assert_eq!(format!("{first}{rest}").replace(' ', ""), text.replace(' ', ""));
        }
    }

    #[test]
    fn a_row_that_a_narrower_window_has_folded_is_rubbed_out_whole() {
        let mut row = Row::new(80);
        row.show(&"x".repeat(70), "");
        assert_eq!(row.resize(30, true), "\x1b[A\x1b[A\r \x1b[J\x1b[2K\r");
    }

    #[test]
    fn no_backspace_crosses_a_combined_character() {
        let mut row = Row::new(10);
        row.show("a👍🏽b", "");
        assert_eq!(row.show("", "👍🏽bc"), format!("\r{:9}\r👍🏽bc\r", ""));
    }

    #[test]
    fn a_typed_letter_is_all_that_is_written() {
        let mut row = Row::new(80);
        row.show("Ann to plan: ", "");
        assert_eq!([row.show("Ann to plan: 5", ""), row.show("Ann to plan: ", "5")], ["5", "\x08"]);
    }
}
