//! The loop that every game's conversation runs in.

use std::time::Duration;

use super::console::{Console, Heard};
use crate::language::tr;
use crate::play::{SaveOutcome, share};
use crate::store::{Folders, Opened};
use crate::text;

/// Why a line cannot be used, as a sentence. It has changed nothing.
pub(super) type Objection = String;

/// A game as lines of text.
pub(super) trait Conversation {
    fn greet(&mut self, console: &mut Console);

    /// Says who is to act.
    fn prompt(&self, now: Duration) -> String;

    /// Whether others must not see what is typed now.
    fn is_private(&self, _now: Duration) -> bool {
        false
    }

    /// `words` are those of `line`, in lower case, and there is at least one.
    fn answer(&mut self, line: &str, words: &[&str], console: &mut Console) -> Result<(), Objection>;

    /// When `tick` is due.
    fn deadline(&self) -> Option<Duration>;

    fn tick(&mut self, console: &mut Console);

    /// A warning about the game's file.
    fn notice(&self) -> Option<String>;

    fn close(&mut self, now: Duration) -> Vec<SaveOutcome>;
}

/// Returns where the games were left.
pub(super) fn converse(mut game: impl Conversation, console: &mut Console) -> Vec<SaveOutcome> {
    game.greet(console);
    let mut last_notice = None;
    loop {
        game.tick(console);
        let notice = game.notice();
        if std::mem::replace(&mut last_notice, notice.clone()) != notice {
            console.say_all(notice);
        }
        match console.listen(&game.prompt(console.now()), game.is_private(console.now()), game.deadline()) {
            Heard::Line(typed) => {
                let line = typed.to_lowercase();
                let words: Vec<&str> =
                    line.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty()).collect();
                let outcome = if words.is_empty() { Err(unknown(&line)) } else { game.answer(&typed, &words, console) };
                console.say_all(outcome.err());
            }
            Heard::Deadline => {}
            Heard::End => break,
        }
    }
    let games = game.close(console.now());
    console.erase_secrets();
    games
}

pub(super) fn unknown(line: &str) -> Objection {
    tr!("{line} is not a command. Type help to hear them.", line = text::quoted(line))
}

pub(super) fn yes_or_no(word: &str) -> Option<bool> {
    match word.to_lowercase().as_str() {
        "yes" | "y" => Some(true),
        "no" | "n" => Some(false),
        word if word == tr!("yes") => Some(true),
        word if word == tr!("no") => Some(false),
        _ => None,
    }
}

/// Writes `game` as a page, and says where.
pub(super) fn share(game: &Opened, folders: &Folders) -> Result<String, Objection> {
    Ok(tr!("The page is in {path}", path = text::path(&share::write(game, folders)?)))
}
