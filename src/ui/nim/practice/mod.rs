//! The Nim course on the screen. It shows the course's stage, and turns keys into its commands.

mod action;
mod contents;
mod discovery;
mod ending;
mod input;
mod stage;

use std::time::Duration;

use ratatui::layout::Rect;

use self::action::Action;
use self::input::Input;
use crate::language::tr;
use crate::nim::course::Answer;
use crate::play::course::{Command, Course, Entrance, Unit};
use crate::play::{Preset, nim};
use crate::store::Folders;
use crate::ui::kit::{Canvas, Clicks, Context, Effect, Key, Keymap, Route, Screen, ScreenId};

pub(crate) struct Practice {
    course: Course,
    cursor: Unit,
    input: Input,
    /// Why the chosen entry cannot be begun.
    objection: Option<String>,
}

impl Practice {
    /// A lesson that is asked for is shown in the list, where its idea is.
    pub(crate) fn new(folders: &Folders, Entrance { unit, seed }: Entrance) -> Self {
        let course = Course::open(folders, seed);
        Self {
            cursor: unit.unwrap_or_else(|| course.suggestion(None)),
            course,
            input: Input::default(),
            objection: None,
        }
    }

    fn command(&mut self, command: Command, cx: &Context) {
        let was_open = self.course.session().is_some();
        match (self.course.apply(command), self.course.session()) {
            (Ok(()), Some(session)) => self.input.follow(command, session, cx),
            (Ok(()), None) if was_open && command == Command::Next => {
                self.cursor = self.course.suggestion(Some(self.cursor))
            }
            (Err(refusal), None) => self.objection = Some(refusal.to_string()),
            // Within a lesson the screen offers only what can be done.
            (Ok(()) | Err(_), _) => {}
        }
    }
}

impl Screen for Practice {
    type Action = Action;

    fn keys(&self, _now: Duration) -> Keymap<Action> {
        match self.course.session() {
            Some(session) => self.input.keys(session),
            None => Keymap::new(ScreenId::Practice)
                .up_down(Action::ChooseUnit, tr!("lesson"), tr!("Choose a lesson"))
                .enter(Action::Command(Command::Begin(self.cursor)), tr!("begin"), tr!("Begin the chosen lesson"))
                .or(Key::Char(' '))
                .escape(Action::Leave, tr!("back"), tr!("Leave the course")),
        }
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        self.objection = None;
        match action {
            Action::ChooseUnit(step) => self.cursor = step.among(&Unit::all(), self.cursor),
            Action::Command(command) => self.command(command, cx),
            Action::EditMove(action) => {
                if let Some(play) = self.course.session().and_then(|session| self.input.edit_move(action, session)) {
                    self.command(Command::Answer(Answer::Move(play)), cx);
                }
            }
            Action::Consider(is_first) => self.input.choice = Some(is_first),
            Action::ChoosePart(step) => self.input.part = step.along(self.input.part, input::PARTS.len()),
            Action::TogglePart(part) => self.input.toggle(part),
            Action::MoveOnMap(direction) => self.input.square = discovery::neighbour(self.input.square, direction),
            Action::PointAt(square) => self.input.square = square,
            Action::ToggleReminder => self.input.prefers_reminder = !self.input.prefers_reminder,
            Action::PlayForReal => cx.ask(Effect::Replace(Route::Setup(Preset::Nim(nim::Preset::default())))),
            Action::Leave => cx.ask(Effect::Close),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, now: Duration) -> Clicks<Action> {
        match self.course.session() {
            Some(session) => stage::draw(canvas, area, &self.course, session, &self.input, now),
            None => contents::draw(canvas, area, &self.course, self.cursor),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.course.session().into_iter().for_each(|session| self.input.tick(session, cx));
    }

    fn next_tick(&self, now: Duration) -> Option<Duration> {
        self.course.session().and(self.input.bout.as_ref())?.next_tick(now)
    }

    fn notice(&self) -> Option<String> {
        self.objection.clone().or_else(|| self.course.notice())
    }
}
