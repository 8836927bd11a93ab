//! A game of Nim as lines of text.

use std::time::Duration;

use super::console::Console;
use super::conversation::{Conversation, Objection, unknown};
use crate::games::GameKind;
use crate::narrate::nim::{self as phrases, Terms};
use crate::nim::{Duel, Move, Position, Source, parse_pile, xor};
use crate::play::SaveOutcome;
use crate::play::nim::{Command, Event, Table, Tip};
use crate::text::{self, counted, listed};

/// More piles than this cannot be kept in mind from one sentence.
const MOST_IN_A_SENTENCE: usize = 5;

const HELP: [&str; 9] = [
    "2 5 takes 5 stones from pile 2.",
    "all 3 takes 3 stones from every pile.",
    "piles says the position, and moves says the moves so far.",
    "undo takes back your last move.",
    "tip gives a tip. Each one tells more.",
    "coach says the mathematics of the position.",
    "After the game, review judges each move, retry goes back to your first blunder, and rematch starts again.",
    "rules says the rules.",
    "quit saves and leaves.",
];

pub(super) struct NimConversation {
    table: Table,
}

impl NimConversation {
    pub(super) fn new(table: Table) -> Self {
        Self { table }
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
                Event::Undone(play) => console.say(format_args!("Taking {} is undone.", phrases::taking(play))),
                Event::NewGame => console.say("A new game begins. The last one is kept."),
                Event::TipGiven => console.say_all(
                    self.table.tip().map(|Tip { number, count, text, .. }| format!("Tip {number} of {count}. {text}")),
                ),
            }
        }
        let position = self.duel().game.position();
        if position.is_over() && !events.is_empty() {
            self.say_ending(console);
        } else if events.iter().any(|&event| event != Event::TipGiven) && position.piles().len() <= MOST_IN_A_SENTENCE {
            console.say_all(piles(position));
        }
    }

    /// Among many piles a move also says what it leaves, since they are not all said again.
    fn describe_move(&self, index: usize) -> String {
        let (name, play) = (&self.duel().author(index).name, self.duel().game.moves()[index]);
        let after = self.duel().game.position_after(index + 1);
        match play.source {
            Source::Pile(pile) if after.piles().len() > MOST_IN_A_SENTENCE => {
                format!("{name} takes {}, leaving {} there.", phrases::taking(play), after.piles()[pile])
            }
            Source::Pile(_) | Source::All => format!("{name} takes {}.", phrases::taking(play)),
        }
    }

    fn say_ending(&self, console: &mut Console) {
        console.say(phrases::outcome(self.duel()));
        console.say(match self.duel().first_blunder() {
            Some(_) => "Type retry to go back to the first blunder. Or type review, rematch or quit.",
            None => "Type review, rematch or quit.",
        });
    }
}

impl Conversation for NimConversation {
    fn greet(&mut self, console: &mut Console) {
        let (duel, position) = (self.duel(), self.duel().game.position());
        console.say(format_args!(
            "{}. {} against {}.",
            GameKind::Nim.about().title,
            phrases::player(duel, 0),
            phrases::player(duel, 1)
        ));
        if position.is_over() {
            return self.say_ending(console);
        }
        if let [seat] = duel.players.humans().collect::<Vec<_>>()[..] {
            console.say(format_args!("You are {}.", duel.players.name(seat)));
        }
        console.say_all(piles(position));
        console.say("To move, type a pile's number and an amount. Type rules or help to hear more.");
    }

    fn prompt(&self, _now: Duration) -> String {
        let Duel { game, players } = self.duel();
        if game.position().is_over() {
            "Game over:".to_owned()
        } else {
            format!("{} to move:", players.name(game.mover()))
        }
    }

    fn answer(&mut self, _line: &str, words: &[&str], console: &mut Console) -> Result<(), Objection> {
        let game = &self.duel().game;
        match *words {
            ["undo"] => self.command(Command::Undo, console)?,
            ["tip" | "hint"] => self.command(Command::AskForTip, console)?,
            ["rematch"] => self.command(Command::Rematch, console)?,
            ["retry"] => self.command(Command::RetryFirstBlunder, console)?,
            ["piles"] => console.say_all(piles(game.position())),
            ["coach"] => console.say_all(coaching(game.position())),
            ["moves"] if game.moves().is_empty() => console.say("Nobody has moved yet."),
            ["moves"] => console.say_all((0..game.moves().len()).map(|index| {
                format!(
                    "Move {}. {} takes {}.",
                    index + 1,
                    self.duel().author(index).name,
                    phrases::taking(game.moves()[index])
                )
            })),
            ["review"] if !game.position().is_over() => {
                return Err("The review comes when the game is over.".to_owned());
            }
            ["review"] => console.say_all(review(self.duel())),
            ["rules"] => {
                console.say_all([GameKind::Nim.about().gist, "Once a pile is empty, nobody can take from every pile."])
            }
            ["help" | "?"] => console.say_all(HELP),
            _ => self.command(Command::Move(parse_move(words)?), console)?,
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Duration> {
        self.table.deadline()
    }

    fn tick(&mut self, console: &mut Console) {
        let events = self.table.tick(console.now());
        self.tell(&events, console);
    }

    fn notice(&self) -> Option<String> {
        self.table.notice()
    }

    fn close(&mut self, _now: Duration) -> Vec<SaveOutcome> {
        self.table.close()
    }
}

fn parse_move(words: &[&str]) -> Result<Move, Objection> {
    let is_a_source = words[0] == "all" || words[0].starts_with(|c: char| c.is_ascii_digit() || c == '-');
    let [source, take] = *words else {
        let objection = "A move is a pile and an amount, such as 2 5 or all 3.".to_owned();
        return Err(if is_a_source { objection } else { unknown(&words.join(" ")) });
    };
    let source = match source.parse::<usize>() {
        _ if source == "all" => Source::All,
        Ok(number @ 1..) => Source::Pile(number - 1),
        _ if is_a_source => {
            return Err(format!("There is no pile {}. They are numbered from 1.", text::excerpt(source, 30)));
        }
        _ => return Err(unknown(&words.join(" "))),
    };
    Ok(Move { source, take: parse_pile(take).map_err(text::sentence)? })
}

fn piles(position: &Position) -> Vec<String> {
    match position.piles() {
        few if few.len() <= MOST_IN_A_SENTENCE => vec![format!("The piles are {}.", listed(few))],
        many => (1..)
            .zip(many)
            .map(|(number, stones)| format!("Pile {number} has {}.", counted(stones, "stone", "stones")))
            .collect(),
    }
}

/// What the coach draws on the screens.
fn coaching(position: &Position) -> Vec<String> {
    let mut sentences = vec![phrases::reason(position, Terms::Columns)];
    if position.piles().len() > 2 {
        let split = |(number, &stones): (usize, &u64)| match stones.count_ones() {
            0 => None,
            1 => Some(format!("Pile {number} is just {stones}.")),
            _ => Some(format!("Pile {number} splits into {}.", listed(xor::odd_columns(&[stones])))),
        };
        sentences.extend((1..).zip(position.piles()).filter_map(split));
    }
    sentences
}

fn review(duel: &Duel) -> impl Iterator<Item = String> {
    let mut before = duel.game.position_after(0);
    duel.game.history_from(0).map(move |(index, play, after)| {
        let (name, verdict) = (&duel.author(index).name, duel.game.verdicts()[index]);
        let comment = phrases::comment(&std::mem::replace(&mut before, after), play, verdict);
        format!("Move {}, {}. {name} takes {}. {comment}", index + 1, phrases::verdict(verdict), phrases::taking(play))
    })
}
