//! The cursor, the robot in hand and the popups, and what each key does with them.

use std::time::Duration;

use ratatui::layout::Rect;

use super::super::board::BoardLayout;
use super::areas::Areas;
use crate::play::raid::{Command, Edit, SeatView, TipState};
use crate::raid::{CompartmentId, Crew, Raid, Resource, Robot};
use crate::ui::kit::{Context, Direction, Key, Keymap, ScreenId, Step, next_frame};
use crate::ui::widgets::dialog::{Question, Reply};

const FLIGHT: Duration = Duration::from_millis(180);

#[derive(Clone, Copy)]
pub(crate) enum Action {
    MoveCursor(Direction),
    JumpToVault(Step),
    /// To the page that has this compartment.
    TurnPage(CompartmentId),
    /// With a robot in hand, it sends that robot there.
    ChooseCompartment(CompartmentId),
    PickUp(Robot),
    PutBack,
    SendOrRecall(Robot),
    Edit(Edit),
    AskForTip,
    ShowCapacities,
    ClosePopup,
    Seal,
    ReplySealAnyway(Reply),
    LookBack,
    StepAway,
}

/// What the planning screen cannot do by itself.
pub(crate) enum Request {
    Command(Command),
    LookBack,
    StepAway,
}

#[derive(Clone, Copy)]
pub(super) enum Popup {
    Capacities,
    RobotsAtHome(Crew, Question),
    Tip,
}

pub(crate) struct Planning {
    pub(super) cursor: CompartmentId,
    /// The robot that a click has picked up.
    pub(super) in_hand: Option<Robot>,
    pub(super) popup: Option<Popup>,
    /// The robots last sent, and when they left.
    flight: Option<(Crew, Duration)>,
}

impl Planning {
    pub(crate) fn new(raid: &Raid) -> Self {
        Self { cursor: raid.game.board().compartments()[0].id, in_hand: None, popup: None, flight: None }
    }

    /// The cursor, unless a popup is in front of it.
    pub(crate) fn free_cursor(&self) -> Option<CompartmentId> {
        self.popup.is_none().then_some(self.cursor)
    }

    pub(crate) fn keys(&self, raid: &Raid, seat: SeatView) -> Keymap<Action> {
        match (self.popup, seat.tip) {
            (Some(Popup::RobotsAtHome(_, question)), _) => {
                question.keys(ScreenId::RobotsAtHome).map(Action::ReplySealAnyway)
            }
            (Some(Popup::Tip), TipState::NotAsked | TipState::Thinking) => {
                Keymap::new(ScreenId::Tip).escape(Action::ClosePopup, "back", "Do without the tip")
            }
            (Some(Popup::Tip), TipState::Ready(_)) => Keymap::new(ScreenId::Tip)
                .enter(
                    Action::Edit(Edit::TakeTip),
                    "take it",
                    "Place your robots so; you can still change them, or undo",
                )
                .escape(Action::ClosePopup, "leave it", "Go back to your own draft")
                .arrows(Action::MoveCursor, "look around", "Move over the board"),
            (Some(Popup::Capacities), _) => Keymap::new(ScreenId::Capacities)
                .escape(Action::ClosePopup, "back", "Close the table")
                .or(Key::Char('c'))
                .or(Key::Enter),
            (None, _) => self.board_keys(raid),
        }
    }

    fn board_keys(&self, raid: &Raid) -> Keymap<Action> {
        let robots = Robot::ALL.into_iter().map(|robot| (robot.digit(), Action::SendOrRecall(robot)));
        let vaults = [(Key::Tab, Action::JumpToVault(Step::Next)), (Key::BackTab, Action::JumpToVault(Step::Previous))];
        Keymap::new(ScreenId::Planning)
            .arrows(Action::MoveCursor, "move", "Move to another compartment")
            .digits(robots, "send", "Send that robot here, or call it home if it is here")
            .enter(Action::Seal, "seal", "Seal your orders")
            .letter('u', Action::Edit(Edit::Undo), "undo", "Undo the last change")
            .or(Key::Backspace)
            .when(!raid.game.turns().is_empty(), |keys| {
                keys.letter(
                    'a',
                    Action::Edit(Edit::RepeatLastTurn),
                    "again",
                    "Start from your own orders of the last turn",
                )
                .or(Key::Char('9'))
                .letter(
                    'v',
                    Action::LookBack,
                    "last turn",
                    "See everyone's orders of past turns, and what they got",
                )
            })
            .letter('t', Action::AskForTip, "tip", "See a suggested placement, and the reason for it")
            .letter('c', Action::ShowCapacities, "capacities", "Show what every robot can lift")
            .letter('r', Action::Edit(Edit::RecallAll), "recall all", "Call every robot home")
            .or(Key::Char('0'))
            .keys(vaults, "", "Jump to the next vault, or the one before")
            .escape(
                if self.in_hand.is_some() { Action::PutBack } else { Action::StepAway },
                "",
                "Step away; your draft is kept, out of sight",
            )
    }

    /// `area` is where the screen is drawn, since the arrows follow the picture.
    pub(crate) fn update(&mut self, action: Action, raid: &Raid, seat: SeatView, area: Rect) -> Option<Request> {
        let board = raid.game.board();
        let in_hand = self.in_hand.take();
        let send_or_recall = |robot: Robot, id| {
            let target = Some(id).filter(|&id| seat.draft.target(robot) != Some(id));
            Some(Request::Command(Command::Edit(Edit::Send(Crew::default().with(robot), target))))
        };
        match action {
            Action::MoveCursor(direction) => {
                self.cursor = BoardLayout::new(board, Areas::new(raid, area).board).neighbour(self.cursor, direction);
            }
            Action::JumpToVault(step) => {
                self.cursor = board.vault(step.among(&Resource::ALL, self.cursor.resource())).next()?.id
            }
            Action::TurnPage(id) => (self.cursor, self.in_hand) = (id, in_hand),
            Action::ChooseCompartment(id) => {
                self.cursor = id;
                return send_or_recall(in_hand?, id);
            }
            Action::PickUp(robot) => self.in_hand = Some(robot).filter(|&robot| in_hand != Some(robot)),
            Action::PutBack => {}
            Action::SendOrRecall(robot) => return send_or_recall(robot, self.cursor),
            Action::Edit(edit) => {
                self.popup = None;
                return Some(Request::Command(Command::Edit(edit)));
            }
            Action::AskForTip => {
                self.popup = Some(Popup::Tip);
                return Some(Request::Command(Command::AskForTip));
            }
            Action::ShowCapacities => self.popup = Some(Popup::Capacities),
            Action::Seal => return Some(Request::Command(Command::Seal)),
            Action::ReplySealAnyway(Reply::Consider(agrees)) => {
                if let Some(Popup::RobotsAtHome(_, question)) = &mut self.popup {
                    question.agrees = agrees;
                }
            }
            Action::ReplySealAnyway(Reply::Answer(true)) => return Some(Request::Command(Command::SealAnyway)),
            Action::ClosePopup | Action::ReplySealAnyway(Reply::Answer(false) | Reply::Cancel) => self.popup = None,
            Action::LookBack => return Some(Request::LookBack),
            Action::StepAway => return Some(Request::StepAway),
        }
        None
    }

    pub(crate) fn ask_to_seal(&mut self, at_home: Crew) {
        self.popup = Some(Popup::RobotsAtHome(at_home, Question::default()));
    }

    pub(crate) fn fly(&mut self, robots: Crew, cx: &Context) {
        self.flight = Some((robots, cx.now)).filter(|_| !cx.settings.reduced_motion);
    }

    /// The robots in the air, and how far they have come.
    pub(super) fn flying(&self, now: Duration) -> Option<(Crew, f32)> {
        let (crew, start) = self.flight.filter(|&(crew, start)| now < start + FLIGHT && !crew.is_empty())?;
        Some((crew, now.saturating_sub(start).div_duration_f32(FLIGHT)))
    }

    pub(crate) fn next_tick(&self, now: Duration) -> Option<Duration> {
        self.flying(now).map(|_| next_frame(now))
    }
}
