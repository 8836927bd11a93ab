//! One seat's part of a turn: its draft, its undo, its tip and its clock. It knows no other seat.

use std::collections::VecDeque;
use std::time::Duration;

use crate::bots::advice::{self, Tip};
use crate::play::autosave::Ticket;
use crate::play::raid::command::{Edit, Refusal};
use crate::play::raid::view::TipState;
use crate::play::task::{Task, Workers};
use crate::raid::{Crew, Doubts, Game, Orders};
use crate::seats::Raid;
use crate::store::Plan;

/// How many changes can be undone.
const LONGEST_UNDO: usize = 1000;

#[derive(Default)]
pub(super) struct Seat {
    /// Its time is that of before the draft was last opened.
    pub(super) plan: Plan,
    pub(super) revision: u64,
    pub(super) doubts: Option<Doubts>,
    /// The write that a phone's seal waits for.
    pub(super) sealing: Option<Ticket>,
    /// The time that the seat has for a turn.
    clock: Option<Duration>,
    open_since: Option<Duration>,
    earlier: VecDeque<Orders>,
    tip: Option<Tip>,
    coming_tip: Option<Task<Option<Tip>>>,
}

impl Seat {
    pub(super) fn new(plan: Plan, clock: Option<Duration>) -> Self {
        Self { plan, clock, ..Self::default() }
    }

    pub(super) fn is_open(&self) -> bool {
        self.open_since.is_some()
    }

    /// The plan, with all the time that has been spent on it.
    pub(super) fn plan_at(&self, now: Duration) -> Plan {
        let running = self.open_since.map_or(Duration::ZERO, |since| now.saturating_sub(since));
        Plan { spent: (self.plan.spent + running).min(self.clock.unwrap_or_default()), ..self.plan }
    }

    pub(super) fn time_left(&self, now: Duration) -> Option<Duration> {
        Some(self.clock? - self.plan_at(now).spent)
    }

    /// When the clock reaches zero, if it is running.
    pub(super) fn deadline(&self) -> Option<Duration> {
        Some(self.open_since? + self.clock?.saturating_sub(self.plan.spent))
    }

    pub(super) fn is_time_up(&self, now: Duration) -> bool {
        self.deadline().is_some_and(|deadline| now >= deadline)
    }

    /// Only a clock that stands can be set.
    pub(super) fn set_time_left(&mut self, left: Duration) {
        if let Some(clock) = self.clock.filter(|_| !self.is_open()) {
            self.plan.spent = clock.saturating_sub(left);
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn open(&mut self, now: Duration) {
        self.open_since.get_or_insert(now);
    }

    /// Stops the clock. Commands that were sent before are then out of date.
    pub(super) fn put_away(&mut self, now: Duration) {
        (self.plan, self.open_since, self.doubts) = (self.plan_at(now), None, None);
        self.revision += 1;
    }

    /// The draft and the time spent stay with the seat, so that a trip to the computer and back gains nothing.
    pub(super) fn change_hands(&mut self, now: Duration) {
        *self = Self { revision: self.revision + 1, sealing: self.sealing, ..Self::new(self.plan_at(now), self.clock) };
    }

    /// Returns the robots that it moved. `last_turn` is this seat's own.
    pub(super) fn edit(&mut self, edit: Edit, game: &Game, last_turn: Option<Orders>) -> Result<Crew, Refusal> {
        let orders = match edit {
            Edit::Send(_, Some(id)) if game.board().compartment(id).is_none() => return Err(Refusal::OffBoard(id)),
            Edit::Send(crew, target) => self.plan.orders.with_crew(crew, target),
            Edit::RecallAll => Orders::default(),
            Edit::RepeatLastTurn => last_turn.ok_or(Refusal::NoLastTurn)?,
            Edit::TakeTip => self.tip.ok_or(Refusal::NoTip)?.orders,
            Edit::Undo => self.earlier.pop_front().ok_or(Refusal::NothingToUndo)?,
        };
        let before = std::mem::replace(&mut self.plan.orders, orders);
        if edit != Edit::Undo && orders != before {
            self.earlier.push_front(before);
            self.earlier.truncate(LONGEST_UNDO);
        }
        Ok(orders.changes_from(before).collect())
    }

    pub(super) fn ask_for_tip(&mut self, raid: Raid, seat: usize, seed: u64, workers: &Workers) {
        self.plan.had_a_tip = true;
        if self.tip.is_none() {
            let advise =
                move |is_wanted: &dyn Fn() -> bool| advice::tip(&raid.game, &raid.cast(), seat, seed, is_wanted);
            self.coming_tip.get_or_insert_with(|| workers.start(advise));
        }
    }

    /// Whether the tip has just come.
    pub(super) fn collect_tip(&mut self) -> bool {
        let Some(tip) = self.coming_tip.as_ref().and_then(Task::take) else { return false };
        (self.tip, self.coming_tip) = (tip, None);
        true
    }

    pub(super) fn tip(&self) -> TipState {
        match (self.tip, &self.coming_tip) {
            (Some(tip), _) => TipState::Ready(tip),
            (None, Some(_)) => TipState::Thinking,
            (None, None) => TipState::NotAsked,
        }
    }
}
