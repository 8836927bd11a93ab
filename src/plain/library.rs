//! The saved games as lines of text. A game keeps its number until the next list or search.

use std::time::Duration;

use super::console::Console;
use super::conversation::{Answer, Conversation, Objection, share, unknown};
use crate::language::tr;
use crate::narrate::count;
use crate::play::library::{self, Row, Status, Summary};
use crate::play::{Description, Route, SavedGame};
use crate::store::{Folders, LONGEST_TITLE, deleted};
use crate::text;

/// More games than this cannot be kept in mind.
const SAID_AT_ONCE: usize = 8;

pub(super) struct Library {
    folders: Folders,
    rows: Vec<Row>,
    /// How many of them have been said.
    said: usize,
}

impl Library {
    pub(super) fn new(folders: &Folders) -> Self {
        Self { folders: folders.clone(), rows: Vec::new(), said: 0 }
    }

    /// With no `words`, all games.
    fn list(&mut self, words: &[String], console: &mut Console) -> Result<(), Objection> {
        let (mut rows, failure) = library::rows(&self.folders);
        console.say_all(failure);
        if !words.is_empty() {
            rows.iter_mut().for_each(|row| _ = row.read());
            rows.retain(|row| row.matches(words));
        }
        if rows.is_empty() {
            return Err(tr!("No game matches.").to_owned());
        }
        (self.rows, self.said) = (rows, 0);
        console.say(tr!("{games}, the newest first.", games = count::games(self.rows.len())));
        self.say_more(console)
    }

    fn say_more(&mut self, console: &mut Console) -> Result<(), Objection> {
        if self.said == self.rows.len() {
            return Err(tr!("That was the last game. Type list to hear them again.").to_owned());
        }
        for row in self.rows.iter_mut().skip(self.said).take(SAID_AT_ONCE) {
            self.said += 1;
            console.say(format_args!("{}. {}", self.said, in_a_line(row.read())));
        }
        let left = self.rows.len() - self.said;
        console.say_all((left > 0).then(|| tr!("Type more for the other {games}.", games = count::games(left))));
        Ok(())
    }

    fn row(&self, number: &str) -> Result<&Row, Objection> {
        let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let objection = || tr!("Give a game's number from 1 to {most}, as in replay 1.", most = self.rows.len());
        index.and_then(|index| self.rows.get(index)).ok_or_else(objection)
    }

    fn game(&self, number: &str) -> Result<SavedGame, Objection> {
        let row = self.row(number)?;
        row.open().map_err(|fault| tr!("{name} cannot be opened: {fault}.", name = row.name(), fault))
    }

    /// The title keeps its letter case, so it is read from the line as typed.
    fn set_title(&self, number: &str, line: &str) -> Result<String, Objection> {
        let row = self.row(number)?;
        let title = line.split_once(number).map_or("", |(_, title)| title.trim_start_matches(',').trim());
        if title.chars().count() > LONGEST_TITLE {
            return Err(tr!("A title has at most {most} characters.", most = LONGEST_TITLE));
        }
        row.set_title(title)?;
        Ok(match title {
            "" => tr!("Game {number} has no title now.", number),
            title => tr!("Game {number} is now called {title}.", number, title),
        })
    }
}

fn in_a_line(Summary { date, name, about, status, .. }: &Summary) -> String {
    let Description { game, progress, board, .. } = about;
    match status {
        Status::Damaged => format!("{name}, {progress}."),
        Status::Finished | Status::Unfinished => {
            tr!(
                "{name}. {game} on {board}, {progress}. {date}.",
                name,
                game,
                board,
                progress,
                date = text::capitalised(date)
            )
        }
    }
}

impl Conversation for Library {
    fn greet(&mut self, console: &mut Console) {
        // The examples are always there.
        let _ = self.list(&[], console);
        console.say(tr!("Type replay, continue, title or share, and a game's number. Or type search, help or menu."));
    }

    fn prompt(&self, _now: Duration) -> String {
        tr!("Which saved game?").to_owned()
    }

    fn answer(&mut self, line: &str, words: &[&str], console: &mut Console) -> Answer {
        let number = words.get(1).copied().unwrap_or_default();
        match *words {
            ["list"] => self.list(&[], console)?,
            ["more" | "next"] => self.say_more(console)?,
            ["search"] => {
                return Err(tr!("Say what to look for: a title, a name, a date, a board or unfinished.").into());
            }
            ["search", ref wanted @ ..] => self.list(&library::search_words(&wanted.join(" ")), console)?,
            [number] if number.parse::<usize>().is_ok() => return Ok(Some(Route::Replay(self.game(number)?))),
            ["replay" | "watch", ..] => return Ok(Some(Route::Replay(self.game(number)?))),
            ["continue", ..] => {
                let game = Some(self.game(number)?).filter(SavedGame::can_go_on);
                let is_over = || tr!("That game is over. Type replay {number}, and take over from any point.", number);
                return Ok(Some(Route::play(game.ok_or_else(is_over)?)));
            }
            ["title", ..] => console.say(self.set_title(number, line)?),
            ["share", ..] => console.say(share(&self.game(number)?, &self.folders)?),
            ["file", ..] => console.say(text::path(self.row(number)?.own_file()?)),
            ["delete", ..] => {
                self.row(number)?.delete()?;
                let days = deleted::DAYS_KEPT;
                console.say(tr!("Game {number} is deleted. For {days} days, undelete brings it back.", number, days));
            }
            ["undelete"] => {
                console.say(tr!("It is back in {path}", path = text::path(&library::undelete(&self.folders)?)))
            }
            ["back"] => return Ok(Some(Route::Menu)),
            _ => return Err(unknown(line)),
        }
        Ok(None)
    }

    fn help(&self) -> Vec<String> {
        let lines = [
            tr!("list says the games again, and more says the next ones."),
            tr!("search and some words finds games by title, name, date or board. search unfinished finds those."),
            tr!("replay 1 steps through game 1, and continue 1 plays on in it."),
            tr!("title 1 Friday night gives it a title, and title 1 alone takes that away."),
            tr!("share 1 writes it as a page to send to a friend, and file 1 says where its file is."),
            tr!("delete 1 deletes it, and undelete brings back the game that was deleted last."),
        ];
        lines.map(String::from).into()
    }
}
