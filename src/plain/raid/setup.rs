//! Asks who plays a raid, on which board, and for how long.

use std::path::Path;
use std::time::Duration;

use super::super::console::Console;
use super::super::conversation::{Answer, Conversation, Objection, yes_or_no};
use crate::games::GameKind;
use crate::language::tr;
use crate::play::Route;
use crate::play::raid::{Preset, Setup};
use crate::raid::{Board, MAX_SEATS, MIN_SEATS};
use crate::seats::{Series, parse_agents};
use crate::store::boards::Choice;
use crate::store::{Folders, boards, people};
use crate::text::{self, choices, listed};
use crate::{chance, narrate};

const MOST_NAMES_SAID: usize = 8;

#[derive(Clone, Copy)]
enum Question {
    Agents,
    Board,
    Clock,
    Match,
}

pub(crate) struct SetupConversation {
    setup: Setup,
    folders: Folders,
    questions: Vec<Question>,
    answered: usize,
    /// The board that has been warned of, which a second naming takes.
    warned_of: Option<Board>,
    /// The seed of the shuffled board on offer.
    deal: u64,
}

impl SetupConversation {
    /// With `asks_all` it also asks what a command line may leave out.
    pub(crate) fn new(preset: Preset, asks_all: bool, folders: &Folders) -> Self {
        let mut setup = Setup::new(preset, folders);
        if asks_all {
            setup.propose_the_last_goal();
        }
        let mut questions = vec![Question::Agents];
        questions.extend((!setup.is_board_given).then_some(Question::Board));
        questions.extend([Question::Clock, Question::Match].into_iter().filter(|_| asks_all));
        let deal = setup.board_choice().and_then(Choice::deal).unwrap_or_else(|| setup.preset.deal());
        Self { setup, folders: folders.clone(), questions, answered: 0, warned_of: None, deal }
    }

    fn take_agents(&mut self, line: &str) -> Result<(), Objection> {
        if is_same(line) && self.setup.has_earlier_seats {
            return self.setup.agents().map(drop).map_err(text::sentence);
        } else if let (true, Ok(count @ MIN_SEATS..=MAX_SEATS)) = (self.setup.preset.has_phones, line.parse()) {
            (self.setup.seats, self.setup.count) = (Default::default(), count);
            return Ok(());
        } else if !line.contains(',') {
            return Err(tr!("Name at least two agents, with commas between.").to_owned());
        }
        self.setup.seat_all(&parse_agents(line).map_err(text::sentence)?);
        Ok(())
    }

    fn take_board(&mut self, line: &str) -> Result<(), Objection> {
        if line.eq_ignore_ascii_case("own") {
            return Err(boards::how_to_make_one(&self.folders).join("\n"));
        } else if is_same(line) && self.setup.is_shuffled() {
            self.setup.pick_board(Choice::Shuffled(self.deal));
        } else if !is_same(line) || self.setup.board().is_none() {
            let found = boards::find(Path::new(line), self.deal, &self.folders);
            self.setup.pick_board(found.map_err(|error| format!("{error}."))?);
        }
        let Some(warning) = self.setup.warning().filter(|_| self.warned_of != self.setup.board()) else {
            return Ok(());
        };
        self.warned_of = self.setup.board();
        Err(tr!("{warning} Name it again to play on it anyway.", warning))
    }

    fn agents_advice(&self) -> Vec<Option<String>> {
        let known = listed(people::names(&self.folders).into_iter().take(MOST_NAMES_SAID));
        let earlier = listed(self.setup.players().iter().map(narrate::table::agent));
        vec![
            Some(tr!("Name two to six agents, with commas between. For example: Ann, Bo, bot:normal").to_owned()),
            Some(tr!("A computer is bot:easy, bot:normal or bot:hard.").to_owned()),
            match self.setup.preset {
                Preset { is_rematch: true, .. } => None,
                Preset { has_phones: true, .. } => Some(count_advice().to_owned()),
                _ => Some(tr!("To have everyone plan at once on their phones, first type phones.").to_owned()),
            },
            Some(tips_advice(&self.setup.preset).to_owned()),
            (!known.is_empty()).then(|| tr!("Played here before: {known}.", known)),
            self.setup.has_earlier_seats.then(|| tr!("Type same to keep {name}.", name = earlier)),
        ]
    }

    fn offer(&self) -> String {
        let twist = Choice::Shuffled(self.deal).for_seats(self.setup.count).shown_description();
        tr!("shuffled is a new board. {twist} Type another to deal again. The original is classic.", twist)
    }

    fn board_advice(&self) -> Vec<Option<String>> {
        let choices = choices(boards::names(&self.folders));
        let earlier = self.setup.board().filter(|_| !self.setup.is_shuffled());
        vec![
            Some(self.offer()),
            Some(tr!("Type {choices}, or a board's file. Type own to hear how to make one.", choices)),
            earlier.map(|board| tr!("Type same to keep {name}.", name = board.shown_name())),
        ]
    }
}

fn count_advice() -> &'static str {
    tr!("With phones, the number of people will do, and they then type their own names.")
}

fn tips_advice(preset: &Preset) -> &'static str {
    match preset.is_help_off {
        true => tr!("There will be no tips. Type tips on to have them."),
        false => tr!("There will be tips. Type tips off to play without."),
    }
}

/// How the words begin that may follow a number, and what each counts for.
const TIMES: [(&str, u64); 4] = [("s", 1), ("с", 1), ("m", 60), ("м", 60)];
const WINS: [(&str, u64); 2] = [("win", 1), ("побед", 1)];

fn is_same(line: &str) -> bool {
    line.eq_ignore_ascii_case("same")
}

/// A number from 1 to `most`, or none. `same` keeps the `last`. One of the `units` may follow it.
fn number(line: &str, last: Option<u64>, most: u64, units: &[(&str, u64)]) -> Result<Option<u64>, Objection> {
    let (digits, unit) = line.split_once(' ').unwrap_or((line, ""));
    let unit = unit.trim().to_lowercase();
    let size = units.iter().find(|(start, _)| unit.starts_with(start)).map(|it| it.1).or(unit.is_empty().then_some(1));
    match digits.parse().ok().zip(size).and_then(|(count, size)| size.checked_mul(count)) {
        Some(number) if (1..=most).contains(&number) => Ok(Some(number)),
        _ if is_same(line) => Ok(last),
        _ if yes_or_no(line) == Some(false) => Ok(None),
        _ => Err(tr!("Type a number from 1 to {most}, or no.", most = most.to_string())),
    }
}

impl Conversation for SetupConversation {
    fn greet(&mut self, console: &mut Console) {
        console.say_all(self.help());
    }

    fn prompt(&self, _now: Duration) -> String {
        match self.questions[self.answered] {
            Question::Agents => tr!("Who plays?"),
            Question::Board => tr!("Which board?"),
            Question::Clock => tr!("How many seconds on the clock?"),
            Question::Match => tr!("First to how many wins?"),
        }
        .to_owned()
    }

    fn answer(&mut self, line: &str, words: &[&str], console: &mut Console) -> Answer {
        let (preset, is_back) = (&mut self.setup.preset, words == ["back"]);
        match self.questions[self.answered] {
            _ if is_back && self.answered > 0 => {}
            _ if is_back && !preset.is_rematch => return Ok(Some(Route::Menu)),
            Question::Agents if words == ["phones"] && !preset.is_rematch => {
                preset.has_phones = true;
                console.say(count_advice());
                return Ok(None);
            }
            _ if matches!(words, ["tips", "on" | "off"]) => {
                preset.is_help_off = words[1] == "off";
                console.say(tips_advice(preset));
                return Ok(None);
            }
            Question::Agents => self.take_agents(line)?,
            Question::Board if words == ["another"] => {
                self.deal = chance::next_seed(self.deal);
                console.say(self.offer());
                return Ok(None);
            }
            Question::Board => self.take_board(line)?,
            Question::Clock => {
                let seconds =
                    number(line, preset.clock.map(|clock| clock.as_secs()), *Preset::CLOCK_SECONDS.end(), &TIMES)?;
                preset.clock = seconds.map(Duration::from_secs);
            }
            Question::Match => {
                let wins =
                    number(line, preset.series.first_to.map(u64::from), (*Series::FIRST_TO.end()).into(), &WINS)?;
                preset.series.first_to = wins.and_then(|wins| wins.try_into().ok());
            }
        }
        if !is_back && self.answered + 1 == self.questions.len() {
            return Ok(self.setup.start());
        }
        self.answered = if is_back { self.answered - 1 } else { self.answered + 1 };
        self.greet(console);
        Ok(None)
    }

    fn help(&self) -> Vec<String> {
        let advice = match self.questions[self.answered] {
            Question::Agents => self.agents_advice(),
            Question::Board => self.board_advice(),
            Question::Clock => vec![Some(tr!("Type the seconds that each person has for a turn, or no.").to_owned())],
            Question::Match => vec![Some(tr!("Type the wins that make a champion, or no.").to_owned())],
        };
        advice.into_iter().flatten().collect()
    }

    fn subject(&self) -> Option<(GameKind, Option<String>)> {
        Some((GameKind::Raid, None))
    }
}
