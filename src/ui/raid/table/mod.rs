//! A raid in progress. The table alone holds the sealed orders, and moves the game from
//! curtain to planning for each person, then to the signal, the division and the summary.

mod keys;
mod sight;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

pub(super) use self::sight::Sight;
use super::computers::{Computers, Decisions};
use super::planning::{Planning, Request};
use super::results::Results;

use crate::chance;
use crate::raid::Raid;
use crate::store::{Plan, RaidSave, Save};
use crate::ui::kit::{Action, Canvas, Context, Cut, Effect, Keymap, Route, Screen};

/// How long a table of computers alone shows a summary.
const SUMMARY_PAUSE: Duration = Duration::from_secs(5);

enum Phase {
    Curtain(usize),
    Planning {
        planning: Planning,
        since: Duration,
    },
    /// Once given, the signal waits only for the computers.
    Signal {
        is_given: bool,
    },
    Results(Results),
    Standings,
}

pub(crate) struct Table {
    save: RaidSave,
    phase: Phase,
    /// A past turn, open in front of the phase.
    looking_back: Option<Results>,
    computers: Computers,
    seed: u64,
    /// When a table of computers alone goes on to its next turn.
    moves_on_at: Option<Duration>,
}

impl Table {
    pub(crate) fn new(save: RaidSave, now: Duration) -> Self {
        let mut table = Self {
            seed: save.seed.unwrap_or_else(chance::fresh_seed),
            save,
            phase: Phase::Signal { is_given: false },
            looking_back: None,
            computers: Computers::Idle,
            moves_on_at: None,
        };
        table.call_next(now);
        table
    }

    /// Makes the computers give these orders, turn by turn.
    pub(super) fn scripted(self, script: Vec<Decisions>) -> Self {
        Self { computers: Computers::Scripted(script.into_iter()), ..self }
    }

    fn raid(&self) -> &Raid {
        &self.save.raid
    }

    /// The only person at the table, who needs no curtains.
    fn lone_human(&self) -> Option<usize> {
        let mut humans = self.raid().agents.humans();
        humans.next().filter(|_| humans.next().is_none())
    }

    /// Whether only computers play, so that the table runs by itself.
    fn is_unattended(&self) -> bool {
        !self.raid().agents.has_people()
    }

    /// Moves on to whoever is next.
    fn call_next(&mut self, now: Duration) {
        let unsealed = self.raid().agents.humans().find(|&seat| !self.save.plans[seat].sealed);
        (self.looking_back, self.moves_on_at) = (None, None);
        self.phase = match unsealed {
            _ if self.raid().game.is_over() => Phase::Standings,
            Some(seat) if self.lone_human().is_some() => self.planning(seat, now),
            Some(seat) => Phase::Curtain(seat),
            None => Phase::Signal { is_given: self.is_unattended() },
        };
    }

    fn planning(&self, seat: usize, now: Duration) -> Phase {
        Phase::Planning {
            planning: Planning::new(self.raid(), seat, self.save.plans[seat].orders, self.seed),
            since: now,
        }
    }

    /// The plan of `seat`, with the draft and the time of a sitting in progress.
    fn plan(&self, seat: usize, now: Duration) -> Plan {
        let plan = self.save.plans[seat];
        match &self.phase {
            Phase::Planning { planning, since } if planning.seat == seat => {
                let spent = (plan.spent + now.saturating_sub(*since)).min(self.save.clock.unwrap_or_default());
                Plan { orders: planning.orders(), spent, ..plan }
            }
            _ => plan,
        }
    }

    fn time_left(&self, seat: usize, now: Duration) -> Option<Duration> {
        Some(self.save.clock?.saturating_sub(self.plan(seat, now).spent))
    }

    /// The time left to the agent who is planning, if there is a clock.
    fn running_clock(&self, now: Duration) -> Option<(usize, Duration)> {
        let Phase::Planning { planning, .. } = &self.phase else { return None };
        Some((planning.seat, self.time_left(planning.seat, now)?))
    }

    pub(super) fn seal(&mut self, seat: usize, cx: &mut Context) {
        self.save.plans[seat] = Plan { sealed: true, ..self.plan(seat, cx.now) };
        cx.ask(Effect::Save);
        self.call_next(cx.now);
    }

    /// The lone human, if they may take their sealed orders back.
    fn may_reopen(&self, now: Duration) -> Option<usize> {
        self.lone_human().filter(|&seat| self.time_left(seat, now) != Some(Duration::ZERO))
    }

    /// Plays the turn, once the signal has been given and the computers are ready.
    fn reveal(&mut self, cx: &mut Context) {
        let Some(decisions) = self.computers.take() else { return };
        let mut orders: Vec<_> = self.save.plans.iter().map(|plan| plan.orders).collect();
        for (seat, decision) in decisions {
            orders[seat] = decision;
        }
        if self.save.raid.game.play(&orders).is_ok() {
            self.save.plans.fill(Plan::default());
            cx.ask(Effect::Save);
            let mut results = Results::new(self.raid(), self.raid().game.turns().len() - 1);
            results.play_all(cx);
            self.looking_back = None;
            self.computers.attend(&self.save.raid, self.seed, &cx.workers);
            self.phase = Phase::Results(results);
        }
    }

    fn look_back(&mut self) {
        let last = self.raid().game.turns().len().checked_sub(1);
        self.looking_back = last.map(|turn| Results::new(self.raid(), turn));
    }

    fn update_looking_back(&mut self, action: Action, cx: &mut Context) -> Option<()> {
        let results = self.looking_back.as_mut()?;
        let turn = match results.update(action, cx)? {
            Action::Left => results.turn().checked_sub(1)?,
            Action::Right => results.turn() + 1,
            _ => return self.looking_back.take().map(drop),
        };
        (turn < self.raid().game.turns().len()).then(|| self.looking_back = Some(Results::new(self.raid(), turn)))
    }

    fn update_planning(&mut self, action: Action, cx: &mut Context) {
        let Phase::Planning { planning, .. } = &mut self.phase else { return };
        let (seat, before, mut area) = (planning.seat, planning.orders(), cx.area);
        area.cut_top(1);
        let request = planning.update(action, &self.save.raid, area, cx);
        let has_changed = planning.orders() != before;
        match request {
            Some(Request::Seal) => self.seal(seat, cx),
            Some(Request::LookBack) => self.look_back(),
            Some(Request::Leave) if self.lone_human().is_some() => cx.ask(Effect::Close),
            Some(Request::Leave) => {
                self.save.plans[seat] = self.plan(seat, cx.now);
                self.phase = Phase::Curtain(seat);
            }
            None if has_changed => cx.ask(Effect::Save),
            None => {}
        }
    }

    fn play_again(&self) -> Route {
        let raid = self.raid().rewound(0);
        Route::play(Save::Raid(RaidSave::new(raid, self.save.seed.map(|seed| seed.wrapping_add(1)), self.save.clock)))
    }

    fn results(&mut self) -> Option<&mut Results> {
        match &mut self.phase {
            Phase::Results(results) => Some(results),
            _ => self.looking_back.as_mut(),
        }
    }
}

impl Screen for Table {
    fn keys(&self, now: Duration) -> Keymap {
        self.keymap(now)
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        self.moves_on_at = None;
        if self.looking_back.is_some() {
            self.update_looking_back(action, cx);
            return;
        }
        match (&mut self.phase, action) {
            (Phase::Planning { .. }, _) => self.update_planning(action, cx),
            (Phase::Results(results), _) => match results.update(action, cx) {
                Some(Action::Confirm) => self.call_next(cx.now),
                Some(Action::Back) => cx.ask(Effect::Close),
                _ => {}
            },
            (&mut Phase::Curtain(seat), Action::Proceed) => self.phase = self.planning(seat, cx.now),
            (Phase::Signal { is_given }, Action::Proceed) => *is_given = true,
            (Phase::Signal { .. }, Action::Back) => match self.may_reopen(cx.now) {
                Some(seat) => {
                    self.save.plans[seat].sealed = false;
                    cx.ask(Effect::Save);
                    self.call_next(cx.now);
                }
                None => cx.ask(Effect::Close),
            },
            (Phase::Standings, Action::Proceed) => cx.ask(Effect::Replace(self.play_again())),
            (_, Action::Replay) => cx.ask(Effect::Open(Route::replay(Save::Raid(self.save.clone())))),
            (_, Action::Review) => cx.ask(Effect::Open(Route::Review(self.raid().clone().into()))),
            (_, Action::LookBack) => self.look_back(),
            (_, Action::Back) => cx.ask(Effect::Close),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, now: Duration) {
        self.draw_phase(canvas, area, now);
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.moves_on_at.is_some_and(|time| cx.now >= time) {
            self.call_next(cx.now);
        }
        self.computers.attend(&self.save.raid, self.seed, &cx.workers);
        match &mut self.phase {
            Phase::Signal { is_given: true } => self.reveal(cx),
            Phase::Planning { planning, .. } => planning.tick(),
            _ => {}
        }
        if self.results().is_some_and(|results| results.tick(cx.now))
            && self.is_unattended()
            && self.looking_back.is_none()
        {
            self.moves_on_at = Some(cx.now + SUMMARY_PAUSE);
        }
        if let Some((seat, Duration::ZERO)) = self.running_clock(cx.now) {
            self.seal(seat, cx);
        }
    }

    fn next_tick(&self, now: Duration) -> Option<Duration> {
        let motion = match (&self.looking_back, &self.phase) {
            (Some(results), _) | (None, Phase::Results(results)) => results.next_tick(now),
            (None, Phase::Planning { planning, .. }) => planning.next_tick(now),
            _ => None,
        };
        let next_second = self.running_clock(now).map(|(_, left)| match left.subsec_nanos() {
            0 => now + Duration::from_secs(1),
            nanos => now + Duration::from_nanos(nanos.into()),
        });
        motion.or(next_second).or(self.moves_on_at)
    }

    fn pause(&mut self, now: Duration) {
        self.moves_on_at = None;
        if let Some(results) = self.results() {
            results.pause(now);
        }
    }

    fn save(&self, now: Duration) -> Option<Save> {
        let plans = (0..self.save.plans.len()).map(|seat| self.plan(seat, now)).collect();
        Some(Save::Raid(RaidSave { plans, ..self.save.clone() }))
    }
}
