//! The help and the rules, shown in front of a screen that keeps running.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::kit::{Binding, Canvas, Clicks, Context, Cut, Effect, Ink, Key, Keymap, Screen, ScreenId, Step, columns};
use super::widgets::{dialog, list, markdown};
use crate::games::GameKind;
use crate::language::tr;
use crate::text;

const KEYS_WIDTH: u16 = 72;
const RULES_WIDTH: u16 = 92;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Scroll(Step),
    ShowRules(GameKind),
    ShowKeys,
    Close,
}

pub(super) struct Help {
    /// The screen behind and its keys, unless the rules were opened directly.
    keys: Option<(ScreenId, Vec<Line<'static>>)>,
    /// The rules, while they are open.
    rules: Option<GameKind>,
    scroll: usize,
}

impl Help {
    pub(super) fn on_keys(own: &Keymap<()>, common: &Keymap<()>) -> Self {
        let bindings: Vec<_> = own.bindings().iter().chain(common.bindings()).collect();
        Self { keys: Some((own.screen, key_lines(&bindings))), rules: None, scroll: 0 }
    }

    pub(super) fn on_rules(game: GameKind) -> Self {
        Self { keys: None, rules: Some(game), scroll: 0 }
    }

    /// The title, the text, and the width that it was wrapped to.
    fn page(&self, area: Rect) -> (String, Vec<Line<'static>>, u16) {
        if let (None, Some((screen, lines))) = (self.rules, &self.keys) {
            return (tr!("Keys · {screen}", screen = screen.about().0), lines.clone(), KEYS_WIDTH);
        }
        let (game, width) = (self.rules.unwrap_or(GameKind::ALL[0]), area.width.saturating_sub(6).min(RULES_WIDTH));
        let title = tr!("Rules, {page} of {pages}", page = game as usize + 1, pages = GameKind::ALL.len());
        (title, markdown::render(game.about().rules, width), width)
    }

    /// The rows of text in view, and how far it can scroll. The header of the screen
    /// behind stays in sight, because a clock may be running in it.
    fn extent(area: Rect, lines: usize) -> (usize, usize) {
        let rows = usize::from(area.height.saturating_sub(3)).min(lines);
        (rows, lines - rows)
    }
}

fn key_lines(bindings: &[&Binding<()>]) -> Vec<Line<'static>> {
    let label_width = bindings.iter().map(|binding| text::width(&binding.full_label())).max().unwrap_or(0) + 2;
    let mut lines = Vec::new();
    for binding in bindings {
        let label = Ink::Accent.bold(text::padded(&binding.full_label(), label_width));
        lines.extend(markdown::hanging(label.into(), binding.help.into(), KEYS_WIDTH));
    }
    lines.extend([Line::default(), markdown::inline(tr!("`h` `j` `k` `l` work as arrows, unless listed above."))]);
    lines
}

impl Screen for Help {
    type Action = Action;

    fn keys(&self, _now: Duration) -> Keymap<Action> {
        let keys = Keymap::new(ScreenId::Help);
        match self.rules {
            None => {
                let game = self.keys.as_ref().and_then(|(screen, _)| screen.about().1).unwrap_or(GameKind::ALL[0]);
                // The list may give Enter another meaning, so it is not named here.
                keys.letter('?', Action::ShowRules(game), tr!("rules"), "")
                    .or(Key::F(1))
                    .or(Key::Enter)
                    .escape(Action::Close, tr!("close"), "")
                    .up_down(Action::Scroll, "", "")
            }
            Some(game) => keys
                .up_down(Action::Scroll, tr!("scroll"), "")
                .letter(' ', Action::Scroll(Step::PageOn), tr!("next page"), "")
                .left_right(|step| Action::ShowRules(step.among(GameKind::ALL, game)), tr!("other game"), "")
                .escape(if self.keys.is_some() { Action::ShowKeys } else { Action::Close }, tr!("back"), "")
                .or(Key::Enter)
                .alias(Key::Char('?'), Action::Close)
                .alias(Key::F(1), Action::Close),
        }
        .paging(Action::Scroll)
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Scroll(step) => {
                let (rows, most) = Self::extent(cx.area, self.page(cx.area).1.len());
                self.scroll = step.along_by_pages(self.scroll.min(most), most + 1, rows - 1);
            }
            Action::ShowRules(game) => (self.rules, self.scroll) = (Some(game), 0),
            Action::ShowKeys => (self.rules, self.scroll) = (None, 0),
            Action::Close => cx.ask(Effect::Close),
        }
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _now: Duration) -> Clicks<Action> {
        let (title, lines, width) = self.page(area);
        let (rows, most) = Self::extent(area, lines.len());
        let shown = self.scroll.min(most)..self.scroll.min(most) + rows;
        area.cut_top(1);
        let mut inside = dialog::popup(canvas, area, &title, width, columns(rows));
        canvas.lines(&mut inside, lines[shown.clone()].iter().cloned());
        list::scrollbar(canvas, area.middle(width + 6, area.height), &shown, lines.len()).map(Action::Scroll)
    }
}
