//! A raid on the screen. It shows the table's view, and turns keys into the table's commands.

mod guide;
mod joining;
mod keys;
mod phones;
mod seats;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use self::seats::Seats;
use super::areas::Areas;
use super::board::BoardLayout;
use super::keep::{self, KeepBoard};
use super::planning::{self, Planning, Request};
use super::results::{self, Results};
use super::standings::Ending;
use crate::analysis::highlights::Highlight;
use crate::language::tr;
use crate::narrate;
use crate::pad::Pads;
use crate::play::raid::phones::{HostCommand, words};
use crate::play::raid::{Curtains, Event, News, SeatCommand, TableCommand, View};
use crate::play::{Preset, SaveOutcome};
use crate::raid::CompartmentId;
use crate::seats::Raid;
use crate::store::Fault;
use crate::ui::kit::{Canvas, Clicks, Context, Effect, Keymap, Route, Screen, Step};
use crate::ui::widgets::dialog::{Question, Reply};

#[derive(Clone, Copy)]
pub(crate) enum Action {
    /// Lifts the curtain, gives the signal, or starts the next turn or game.
    GoOn,
    Pass,
    Reopen(usize),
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
    ShowCode,
    HideCode,
    NextAddress,
    Host(HostCommand),
    ReplyToClosing(Reply),
    OfferToPlayOut,
    ReplyToOffer(Reply),
    ChangeTable,
    AskToKeepBoard,
    KeepBoard(keep::Action),
    /// The replay, from this turn.
    Watch(usize),
    WatchHighlight(Highlight),
    ToggleFigures,
    Review,
    Share,
    Leave,
}

/// What stands in front of the table.
enum Popup {
    Seats(Seats),
    PlayOut(Question),
    Code,
    Figures,
    KeepBoard(Box<KeepBoard>),
    Close(Question),
}

pub(crate) struct TableScreen {
    curtains: Curtains,
    pads: Option<Pads>,
    /// When the link that is on the screen came there.
    link_since: Duration,
    planning: Planning,
    /// The turn just played, or a past one in front of the game.
    results: Option<Results>,
    popup: Option<Popup>,
    /// A compartment on the page that a curtain shows of a large board.
    page: Option<CompartmentId>,
    /// Once the game is over.
    ending: Option<Ending>,
}

impl TableScreen {
    pub(crate) fn new(curtains: Curtains) -> Self {
        let planning = Planning::new(curtains.raid(), Duration::ZERO);
        let (pads, link_since, results, popup, page, ending) = Default::default();
        Self { curtains, pads, link_since, planning, results, popup, page, ending }
    }

    fn raid(&self) -> &Raid {
        self.curtains.raid()
    }

    fn is_looking_back(&self, now: Duration) -> bool {
        self.results.is_some() && !matches!(self.curtains.view(now), View::Results { .. })
    }

    /// Whether a box or a past turn is in front of the game.
    fn is_aside(&self, now: Duration) -> bool {
        let has_box = self.curtains.planner(now).is_some_and(|seat| self.planning.free_cursor(seat).is_none());
        has_box || self.popup.is_some() || self.is_looking_back(now)
    }

    /// The time left to the agent who is planning here, or else to the phones.
    fn time_left(&self, now: Duration) -> Option<Duration> {
        self.curtains.planner(now).map_or_else(|| self.curtains.time_left_on_phones(now), |seat| seat.time_left)
    }

    /// A refusal needs no words here or in `run`, since the screen shows what can be done.
    fn plan(&mut self, command: SeatCommand, cx: &Context) {
        let _ = self.curtains.plan(command, cx.now);
    }

    fn run(&mut self, command: TableCommand, cx: &Context) {
        let _ = self.curtains.run(command, cx.now);
    }

    fn go_on(&mut self, cx: &mut Context) {
        match self.curtains.view(cx.now) {
            View::Gathering => _ = self.curtains.host(HostCommand::Begin, cx.now),
            View::Curtain { .. } | View::Planning(_) | View::Waiting => self.plan(SeatCommand::Open, cx),
            View::Signal { .. } => self.run(TableCommand::Signal, cx),
            View::Results { .. } => self.run(TableCommand::NextTurn, cx),
            View::Over if self.curtains.public().is_guided => self.set_up_next_game(cx),
            View::Over => self.run(TableCommand::Rematch, cx),
        }
    }

    fn set_up_next_game(&self, cx: &mut Context) {
        cx.effects.extend(self.curtains.next_preset().map(|it| Effect::Open(Route::Setup(Preset::Raid(it.into())))));
    }

    /// Catches up with all that has happened at the table.
    fn follow(&mut self, cx: &mut Context) {
        for event in self.curtains.take_events() {
            match event {
                Event::Moved(_, robots) => self.planning.fly(robots, cx),
                Event::TipReady(_) | Event::SealInDoubt(_) => {}
                Event::TurnPlayed(turn) => {
                    let (raid, watch) = (self.curtains.raid(), results::Action::WatchTurn);
                    self.results.insert(Results::new(raid, turn)).update(watch, raid, cx);
                    self.popup = None;
                }
                Event::Claimed(seat) => self.announce(narrate::table::claimed(&self.raid().agents, seat)),
                Event::Renamed(seat) => self.announce(narrate::table::renamed(&self.raid().agents, seat)),
                Event::HandedOver(seat) => self.announce(narrate::table::handed_over(&self.raid().agents, seat)),
                Event::Phones(news) => self.follow_phones(news, cx),
                // A box would wait for the keyboard. The card makes the offer, and so does the senior agent's pad.
                Event::Decided if self.curtains.public().has_phones() => {}
                Event::Decided => self.popup = Some(Popup::PlayOut(Question { agrees: self.raid().game.is_settled() })),
                // Nothing of what one seat did on the screen outlasts its turn.
                Event::Opened(_)
                | Event::PutAway(_)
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
    }

    fn announce(&mut self, news: String) {
        if let Some(Popup::Seats(seats)) = &mut self.popup {
            seats.announce(news);
        }
    }

    fn repair(&mut self, action: seats::Action, cx: &mut Context) {
        let Some(Popup::Seats(seats)) = &mut self.popup else { return };
        let outcome = match seats.update(action, &self.curtains.public()) {
            Some(seats::Request::Command(command)) => self.curtains.run(command, cx.now),
            Some(seats::Request::Reopen(seat)) => self.curtains.reopen(seat, cx.now),
            Some(seats::Request::Host(command)) => self.curtains.host(command, cx.now),
            Some(seats::Request::ShowCode) => return self.show_code(cx),
            Some(seats::Request::Close) => return self.popup = None,
            None => return,
        };
        outcome.unwrap_or_else(|refusal| seats.object(refusal));
    }

    /// A lone person has no curtain to open a box from, so theirs is dropped for it.
    fn open(&mut self, popup: Popup, cx: &mut Context) {
        self.plan(SeatCommand::PutAway, cx);
        self.follow(cx);
        self.popup = Some(popup);
    }

    fn update_planning(&mut self, action: planning::Action, cx: &mut Context) {
        let Some(seat) = self.curtains.planner(cx.now) else { return };
        match self.planning.update(action, self.curtains.raid(), seat, cx) {
            Some(Request::Command(command)) => self.plan(command, cx),
            Some(Request::LookBack) => self.look_at(Step::Last),
            Some(Request::StepAway) if self.curtains.public().has_secrets() => self.plan(SeatCommand::PutAway, cx),
            Some(Request::StepAway) => self.leave(cx),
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
        self.curtains.keep_results();
        (cx.area, _) = self.table_and_guide(cx.area);
        match action {
            Action::GoOn => self.go_on(cx),
            Action::Pass => _ = self.curtains.pass(cx.now),
            Action::Reopen(seat) => _ = self.curtains.reopen(seat, cx.now),
            Action::Plan(action) => self.update_planning(action, cx),
            Action::Results(action) => {
                self.results.iter_mut().for_each(|results| results.update(action, self.curtains.raid(), cx))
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
            Action::ShowCode => self.show_code(cx),
            Action::NextAddress => self.pads.iter_mut().for_each(|pads| pads.try_next_address(&self.curtains)),
            Action::Host(command) => _ = self.curtains.host(command, cx.now),
            Action::ReplyToClosing(Reply::Consider(agrees)) => self.popup = Some(Popup::Close(Question { agrees })),
            Action::ReplyToClosing(Reply::Answer(true)) => cx.ask(Effect::Close),
            Action::HideCode | Action::ReplyToClosing(Reply::Answer(false) | Reply::Cancel) => self.popup = None,
            Action::OfferToPlayOut => self.open(Popup::PlayOut(Question { agrees: true }), cx),
            Action::ReplyToOffer(Reply::Consider(agrees)) => self.popup = Some(Popup::PlayOut(Question { agrees })),
            Action::ReplyToOffer(Reply::Answer(true)) => {
                self.popup = None;
                self.run(TableCommand::PlayOut, cx);
            }
            Action::ReplyToOffer(Reply::Answer(false) | Reply::Cancel) => self.popup = None,
            Action::ChangeTable => self.set_up_next_game(cx),
            Action::AskToKeepBoard => {
                let keep = KeepBoard::new(self.raid().game.board(), self.curtains.folders());
                self.popup = Some(Popup::KeepBoard(keep.into()));
            }
            Action::KeepBoard(action) => {
                self.popup
                    .take_if(|popup| if let Popup::KeepBoard(keep) = popup { keep.update(action) } else { false });
            }
            Action::Watch(turn) => cx.ask(Effect::Open(Route::RaidTurn(self.curtains.played(), turn))),
            Action::WatchHighlight(it) => self.results = Some(Results::glimpse(self.raid(), it.turn, it.id, cx)),
            Action::ToggleFigures => self.popup = self.popup.is_none().then_some(Popup::Figures),
            Action::Share => cx.ask(Effect::Share(self.curtains.played())),
            Action::Review => cx.ask(Effect::Open(Route::RaidReview(self.curtains.played()))),
            Action::Leave => self.leave(cx),
        }
        self.follow(cx);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, now: Duration) -> Clicks<Action> {
        self.draw_view(canvas, area, now)
    }

    fn tick(&mut self, cx: &mut Context) {
        (cx.area, _) = self.table_and_guide(cx.area);
        self.follow(cx);
        if self.popup.is_none() {
            self.curtains.show(cx.now);
            self.follow(cx);
        }
        let raid = self.curtains.raid();
        self.ending = raid.game.is_over().then(|| self.ending.take().unwrap_or_else(|| Ending::of(raid)));
        if let Some(seat) = self.curtains.planner(cx.now) {
            self.planning.tick(self.curtains.raid(), seat, cx.area);
        }
        if self.results.as_mut().is_some_and(|results| results.tick(cx.now)) {
            self.curtains.results_shown(cx.now);
        }
        self.results.take_if(|results| results.is_spent());
        if !self.results.as_ref().is_some_and(Results::is_showing) {
            self.curtains.note_revealed();
        }
        self.pads.iter_mut().for_each(|pads| pads.publish(&self.curtains, cx.now));
    }

    fn tick_table(&mut self, now: Duration, is_in_front: bool) {
        self.curtains.note_busy(!is_in_front);
        self.pads.iter_mut().for_each(|pads| pads.serve(&mut self.curtains, now));
        self.curtains.tick(now);
        // In front, the screen has its say first.
        self.pads.iter_mut().filter(|_| !is_in_front).for_each(|pads| pads.publish(&self.curtains, now));
    }

    fn next_tick(&self, now: Duration) -> Option<Duration> {
        let motion =
            self.results.as_ref().map_or_else(|| self.planning.next_tick(now), |results| results.next_tick(now));
        let next_second = self.time_left(now).map(|left| match left.subsec_nanos() {
            0 => now + Duration::from_secs(1),
            nanos => now + Duration::from_nanos(nanos.into()),
        });
        motion.into_iter().chain(next_second).chain(self.link_is_overdue_at(now).filter(|&time| time > now)).min()
    }

    fn pause(&mut self, now: Duration) {
        self.curtains.keep_results();
        if let Some(results) = &mut self.results {
            results.pause(now);
        }
    }

    fn curtains(&mut self) -> Option<&mut Curtains> {
        Some(&mut self.curtains)
    }

    fn notice(&self) -> Option<String> {
        let (table, agents) = (self.curtains.public(), &self.raid().agents);
        let claim = table.claim().and_then(|claim| words::news(agents, News::Asks(claim)));
        // A lone person sees no card that could say so.
        let late = || narrate::table::late(agents, &table.late).filter(|_| !table.has_secrets());
        claim.map(|claim| tr!("{claim} Let it in? y / n", claim)).or_else(|| self.curtains.notice()).or_else(late)
    }

    fn running_clock(&self, now: Duration) -> Option<(&str, Duration)> {
        let seat = self.curtains.planner(now)?;
        Some((self.raid().agents[seat.seat].name.shown(), seat.time_left?))
    }

    fn save(&mut self, now: Duration) -> Result<(), Fault> {
        self.curtains.save(now)
    }

    fn close(&mut self, now: Duration) -> Vec<SaveOutcome> {
        self.curtains.close(now)
    }
}
