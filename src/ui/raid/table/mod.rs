//! A raid on the screen. It shows the table's view, and turns keys into the table's commands.

mod keys;
pub(super) mod seats;
mod situation;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use self::seats::Seats;
pub(super) use self::situation::Situation;
use super::areas::Areas;
use super::board::BoardLayout;
use super::planning::{self, Planning, Request};
use super::results::{self, Results};
use crate::narrate;
use crate::play::raid::{Command, Event, Table, View};
use crate::play::{Preset, SaveOutcome};
use crate::raid::{CompartmentId, Raid};
use crate::store::Fault;
use crate::ui::kit::{Canvas, Clicks, Context, Effect, Keymap, Route, Screen, Step};
use crate::ui::widgets::dialog::{Question, Reply};
use crate::winning_chances::WinningChances;

/// How long a summary stays when only computers play.
const SUMMARY_PAUSE: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Command(Command),
    Plan(planning::Action),
    Results(results::Action),
    LookBack,
    LookAtTurn(Step),
    StopLookingBack,
    /// To the page of the board that has this compartment.
    TurnPage(CompartmentId),
    NextPage,
    OpenSeats,
    Seats(seats::Action),
    OfferToPlayOut,
    ReplyToOffer(Reply),
    ChangeTable,
    /// The replay, from this turn.
    Watch(usize),
    Review,
    Share,
    Leave,
}

/// What stands in front of the table.
enum Popup {
    Seats(Seats),
    PlayOut(Question),
}

pub(crate) struct TableScreen {
    table: Table,
    planning: Planning,
    /// The turn just played, or a past one in front of the game.
    results: Option<Results>,
    popup: Option<Popup>,
    /// A compartment on the page that a curtain shows of a large board.
    page: Option<CompartmentId>,
    /// When a summary that nobody has touched gives way.
    summary_ends: Option<Duration>,
    /// Once the game is over.
    chances: Option<WinningChances>,
}

impl TableScreen {
    pub(crate) fn new(table: Table) -> Self {
        Self {
            planning: Planning::new(table.raid(), Duration::ZERO),
            table,
            results: None,
            popup: None,
            page: None,
            summary_ends: None,
            chances: None,
        }
    }

    pub(super) fn raid(&self) -> &Raid {
        self.table.raid()
    }

    fn is_looking_back(&self, now: Duration) -> bool {
        self.results.is_some() && !matches!(self.table.view(now), View::Results { .. })
    }

    /// The time left to the agent who is planning, if there is a clock.
    fn time_left(&self, now: Duration) -> Option<Duration> {
        Some(self.table.deadline()?.saturating_sub(now))
    }

    /// A refusal needs no words here, since the screen shows what can be done.
    fn command(&mut self, command: Command, cx: &mut Context) {
        let events = self.table.apply(command, cx.now).unwrap_or_default();
        self.follow(events, cx);
    }

    fn follow(&mut self, events: Vec<Event>, cx: &mut Context) {
        for event in events {
            match event {
                Event::Moved(robots) => self.planning.fly(robots, cx),
                Event::SealInDoubt(doubts) => self.planning.ask_to_seal(doubts),
                Event::TipReady => {}
                Event::TurnPlayed(turn) => {
                    let (raid, watch) = (self.table.raid(), results::Action::WatchTurn);
                    self.results.insert(Results::new(raid, turn)).update(watch, raid, cx);
                    self.popup = None;
                }
                Event::Renamed(seat) => self.announce(narrate::table::renamed(&self.raid().agents, seat)),
                Event::HandedOver(seat) => self.announce(narrate::table::handed_over(&self.raid().agents, seat)),
                Event::Decided => self.popup = Some(Popup::PlayOut(Question::default())),
                // Nothing of what one seat did on the screen outlasts its turn.
                Event::CurtainLifted(_)
                | Event::CurtainDropped(_)
                | Event::Sealed(_)
                | Event::TimeUp(_)
                | Event::Reopened(_)
                | Event::ResultsClosed
                | Event::PlayedOut
                | Event::NewGame => {
                    (self.planning, self.results, self.popup) = (Planning::new(self.raid(), cx.now), None, None)
                }
            }
        }
        if !self.table.has_secrets() && self.popup.is_none() && matches!(self.table.view(cx.now), View::Curtain { .. })
        {
            self.command(Command::LiftCurtain, cx);
        }
    }

    fn announce(&mut self, news: String) {
        if let Some(Popup::Seats(seats)) = &mut self.popup {
            seats.announce(news);
        }
    }

    fn repair(&mut self, action: seats::Action, cx: &mut Context) {
        let Some(Popup::Seats(seats)) = &mut self.popup else { return };
        let outcome = match seats.update(action, &self.table) {
            Some(seats::Request::Command(command)) => self.table.apply(command, cx.now),
            Some(seats::Request::Rename(seat, name)) => self.table.rename(seat, name, cx.now),
            Some(seats::Request::Close) => return self.popup = None,
            None => return,
        };
        match outcome {
            Ok(events) => self.follow(events, cx),
            Err(refusal) => seats.object(refusal),
        }
    }

    /// A lone person has no curtain to open a box from, so theirs is dropped for it.
    fn open(&mut self, popup: Popup, cx: &Context) {
        let _ = self.table.apply(Command::DropCurtain, cx.now);
        self.popup = Some(popup);
    }

    fn plan(&mut self, action: planning::Action, cx: &mut Context) {
        let View::Planning(seat) = self.table.view(cx.now) else { return };
        match self.planning.update(action, self.table.raid(), seat, cx) {
            Some(Request::Command(command)) => self.command(command, cx),
            Some(Request::LookBack) => self.look_at(Step::Last),
            Some(Request::StepAway) if self.table.has_secrets() => self.command(Command::DropCurtain, cx),
            Some(Request::StepAway) => cx.ask(Effect::Close),
            None => {}
        }
    }

    fn look_at(&mut self, step: Step) {
        let (shown, played) = (self.results.as_ref().map(Results::turn), self.raid().game.turns().len());
        let turn = step.along(shown.unwrap_or(0), played);
        if turn < played && Some(turn) != shown {
            self.results = Some(Results::new(self.raid(), turn));
        }
    }
}

impl Screen for TableScreen {
    type Action = Action;

    fn keys(&self, now: Duration) -> Keymap<Action> {
        self.keymap(now)
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        self.summary_ends = None;
        match action {
            Action::Command(command) => self.command(command, cx),
            Action::Plan(action) => self.plan(action, cx),
            Action::Results(action) => {
                self.results.iter_mut().for_each(|results| results.update(action, self.table.raid(), cx))
            }
            Action::LookBack => self.look_at(Step::Last),
            Action::LookAtTurn(step) => self.look_at(step),
            Action::StopLookingBack => self.results = None,
            Action::TurnPage(id) => self.page = Some(id),
            Action::NextPage => {
                let board = self.raid().game.board();
                let layout = BoardLayout::new(board, Areas::of_screen(self.raid(), cx.area).board);
                let page = self.page.map_or(0, |id| layout.page_of(id));
                self.page = board.compartments().iter().map(|it| it.id).find(|&id| layout.page_of(id) > page);
            }
            Action::OpenSeats => self.open(Popup::Seats(Seats::default()), cx),
            Action::Seats(action) => self.repair(action, cx),
            Action::OfferToPlayOut => self.open(Popup::PlayOut(Question { agrees: true }), cx),
            Action::ReplyToOffer(Reply::Consider(agrees)) => self.popup = Some(Popup::PlayOut(Question { agrees })),
            Action::ReplyToOffer(Reply::Answer(true)) => {
                self.popup = None;
                self.command(Command::PlayOut, cx);
            }
            Action::ReplyToOffer(Reply::Answer(false) | Reply::Cancel) => self.popup = None,
            Action::ChangeTable => cx
                .effects
                .extend(self.table.next_preset().map(|it| Effect::Open(Route::Setup(Preset::Raid(it.into()))))),
            Action::Watch(turn) => cx.ask(Effect::Open(Route::RaidTurn(self.raid().clone().into(), turn))),
            Action::Share => cx.ask(Effect::share(self.table.to_share())),
            Action::Review => cx.ask(Effect::Open(Route::RaidReview(self.raid().clone().into()))),
            Action::Leave => cx.ask(Effect::Close),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, now: Duration) -> Clicks<Action> {
        self.draw_view(canvas, area, now)
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.summary_ends.take_if(|time| cx.now >= *time).is_some() {
            self.command(Command::NextTurn, cx);
        }
        let events = self.table.tick(cx.now);
        self.follow(events, cx);
        let game = &self.table.raid().game;
        self.chances = game.is_over().then(|| self.chances.take().unwrap_or_else(|| WinningChances::of_raid(game)));
        if let View::Planning(seat) = self.table.view(cx.now) {
            self.planning.tick(self.table.raid(), seat, cx.area);
        }
        let has_been_shown = self.results.as_mut().is_some_and(|results| results.tick(cx.now));
        if has_been_shown && !self.raid().agents.has_people() && !self.is_looking_back(cx.now) {
            self.summary_ends = Some(cx.now + SUMMARY_PAUSE);
        }
    }

    fn next_tick(&self, now: Duration) -> Option<Duration> {
        let motion =
            self.results.as_ref().map_or_else(|| self.planning.next_tick(now), |results| results.next_tick(now));
        let next_second = self.time_left(now).map(|left| match left.subsec_nanos() {
            0 => now + Duration::from_secs(1),
            nanos => now + Duration::from_nanos(nanos.into()),
        });
        [motion, next_second, self.summary_ends].into_iter().flatten().min()
    }

    fn pause(&mut self, now: Duration) {
        self.summary_ends = None;
        if let Some(results) = &mut self.results {
            results.pause(now);
        }
    }

    fn notice(&self) -> Option<String> {
        self.table.notice()
    }

    fn running_clock(&self, now: Duration) -> Option<(&str, Duration)> {
        let View::Planning(seat) = self.table.view(now) else { return None };
        Some((self.raid().agents.name(seat.seat), seat.time_left?))
    }

    fn save(&mut self, now: Duration) -> Result<(), Fault> {
        self.table.save(now)
    }

    fn close(&mut self, now: Duration) -> Vec<SaveOutcome> {
        self.table.close(now)
    }
}
