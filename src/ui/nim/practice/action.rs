//! What a key or a click can do in the course.

use super::super::move_editor;
use super::who;
use crate::nim::course::{Lesson, Square};
use crate::play::course::Command;
use crate::ui::kit::{Direction, Step};

#[derive(Clone, Copy)]
pub(crate) enum Action {
    ChooseUnit(Step),
    Command(Command),
    EditMove(move_editor::Action),
    /// Choose the first of two answers, or the second, without giving it.
    Consider(bool),
    ChoosePart(Step),
    TogglePart(u64),
    MoveOnMap(Direction),
    PointAt(Square),
    /// In a small window the reminder and the coach take turns.
    ToggleReminder,
    ChooseNumber(Step),
    WatchReplay,
    /// Back to the list, at the lesson that a failed exam needed.
    Repeat(Lesson),
    PlayForReal,
    AskWhoPractises,
    AskForName,
    Who(who::Action),
    Leave,
}
