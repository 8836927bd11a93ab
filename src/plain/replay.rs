//! A replay of either game that steps by turn or by move, and can be taken over.

use std::time::Duration;

use super::console::Console;
use super::conversation::{Answer, Conversation, Objection, share, yes_or_no};
use super::take_over::TakeOver;
use super::{nim, raid};
use crate::analysis::winning_chances::WinningChances;
use crate::games::GameKind;
use crate::language::tr;
use crate::play::nim::Study;
use crate::play::{Played, Route, SavedGame, take_over};
use crate::store::Folders;

pub(super) struct Replay {
    game: SavedGame,
    folders: Folders,
    /// The turns or moves that have been told.
    told: usize,
    /// The question of who plays, once taking over has been asked for.
    taking_over: Option<Box<dyn Conversation>>,
}

impl Replay {
    pub(super) fn new(game: SavedGame, folders: &Folders) -> Self {
        Self { game, folders: folders.clone(), told: 0, taking_over: None }
    }

    fn length(&self) -> usize {
        match self.game.played() {
            Played::Raid(raid) => raid.game.turns().len(),
            Played::Nim(duel) => duel.game.moves().len(),
        }
    }

    /// Tells the turn or move with this number. 0 is the start.
    fn go_to(&mut self, number: usize, console: &mut Console) -> Result<(), Objection> {
        if number > self.length() {
            return Err(tr!("The replay ends at {last}. Type back, take over or close.", last = self.length()));
        }
        self.told = number;
        console.say_all(match self.game.played() {
            Played::Raid(raid) => raid::replay::step(raid, number),
            Played::Nim(duel) => nim::replay::step(duel, number),
        });
        Ok(())
    }

    /// The number of the turn or move that changed the chances most.
    fn swing(&self) -> Result<usize, Objection> {
        let index = match self.game.played() {
            Played::Raid(raid) => WinningChances::of_raid(raid).greatest_swing().map(|swing| swing.turn),
            Played::Nim(duel) => duel.game.last_blunder(),
        };
        Ok(index.ok_or(tr!("Nothing has swung this game."))? + 1)
    }

    fn ask_who_plays(&mut self, console: &mut Console) {
        let told = self.told;
        let mut question: Box<dyn Conversation> = match self.game.played() {
            Played::Raid(raid) => {
                console.say(take_over::raid_start(&raid.game, told));
                let game = raid.game.clone();
                Box::new(TakeOver::new(&raid.agents, move |agents| take_over::raid(&game, told, agents, None)))
            }
            Played::Nim(duel) => {
                console.say(take_over::nim_start(&duel.game, told));
                let (game, help) = (duel.game.clone(), self.game.help());
                Box::new(TakeOver::new(&duel.players, move |players| take_over::nim(&game, help, told, players)))
            }
        };
        question.greet(console);
        self.taking_over = Some(question);
    }
}

impl Conversation for Replay {
    fn greet(&mut self, console: &mut Console) {
        console.say_all(self.game.title().map(|title| format!("{title}.")));
        console.say_all(match self.game.played() {
            Played::Raid(raid) => raid::replay::opening(raid),
            Played::Nim(duel) => nim::replay::opening(duel),
        });
        console.say(tr!("Type next, back or a number to step through it. Type take over, help or close."));
    }

    fn prompt(&self, now: Duration) -> String {
        let (number, last) = (self.told, self.length());
        match (&self.taking_over, self.game.played()) {
            (Some(question), _) => question.prompt(now),
            _ if number == 0 => tr!("Replay, at the start:").to_owned(),
            (None, Played::Raid(_)) => tr!("Replay, after turn {number} of {last}:", number, last),
            (None, Played::Nim(_)) => tr!("Replay, after move {number} of {last}:", number, last),
        }
    }

    fn answer(&mut self, line: &str, words: &[&str], console: &mut Console) -> Answer {
        match (&mut self.taking_over, words) {
            (Some(_), [word]) if ["back", "close"].contains(word) || yes_or_no(word) == Some(false) => {
                self.taking_over = None;
            }
            (Some(question), _) => return question.answer(line, words, console),
            (None, ["next" | "n"]) => self.go_to(self.told + 1, console)?,
            (None, ["back" | "b" | "previous" | "p"]) => self.go_to(self.told.saturating_sub(1), console)?,
            (None, ["start"]) => self.go_to(0, console)?,
            (None, ["end"]) => self.go_to(self.length(), console)?,
            (None, ["swing"]) => self.go_to(self.swing()?, console)?,
            (None, [number] | ["turn" | "move", number]) if number.bytes().all(|byte| byte.is_ascii_digit()) => {
                self.go_to(number.parse().unwrap_or(usize::MAX), console)?;
            }
            (None, ["take", "over"] | ["takeover"]) => self.ask_who_plays(console),
            (None, ["share"]) => console.say(share(&self.game, &self.folders)?),
            (None, _) => console.say_all(match self.game.played() {
                Played::Raid(raid) => raid::replay::answer(raid, self.told, words)?,
                Played::Nim(duel) if words == ["study"] => {
                    return Ok(Some(Route::study(Study::of_game(duel, self.told))));
                }
                Played::Nim(duel) => nim::replay::answer(duel, self.told, words)?,
            }),
        }
        Ok(None)
    }

    fn help(&self) -> Vec<String> {
        let own = match (&self.taking_over, self.game.played()) {
            (Some(question), _) => return question.help(),
            (None, Played::Raid(raid)) => raid::replay::help(raid),
            (None, Played::Nim(_)) => nim::replay::help(),
        };
        let stepping = tr!("next and back step on and back, as do n and b. A number, start, end or swing goes there.");
        let leaving =
            tr!("take over plays on from here in a new game. share writes a page, and close ends the replay.");
        vec![stepping.to_owned(), own, leaving.to_owned()]
    }

    fn subject(&self) -> Option<(GameKind, Option<String>)> {
        Some(match self.game.played() {
            Played::Raid(raid) => raid::subject(raid),
            Played::Nim(duel) => (GameKind::Nim, nim::replay::other_rules(duel)),
        })
    }

    fn notice(&self) -> Option<String> {
        self.game.warning()
    }
}
