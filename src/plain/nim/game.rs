//! A game of Nim as lines of text.

use std::time::Duration;

use super::super::console::Console;
use super::super::conversation::{Answer, Conversation, Objection, share};
use super::piles::{MOST_IN_A_SENTENCE, coaching, example_moves, parse_move, piles, tip};
use super::replay::{introduction, moves, other_rules};
use crate::games::GameKind;
use crate::language::tr;
use crate::narrate::nim::{self as phrases, Terms, lessons, review};
use crate::nim::Source;
use crate::play::course::Unit;
use crate::play::nim::{Command, Event, Study, Table};
use crate::play::{Route, SaveOutcome};
use crate::seats::Duel;
use crate::store::Folders;
use crate::text;

pub(crate) struct NimConversation {
    table: Table,
    folders: Folders,
}

impl NimConversation {
    pub(crate) fn new(table: Table, folders: &Folders) -> Self {
        Self { table, folders: folders.clone() }
    }

    fn duel(&self) -> &Duel {
        self.table.duel()
    }

    fn command(&mut self, command: Command, console: &mut Console) -> Result<(), Objection> {
        let events = self.table.apply(command, console.now()).map_err(text::sentence)?;
        self.tell(&events, console);
        Ok(())
    }

    fn tell(&self, events: &[Event], console: &mut Console) {
        for &event in events {
            match event {
                Event::Moved(index) => console.say(self.describe_move(index)),
                Event::Undone(play) => console.say(tr!("Taking {taking} is undone.", taking = phrases::taking(play))),
                Event::NewGame => console.say(tr!("A new game begins. The last one is kept.")),
                Event::TipGiven => console.say_all(self.table.tip().map(tip)),
            }
        }
        let (duel, position) = (self.duel(), self.duel().game.position());
        if events.contains(&Event::NewGame) {
            console.say_all(duel.lone_person().map(|seat| tr!("You are {name}.", name = duel.players.name(seat))));
        }
        if position.is_over() && !events.is_empty() {
            self.say_ending(console);
        } else if events.iter().any(|&event| event != Event::TipGiven) && position.piles().len() <= MOST_IN_A_SENTENCE {
            console.say_all(piles(position));
        }
    }

    /// Among many piles a move also says what it leaves, since they are not all said again.
    fn describe_move(&self, index: usize) -> String {
        let (name, play) = (self.duel().author_name(index), self.duel().game.moves()[index]);
        let after = self.duel().game.position_after(index + 1);
        match play.source {
            Source::Pile(pile) if after.piles().len() > MOST_IN_A_SENTENCE => {
                let left = after.piles()[pile];
                tr!("{name} takes {taking}, leaving {left} there.", name, taking = phrases::taking(play), left)
            }
            Source::Pile(_) | Source::All => tr!("{name} takes {taking}.", name, taking = phrases::taking(play)),
        }
    }

    fn say_ending(&self, console: &mut Console) {
        console.say(phrases::outcome(self.duel()));
        console.say_all(phrases::afterword(self.duel(), self.table.help()));
        console.say_all(self.table.lesson_needed().map(|lesson| {
            tr!(
                "{heading}, would have saved it. Type practice {number} to take it.",
                heading = lessons::heading(lesson),
                number = lesson.number()
            )
        }));
        console.say(match self.duel().first_blunder() {
            Some(_) => {
                tr!("Type retry to go back to the first blunder. Or type review, replay, study, share, rematch, swap, deal or quit.")
            }
            None => tr!("Type review, replay, study, share, rematch, swap, deal or quit."),
        });
    }
}

impl Conversation for NimConversation {
    fn greet(&mut self, console: &mut Console) {
        let (duel, position) = (self.duel(), self.duel().game.position());
        console.say(introduction(duel));
        if position.is_over() {
            return self.say_ending(console);
        }
        if let Some(seat) = duel.lone_person() {
            console.say(tr!("You are {name}.", name = duel.players.name(seat)));
        }
        console.say_all(piles(position));
        console.say(tr!("To move, type a pile's number and an amount. Type rules or help to hear more."));
    }

    fn prompt(&self, _now: Duration) -> String {
        let Duel { game, players } = self.duel();
        if game.position().is_over() {
            tr!("Game over:").to_owned()
        } else {
            tr!("{name} to move:", name = players.name(game.mover()))
        }
    }

    fn answer(&mut self, line: &str, words: &[&str], console: &mut Console) -> Answer {
        let game = &self.duel().game;
        match *words {
            ["undo"] => self.command(Command::Undo, console)?,
            ["tip" | "hint"] => self.command(Command::AskForTip, console)?,
            ["rematch"] => self.command(Command::Rematch, console)?,
            ["swap"] => self.command(Command::SwapSides, console)?,
            ["deal"] => self.command(Command::NewDeal, console)?,
            ["retry"] => self.command(Command::RetryFirstBlunder, console)?,
            ["piles" | "board"] => console.say_all(piles(game.position())),
            ["coach"] => {
                self.command(Command::Coach(true), console)?;
                console.say_all(coaching(self.duel().game.position(), Terms::All));
                self.command(Command::Coach(false), console)?;
            }
            ["moves"] => console.say_all(moves(self.duel())),
            ["review"] => {
                self.table.to_judge().map_err(text::sentence)?;
                console.say_all(review::of(self.duel()));
            }
            // An objection would leave these words to the commands of every prompt, which leave the game.
            ["study", ref piles @ ..]
                if !game.position().is_over() && (piles.is_empty() || !self.table.allows_help()) =>
            {
                console.say(tr!("The study board comes when the game is over."))
            }
            ["study"] => {
                let study = Study::of_game(self.duel(), self.duel().first_to_review());
                return Ok(Some(Route::study(study)));
            }
            ["practice", unit] => {
                let unit = Some(Unit::named(unit).map_err(text::sentence)?);
                return Ok(Some(Route::Practice(self.table.entrance(unit))));
            }
            ["share"] => console.say(share(&self.table.played(), &self.folders)?),
            ["replay"] => return Ok(Some(Route::Replay(self.table.to_judge().map_err(text::sentence)?))),
            _ => self.command(Command::Move(parse_move(line)?), console)?,
        }
        Ok(None)
    }

    fn help(&self) -> Vec<String> {
        let others = [
            tr!("piles says the position, and moves says the moves so far."),
            tr!("undo takes back your last move."),
            tr!("tip gives a tip. Each one tells more."),
            tr!("coach says the mathematics of the position."),
            tr!(
                "After the game, review judges each move, replay steps through them, study tries others, and retry goes back to your first blunder."
            ),
            tr!("rematch plays the same piles again, swap lets the other side start, and deal brings new piles."),
            tr!("share writes the game as a page to send to a friend."),
        ];
        example_moves(self.duel().game.position()).into_iter().chain(others.map(String::from)).collect()
    }

    fn subject(&self) -> Option<(GameKind, Option<String>)> {
        Some((GameKind::Nim, other_rules(self.duel())))
    }

    fn tick(&mut self, console: &mut Console) -> bool {
        let events = self.table.tick(console.now());
        self.tell(&events, console);
        !events.is_empty()
    }

    fn deadline(&self) -> Option<Duration> {
        self.table.deadline()
    }

    fn notice(&self) -> Option<String> {
        self.table.notice()
    }

    fn close(&mut self, _now: Duration) -> Vec<SaveOutcome> {
        self.table.close()
    }
}
