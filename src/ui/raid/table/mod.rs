//! A raid on the screen. It shows the table's view, and turns keys into the table's commands.

mod keys;
mod situation;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

pub(super) use self::situation::Situation;
use super::planning::{self, Planning, Request};
use super::results::{self, Results};
use crate::play::SaveOutcome;
use crate::play::raid::{Command, Event, Table, View};
use crate::raid::Raid;
use crate::store::{Fault, RaidSave, Save};
use crate::ui::kit::{Canvas, Clicks, Context, Cut, Effect, Keymap, Route, Screen, Step};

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
    WatchReplay,
    Review,
    Leave,
}

pub(crate) struct TableScreen {
    table: Table,
    planning: Planning,
    /// The turn just played, or a past one in front of the game.
    results: Option<Results>,
    /// When a summary that nobody has touched gives way.
    summary_ends: Option<Duration>,
}

impl TableScreen {
    pub(crate) fn new(table: Table) -> Self {
        Self { planning: Planning::new(table.raid()), table, results: None, summary_ends: None }
    }

    fn raid(&self) -> &Raid {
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
                Event::SealInDoubt(at_home) => self.planning.ask_to_seal(at_home),
                Event::TipReady => {}
                Event::TurnPlayed(turn) => {
                    self.results.insert(Results::new(self.table.raid(), turn)).update(results::Action::WatchTurn, cx)
                }
                // Nothing of what one seat did on the screen outlasts its turn.
                Event::CurtainLifted(_)
                | Event::CurtainDropped(_)
                | Event::Sealed(_)
                | Event::TimeUp(_)
                | Event::Reopened(_)
                | Event::ResultsClosed
                | Event::NewGame => (self.planning, self.results) = (Planning::new(self.raid()), None),
            }
        }
        if !self.table.has_secrets() && matches!(self.table.view(cx.now), View::Curtain { .. }) {
            self.command(Command::LiftCurtain, cx);
        }
    }

    fn plan(&mut self, action: planning::Action, cx: &mut Context) {
        let View::Planning(seat) = self.table.view(cx.now) else { return };
        let mut below_header = cx.area;
        below_header.cut_top(1);
        match self.planning.update(action, self.table.raid(), seat, below_header) {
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
            Action::Results(action) => self.results.iter_mut().for_each(|results| results.update(action, cx)),
            Action::LookBack => self.look_at(Step::Last),
            Action::LookAtTurn(step) => self.look_at(step),
            Action::StopLookingBack => self.results = None,
            Action::WatchReplay => {
                cx.ask(Effect::Open(Route::replay(Save::Raid(RaidSave::new(self.raid().clone(), None, None)))))
            }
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
