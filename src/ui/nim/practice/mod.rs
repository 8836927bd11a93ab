//! The Nim course on the screen. It shows the course's stage, and turns keys into its commands.

mod action;
mod contents;
mod discovery;
mod ending;
mod input;
mod pairs;
mod stage;
mod who;

use std::time::Duration;

use ratatui::layout::Rect;

use self::action::Action;
use self::input::Input;
use self::who::Who;
use crate::language::tr;
use crate::nim::course::{Answer, Pairs};
use crate::play::SaveOutcome;
use crate::play::course::{Command, Course, Entrance, Unit};
use crate::play::{Preset, nim};
use crate::store::Folders;
use crate::ui::kit::{Canvas, Clicks, Context, Effect, Key, Keymap, Route, Screen, ScreenId};

pub(crate) struct Practice {
    course: Course,
    cursor: Unit,
    input: Input,
    who: Option<Who>,
    /// The lesson that was asked for, until it is known by whom.
    wanted: Option<Unit>,
    /// Why the chosen entry cannot be begun.
    objection: Option<String>,
}

impl Practice {
    /// A lesson that is asked for is shown in the list, where its idea is.
    pub(crate) fn new(folders: &Folders, entrance: &Entrance) -> Self {
        let course = Course::open(folders, entrance);
        Self {
            cursor: entrance.unit.unwrap_or_else(|| course.suggestion(None)),
            who: course.is_asking().then(|| Who::is_practising(&course)),
            wanted: entrance.unit.filter(|_| course.is_asking()),
            course,
            input: Input::default(),
            objection: None,
        }
    }

    fn answer_who(&mut self, action: who::Action, cx: &mut Context) {
        if self.who.take_if(|who| who.update(action, &mut self.course)).is_none() {
            return;
        }
        if self.course.is_asking() {
            cx.ask(Effect::Close);
        } else if let who::Action::Confirm(_) = action {
            self.cursor = self.wanted.take().unwrap_or_else(|| self.course.suggestion(None));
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
        if let Some(who) = &self.who {
            return who.keys().map(Action::Who);
        }
        let naming = if self.course.learner().is_some() { tr!("rename") } else { tr!("give a name") };
        match self.course.session() {
            Some(session) => self.input.keys(session),
            None => Keymap::new(ScreenId::Practice)
                .up_down(Action::ChooseUnit, tr!("lesson"), tr!("Choose a lesson"))
                .enter(Action::Command(Command::Begin(self.cursor)), tr!("begin"), tr!("Begin the chosen lesson"))
                .or(Key::Char(' '))
                .letter(
                    'n',
                    Action::AskWhoPractises,
                    tr!("other learner"),
                    tr!("Let someone else practise, in a course of their own"),
                )
                .or(Key::Right)
                .letter('r', Action::AskForName, naming, tr!("Keep this course under another name"))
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
            Action::ChooseNumber(step) => self.input.number = step.along(self.input.number, Pairs::LARGEST as usize),
            Action::WatchReplay => cx.effects.extend(self.course.last_game().map(Route::Replay).map(Effect::Open)),
            Action::Repeat(lesson) => {
                self.command(Command::Leave, cx);
                self.cursor = Unit::Lesson(lesson);
            }
            Action::PlayForReal => {
                let preset = nim::Preset { name: self.course.learner().cloned(), ..nim::Preset::default() };
                cx.ask(Effect::Replace(Route::Setup(Preset::Nim(preset))));
            }
            Action::AskWhoPractises => self.who = Some(Who::is_practising(&self.course)),
            Action::AskForName => self.who = Some(Who::name(&self.course)),
            Action::Who(action) => self.answer_who(action, cx),
            Action::Leave => cx.ask(Effect::Close),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, now: Duration) -> Clicks<Action> {
        let clicks = match self.course.session() {
            _ if self.who.as_ref().is_some_and(Who::covers_the_lessons) => Clicks::none(),
            Some(session) => stage::draw(canvas, area, &self.course, session, &self.input, now),
            None => contents::draw(canvas, area, &self.course, self.cursor),
        };
        self.who.as_ref().map_or(clicks, |who| who.draw(canvas, area).map(Action::Who))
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

    fn close(&mut self, _now: Duration) -> Vec<SaveOutcome> {
        self.course.close()
    }
}
