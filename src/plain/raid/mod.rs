//! A raid as lines of text.

mod draft;
mod facts;
mod guide;
mod news;
mod phones;
pub(super) mod replay;
mod request;
mod setup;

use std::borrow::Cow;
use std::time::Duration;

use self::facts::Topic;
pub(super) use self::facts::subject;
use self::request::Request;
pub(super) use self::setup::SetupConversation;
use super::console::Console;
use super::conversation::{Answer, Conversation, Objection, share};
use super::editor::Secrecy;
use crate::games::GameKind;
use crate::language::tr;
use crate::narrate;
use crate::pad::Pads;
use crate::play::raid::phones::Claim;
use crate::play::raid::{Curtains, Event, NewRaid, Refusal, SeatCommand, SeatView, TableCommand, View};
use crate::play::{Preset, Route, SaveOutcome};
use crate::store::boards;
use crate::text::seconds;

pub(super) struct RaidConversation {
    curtains: Curtains,
    pads: Option<Pads>,
    /// The claim that the keyboard has been asked about.
    claim_said: Option<Claim>,
    /// When the clock of whoever plans here speaks up.
    warning: Option<Duration>,
    has_explained_secrecy: bool,
    /// What the guide said last, which it does not repeat.
    last_advice: Vec<String>,
}

impl RaidConversation {
    pub(super) fn new(curtains: Curtains) -> Self {
        Self {
            curtains,
            pads: None,
            claim_said: None,
            warning: None,
            has_explained_secrecy: false,
            last_advice: Vec::new(),
        }
    }

    fn name(&self, seat: usize) -> Cow<'_, str> {
        self.curtains.raid().agents.name(seat)
    }

    fn is_asked_to_seal(&self, now: Duration) -> bool {
        self.curtains.planner(now).is_some_and(|seat| seat.doubts.is_some())
    }

    /// Why a line that makes no sense cannot be used. The next person, or a neighbour, must not be told what it was.
    fn object(&self, objection: Objection, words: &[&str], console: &Console) -> Objection {
        let may_be_an_order = words[0].contains(|c: char| c.is_ascii_digit());
        match self.curtains.view(console.now()) {
            View::Curtain { is_held: true, .. } => self.explain(Refusal::CurtainHeld, console),
            View::Signal { .. } if may_be_an_order => self.explain(Refusal::AllSealed, console),
            _ if self.is_asked_to_seal(console.now()) => tr!("Answer yes or no.").to_owned(),
            _ if console.is_typing_hidden() => tr!("That is not a command, nor robots and a compartment.").to_owned(),
            View::Gathering
            | View::Waiting
            | View::Curtain { .. }
            | View::Planning(_)
            | View::Signal { .. }
            | View::Results { .. }
            | View::Over => objection,
        }
    }

    fn grant(&mut self, request: Request, console: &mut Console) -> Answer {
        let now = console.now();
        match request {
            Request::Plan(command) => {
                self.curtains.plan(command, now).map_err(|refusal| self.explain(refusal, console))?;
                console.say_all((command == SeatCommand::Open).then(|| tr!("Go ahead.")));
            }
            Request::Run(command) => self.curtains.run(command, now).map_err(|it| self.explain(it, console))?,
            Request::Reopen(seat) => self.curtains.reopen(seat, now).map_err(|it| self.explain(it, console))?,
            Request::Host(command) => self.curtains.host(command, now).map_err(|it| self.explain(it, console))?,
            Request::Phones(request) => self.grant_to_phones(request, console)?,
            Request::Orders => {
                let seat = self.curtains.look(now).map_err(|refusal| self.explain(refusal, console))?;
                console.confide(draft::whole(&self.curtains.raid().game, seat));
            }
            Request::Answer(_) if !self.is_asked_to_seal(now) => return Err(tr!("No question is open.").into()),
            Request::Answer(true) => return self.grant(Request::Plan(SeatCommand::SealAnyway), console),
            Request::Answer(false) => return self.grant(Request::Plan(SeatCommand::KeepPlanning), console),
            // It may be the end of an order that the clock cut short.
            Request::Tell(Topic::Compartment(_)) if self.secrecy() == Secrecy::Late => {
                return Err(Refusal::TooLate.to_string());
            }
            // To ask about a compartment is to show an interest in it.
            Request::Tell(topic @ Topic::Compartment(_)) => console.confide(facts::tell(topic, self.curtains.raid())?),
            Request::Tell(topic) => {
                console.say_all(facts::tell(topic, self.curtains.raid())?);
                if topic == Topic::Scores {
                    console.say_all(facts::standing_of_match(&self.curtains.public()));
                }
            }
            Request::Seats => console.say_all(facts::seats(&self.curtains.public())),
            Request::Share => console.say(share(&self.curtains.played(), self.curtains.folders())?),
            Request::KeepBoard(name) => {
                console.say(boards::where_kept(&boards::keep(
                    self.curtains.raid().game.board(),
                    &name,
                    self.curtains.folders(),
                )?));
            }
            Request::Replay => return Ok(Some(Route::Replay(self.curtains.played()))),
            Request::SetUpNextGame => {
                let preset = self.curtains.next_preset().map_err(|refusal| refusal.to_string())?;
                return Ok(Some(Route::Setup(Preset::Raid(preset.into()))));
            }
        }
        Ok(None)
    }

    fn explain(&self, refusal: Refusal, console: &Console) -> Objection {
        match (refusal, self.curtains.view(console.now())) {
            (Refusal::OffBoard(_), _) if console.is_typing_hidden() => {
                tr!("This board has no such compartment.").to_owned()
            }
            (Refusal::WhoseOrders, _) => tr!("{refusal} Type reopen and a name.", refusal),
            (Refusal::AllSealed, _) => tr!("{refusal} Type signal.", refusal),
            (Refusal::Gathering, _) => format!("{refusal} {}", self.state_of_gathering()),
            (Refusal::TurnIsPlayed, _) if self.pads.is_some() => tr!("{refusal} Type next.", refusal),
            (Refusal::NotAllSealed, View::Waiting) => {
                tr!(
                    "Waiting for {names}.",
                    names = self.curtains.raid().agents.names(self.curtains.public().unsealed())
                )
            }
            (Refusal::TaskLeft, _) => format!("{refusal} {}", self.last_advice.last().map_or("", String::as_str)),
            (Refusal::CurtainHeld, View::Curtain { seat, .. }) => {
                tr!(
                    "That came after the time was up, and counts for nobody. {name}, type ready.",
                    name = self.name(seat)
                )
            }
            (Refusal::NotBegun, View::Curtain { seat, .. }) => {
                tr!(
                    "That would seal for {name}, who has not begun. {name}, give an order or type ready.",
                    name = self.name(seat)
                )
            }
            (Refusal::NotAllSealed, View::Curtain { seat, .. } | View::Planning(SeatView { seat, .. })) => {
                tr!("{name} has not sealed yet.", name = self.name(seat))
            }
            _ => refusal.to_string(),
        }
    }
}

impl Conversation for RaidConversation {
    fn greet(&mut self, console: &mut Console) {
        let (table, raid) = (self.curtains.public(), self.curtains.raid());
        console.say(facts::introduction(raid));
        console.say_all(narrate::table::new_board(raid));
        if self.curtains.view(console.now()) == View::Gathering {
            console.say(tr!("A complete set is {recipe}.", recipe = narrate::raid::recipe(raid.game.board())));
        } else if table.is_guided {
            console.say(tr!("You are {name}.", name = self.name(0)));
            console.say_all(facts::tell(Topic::Board, raid).unwrap_or_default());
        } else if raid.game.is_over() {
            console.say(narrate::raid::outcome(raid));
        } else if raid.agents.has_people() {
            console.say(tr!("A complete set is {recipe}.", recipe = narrate::raid::recipe(raid.game.board())));
            let is_under_way = !raid.game.turns().is_empty();
            console.say_all(facts::standing_of_match(&table).into_iter().filter(|_| is_under_way));
            console.say(tr!("The most sets win. Send robots like this: THOR1 MK1 {example}. Then type seal. Type board, rules or help to hear more.", example = request::example(raid)));
        }
        self.begin_turn(table.can_play_out(), console);
    }

    fn prompt(&self, now: Duration) -> String {
        match self.curtains.view(now) {
            View::Planning(SeatView { seat, doubts: Some(_), time_left: Some(left), .. }) => {
                tr!("{name}, {time} left. Seal anyway, yes or no?", name = self.name(seat), time = seconds(left))
            }
            View::Planning(SeatView { seat, doubts: Some(_), .. }) => {
                tr!("{name}, seal anyway, yes or no?", name = self.name(seat))
            }
            View::Planning(SeatView { seat, time_left: Some(left), .. }) => {
                tr!("{name} to plan, {time} left:", name = self.name(seat), time = seconds(left))
            }
            View::Curtain { seat, .. } | View::Planning(SeatView { seat, .. }) => {
                tr!("{name} to plan:", name = self.name(seat))
            }
            View::Gathering => tr!("Phones are joining:").to_owned(),
            View::Waiting => tr!("Phones are planning:").to_owned(),
            View::Results { .. } => tr!("Anyone to go on:").to_owned(),
            View::Signal { .. } => tr!("Anyone to signal:").to_owned(),
            View::Over => tr!("Game over:").to_owned(),
        }
    }

    fn answer(&mut self, line: &str, words: &[&str], console: &mut Console) -> Answer {
        let request = request::parse(line, words, &self.curtains.public());
        self.grant(request.map_err(|objection| self.object(objection, words, console))?, console)
    }

    fn help(&self) -> Vec<String> {
        request::help(&self.curtains.public())
    }

    fn subject(&self) -> Option<(GameKind, Option<String>)> {
        Some(subject(self.curtains.raid()))
    }

    fn secrecy(&self) -> Secrecy {
        match self.curtains.public().has_secrets() && !self.curtains.raid().game.is_over() {
            true if self.curtains.is_held() => Secrecy::Late,
            true => Secrecy::Secret,
            false => Secrecy::Open,
        }
    }

    fn tick(&mut self, console: &mut Console) -> bool {
        // The prompt that follows says the time.
        let is_planning = self.curtains.planner(console.now()).is_some();
        let is_warned =
            self.warning.take_if(|warning| !is_planning || console.now() >= *warning).is_some() && is_planning;
        let is_guided = self.curtains.public().is_guided;
        let events = loop {
            // A command's own events are told first, while the game still stands as they left it.
            if !self.curtains.has_events() {
                self.curtains.tick(console.now());
            }
            if is_guided && !self.curtains.has_events() {
                self.curtains.show(console.now());
            }
            let events = self.curtains.take_events();
            self.tell(&events, console);
            self.pads.iter_mut().for_each(|pads| pads.publish(&self.curtains, console.now()));
            // What phones do is no reason to end anything at the keyboard.
            if events.is_empty() || events.iter().any(|event| !matches!(event, Event::Phones(_))) {
                break events;
            }
        };
        if events.is_empty() && is_guided {
            let advice = guide::advice(&self.curtains, console.now());
            if advice != self.last_advice {
                console.say_all(&advice);
                self.last_advice = advice;
            }
        }
        is_warned || !events.is_empty()
    }

    fn attend(&mut self, now: Duration) -> bool {
        let Some(pads) = &mut self.pads else { return false };
        pads.serve(&mut self.curtains, now);
        if !self.curtains.has_events() {
            self.curtains.tick(now);
        }
        pads.publish(&self.curtains, now);
        self.curtains.has_events()
    }

    fn deadline(&self) -> Option<Duration> {
        self.warning.into_iter().chain(self.curtains.deadline()).min()
    }

    fn notice(&self) -> Option<String> {
        self.curtains.notice()
    }

    fn play_next(&mut self, game: Box<NewRaid>, console: &Console) {
        let _ = self.curtains.run(TableCommand::NextGame(game), console.now());
    }

    fn close(&mut self, now: Duration) -> Vec<SaveOutcome> {
        self.pads = None;
        self.curtains.close(now)
    }
}
