//! One person's orders while their curtain is up. All but the orders goes when it comes down.

use super::command::{Doubts, Edit, Refusal};
use super::view::TipState;
use crate::bots::advice::{self, Tip};
use crate::play::task::{Task, Workers};
use crate::raid::{Crew, Game, Orders};

pub(super) struct Draft {
    pub(super) seat: usize,
    pub(super) orders: Orders,
    earlier: Vec<Orders>,
    tip: Option<Tip>,
    coming_tip: Option<Task<Option<Tip>>>,
}

impl Draft {
    pub(super) fn new(seat: usize, orders: Orders) -> Self {
        Self { seat, orders, earlier: Vec::new(), tip: None, coming_tip: None }
    }

    /// Returns the robots that it moved.
    pub(super) fn edit(&mut self, edit: Edit, game: &Game) -> Result<Crew, Refusal> {
        let orders = match edit {
            Edit::Send(_, Some(id)) if game.board().compartment(id).is_none() => return Err(Refusal::OffBoard(id)),
            Edit::Send(crew, target) => self.orders.with_crew(crew, target),
            Edit::RecallAll => Orders::default(),
            Edit::RepeatLastTurn => game.turns().last().ok_or(Refusal::NoLastTurn)?[self.seat],
            Edit::TakeTip => self.tip.ok_or(Refusal::NoTip)?.orders,
            Edit::Undo => self.earlier.pop().ok_or(Refusal::NothingToUndo)?,
        };
        let before = std::mem::replace(&mut self.orders, orders);
        if edit != Edit::Undo && orders != before {
            self.earlier.push(before);
        }
        Ok(orders.changes_from(before).collect())
    }

    /// Where nothing is left to take, no order is a slip.
    pub(super) fn doubts(&self, game: &Game) -> Doubts {
        let is_empty = |id| game.state().stock(id) == 0;
        if game.board().compartments().iter().all(|it| is_empty(it.id)) {
            return Doubts::default();
        }
        Doubts {
            at_home: self.orders.crew(None),
            in_vain: Crew::of(|robot| self.orders.target(robot).is_some_and(is_empty)),
        }
    }

    pub(super) fn ask_for_tip(&mut self, game: &Game, seed: u64, workers: &Workers) {
        let (game, seat) = (game.clone(), self.seat);
        self.coming_tip.get_or_insert_with(|| workers.start(move |_| advice::tip(&game, seat, seed)));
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
