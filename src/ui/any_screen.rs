//! A screen without the type of its actions, so that screens can be stacked.

use std::time::Duration;

use ratatui::layout::{Position, Rect};

use super::kit::{Canvas, Context, Edit, Frame, Key, Keymap, Screen};
use crate::play::SaveOutcome;
use crate::play::raid::Curtains;
use crate::store::Fault;

/// What a screen turns into one of its actions.
#[derive(Clone, Copy)]
pub(super) enum Gesture {
    Key(Key),
    Edit(Edit),
    Click(Position),
}

/// See [`Screen`], which gives this.
pub(super) trait AnyScreen {
    fn keys(&self, now: Duration) -> Keymap<()>;
    fn act_on(&mut self, gesture: Gesture, cx: &mut Context);
    fn draw(&self, canvas: &mut Canvas, area: Rect, now: Duration);
    fn tick(&mut self, cx: &mut Context);
    fn next_tick(&self, now: Duration) -> Option<Duration>;
    fn pause(&mut self, now: Duration);
    fn refresh(&mut self);
    fn game_has_opened(&mut self);
    fn curtains(&mut self) -> Option<&mut Curtains>;
    fn tick_table(&mut self, now: Duration, is_in_front: bool);
    fn notice(&self) -> Option<String>;
    fn running_clock(&self, now: Duration) -> Option<(&str, Duration)>;
    fn save(&mut self, now: Duration) -> Result<(), Fault>;
    fn close(&mut self, now: Duration) -> Vec<SaveOutcome>;
}

impl<S: Screen> AnyScreen for S {
    fn keys(&self, now: Duration) -> Keymap<()> {
        Screen::keys(self, now).map(drop)
    }

    fn act_on(&mut self, gesture: Gesture, cx: &mut Context) {
        let action = match gesture {
            Gesture::Key(key) => Screen::keys(self, cx.now).action(key),
            Gesture::Edit(edit) => Screen::keys(self, cx.now).edit(edit),
            Gesture::Click(position) => {
                let mut frame = Frame::new(cx.area);
                let mut canvas = Canvas::new(&mut frame);
                canvas.is_ascii = cx.is_ascii;
                Screen::draw(self, &mut canvas, cx.area, cx.now).at(position)
            }
        };
        if let Some(action) = action {
            self.update(action, cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, now: Duration) {
        Screen::draw(self, canvas, area, now);
    }

    fn tick(&mut self, cx: &mut Context) {
        Screen::tick(self, cx);
    }

    fn next_tick(&self, now: Duration) -> Option<Duration> {
        Screen::next_tick(self, now)
    }

    fn pause(&mut self, now: Duration) {
        Screen::pause(self, now);
    }

    fn refresh(&mut self) {
        Screen::refresh(self);
    }

    fn game_has_opened(&mut self) {
        Screen::game_has_opened(self);
    }

    fn curtains(&mut self) -> Option<&mut Curtains> {
        Screen::curtains(self)
    }

    fn tick_table(&mut self, now: Duration, is_in_front: bool) {
        Screen::tick_table(self, now, is_in_front);
    }

    fn notice(&self) -> Option<String> {
        Screen::notice(self)
    }

    fn running_clock(&self, now: Duration) -> Option<(&str, Duration)> {
        Screen::running_clock(self, now)
    }

    fn save(&mut self, now: Duration) -> Result<(), Fault> {
        Screen::save(self, now)
    }

    fn close(&mut self, now: Duration) -> Vec<SaveOutcome> {
        Screen::close(self, now)
    }
}
