//! One agent places their robots.
//!
//! It is given the public game and this seat's draft, and it is built anew for each seat.
//! So it can show nothing of another seat's orders, nor keep anything from them.

mod advice;
mod tray;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use super::board::BoardLayout;
use crate::bots::tip::{self, Tip};
use crate::raid::{CompartmentId, Crew, Orders, Raid, Resource, Robot};
use crate::ui::kit::{Action, Context, Key, Keymap, Rulebook, Task, next_frame};
use crate::ui::widgets::dialog::Question;
use crate::ui::widgets::list;

const FLIGHT: Duration = Duration::from_millis(180);

pub(super) struct Planning {
    pub(super) seat: usize,
    orders: Orders,
    undo: Vec<Orders>,
    cursor: CompartmentId,
    /// The robot that a click has picked up.
    in_hand: Option<Robot>,
    /// The robots last sent, and when they left.
    flight: Option<(Crew, Duration)>,
    popup: Option<Popup>,
    /// For tips.
    seed: u64,
}

enum Popup {
    Capacities,
    RobotsAtHome(Question),
    AwaitingTip(Task<Option<Tip>>),
    Tip(Tip),
}

/// What the agent wants of the table.
#[derive(PartialEq, Eq)]
pub(super) enum Request {
    Seal,
    Leave,
    LookBack,
}

impl Planning {
    pub(super) fn new(raid: &Raid, seat: usize, draft: Orders, seed: u64) -> Self {
        let cursor = raid.game.board().compartments()[0].id;
        Self { seat, orders: draft, undo: Vec::new(), cursor, in_hand: None, flight: None, popup: None, seed }
    }

    pub(super) fn orders(&self) -> Orders {
        self.orders
    }

    /// The cursor, unless a popup is in front of it.
    pub(super) fn cursor(&self) -> Option<CompartmentId> {
        self.popup.is_none().then_some(self.cursor)
    }

    pub(super) fn keys(&self, raid: &Raid) -> Keymap {
        let keys = |title| Keymap::new(title, Rulebook::Raid);
        match self.popup {
            Some(Popup::RobotsAtHome(_)) => Question::keys(keys("Robots at home")),
            Some(Popup::AwaitingTip(_)) => keys("Tip").escape("back", "Do without the tip"),
            Some(Popup::Tip(_)) => keys("Tip")
                .enter("take it", "Place your robots so; you can still change them, or undo")
                .escape("leave it", "Go back to your own draft")
                .arrows("look around", "Move over the board"),
            Some(Popup::Capacities) => keys("Capacities")
                .escape("back", "Close the table")
                .alias(Key::Char('c'), Action::Back)
                .alias(Key::Enter, Action::Back),
            None => keys("Planning")
                .arrows("move", "Move to another compartment")
                .digits(1..=8, "send", "Send that robot here, or call it home if it is here")
                .enter("seal", "Seal your orders")
                .letter('u', Action::Undo, "undo", "Undo the last change")
                .alias(Key::Backspace, Action::Undo)
                .when(!raid.game.turns().is_empty(), |keys| {
                    keys.letter('a', Action::RepeatOrders, "again", "Start from your own orders of the last turn")
                        .alias(Key::Char('9'), Action::RepeatOrders)
                        .letter(
                            'v',
                            Action::LookBack,
                            "last turn",
                            "See everyone's orders of past turns, and what they got",
                        )
                })
                .letter('t', Action::Tip, "tip", "See a suggested placement, and the reason for it")
                .letter('c', Action::Capacities, "capacities", "Show what every robot can lift")
                .letter('r', Action::RecallAll, "recall all", "Call every robot home")
                .alias(Key::Char('0'), Action::RecallAll)
                .keys(
                    [(Key::Tab, Action::Next), (Key::BackTab, Action::Previous)],
                    "",
                    "Jump to the next vault, or the one before",
                )
                .escape("", "Step away; your draft is kept, out of sight"),
        }
    }

    pub(super) fn update(&mut self, action: Action, raid: &Raid, area: Rect, cx: &Context) -> Option<Request> {
        let is_a_look = matches!(action, Action::Up | Action::Down | Action::Left | Action::Right | Action::Page(_));
        if self.popup.is_some() && !(is_a_look && matches!(self.popup, Some(Popup::Tip(_)))) {
            return self.answer_popup(action, cx);
        }

        let board = raid.game.board();
        let in_hand = self.in_hand.take();
        match action {
            Action::Up | Action::Down | Action::Left | Action::Right => {
                self.cursor =
                    BoardLayout::new(board, view::Areas::new(raid, area).board).neighbour(self.cursor, action);
            }
            Action::Next | Action::Previous => {
                let vault = list::cycled(&Resource::ALL, self.cursor.resource(), action);
                self.cursor = board.vault(vault).next()?.id;
            }
            Action::Digit(digit) => self.send(Robot::with_digit(digit)?, cx),
            Action::Pick(index) => {
                self.in_hand = Robot::ALL.get(index).copied().filter(|&robot| in_hand != Some(robot))
            }
            Action::Page(id) => (self.cursor, self.in_hand) = (id, in_hand),
            Action::Compartment(id) => {
                self.cursor = id;
                self.send(in_hand?, cx);
            }
            Action::Undo => (self.orders, self.flight) = (self.undo.pop()?, None),
            Action::RecallAll => self.change(Orders::default(), cx),
            Action::RepeatOrders => self.change(raid.game.turns().last()?[self.seat], cx),
            Action::Tip => {
                let (game, seat, seed) = (raid.game.clone(), self.seat, self.seed);
                self.popup = Some(Popup::AwaitingTip(cx.workers.start(move || tip::tip(&game, seat, seed))));
            }
            Action::Capacities => self.popup = Some(Popup::Capacities),
            Action::Confirm if self.orders.crew(None).is_empty() => return Some(Request::Seal),
            Action::Confirm => self.popup = Some(Popup::RobotsAtHome(Question::default())),
            Action::LookBack => return Some(Request::LookBack),
            Action::Back if in_hand.is_none() => return Some(Request::Leave),
            _ => {}
        }
        None
    }

    fn answer_popup(&mut self, action: Action, cx: &Context) -> Option<Request> {
        let mut seals = false;
        match self.popup.as_mut()? {
            Popup::RobotsAtHome(question) => seals = question.update(action)?,
            &mut Popup::Tip(tip) if action == Action::Confirm => self.change(tip.orders, cx),
            _ => {}
        }
        self.popup = None;
        seals.then_some(Request::Seal)
    }

    pub(super) fn tick(&mut self) {
        if let Some(Popup::AwaitingTip(task)) = &self.popup
            && let Some(tip) = task.take()
        {
            self.popup = tip.map(Popup::Tip);
        }
    }

    /// The orders on the board: a tip while it is on offer, else the draft.
    fn shown(&self) -> Orders {
        if let Some(Popup::Tip(tip)) = self.popup { tip.orders } else { self.orders }
    }

    /// Sends `robot` to the cursor, or home if it is there already.
    fn send(&mut self, robot: Robot, cx: &Context) {
        let target = Some(self.cursor).filter(|&cursor| self.orders.target(robot) != Some(cursor));
        self.change(self.orders.with(robot, target), cx);
    }

    fn change(&mut self, orders: Orders, cx: &Context) {
        if orders != self.orders {
            self.flight =
                Some((orders.changes_from(self.orders).collect(), cx.now)).filter(|_| !cx.settings.reduced_motion);
            self.undo.push(std::mem::replace(&mut self.orders, orders));
        }
    }

    /// The robots in the air, and how far they have come.
    fn flying(&self, now: Duration) -> Option<(Crew, f32)> {
        let (crew, start) = self.flight.filter(|&(crew, start)| now < start + FLIGHT && !crew.is_empty())?;
        Some((crew, now.saturating_sub(start).div_duration_f32(FLIGHT)))
    }

    pub(super) fn next_tick(&self, now: Duration) -> Option<Duration> {
        self.flying(now).map(|_| next_frame(now))
    }
}
