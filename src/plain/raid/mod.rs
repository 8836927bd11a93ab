//! A raid as lines of text.

mod draft;
mod facts;
mod repair;
mod request;
mod setup;

use std::time::Duration;

use self::repair::Repair;
use self::request::{Request, Topic};
pub(super) use self::setup::set_up;
use super::console::Console;
use super::conversation::{Conversation, Objection, share};
use super::privacy::{self, Privacy};
use super::setup::record_lines;
use crate::language::tr;
use crate::narrate;
use crate::play::SaveOutcome;
use crate::play::raid::{Command, Doubts, Event, Refusal, SeatView, Table, TipState, View};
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

    fn tell(&mut self, events: Vec<Event>, console: &mut Console) {
        let is_alone = events.len() == 1;
        for event in events {
            let (raid, seat) = (self.table.raid(), self.seat_view(console.now()));
            match event {
                Event::CurtainLifted(_) => self.is_warning_due = seat.is_some_and(|it| it.time_left > Some(WARNING)),
                Event::Moved(_) if self.is_discreet(console) => console.say(tr!("Done.")),
                Event::Moved(robots) => console.say_all(seat.map(|it| draft::change(&raid.game, it.draft, robots))),
                Event::TipReady => {
                    if let Some(SeatView { tip: TipState::Ready(tip), .. }) = seat {
                        console.say_all(draft::placements(tip.orders));
                        console.say_all(narrate::tip::reasons(raid, tip));
                        console.say(tr!("Type take to use this tip."));
                    }
                }
                Event::SealInDoubt(Doubts { at_home, in_vain }) => {
                    self.question = Some(Question::SealAnyway);
                    match seat.filter(|_| !self.is_discreet(console)) {
                        Some(seat) => console.say_all(narrate::raid::doubts(seat.draft, at_home, in_vain)),
                        None => console.say(tr!("Not every robot has somewhere useful to go.")),
                    }
                }
                Event::CurtainDropped(seat) => {
                    self.end_turn_of(tr!("{name}'s draft is put away.", name = self.name(seat)), console);
                    console.say_all(is_alone.then_some(tr!("Type ready to go on.")));
                }
                Event::Sealed(seat) => {
                    self.end_turn_of(tr!("{name}'s orders are sealed.", name = self.name(seat)), console);
                    self.call_next(console);
                }
                Event::TimeUp(seat) => {
                    // What is half typed must not become the next seat's order.
                    privacy::discard_typing();
                    self.time_up = Some(console.now());
                    self.end_turn_of(tr!("Time is up. {name}'s orders are sealed.", name = self.name(seat)), console);
                    self.call_next(console);
                }
                Event::Reopened(_) if self.table.has_secrets() => self.call_next(console),
                Event::Reopened(seat) => console.say(tr!("{name}'s orders are open again.", name = self.name(seat))),
                Event::Renamed(seat) => console.say(narrate::table::renamed(&raid.agents, seat)),
                Event::HandedOver(seat) => {
                    console.say(narrate::table::handed_over(&raid.agents, seat));
                    self.call_next(console);
                }
                // Each turn of a decided game begins with the offer.
                Event::Decided => {}
                Event::PlayedOut => {
                    console.say(tr!(
                        "The computers have played the game out. {outcome}",
                        outcome = narrate::raid::outcome(raid)
                    ));
                    self.begin_turn(false, console);
                }
                Event::TurnPlayed(turn) => {
                    console.say_all(facts::turn_in_short(raid, turn));
                    console.say_all(
                        (turn == 0 && raid.agents.has_people()).then_some(tr!("Type story to hear a turn in full.")),
                    );
                    // What has been said stays to be read, so there is nothing to wait for.
                    let _ = self.command(Command::NextTurn, console);
                }
                Event::ResultsClosed | Event::NewGame => self.begin_turn(event == Event::NewGame, console),
            }
        }
    }

    fn end_turn_of(&mut self, sentence: String, console: &mut Console) {
        self.question = None;
        console.erase_secrets();
        console.say(sentence);
    }

    fn begin_turn(&mut self, is_new_game: bool, console: &mut Console) {
        let (raid, game) = (self.table.raid(), &self.table.raid().game);
        console.say_all(is_new_game.then_some(tr!("A new game begins. The last one is kept.")));
        if game.is_over() || game.turns().is_empty() {
            console.say_all(facts::standing_of_match(&self.table));
        }
        if !game.is_over() && self.table.raid().agents.has_people() {
            console.say(tr!("Turn {turn} of {turns}.", turn = game.turns().len() + 1, turns = game.board().turns()));
            let offer = |decision| tr!("{decision} Type finish to have the computers play out the rest.", decision);
            console.say_all(narrate::outlook::decision(raid).map(offer));
        }
        let has_secrets = self.table.has_secrets() && !game.is_over();
        self.call_next(console);
        if has_secrets && !std::mem::replace(&mut self.has_explained_secrecy, true) {
            self.explain_secrecy(console);
        }
    }

    fn explain_secrecy(&mut self, console: &mut Console) {
        match console.privacy {
            Privacy::Erases => console.say(tr!("Each seal erases the screen and its scrollback.")),
            Privacy::CannotErase if !console.is_typing_hidden() => {
                console.say(tr!("This terminal cannot erase, so the next person could read your orders."));
                self.offers_to_hide = true;
            }
            Privacy::CannotErase | Privacy::NotNeeded => {}
        }
    }

    fn call_next(&self, console: &mut Console) {
        let raid = self.table.raid();
        console.say_all(narrate::table::reopened(&raid.agents, &self.table.seals().reopened));
        match self.table.view(console.now()) {
            View::Curtain { seat, time_left, .. } => {
                if self.table.has_secrets() {
                    console.say(tr!("Pass the keyboard to {name}.", name = self.name(seat)));
                }
                console.say_all(
                    narrate::outlook::fate(raid, seat).filter(|_| !raid.game.is_decided()).map(|[fate, _]| fate),
                );
                console
                    .say_all(time_left.map(|left| {
                        tr!("You have {time}, from your first order or from ready.", time = seconds(left))
                    }));
            }
            View::Signal { is_given: false } if self.table.lone_reopener().is_some() => {
                console.say(tr!("Type signal to play the turn, or undo to change your orders."))
            }
            View::Signal { is_given: false } => console.say(tr!("Everyone has sealed. Type signal to play the turn.")),
            View::Over => console.say(tr!("Type scores, review, share, rematch, change, record or quit.")),
            View::Signal { is_given: true, .. } | View::Planning(_) | View::Results { .. } => {}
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
