//! The line that a person types at a terminal, and the secrets that are shown in its place. No line is remembered.

use std::collections::VecDeque;

use tui_input::Input as Text;

use super::lines::{LONGEST_LINE, Line};
use super::row::{Row, end_of, pieces, start_of};
use crate::language::tr;
use crate::text::{self, width};
use crate::tty::Edit;

/// Who may see what is typed, and what is confided in answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Secrecy {
    Open,
    /// It is rubbed out before its row ends.
    Secret,
    /// The same, and whoever types may be finishing an order after their time, with the next person looking on.
    Late,
}

/// Each change returns what must be written for it.
pub(super) struct Editor {
    pub(super) row: Row,
    pub(super) is_hidden: bool,
    typed: Text,
    /// Why what has been typed cannot be used.
    flaw: Option<Line>,
    prompt: String,
    secrecy: Secrecy,
    /// The rows of a secret that are still to be read, the one on show first. Typing drops them.
    pages: VecDeque<String>,
}

impl Editor {
    pub(super) fn new(columns: usize) -> Self {
        let (typed, flaw, prompt, pages) = Default::default();
        Self { row: Row::new(columns), is_hidden: false, typed, flaw, prompt, secrecy: Secrecy::Open, pages }
    }

    /// What was half typed stays. `prompt` ends with its space.
    pub(super) fn ask(&mut self, prompt: &str, secret: &str, secrecy: Secrecy) -> String {
        (self.prompt, self.secrecy, self.pages) = (prompt.to_owned(), secrecy, VecDeque::new());
        let mut out = String::new();
        if secrecy != Secrecy::Open {
            self.pages = self.pages_of(secret);
        } else if width(prompt) > self.row.room() {
            let mut rows = pieces(prompt, self.row.room() - 1);
            self.prompt = rows.pop().unwrap_or_default() + " ";
            out.extend(rows.iter().map(|row| self.row.end_with(row)));
        }
        out + &self.draw()
    }

    /// The prompt follows where there is room. A question that would be pushed off the first row comes first.
    fn pages_of(&self, secret: &str) -> VecDeque<String> {
        let (room, prompt) = (self.row.room(), &self.prompt);
        let (whole, more) = (format!("{secret} {prompt}"), format!(" {}", tr!("(Enter: more)")));
        let text = match prompt.contains('?') {
            _ if secret.is_empty() && width(prompt) <= room => return VecDeque::new(),
            _ if width(&whole) <= room => return [whole].into(),
            false if !secret.is_empty() => secret.to_owned(),
            _ => format!("{prompt}{secret}"),
        };
        if width(&text) < room {
            return [text + " "].into();
        }
        let more = if room >= 3 * width(&more) { more } else { " +".to_owned() };
        let mut pages: VecDeque<String> = pieces(&text, room.saturating_sub(width(&more))).into();
        let last = pages.pop_back().map(|last| last + " ");
        pages.into_iter().map(|page| page + &more).chain(last).collect()
    }

    pub(super) fn edit(&mut self, edit: Edit) -> String {
        if let Edit::InsertChar(c) = edit {
            let is_full = self.typed.value().len() >= LONGEST_LINE;
            if is_full {
                self.flaw = Some(Line::TooLong);
            }
            if is_full || text::is_control(c) {
                return String::new();
            }
        }
        let has_changed = self.typed.handle(edit).is_some();
        if has_changed && self.pages.drain(..).count() > 0 { self.draw_afresh() } else { self.draw() }
    }

    pub(super) fn note_stray_bytes(&mut self) {
        self.flaw = Some(Line::NotText);
    }

    /// Enter. With nothing typed in a secret row, it only shows what comes next.
    pub(super) fn enter(&mut self) -> (String, Option<Line>) {
        if self.secrecy != Secrecy::Open && self.typed.value().trim().is_empty() && self.flaw.is_none() {
            self.typed.reset();
            self.pages.pop_front();
            return (self.draw_afresh(), None);
        }
        let (out, typed) = (self.leave_row(), self.typed.value_and_reset());
        (out, Some(self.flaw.take().unwrap_or(Line::Text(typed))))
    }

    /// Frees the row for something else.
    pub(super) fn leave_row(&mut self) -> String {
        match self.secrecy {
            Secrecy::Open => self.row.end_with(&format!("{}{}", self.prompt, self.echo().concat())),
            Secrecy::Secret | Secrecy::Late => self.row.rub_out(),
        }
    }

    pub(super) fn is_blank(&self) -> bool {
        self.typed.value().is_empty()
    }

    pub(super) fn discard(&mut self) {
        (self.typed, self.flaw) = Default::default();
    }

    /// What is shown of the text before the caret, and after it.
    fn echo(&self) -> [String; 2] {
        let (typed, caret) = (self.typed.value(), self.typed.cursor());
        // No part of an order tells anything without a digit, and "ready" has none.
        let is_masked = self.secrecy == Secrecy::Late && typed.contains(|c: char| c.is_ascii_digit());
        let shown = typed.chars().filter(|_| !self.is_hidden).map(|c| if is_masked { '*' } else { c });
        [shown.clone().take(caret).collect(), shown.skip(caret).collect()]
    }

    /// So that a screen reader says all of it.
    fn draw_afresh(&mut self) -> String {
        self.row.rub_out() + &self.draw()
    }

    /// A long line slides through the row, and the caret stays in sight.
    pub(super) fn draw(&mut self) -> String {
        let ([before, after], room) = (self.echo(), self.row.room());
        if let Some(page) = self.pages.front().filter(|_| self.is_blank()) {
            return self.row.show(start_of(page, room), "");
        }
        let before = format!("{}{before}", self.prompt);
        let before = end_of(&before, room - width(&after).min(room / 4));
        self.row.show(before, start_of(&after, room.saturating_sub(width(before))))
    }
}
