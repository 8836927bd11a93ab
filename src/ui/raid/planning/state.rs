//! The cursor, the robot in hand and the popups, and what each key does with them.

use std::time::Duration;

use ratatui::layout::Rect;

use super::super::areas::Areas;
use super::super::board::BoardLayout;
use super::{advice, tray};
use crate::language::tr;
use crate::play::raid::{Edit, PublicView, SeatCommand, SeatView, TipState};
use crate::raid::{Compartment, CompartmentId, Crew, Resource, Robot};
use crate::seats::Raid;
use crate::ui::kit::{Context, Direction, Key, Keymap, ScreenId, Step, next_frame};
use crate::ui::widgets::dialog::{Question, Reply};

const FLIGHT: Duration = Duration::from_millis(180);
/// How long a line of advice stays, where several take turns.
const ADVICE_TURN: Duration = Duration::from_secs(3);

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
    TurnTipPage,
    ShowCapacities,
    ClosePopup,
    Seal,
    ReplySealAnyway(Reply),
    LookBack,
    StepAway,
}

/// What the planning screen cannot do by itself.
pub(crate) enum Request {
    Command(SeatCommand),
    LookBack,
    StepAway,
}

#[derive(Clone, Copy)]
pub(super) enum Popup {
    Capacities,
    /// With the number of times that its page has been turned.
    Tip(usize),
}

pub(crate) struct Planning {
    pub(super) cursor: CompartmentId,
    /// The robot that a click has picked up.
    pub(super) in_hand: Option<Robot>,
    pub(super) popup: Option<Popup>,
    /// The chosen answer, while the table asks whether to seal anyway.
    pub(super) seal_anyway: Question,
    /// The robots last sent, and when they left.
    flight: Option<(Crew, Duration)>,
    /// When the cursor last moved, which starts the advice from its first line.
    looked_since: Duration,
    /// Whether there is more advice than room for it.
    is_advice_cramped: bool,
}

impl Planning {
    pub(crate) fn new(raid: &Raid, now: Duration) -> Self {
        let compartments = raid.game.board().compartments();
        let cursor = first_stocked(raid, compartments.iter()).unwrap_or(compartments[0].id);
        let (in_hand, popup, seal_anyway) = Default::default();
        Self { cursor, in_hand, popup, seal_anyway, flight: None, looked_since: now, is_advice_cramped: false }
    }

    /// The cursor, unless a popup is in front of it.
    pub(crate) fn free_cursor(&self, seat: SeatView) -> Option<CompartmentId> {
        (self.popup.is_none() && seat.doubts.is_none()).then_some(self.cursor)
    }

    pub(crate) fn keys(&self, table: &PublicView, seat: SeatView) -> Keymap<Action> {
        match (self.popup, seat.tip) {
            _ if seat.doubts.is_some() => self.seal_anyway.keys(ScreenId::SealAnyway).map(Action::ReplySealAnyway),
            (Some(Popup::Tip(_)), TipState::NotAsked | TipState::Thinking) => {
                Keymap::new(ScreenId::Tip).escape(Action::ClosePopup, tr!("back"), tr!("Do without the tip"))
            }
            (Some(Popup::Tip(_)), TipState::Ready(_)) => Keymap::new(ScreenId::Tip)
                .enter(
                    Action::Edit(Edit::TakeTip),
                    tr!("take it"),
                    tr!("Place your robots so; you can still change them, or undo"),
                )
                .escape(Action::ClosePopup, tr!("leave it"), tr!("Go back to your own draft"))
                .letter(' ', Action::TurnTipPage, "", tr!("Read on, if the reasons fill more than the box"))
                .or(Key::Tab)
                .arrows(Action::MoveCursor, tr!("look around"), tr!("Move over the board")),
            (Some(Popup::Capacities), _) => Keymap::new(ScreenId::Capacities)
                .escape(Action::ClosePopup, tr!("back"), tr!("Close the table"))
                .or(Key::Char('c'))
                .or(Key::Enter),
            (None, _) => self.board_keys(table, seat),
        }
    }

    pub(crate) fn has_a_robot_in_hand(&self) -> bool {
        self.in_hand.is_some()
    }

    fn board_keys(&self, PublicView { raid, is_guided, has_tips, .. }: &PublicView, seat: SeatView) -> Keymap<Action> {
        let robots = Robot::ALL.into_iter().map(|robot| (robot.digit(), Action::SendOrRecall(robot)));
        let vaults = [(Key::Tab, Action::JumpToVault(Step::Next)), (Key::BackTab, Action::JumpToVault(Step::Previous))];
        Keymap::new(ScreenId::Planning)
            .arrows(Action::MoveCursor, tr!("verb" => "move"), tr!("Move to another compartment"))
            .digits(robots, tr!("send"), tr!("Send that robot here, or call it home if it is here"))
            .when(!seat.is_passing, |keys| keys.enter(Action::Seal, tr!("seal"), tr!("Seal your orders")))
            .when(seat.is_passing, |keys| keys.enter(Action::Seal, tr!("pass"), pass_help()).not_when_held())
            .letter('u', Action::Edit(Edit::Undo), tr!("undo"), tr!("Undo the last change"))
            .or(Key::Backspace)
            .when(*has_tips, |keys| {
                let help = tr!("See suggested orders and their reasons. The reveal tells who had a tip");
                keys.letter('t', Action::AskForTip, tr!("tip"), help)
            })
            .when(!is_guided && !raid.game.turns().is_empty(), |keys| {
                keys.letter(
                    'a',
                    Action::Edit(Edit::RepeatLastTurn),
                    tr!("again"),
                    tr!("Start from your own orders of the last turn"),
                )
                .or(Key::Char('9'))
            })
            .when(!raid.game.turns().is_empty(), |keys| {
                keys.letter(
                    'v',
                    Action::LookBack,
                    tr!("last turn"),
                    tr!("See everyone's orders of past turns, and what they got"),
                )
            })
            .letter('c', Action::ShowCapacities, tr!("capacities"), tr!("Show what every robot can lift"))
            .letter('r', Action::Edit(Edit::RecallAll), tr!("recall all"), tr!("Call every robot home"))
            .or(Key::Char('0'))
            .keys(vaults, "", tr!("Jump to the next vault, or the one before"))
            .escape(
                if self.in_hand.is_some() { Action::PutBack } else { Action::StepAway },
                "",
                tr!("Step away; your draft is kept, out of sight"),
            )
    }

    pub(crate) fn update(&mut self, action: Action, raid: &Raid, seat: SeatView, cx: &Context) -> Option<Request> {
        if matches!(action, Action::MoveCursor(_) | Action::JumpToVault(_) | Action::ChooseCompartment(_)) {
            self.looked_since = cx.now;
        }
        let board = raid.game.board();
        let in_hand = self.in_hand.take();
        let send_or_recall = |robot: Robot, id| {
            let target = Some(id).filter(|&id| seat.draft.target(robot) != Some(id));
            Some(Request::Command(SeatCommand::Edit(Edit::Send(Crew::default().with(robot), target))))
        };
        match action {
            Action::MoveCursor(direction) => {
                self.cursor =
                    BoardLayout::new(board, Areas::of_screen(raid, cx.area).board).neighbour(self.cursor, direction);
            }
            Action::JumpToVault(step) => {
                let mut vault = board.vault(step.among(&Resource::ALL, self.cursor.resource()));
                self.cursor = first_stocked(raid, vault.clone()).or(vault.next().map(|it| it.id))?;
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
                return Some(Request::Command(SeatCommand::Edit(edit)));
            }
            Action::AskForTip => {
                self.popup = Some(Popup::Tip(0));
                return Some(Request::Command(SeatCommand::AskForTip));
            }
            Action::TurnTipPage => {
                if let Some(Popup::Tip(page)) = &mut self.popup {
                    *page += 1;
                }
            }
            Action::ShowCapacities => self.popup = Some(Popup::Capacities),
            Action::Seal => {
                self.seal_anyway = Question::default();
                return Some(Request::Command(if seat.is_passing {
                    SeatCommand::SealAnyway
                } else {
                    SeatCommand::Seal
                }));
            }
            Action::ReplySealAnyway(Reply::Consider(agrees)) => self.seal_anyway = Question { agrees },
            Action::ReplySealAnyway(Reply::Answer(true)) => return Some(Request::Command(SeatCommand::SealAnyway)),
            Action::ReplySealAnyway(Reply::Answer(false) | Reply::Cancel) => {
                return Some(Request::Command(SeatCommand::KeepPlanning));
            }
            Action::ClosePopup => self.popup = None,
            Action::LookBack => return Some(Request::LookBack),
            Action::StepAway => return Some(Request::StepAway),
        }
        None
    }

    pub(crate) fn fly(&mut self, robots: Crew, cx: &Context) {
        self.flight = Some((robots, cx.now)).filter(|_| !cx.settings.reduced_motion);
    }

    /// The robots in the air, and how far they have come.
    pub(super) fn flying(&self, now: Duration) -> Option<(Crew, f32)> {
        let (crew, start) = self.flight.filter(|&(crew, start)| now < start + FLIGHT && !crew.is_empty())?;
        Some((crew, now.saturating_sub(start).div_duration_f32(FLIGHT)))
    }

    /// Which of `count` lines that take turns is on show.
    pub(super) fn advice_turn(&self, count: usize, now: Duration) -> usize {
        self.advice_turns(now) as usize % count.max(1)
    }

    fn advice_turns(&self, now: Duration) -> u32 {
        now.saturating_sub(self.looked_since).div_duration_f64(ADVICE_TURN) as u32
    }

    /// Notes whether the advice takes turns on a screen of this size, since only then must the program wake for it.
    pub(crate) fn tick(&mut self, raid: &Raid, seat: SeatView, screen: Rect) {
        let mut room = Areas::of_screen(raid, screen).desk;
        tray::cut(&mut room);
        self.is_advice_cramped =
            advice::lines(raid, seat, self.cursor, room.height, room.width).len() > room.height.into();
    }

    pub(crate) fn next_tick(&self, now: Duration) -> Option<Duration> {
        let next_advice =
            self.is_advice_cramped.then(|| self.looked_since + ADVICE_TURN * (self.advice_turns(now) + 1));
        self.flying(now).map(|_| next_frame(now)).or(next_advice)
    }
}

pub(crate) fn pass_help() -> &'static str {
    tr!("No further set is possible: keep every robot at home")
}

fn first_stocked<'a>(raid: &Raid, mut compartments: impl Iterator<Item = &'a Compartment>) -> Option<CompartmentId> {
    compartments.find(|it| raid.game.takeable(it) > 0).map(|it| it.id)
}
