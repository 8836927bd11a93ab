//! A raid as lines of text.

mod draft;
mod facts;
mod news;
mod repair;
mod request;
mod setup;

use std::time::Duration;

use self::repair::Repair;
use self::request::{Request, Topic};
pub(super) use self::setup::set_up;
use super::console::Console;
use super::conversation::{Conversation, Objection, share};
use super::privacy::Privacy;
use super::setup::record_lines;
use crate::language::tr;
use crate::narrate;
use crate::play::SaveOutcome;
use crate::play::raid::{Command, Refusal, SeatView, Table, View};
use crate::store::Folders;
use crate::text::seconds;

/// A running clock speaks up once, with this much left.
const WARNING: Duration = Duration::from_secs(10);
/// For this long after a clock runs out, a typed command is probably the late person's.
const LATE: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    SealAnyway,
    /// The answer to this would stay on the screen.
    SayAloud(Request),
}

pub(super) struct RaidConversation {
    table: Table,
    folders: Folders,
    /// It stands until it is answered, or the game moves on.
    question: Option<Question>,
    is_warning_due: bool,
    /// When the last clock ran out.
    time_up: Option<Duration>,
    has_explained_secrecy: bool,
    /// The offer to hide what is typed. Play can go on, but it is made at every prompt until it is answered.
    offers_to_hide: bool,
}

impl RaidConversation {
    pub(super) fn new(table: Table, folders: Folders) -> Self {
        Self {
            table,
            folders,
            question: None,
            is_warning_due: false,
            time_up: None,
            has_explained_secrecy: false,
            offers_to_hide: false,
        }
    }

    fn name(&self, seat: usize) -> &str {
        self.table.raid().agents.name(seat)
    }

    fn seat_view(&self, now: Duration) -> Option<SeatView> {
        if let View::Planning(seat) = self.table.view(now) { Some(seat) } else { None }
    }

    /// Whether orders must be left unsaid, since they could not be erased.
    fn is_discreet(&self, console: &Console) -> bool {
        console.is_typing_hidden() && console.privacy != Privacy::Erases
    }

    fn grant(&mut self, request: Request, console: &mut Console) -> Result<(), Objection> {
        match request {
            Request::Command(Command::LiftCurtain) => {
                self.command(Command::LiftCurtain, console)?;
                console.say_all(self.seat_view(console.now()).map(|_| tr!("Go ahead.")));
            }
            Request::Command(command) => self.command(command, console)?,
            Request::Orders => {
                let question = self.question;
                self.command(Command::LiftCurtain, console)?;
                if let Some(seat) = self.seat_view(console.now()) {
                    self.question = question;
                    console.say_all(draft::whole(&self.table.raid().game, seat));
                }
            }
            Request::Answer(agrees) => match (self.question.take(), agrees) {
                (Some(Question::SealAnyway), true) => self.command(Command::SealAnyway, console)?,
                (Some(Question::SayAloud(request)), true) => self.grant(request, console)?,
                (Some(_), false) => {}
                (None, _) if !std::mem::take(&mut self.offers_to_hide) => {
                    return Err(tr!("No question is open.").to_owned());
                }
                (None, true) => self.grant(Request::HideTyping(true), console)?,
                (None, false) => console.say(tr!("Orders will stay on the screen. Type hide to change that.")),
            },
            Request::HideTyping(is_hidden) => {
                if !console.hide_typing(is_hidden) {
                    return Err(tr!("Typing cannot be hidden here.").to_owned());
                }
                self.offers_to_hide = false;
                console.say(if is_hidden {
                    tr!("Typing is hidden. Type show to change that.")
                } else {
                    tr!("Typing is shown.")
                });
            }
            Request::Tell(topic) => console.say_all(facts::tell(topic, &self.table)?),
            Request::Record => console.say_all(record_lines(&self.folders)),
            Request::Share => console.say(share(&self.table.to_share(), &self.folders)?),
            Request::ChangeTable => {
                let preset = self.table.next_preset().map_err(|refusal| refusal.to_string())?;
                if let Some(next) = set_up(preset, true, &self.folders, console) {
                    let events = self.table.begin(next, console.now());
                    self.tell(events, console);
                }
            }
        }
        Ok(())
    }

    fn repair(&mut self, repair: Repair, console: &mut Console) -> Result<(), Objection> {
        match repair {
            Repair::Command(command) => self.command(command, console),
            Repair::Rename(seat, name) => {
                let events = self.table.rename(seat, name, console.now()).map_err(|refusal| refusal.to_string())?;
                self.tell(events, console);
                Ok(())
            }
        }
    }

    fn command(&mut self, command: Command, console: &mut Console) -> Result<(), Objection> {
        let events = self.table.apply(command, console.now()).map_err(|refusal| self.explain(refusal, console))?;
        self.question = None;
        self.tell(events, console);
        Ok(())
    }

    fn explain(&self, refusal: Refusal, console: &Console) -> Objection {
        match (refusal, self.table.view(console.now())) {
            (Refusal::OffBoard(_), _) if self.is_discreet(console) => {
                tr!("This board has no such compartment.").to_owned()
            }
            (Refusal::WhoseOrders, _) => tr!("{refusal} Type reopen and a name.", refusal),
            (Refusal::AllSealed, _) => tr!("{refusal} Type signal.", refusal),
            (Refusal::NotAllSealed, View::Curtain { seat, .. } | View::Planning(SeatView { seat, .. })) => {
                tr!("{name} has not sealed yet.", name = self.name(seat))
            }
            _ => refusal.to_string(),
        }
    }
}

impl Conversation for RaidConversation {
    fn greet(&mut self, console: &mut Console) {
        let raid = self.table.raid();
        console.say(facts::introduction(raid));
        if raid.game.is_over() {
            console.say(narrate::raid::outcome(raid));
        } else if raid.agents.has_people() {
            let example = raid.game.board().compartments()[0].id;
            console.say(tr!("Collect some of every resource. Send robots like this: THOR1 MK1 {example}. Then type seal. Type board, rules or help to hear more.", example));
        }
        self.begin_turn(false, console);
    }

    fn prompt(&self, now: Duration) -> String {
        match (self.question, self.table.view(now)) {
            (Some(Question::SayAloud(_)), _) => {
                tr!("The answer would stay on the screen. Say it, yes or no?").to_owned()
            }
            (Some(Question::SealAnyway), View::Planning(SeatView { seat, .. })) => {
                tr!("{name}, seal anyway, yes or no?", name = self.name(seat))
            }
            (_, View::Curtain { seat, .. } | View::Planning(SeatView { seat, .. })) if self.offers_to_hide => {
                tr!("{name} to plan. Hide what is typed, yes or no?", name = self.name(seat))
            }
            (_, View::Planning(SeatView { seat, time_left: Some(left), .. })) => {
                tr!("{name} to plan, {time} left:", name = self.name(seat), time = seconds(left))
            }
            (_, View::Curtain { seat, .. } | View::Planning(SeatView { seat, .. })) => {
                tr!("{name} to plan:", name = self.name(seat))
            }
            (_, View::Signal { .. } | View::Results { .. }) => tr!("Anyone to signal:").to_owned(),
            (_, View::Over) => tr!("Game over:").to_owned(),
        }
    }

    fn is_private(&self, now: Duration) -> bool {
        self.table.has_secrets() && matches!(self.table.view(now), View::Curtain { .. } | View::Planning(_))
    }

    fn answer(&mut self, line: &str, words: &[&str], console: &mut Console) -> Result<(), Objection> {
        if let Some(repair) = repair::parse(line, &self.table.raid().agents) {
            return self.repair(repair?, console);
        }
        let is_discreet = self.is_discreet(console) && self.is_private(console.now());
        let request = request::parse(words).map_err(|objection| match self.question {
            Some(_) => tr!("Answer yes or no.").to_owned(),
            // The precise reason would quote the line.
            None if is_discreet => tr!("That is not a command, nor robots and a compartment.").to_owned(),
            None => objection,
        })?;
        let is_late =
            self.time_up.is_some_and(|time| console.now() < time + LATE) && console.privacy != Privacy::NotNeeded;
        if let (true, Request::Command(command), View::Curtain { seat, .. }) =
            (is_late, request, self.table.view(console.now()))
            && command != Command::LiftCurtain
        {
            return Err(tr!(
                "That came after the time was up, and counts for nobody. {name}, type ready.",
                name = self.name(seat)
            ));
        }
        if is_discreet
            && matches!(
                request,
                Request::Orders | Request::Command(Command::AskForTip) | Request::Tell(Topic::Compartment(_))
            )
        {
            self.question = Some(Question::SayAloud(request));
            return Ok(());
        }
        self.grant(request, console)
    }

    fn deadline(&self) -> Option<Duration> {
        let deadline = self.table.deadline()?;
        Some(if self.is_warning_due { deadline.saturating_sub(WARNING) } else { deadline })
    }

    fn tick(&mut self, console: &mut Console) {
        // The prompt that follows says the time.
        self.is_warning_due &= self.deadline().is_some_and(|warning| console.now() < warning);
        let events = self.table.tick(console.now());
        self.tell(events, console);
    }

    fn notice(&self) -> Option<String> {
        self.table.notice()
    }

    fn close(&mut self, now: Duration) -> Vec<SaveOutcome> {
        self.table.close(now)
    }
}
