//! The loop of line mode: one place, perhaps with others in front of it, and the commands that work at every prompt.

use std::io;

use super::console::{Console, Heard};
use super::conversation::{Answer, Conversation, Objection, after_the_command, unknown};
use super::library::Library;
use super::menu::{self, Menu};
use super::replay::Replay;
use super::settings::SettingsConversation;
use super::{nim, raid, rules};
use crate::language::tr;
use crate::narrate;
use crate::nim::Rules;
use crate::play::course::{Course, Entrance, Unit};
use crate::play::raid::guide;
use crate::play::raid::phones::Invitation;
use crate::play::{Ending, Preset, Route, SaveOutcome, Table, Workers};
use crate::store::{Folders, Settings, people};
use crate::text;

struct App {
    console: Console,
    folders: Folders,
    /// Where the player is, such as the menu or a game.
    place: Box<dyn Conversation>,
    /// A replay, the study of a game, the settings or the next game's set-up, each of which leads back to what is behind it.
    asides: Vec<Box<dyn Conversation>>,
    /// A set-up that the command line began asks only for what flags cannot leave out.
    asks_all: bool,
    /// Games that were left earlier, and could not be saved at all.
    lost: Vec<SaveOutcome>,
}

/// Plays until `quit` or the end of the input.
pub(crate) fn run(start: Route, folders: &Folders, settings: Settings) -> io::Result<Ending> {
    let mut app = App {
        console: Console::open(settings)?,
        folders: folders.clone(),
        place: Box::new(Menu::new(folders)),
        asides: Vec::new(),
        asks_all: false,
        lost: Vec::new(),
    };
    app.open(start);
    app.asks_all = true;
    app.converse();
    let games = app.place.close(app.console.now());
    Ok(Ending { games: [app.lost, games].concat(), failure: app.console.close() })
}

impl App {
    fn converse(&mut self) {
        let mut last_notice = None;
        loop {
            // A clock that speaks up, or runs out, ends whatever its person had opened.
            while self.place.tick(&mut self.console) {
                self.asides.clear();
            }
            self.console.set_secrecy(self.place.secrecy());
            let (front, now) = (self.asides.last().unwrap_or(&self.place), self.console.now());
            let notice = front.notice();
            if std::mem::replace(&mut last_notice, notice.clone()) != notice {
                self.console.say_all(notice);
            }
            let (prompt, deadline) = (front.prompt(now), self.place.deadline());
            match self.console.listen(&prompt, deadline, |now| self.place.attend(now)) {
                Heard::Line(line) => match self.answer(&line) {
                    Ok(route) => route.into_iter().for_each(|route| self.open(route)),
                    // It may quote the line.
                    Err(objection) => self.console.confide(objection.lines()),
                },
                Heard::Interruption => {}
                Heard::End => return,
            }
        }
    }

    /// What is in front has the first say, so that a person or a board may be called as a command is.
    fn answer(&mut self, line: &str) -> Answer {
        let lower_case = line.to_lowercase();
        let words: Vec<&str> =
            lower_case.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty()).collect();
        if words.is_empty() {
            return Err(unknown(line));
        }
        let front = self.asides.last_mut().unwrap_or(&mut self.place);
        front.answer(line, &words, &mut self.console).or_else(|objection| self.answer_anywhere(line, &words, objection))
    }

    fn answer_anywhere(&mut self, line: &str, words: &[&str], objection: Objection) -> Answer {
        let front = self.asides.last().unwrap_or(&self.place);
        let sentences = match *words {
            ["help" | "?"] => front.help().into_iter().chain(common_help().map(String::from)).collect(),
            ["rules", ref which @ ..] => rules::tell(which, front.subject())?,
            ["close" | "back"] if !self.asides.is_empty() => {
                self.asides.pop();
                Vec::new()
            }
            [word @ ("hide" | "show")] => vec![self.console.hide_typing(word == "hide")?.to_owned()],
            ["menu" | "close"] => return Ok(Some(Route::Menu)),
            ["practice", unit] => {
                let unit = Some(Unit::named(unit).map_err(text::sentence)?);
                return Ok(Some(Route::Practice(Entrance { unit, ..Entrance::default() })));
            }
            ["study", _, ..] => {
                return nim::study::typed(after_the_command(line), Rules::default()).map(|it| Some(Route::study(it)));
            }
            _ => return menu::route_named(&words.join(" ")).map(Some).ok_or(objection),
        };
        self.console.say_all(sentences);
        Ok(None)
    }

    fn open(&mut self, route: Route) {
        if matches!(route, Route::Record) {
            return self.console.say_all(record(&self.folders));
        } else if let Route::NextGame(game) = route {
            self.asides.clear();
            return self.place.play_next(game, &self.console);
        }
        let is_a_rematch = matches!(&route, Route::Setup(Preset::Raid(preset)) if preset.is_rematch);
        let studies_a_game = matches!(&route, Route::Study(Some(study)) if study.game().is_some());
        let is_aside = is_a_rematch || studies_a_game || matches!(route, Route::Replay(_) | Route::Settings);
        if !is_aside {
            self.make_room();
        }
        let Some(mut opened) = self.conversation(route) else { return };
        opened.greet(&mut self.console);
        if is_aside { self.asides.push(opened) } else { self.place = opened }
    }

    /// Leaves this place for another, and says where its games are.
    fn make_room(&mut self) {
        self.asides.clear();
        self.console.forget_secrets();
        for outcome in self.place.close(self.console.now()) {
            self.console.say(&outcome);
            self.lost.extend(matches!(outcome, SaveOutcome::Lost { .. }).then_some(outcome));
        }
        if self.console.is_typing_hidden() {
            let shown = self.console.hide_typing(false);
            self.console.say_all(shown);
        }
    }

    /// `None` for a route that is no place of its own, or that only screens can show.
    fn conversation(&mut self, route: Route) -> Option<Box<dyn Conversation>> {
        let (folders, medium) = (&self.folders, self.console.medium());
        Some(match route {
            Route::Menu => Box::new(Menu::new(folders)),
            Route::Library => Box::new(Library::new(folders)),
            Route::Settings => Box::new(SettingsConversation::new(folders, &self.console)),
            Route::Setup(Preset::Raid(preset)) => {
                Box::new(raid::SetupConversation::new(*preset, self.asks_all, folders))
            }
            Route::Setup(Preset::Nim(preset)) => {
                Box::new(nim::SetupConversation::new(preset.for_user(folders), self.asks_all))
            }
            Route::Play(game, invitation) => match Table::open(game, folders, &Workers::Inline, medium) {
                Table::Raid(curtains) => {
                    let mut raid = raid::RaidConversation::new(*curtains);
                    if let Some(Invitation { listen, guests }) = invitation {
                        raid.invite(listen, Some(guests), &mut self.console);
                    }
                    Box::new(raid)
                }
                Table::Nim(table) => Box::new(nim::NimConversation::new(*table, folders)),
            },
            Route::GuidedRaid => Box::new(raid::RaidConversation::new(guide::open(folders, &Workers::Inline, medium)?)),
            Route::Practice(entrance) => {
                Box::new(nim::CourseConversation::new(Course::open(folders, &entrance), entrance.unit))
            }
            Route::Study(study) => Box::new(nim::study::StudyConversation::new(study.map(|it| *it))),
            Route::Replay(game) => Box::new(Replay::new(game, folders)),
            Route::Record
            | Route::NextGame(_)
            | Route::RaidTurn(..)
            | Route::ImaginedTurn(..)
            | Route::RaidReview(_) => return None,
        })
    }
}

fn common_help() -> [&'static str; 2] {
    [
        tr!("At any prompt, rules says the rules, record says who has won what, and settings opens the settings."),
        tr!("menu goes to the menu, saved to the saved games, and quit leaves. A game in play is saved first."),
    ]
}

/// Who has won what, and which files could not be counted.
fn record(folders: &Folders) -> Vec<String> {
    match people::record(folders, &|| true) {
        Ok((record, complaints)) => [narrate::record::account(&record), complaints].concat(),
        Err(problem) => vec![problem],
    }
}
