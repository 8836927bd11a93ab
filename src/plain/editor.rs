//! The line that a person types at a terminal, and the secrets that are shown in its place. No line is remembered.

use tui_input::Input as Text;

use super::lines::{LONGEST_LINE, Line};
use super::row::{Row, end_of, split, start_of};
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
    /// Whether the person has asked for what they type not to be shown.
    pub(super) is_hidden: bool,
    /// Whether it is for this program to show it at all.
    echoes: bool,
    typed: Text,
    /// Why what has been typed cannot be used.
    flaw: Option<Line>,
    prompt: String,
    secrecy: Secrecy,
    /// What is still to be read of a secret, a row at a time. Typing drops it.
    unread: String,
}

impl Editor {
    pub(super) fn new(columns: usize, echoes: bool) -> Self {
        let (typed, flaw, prompt, unread) = Default::default();
        Self { row: Row::new(columns), is_hidden: false, echoes, typed, flaw, prompt, secrecy: Secrecy::Open, unread }
    }

    /// What was half typed stays. `prompt` ends with its space.
    pub(super) fn ask(&mut self, prompt: &str, secret: &str, secrecy: Secrecy) -> String {
        // A clock that speaks up costs nobody the rest of a tip.
        let unread = std::mem::take(&mut self.unread);
        let unread =
            unread.strip_prefix(&self.prompt).or(unread.strip_suffix(&self.prompt)).unwrap_or(&unread).to_owned();
        (self.prompt, self.secrecy) = (prompt.to_owned(), secrecy);
        let (room, mut out) = (self.row.room(), String::new());
        if secrecy == Secrecy::Open {
            while !fits(&self.prompt, room) {
                let (first, rest) = split(&self.prompt, room);
                out += &self.row.end_with(first);
                self.prompt = rest.to_owned();
            }
        } else if secret.is_empty() && !unread.is_empty() {
            self.unread = format!("{prompt}{unread}");
        } else if !secret.is_empty() || !fits(prompt, room) {
            self.unread = with_prompt(secret, prompt, room);
        }
        // A prompt that is on its way through a pipe would end the row, so what was half typed waits for a key.
        if prompt.is_empty() { out } else { out + &self.draw() }
    }

    /// The row of the secret that is on show, and what is left after it.
    fn page(&self) -> (String, &str) {
        let (room, more) = (self.row.room(), format!(" {}", tr!("(Enter: more)")));
        if fits(&self.unread, room) {
            return (self.unread.clone(), "");
        }
        let more = if room >= 3 * width(&more) { &more } else { " +" };
        let (first, rest) = split(&self.unread, room.saturating_sub(width(more)));
        (first.to_owned() + more, rest)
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
        if has_changed && !std::mem::take(&mut self.unread).is_empty() { self.draw_afresh() } else { self.draw() }
    }

    pub(super) fn note_stray_bytes(&mut self) {
        self.flaw = Some(Line::NotText);
    }

    /// Enter. With nothing typed in a secret row, it only shows what comes next.
    pub(super) fn enter(&mut self) -> (String, Option<Line>) {
        if self.secrecy != Secrecy::Open && self.typed.value().trim().is_empty() && self.flaw.is_none() {
            self.typed.reset();
            self.unread = self.page().1.to_owned();
            return (self.draw_afresh(), None);
        }
        self.forget_secret();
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

    pub(super) fn forget_secret(&mut self) {
        self.unread.clear();
    }

    pub(super) fn discard(&mut self) {
        (self.typed, self.flaw) = Default::default();
    }

    /// What is shown of the text before the caret, and after it.
    fn echo(&self) -> [String; 2] {
        let (typed, caret) = (self.typed.value(), self.typed.cursor());
        // No part of an order tells anything without a digit, and "ready" has none.
        let is_masked = self.secrecy == Secrecy::Late && typed.contains(|c: char| c.is_ascii_digit());
        let shown = typed.chars().filter(|_| self.echoes && !self.is_hidden).map(|c| if is_masked { '*' } else { c });
        [shown.clone().take(caret).collect(), shown.skip(caret).collect()]
    }

    /// So that a screen reader says all of it.
    fn draw_afresh(&mut self) -> String {
        self.row.rub_out() + &self.draw()
    }

    /// A long line slides through the row, and the caret stays in sight.
    pub(super) fn draw(&mut self) -> String {
        let ([before, after], room) = (self.echo(), self.row.room());
        if !self.unread.is_empty() && self.is_blank() {
            return self.row.show(start_of(&self.page().0, room), "");
        }
        let before = format!("{}{before}", self.prompt);
        let before = end_of(&before, room - width(&after).min(room / 4));
        self.row.show(before, start_of(&format!("{before}{after}"), room).get(before.len()..).unwrap_or_default())
    }
}

fn fits(text: &str, room: usize) -> bool {
    start_of(text, room) == text
}

/// The prompt follows where there is `room`. A question that would be pushed off the first row comes first.
fn with_prompt(secret: &str, prompt: &str, room: usize) -> String {
    match format!("{secret} {prompt}") {
        both if fits(&both, room) => both,
        _ if prompt.trim_end().ends_with('?') || secret.is_empty() => format!("{prompt}{secret}"),
        _ => secret.to_owned(),
    }
}
