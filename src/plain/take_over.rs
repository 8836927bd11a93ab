//! Asks who plays each seat of a game that is taken over from a replay.

use std::time::Duration;

use super::console::Console;
use super::conversation::{Answer, Conversation, yes_or_no};
use super::seats::{self, Repair};
use crate::language::tr;
use crate::play::{Route, SavedGame, take_over};
use crate::seats::{Roster, Skill};

pub(super) struct TakeOver<L> {
    players: Roster<L>,
    new_game: Box<dyn Fn(Roster<L>) -> SavedGame>,
}

impl<L: Skill> TakeOver<L> {
    pub(super) fn new(players: &Roster<L>, new_game: impl Fn(Roster<L>) -> SavedGame + 'static) -> Self {
        Self { players: take_over::seats(players, None), new_game: Box::new(new_game) }
    }

    fn how_to(&self) -> String {
        let name = self.players.name(1);
        tr!("Type yes to play, or no. Before that, computer {name} or person {name} changes who plays a seat.", name)
    }
}

impl<L: Skill> Conversation for TakeOver<L> {
    fn greet(&mut self, console: &mut Console) {
        console.say(tr!("This one is kept. The new one counts in nobody's record."));
        console.say_all(self.help());
    }

    fn prompt(&self, _now: Duration) -> String {
        tr!("Play from here, yes or no?").to_owned()
    }

    fn answer(&mut self, line: &str, _words: &[&str], console: &mut Console) -> Answer {
        if yes_or_no(line) == Some(true) {
            return Ok(Some(Route::play((self.new_game)(self.players.clone()))));
        }
        let Some((seat, Repair::HandOver(bot))) = seats::parse(line, &self.players).transpose()? else {
            return Err(self.how_to());
        };
        self.players.set_bot(seat, bot);
        console.say(seats::who_plays(&self.players, seat));
        Ok(None)
    }

    fn help(&self) -> Vec<String> {
        (0..self.players.len()).map(|seat| seats::who_plays(&self.players, seat)).chain([self.how_to()]).collect()
    }
}
