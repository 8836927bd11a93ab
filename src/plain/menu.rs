//! Asks what to play.

use std::time::Duration;

use super::console::Console;
use super::conversation::{Answer, Conversation, offer, type_one_of};
use crate::games::GameKind;
use crate::language::{or_in_english, tr};
use crate::narrate::count;
use crate::play::Route;
use crate::play::menu::{Entry, Finding};
use crate::store::Folders;

pub(super) struct Menu {
    folders: Folders,
    /// What was offered on arrival. A search may read every save, so no other line waits for one.
    entries: Vec<Entry>,
}

/// What is typed for `entry`.
fn key(entry: Entry) -> &'static str {
    match entry {
        Entry::Continue => "continue",
        Entry::Play(game) => game.key(),
        Entry::Learn(GameKind::Raid) => "guided",
        Entry::Learn(GameKind::Nim) => "practice",
        Entry::Study => "study",
        Entry::Library => "saved",
        Entry::Record => "record",
        Entry::Rules => "rules",
        Entry::Settings => "settings",
        Entry::Quit => "quit",
    }
}

/// Where an entry leads, by its key or its title in lower case. These work at every prompt, but for `continue`.
pub(super) fn route_named(name: &str) -> Option<Route> {
    let is_named = |&entry: &Entry| key(entry) == name || entry.words().0.to_lowercase() == name;
    or_in_english(|| Entry::all().into_iter().find(is_named))?.route(&Finding::default())
}

impl Menu {
    pub(super) fn new(folders: &Folders) -> Self {
        Self { folders: folders.clone(), entries: Vec::new() }
    }

    fn finding(&self) -> Finding {
        Finding::search(&self.folders, &|| true)
    }
}

impl Conversation for Menu {
    fn greet(&mut self, console: &mut Console) {
        let finding = self.finding();
        console.say_all(offers(&finding));
        self.entries = finding.entries();
    }

    fn prompt(&self, _now: Duration) -> String {
        tr!("What do you want to play?").to_owned()
    }

    fn answer(&mut self, _line: &str, words: &[&str], _console: &mut Console) -> Answer {
        let route = (words == [key(Entry::Continue)]).then(|| Entry::Continue.route(&self.finding())).flatten();
        route.map(Some).ok_or_else(|| type_one_of(self.entries.iter().copied().map(key)))
    }

    fn help(&self) -> Vec<String> {
        offers(&self.finding())
    }
}

fn offers(finding: &Finding) -> Vec<String> {
    let said = |entry: Entry| {
        let (title, pitch) = entry.words();
        Some(match (entry, finding.puzzles) {
            (Entry::Quit, _) => return None,
            (Entry::Continue, _) => {
                tr!("Type continue for your last game. {in_a_line}.", in_a_line = finding.unfinished()?)
            }
            (Entry::Learn(GameKind::Nim), puzzles @ 1..) => {
                tr!("Type practice for the Nim course. Waiting there: {puzzles}.", puzzles = count::puzzles(puzzles))
            }
            (Entry::Learn(GameKind::Nim), _) => tr!("Type practice for the Nim course.").to_owned(),
            (Entry::Play(_), _) => offer(key(entry), title, pitch),
            _ => tr!("Type {key}. {pitch}", key = key(entry), pitch),
        })
    };
    finding.notice.clone().into_iter().chain(Entry::all().into_iter().filter_map(said)).collect()
}
