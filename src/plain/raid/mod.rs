//! A raid as lines of text.

mod draft;
mod facts;
mod guide;
mod news;
pub(super) mod replay;
mod request;
mod setup;

use std::time::Duration;

use self::facts::Topic;
pub(super) use self::facts::subject;
use self::request::Request;
pub(super) use self::setup::SetupConversation;
use super::console::Console;
use super::conversation::{Answer, Conversation, Objection, share};
use super::privacy::Privacy;
use crate::games::GameKind;
use crate::language::tr;
use crate::narrate;
use crate::play::raid::{Curtains, Edit, NewRaid, Refusal, SeatCommand, SeatView, TableCommand, View};
use crate::play::{Preset, Route, SaveOutcome};
use crate::store::Folders;
use crate::text::seconds;

/// A running clock speaks up once, with this much left.
const WARNING: Duration = Duration::from_secs(10);

pub(super) struct RaidConversation {
    curtains: Curtains,
    folders: Folders,
    /// A request whose answer would stay on the screen, while it is asked whether to say it all the same.
    unsaid: Option<Request>,
    is_warning_due: bool,
    has_explained_secrecy: bool,
    /// The offer to hide what is typed. Play can go on, but it is made at every prompt until it is answered.
    offers_to_hide: bool,
    /// What the guide said last, which it does not repeat.
    last_advice: Vec<String>,
}

impl RaidConversation {
    pub(super) fn new(curtains: Curtains, folders: &Folders) -> Self {
        Self {
            curtains,
            folders: folders.clone(),
            unsaid: None,
            is_warning_due: false,
            has_explained_secrecy: false,
            offers_to_hide: false,
            last_advice: Vec::new(),
        }
    }

    fn name(&self, seat: usize) -> &str {
        self.curtains.raid().agents.name(seat)
    }

    /// Whether orders must be left unsaid, since they could not be erased.
    fn is_discreet(&self, console: &Console) -> bool {
        console.is_typing_hidden() && console.privacy != Privacy::Erases
    }

    fn is_asked_to_seal(&self, now: Duration) -> bool {
        self.curtains.planner(now).is_some_and(|seat| seat.doubts.is_some())
    }

    /// Why an order has come too late. It must not then wait on the screen for the others to read.
    fn lateness(&self, request: &Result<Request, Objection>, now: Duration) -> Option<Refusal> {
        let is_an_order = matches!(request, Ok(Request::Plan(SeatCommand::Edit(Edit::Send(..)))));
        match self.curtains.view(now) {
            // A line that makes no sense may be a slip in typing one.
            View::Curtain { is_held: true, .. } if is_an_order || request.is_err() => Some(Refusal::CurtainHeld),
            View::Signal { .. } if is_an_order => Some(Refusal::AllSealed),
            View::Curtain { .. } | View::Planning(_) | View::Signal { .. } | View::Results { .. } | View::Over => None,
        }
    }

    fn grant(&mut self, request: Request, console: &mut Console) -> Answer {
        let (now, unsaid) = (console.now(), self.unsaid.take());
        match request {
            Request::Plan(command) => {
                self.curtains.plan(command, now).map_err(|refusal| self.explain(refusal, console))?;
                console.say_all((command == SeatCommand::Open).then(|| tr!("Go ahead.")));
            }
            Request::Run(command) => self.curtains.run(command, now).map_err(|it| self.explain(it, console))?,
            Request::Reopen(seat) => self.curtains.reopen(seat, now).map_err(|it| self.explain(it, console))?,
            Request::Orders => {
                let seat = self.curtains.look(now).map_err(|refusal| self.explain(refusal, console))?;
                console.say_all(draft::whole(&self.curtains.raid().game, seat));
            }
            Request::Answer(agrees) => return self.take_answer(agrees, unsaid, console),
            Request::HideTyping(is_hidden) => {
                let outcome = console.hide_typing(is_hidden)?;
                console.say(outcome);
                self.offers_to_hide = false;
            }
            Request::Tell(topic) => {
                console.say_all(facts::tell(topic, self.curtains.raid())?);
                if topic == Topic::Scores {
                    console.say_all(facts::standing_of_match(&self.curtains.public()));
                }
            }
            Request::Seats => console.say_all(facts::seats(&self.curtains.public())),
            Request::Share => console.say(share(&self.curtains.played(), &self.folders)?),
            Request::Replay => return Ok(Some(Route::Replay(self.curtains.played()))),
            Request::SetUpNextGame => {
                let preset = self.curtains.next_preset().map_err(|refusal| refusal.to_string())?;
                return Ok(Some(Route::Setup(Preset::Raid(preset.into()))));
            }
        }
        Ok(None)
    }

    /// A yes or a no is for the question that the prompt asks.
    fn take_answer(&mut self, agrees: bool, unsaid: Option<Request>, console: &mut Console) -> Answer {
        let request = match (unsaid, agrees) {
            (Some(request), true) => request,
            (Some(_), false) => return Ok(None),
            (None, true) if self.is_asked_to_seal(console.now()) => Request::Plan(SeatCommand::SealAnyway),
            (None, false) if self.is_asked_to_seal(console.now()) => Request::Plan(SeatCommand::KeepPlanning),
            (None, _) if !std::mem::take(&mut self.offers_to_hide) => return Err(tr!("No question is open.").into()),
            (None, true) => Request::HideTyping(true),
            (None, false) => {
                console.say(tr!("Orders will stay on the screen. Type hide to change that."));
                return Ok(None);
            }
        };
        self.grant(request, console)
    }

    fn explain(&self, refusal: Refusal, console: &Console) -> Objection {
        match (refusal, self.curtains.view(console.now())) {
            (Refusal::OffBoard(_), _) if self.is_discreet(console) => {
                tr!("This board has no such compartment.").to_owned()
            }
            (Refusal::WhoseOrders, _) => tr!("{refusal} Type reopen and a name.", refusal),
            (Refusal::AllSealed, _) => tr!("{refusal} Type signal.", refusal),
            (Refusal::TaskLeft, _) => format!("{refusal} {}", self.last_advice.last().map_or("", String::as_str)),
            (Refusal::CurtainHeld, View::Curtain { seat, .. }) => {
                tr!(
                    "That came after the time was up, and counts for nobody. {name}, type ready.",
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
        if table.is_guided {
            console.say(tr!("You are {name}.", name = self.name(0)));
            console.say_all(facts::tell(Topic::Board, raid).unwrap_or_default());
        } else if raid.game.is_over() {
            console.say(narrate::raid::outcome(raid));
        } else if raid.agents.has_people() {
            console.say(tr!("A complete set is {recipe}.", recipe = narrate::raid::recipe(raid.game.board())));
            console.say(tr!("The most sets win. Send robots like this: THOR1 MK1 {example}. Then type seal. Type board, rules or help to hear more.", example = request::example(raid)));
        }
        self.begin_turn(table.can_play_out(), console);
    }

    fn prompt(&self, now: Duration) -> String {
        match self.curtains.view(now) {
            _ if self.unsaid.is_some() => tr!("The answer would stay on the screen. Say it, yes or no?").to_owned(),
            View::Planning(SeatView { seat, doubts: Some(_), time_left: Some(left), .. }) => {
                tr!("{name}, {time} left. Seal anyway, yes or no?", name = self.name(seat), time = seconds(left))
            }
            View::Planning(SeatView { seat, doubts: Some(_), .. }) => {
                tr!("{name}, seal anyway, yes or no?", name = self.name(seat))
            }
            View::Curtain { seat, .. } | View::Planning(SeatView { seat, .. }) if self.offers_to_hide => {
                tr!("{name} to plan. Hide what is typed, yes or no?", name = self.name(seat))
            }
            View::Planning(SeatView { seat, time_left: Some(left), .. }) => {
                tr!("{name} to plan, {time} left:", name = self.name(seat), time = seconds(left))
            }
            View::Curtain { seat, .. } | View::Planning(SeatView { seat, .. }) => {
                tr!("{name} to plan:", name = self.name(seat))
            }
            View::Signal { .. } | View::Results { .. } => tr!("Anyone to signal:").to_owned(),
            View::Over => tr!("Game over:").to_owned(),
        }
    }

    fn answer(&mut self, line: &str, words: &[&str], console: &mut Console) -> Answer {
        let is_discreet = self.is_discreet(console) && self.is_private(console.now());
        let request = request::parse(line, words, &self.curtains.public());
        if let Some(refusal) = self.lateness(&request, console.now()) {
            if self.curtains.public().has_secrets() {
                console.note_secret();
            }
            console.erase_secrets();
            return Err(self.explain(refusal, console));
        }
        let request = request.map_err(|objection| match is_discreet {
            _ if self.unsaid.is_some() || self.is_asked_to_seal(console.now()) => tr!("Answer yes or no.").to_owned(),
            // The precise reason would quote the line.
            true => tr!("That is not a command, nor robots and a compartment.").to_owned(),
            false => objection,
        })?;
        let tells_orders = matches!(
            request,
            Request::Orders | Request::Plan(SeatCommand::AskForTip) | Request::Tell(Topic::Compartment(_))
        );
        if is_discreet && tells_orders {
            self.unsaid = Some(request);
            return Ok(None);
        }
        self.grant(request, console)
    }

    fn help(&self) -> Vec<String> {
        request::help(&self.curtains.public())
    }

    fn subject(&self) -> Option<(GameKind, Option<String>)> {
        Some(subject(self.curtains.raid()))
    }

    fn is_private(&self, now: Duration) -> bool {
        self.curtains.public().has_secrets()
            && matches!(self.curtains.view(now), View::Curtain { .. } | View::Planning(_))
    }

    fn tick(&mut self, console: &mut Console) -> bool {
        // The prompt that follows says the time.
        self.is_warning_due &= self.deadline().is_some_and(|warning| console.now() < warning);
        // A command's own events are told first, while the game still stands as they left it.
        let (mut events, is_guided) = (self.curtains.take_events(), self.curtains.public().is_guided);
        if events.is_empty() {
            self.curtains.tick(console.now());
            if is_guided {
                self.curtains.show(console.now());
            }
            events = self.curtains.take_events();
        }
        self.tell(&events, console);
        if events.is_empty() && is_guided {
            let advice = guide::advice(&self.curtains, console.now());
            if advice != self.last_advice {
                console.say_all(&advice);
                self.last_advice = advice;
            }
        }
        !events.is_empty()
    }

    fn deadline(&self) -> Option<Duration> {
        let deadline = self.curtains.deadline()?;
        Some(if self.is_warning_due { deadline.saturating_sub(WARNING) } else { deadline })
    }

    fn notice(&self) -> Option<String> {
        self.curtains.notice()
    }

    fn play_next(&mut self, game: Box<NewRaid>, console: &Console) {
        let _ = self.curtains.run(TableCommand::NextGame(game), console.now());
    }

    fn close(&mut self, now: Duration) -> Vec<SaveOutcome> {
        self.curtains.close(now)
    }
}
