//! The settings screen. A change shows at once, and is remembered.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::kit::{Canvas, Clicks, Context, Cut, Effect, Ink, Keymap, Screen, ScreenId, Step};
use super::raid;
use super::widgets::bars;
use super::widgets::form::{Form, Spacing};
use crate::language::{Language, tr};
use crate::store::{Fault, Settings, Speed, Theme, TomlFile};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Row {
    Language,
    Theme,
    Characters,
    Mouse,
    Speed,
    Motion,
}

/// Each row with its label and its note.
fn rows() -> [(Row, &'static str, &'static str); 6] {
    [
        (Row::Language, tr!("Language"), tr!("Screens that are drawn in ASCII stay in English.")),
        (Row::Theme, tr!("Theme"), tr!("The first reads on any background. Dark and light are tuned for theirs.")),
        (Row::Characters, tr!("Characters"), tr!("Choose ASCII if frames look broken, or columns do not line up.")),
        (Row::Mouse, tr!("Mouse"), tr!("With the mouse off, your terminal can select and copy text as usual.")),
        (Row::Speed, tr!("Speed"), tr!("How fast animations start out. + and - change it while one plays.")),
        (Row::Motion, tr!("Motion"), tr!("Reduced motion shows each step of an animation as a still.")),
    ]
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Focus(Row),
    Change(Row, Step),
    Leave,
}

pub(super) struct SettingsScreen {
    stored: TomlFile<Settings>,
    /// What is in force, flags included.
    current: Settings,
    focus: Row,
    /// Why the last change could not be stored.
    failure: Option<Fault>,
}

impl SettingsScreen {
    pub(super) fn new(stored: TomlFile<Settings>, current: Settings) -> Self {
        Self { stored, current, focus: Row::Language, failure: None }
    }

    /// Only the changed line is stored, so that a flag's value does not outlive its run.
    fn change(&mut self, row: Row, step: Step) {
        let was = self.current;
        for settings in [&mut self.current, &mut self.stored.value] {
            match row {
                Row::Language => {
                    let languages: Vec<_> = [None].into_iter().chain(Language::ALL.iter().copied().map(Some)).collect();
                    settings.language = step.among(&languages, was.language);
                }
                Row::Theme => {
                    settings.theme = step.among(&[Theme::Auto, Theme::Dark, Theme::Light, Theme::Mono], was.theme)
                }
                Row::Characters => settings.ascii = step.among(&[None, Some(true), Some(false)], was.ascii),
                Row::Mouse => settings.mouse = !was.mouse,
                Row::Speed => settings.speed = step.among(&Speed::ALL, was.speed),
                Row::Motion => settings.reduced_motion = !was.reduced_motion,
            }
        }
        self.failure = self.stored.store().err();
    }

    fn value(&self, row: Row) -> String {
        let Settings { language, theme, ascii, mouse, speed, reduced_motion } = self.current;
        match row {
            Row::Language => language.map_or(tr!("as the locale says"), Language::own_name),
            Row::Theme => [tr!("any background"), tr!("dark background"), tr!("light background"), tr!("no colour")]
                [theme as usize],
            Row::Characters => {
                ascii.map_or(tr!("as the locale says"), |ascii| if ascii { tr!("ASCII only") } else { tr!("Unicode") })
            }
            Row::Mouse => [tr!("off"), tr!("on")][usize::from(mouse)],
            Row::Speed => return speed.to_string(),
            Row::Motion => [tr!("full"), tr!("reduced")][usize::from(reduced_motion)],
        }
        .to_owned()
    }

    fn form(&self) -> Form<'_, Row, Action> {
        let mut form = Form::new(self.focus, Action::Focus);
        for (row, label, _) in rows() {
            form.choice(row, label, self.value(row), |step| Action::Change(row, step));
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
            Action::Focus(row) => self.focus = row,
            Action::Change(row, step) => {
                self.change(row, step);
                cx.ask(Effect::Configure(self.current));
            }
            Action::Leave => cx.ask(Effect::Close),
        }
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _now: Duration) -> Clicks<Action> {
        bars::header(canvas, &mut area, tr!("SETTINGS"), "", "", "");
        let gap = u16::from(area.height > 30);
        let [form, sample] = area.layout(&Layout::vertical([Length(10 + 7 * gap), Fill(1)]));
        raid::sample(canvas, sample);
        let mut inside = canvas.panel(form, tr!("Remembered between runs"));
        canvas.line(inside.cut_bottom(1), Ink::Muted.text(rows()[self.focus as usize].2));
        inside.cut_top(gap);
        self.form().draw(canvas, inside, Spacing { label_width: 12, gap })
    }

    fn notice(&self) -> Option<String> {
        self.failure.as_ref().map(|fault| tr!("The settings hold for this run only: {fault}.", fault))
    }
}
