//! What a place in line mode is: something that prompts, and answers lines.

use std::time::Duration;

use super::console::Console;
use super::editor::Secrecy;
use crate::games::GameKind;
use crate::language::tr;
use crate::play::raid::NewRaid;
use crate::play::{Route, SaveOutcome, SavedGame};
use crate::store::Folders;
use crate::text;

/// Why a line cannot be used, as a sentence.
pub(super) type Objection = String;

/// Where a line leads, if to another place.
pub(super) type Answer = Result<Option<Route>, Objection>;

pub(super) trait Conversation {
    fn greet(&mut self, console: &mut Console);

    /// Says who is to act, or what is asked.
    fn prompt(&self, now: Duration) -> String;

    /// `words` are those of `line`, in lower case, and there is at least one.
    fn answer(&mut self, line: &str, words: &[&str], console: &mut Console) -> Answer;

    /// Its own commands, with examples that work here.
    fn help(&self) -> Vec<String>;

    /// The game that `rules` means here, and what is particular to the one in play.
    fn subject(&self) -> Option<(GameKind, Option<String>)> {
        None
    }

    /// Who may see what is typed now, here or at any place in front of this one.
    fn secrecy(&self) -> Secrecy {
        Secrecy::Open
    }

    /// Lets time pass, and says what has happened. It is called before every prompt, whichever place is in front.
    /// Returns whether that ends whatever was opened in front of it.
    fn tick(&mut self, _console: &mut Console) -> bool {
        false
    }

    /// Serves its phones while a line is waited for. Returns whether `tick` now has something to say.
    fn attend(&mut self, _now: Duration) -> bool {
        false
    }

    /// When `tick` is due.
    fn deadline(&self) -> Option<Duration> {
        None
    }

    /// A warning about a file.
    fn notice(&self) -> Option<String> {
        None
    }

    /// Takes the next game at its table, if it has one.
    fn play_next(&mut self, _game: Box<NewRaid>, _console: &Console) {}

    /// Says where its games were left.
    fn close(&mut self, _now: Duration) -> Vec<SaveOutcome> {
        Vec::new()
    }
}

pub(super) fn unknown(line: &str) -> Objection {
    tr!("{line} is not a command. Type help to hear them.", line = text::quoted(line))
}

/// `line` as it was typed, without its first word.
pub(super) fn after_the_command(line: &str) -> &str {
    line.trim().split_once(char::is_whitespace).map_or("", |(_, rest)| rest.trim())
}

/// "Type a, b or c."
pub(super) fn type_one_of(words: impl IntoIterator<Item: std::fmt::Display>) -> String {
    tr!("Type {words}.", words = text::choices(words))
}

/// "Type raid for Vault Raid. Secret orders, shared loot."
pub(super) fn offer(key: &str, title: &str, gist: &str) -> String {
    tr!("Type {key} for {title}. {gist}", key, title, gist)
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
pub(super) fn share(game: &SavedGame, folders: &Folders) -> Result<String, Objection> {
    Ok(tr!("The page is in {path}", path = text::path(&game.share(folders)?)))
}
