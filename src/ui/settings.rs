//! The settings screen. A change shows at once, and is remembered.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::kit::{Canvas, Clicks, Context, Cut, Effect, Ink, Keymap, Screen, ScreenId, Step};
use super::raid;
use super::widgets::bars;
use super::widgets::form::{Form, Spacing};
use crate::language::tr;
use crate::play::settings::{Setting, SettingsForm};

#[derive(Clone, Copy)]
pub(super) enum Action {
    Focus(Setting),
    Change(Setting, Step),
    Leave,
}

pub(super) struct SettingsScreen {
    settings: SettingsForm,
    focus: Setting,
}

impl SettingsScreen {
    pub(super) fn new(settings: SettingsForm) -> Self {
        Self { settings, focus: Setting::Language }
    }

    fn form(&self) -> Form<'_, Setting, Action> {
        let mut form = Form::new(self.focus, Action::Focus);
        for &setting in Setting::ALL {
            let [_, label, _] = setting.words();
            form.choice(setting, label, self.settings.value(setting), |step| Action::Change(setting, step));
        }
        form
    }
}

impl Screen for SettingsScreen {
    type Action = Action;

    fn keys(&self, _now: Duration) -> Keymap<Action> {
        self.form().keys(ScreenId::Settings, |keys| keys).escape(Action::Leave, tr!("menu"), tr!("Back to the menu"))
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Focus(setting) => self.focus = setting,
            Action::Change(setting, step) => {
                let choices = setting.choices();
                self.settings.choose(&choices[step.around(setting.chosen(self.settings.current), choices.len())]);
                cx.ask(Effect::Configure(self.settings.current));
            }
            Action::Leave => cx.ask(Effect::Close),
        }
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _now: Duration) -> Clicks<Action> {
        bars::header(canvas, &mut area, tr!("SETTINGS"), "", "", "");
        let gap = u16::from(area.height > 30);
        let [form, sample] = area.layout(&Layout::vertical([Length(10 + 8 * gap), Fill(1)]));
        raid::sample(canvas, sample);
        let mut inside = canvas.panel(form, tr!("Remembered between runs"));
        let [.., note] = self.focus.words();
        canvas.line(inside.cut_bottom(1), Ink::Muted.text(note));
        inside.cut_top(gap);
        self.form().draw(canvas, inside, Spacing { label_width: 12, gap })
    }

    fn notice(&self) -> Option<String> {
        self.settings.notice()
    }
}
