//! The help and the rules, shown in front of a screen that keeps running.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::kit::{Action, Canvas, Context, Cut, Effect, Ink, Key, Keymap, Rulebook, Screen, columns};
use super::widgets::{dialog, list, markdown};
use crate::text;

const RAID_RULES: &str = include_str!("../../docs/vault-raid.md");
const NIM_RULES: &str = include_str!("../../docs/nim.md");
const KEYS_WIDTH: u16 = 72;
const RULES_WIDTH: u16 = 92;

pub(super) struct Help {
    /// The keys of the screen behind, unless the rules were opened directly.
    keys: Option<Keymap>,
    /// The rules, while they are open.
    rulebook: Option<Rulebook>,
    scroll: usize,
}

impl Help {
    pub(super) fn on_keys(keys: Keymap) -> Self {
        Self { keys: Some(keys), rulebook: None, scroll: 0 }
    }

    pub(super) fn on_rules(rulebook: Rulebook) -> Self {
        Self { keys: None, rulebook: Some(rulebook), scroll: 0 }
    }

    /// The title, the text, and the width that it was wrapped to.
    fn page(&self, area: Rect) -> (String, Vec<Line<'static>>, u16) {
        match (self.rulebook, &self.keys) {
            (None, Some(keys)) => (format!("Keys · {}", keys.title), key_lines(keys), KEYS_WIDTH),
            (rulebook, _) => {
                let width = area.width.saturating_sub(6).min(RULES_WIDTH);
                let (title, page) = if rulebook == Some(Rulebook::Nim) {
                    ("Rules, 2 of 2", NIM_RULES)
                } else {
                    ("Rules, 1 of 2", RAID_RULES)
                };
                (title.to_owned(), markdown::render(page, width), width)
            }
        }
    }

    /// The rows of text in view, and how far it can scroll. The header of the screen
    /// behind stays in sight, because a clock may be running in it.
    fn extent(area: Rect, lines: usize) -> (usize, usize) {
        let rows = usize::from(area.height.saturating_sub(3)).min(lines);
        (rows, lines - rows)
    }
}

fn key_lines(keys: &Keymap) -> Vec<Line<'static>> {
    let labels = keys.bindings().iter().map(|binding| text::width(&binding.full_label()));
    let label_width = labels.max().unwrap_or(0) + 2;
    let mut lines = Vec::new();
    for binding in keys.bindings() {
        let label = Ink::Accent.bold(text::padded(&binding.full_label(), label_width));
        lines.extend(markdown::hanging(label.into(), binding.help.into(), KEYS_WIDTH));
    }
    lines.extend([
        Line::default(),
        markdown::inline("`Enter` opens the rules. Where arrows work, so do `h` `j` `k` `l`."),
    ]);
    lines
}

impl Screen for Help {
    fn keys(&self, _now: Duration) -> Keymap {
        let keys = Keymap::new("Help", Rulebook::Raid);
        match self.rulebook {
            None => keys.enter("rules", "").escape("back", "").up_down("", ""),
            Some(_) => keys
                .up_down("scroll", "")
                .letter(' ', Action::PageDown, "next page", "")
                .left_right("other game", "")
                .escape("back", "")
                .alias(Key::Enter, Action::Back),
        }
        .paging()
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let (rows, most) = Self::extent(cx.area, self.page(cx.area).1.len());
        let scroll = self.scroll.min(most);
        match (action, &self.keys) {
            (Action::Confirm, Some(keys)) => (self.rulebook, self.scroll) = (Some(keys.rulebook), 0),
            (Action::Left | Action::Right, _) if self.rulebook.is_some() => {
                let other = if self.rulebook == Some(Rulebook::Nim) { Rulebook::Raid } else { Rulebook::Nim };
                (self.rulebook, self.scroll) = (Some(other), 0);
            }
            (Action::Back, Some(_)) if self.rulebook.is_some() => (self.rulebook, self.scroll) = (None, 0),
            (Action::Back | Action::Help, _) => cx.ask(Effect::Close),
            (Action::PageUp, _) => self.scroll = scroll.saturating_sub(rows - 1),
            (Action::PageDown, _) => self.scroll = most.min(scroll + rows - 1),
            _ => self.scroll = list::moved(scroll, most + 1, action),
        }
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _now: Duration) {
        let (title, lines, width) = self.page(area);
        let (rows, most) = Self::extent(area, lines.len());
        let shown = self.scroll.min(most)..self.scroll.min(most) + rows;
        area.cut_top(1);
        let mut inside = dialog::popup(canvas, area, &title, width, columns(rows));
        list::scrollbar(canvas, area.middle(width + 6, area.height), &shown, lines.len());
        canvas.lines(&mut inside, lines[shown].iter().cloned());
    }
}
