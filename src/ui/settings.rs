//! The settings screen. A change shows at once, and is remembered.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::kit::{Action, Canvas, Context, Cut, Effect, Ink, Keymap, Rulebook, Screen};
use super::raid;
use super::widgets::form::Form;
use super::widgets::{bars, list};
use crate::store::{Settings, Speed, Theme, TomlFile};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Theme,
    Characters,
    Mouse,
    Speed,
    Motion,
}

const ROWS: [(Row, &str, &str); 5] = [
    (Row::Theme, "Theme", "The first reads on any background. Dark and light are tuned for theirs."),
    (Row::Characters, "Characters", "Choose ASCII if frames look broken, or columns do not line up."),
    (Row::Mouse, "Mouse", "With the mouse off, your terminal can select and copy text as usual."),
    (Row::Speed, "Speed", "How fast animations start out. + and - change it while one plays."),
    (Row::Motion, "Motion", "Reduced motion shows each step of an animation as a still."),
];

pub(super) struct SettingsScreen {
    stored: TomlFile<Settings>,
    /// What is in force, flags included.
    current: Settings,
    focus: usize,
}

impl SettingsScreen {
    pub(super) fn new(stored: TomlFile<Settings>, current: Settings) -> Self {
        Self { stored, current, focus: 0 }
    }

    /// Only the changed line is stored, so that a flag's value does not outlive its run.
    fn change(&mut self, action: Action, cx: &mut Context) {
        let was = self.current;
        for settings in [&mut self.current, &mut self.stored.value] {
            match ROWS[self.focus].0 {
                Row::Theme => {
                    settings.theme =
                        list::cycled(&[Theme::Auto, Theme::Dark, Theme::Light, Theme::Mono], was.theme, action)
                }
                Row::Characters => settings.ascii = list::cycled(&[None, Some(true), Some(false)], was.ascii, action),
                Row::Mouse => settings.mouse = !was.mouse,
                Row::Speed => settings.speed = list::cycled(&Speed::ALL, was.speed, action),
                Row::Motion => settings.reduced_motion = !was.reduced_motion,
            }
        }
        cx.ask(Effect::Configure(self.current));
        cx.ask(Effect::Notice(
            self.stored.store().err().map(|fault| format!("The settings hold for this run only: {fault}.")),
        ));
    }

    fn value(&self, row: Row) -> String {
        let settings = self.current;
        match row {
            Row::Theme => {
                ["any background", "dark background", "light background", "no colour"][settings.theme as usize]
            }
            Row::Characters => {
                settings.ascii.map_or("as the locale says", |ascii| if ascii { "ASCII only" } else { "Unicode" })
            }
            Row::Mouse => {
                if settings.mouse {
                    "on"
                } else {
                    "off"
                }
            }
            Row::Speed => return settings.speed.to_string(),
            Row::Motion => {
                if settings.reduced_motion {
                    "reduced"
                } else {
                    "full"
                }
            }
        }
        .to_owned()
    }
}

impl Screen for SettingsScreen {
    fn keys(&self, _now: Duration) -> Keymap {
        Form::keys(Keymap::new("Settings", Rulebook::Raid))
            .enter("", "Change the chosen line")
            .escape("menu", "Back to the menu")
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Back => cx.ask(Effect::Close),
            Action::Left | Action::Right => self.change(action, cx),
            _ if action == Action::Confirm || action == Action::Pick(self.focus) => self.change(Action::Right, cx),
            _ => self.focus = list::turned(self.focus, ROWS.len(), action),
        }
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _now: Duration) {
        bars::header(canvas, &mut area, "SETTINGS", "", "", "");
        let spacing = u16::from(area.height > 30);
        let mut inside = canvas.panel(area.cut_top(9 + 6 * spacing), "Remembered between runs");
        canvas.line(inside.cut_bottom(1), Line::from(Ink::Muted.text(ROWS[self.focus].2)));
        inside.cut_top(spacing);
        let mut form = Form { area: inside, label_width: 12, focus: self.focus, spacing };
        for (index, (row, label, _)) in ROWS.into_iter().enumerate() {
            form.choice_row(canvas, index, label, &self.value(row));
        }
        raid::sample(canvas, area);
    }
}
