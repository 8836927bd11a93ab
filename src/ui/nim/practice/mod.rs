//! Practice: a ladder of lessons, and an endless streak at its top.

mod drill;

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use self::drill::{Drill, News};
use super::labels::TITLE;
use super::piles::Piles;
use crate::chance::{self, Chance};
use crate::narrate::lessons;
use crate::nim::Position;
use crate::nim::exercise::Lesson;
use crate::store::{Progress, TomlFile};
use crate::ui::kit::{Action, Canvas, Context, Cut, Effect, Ink, Key, Keymap, Rulebook, Screen, columns, is_roomy};
use crate::ui::widgets::{bars, list, markdown};

/// The lessons, and then the streak.
const RUNGS: usize = Lesson::ALL.len() + 1;

pub(crate) struct Practice {
    progress: TomlFile<Progress>,
    cursor: usize,
    drill: Option<Drill>,
    chance: Chance,
}

impl Practice {
    pub(crate) fn new(progress: TomlFile<Progress>, seed: u64) -> Self {
        let mut practice = Self { progress, cursor: 0, drill: None, chance: chance::for_decision(seed, 0) };
        practice.cursor = Lesson::ALL.iter().position(|&lesson| !practice.has_passed(lesson)).unwrap_or(RUNGS - 1);
        practice
    }

    fn has_passed(&self, lesson: Lesson) -> bool {
        self.progress.value.passed.contains(lesson.key())
    }

    fn lesson(&self) -> Option<Lesson> {
        Lesson::ALL.get(self.cursor).copied()
    }

    fn hear(&mut self, news: News, cx: &mut Context) {
        let before = self.progress.value.clone();
        let progress = &mut self.progress.value;
        match news {
            News::Passed(lesson) => _ = progress.passed.insert(lesson.key().to_owned()),
            News::Streak(streak) => progress.best_streak = progress.best_streak.max(streak),
            News::Finished => (self.drill, self.cursor) = (None, self.cursor + 1),
            News::Left => self.drill = None,
        }
        if self.progress.value != before {
            cx.ask(Effect::Notice(
                self.progress.store().err().map(|fault| format!("Your progress is not saved: {fault}.")),
            ));
        }
    }

    fn draw_ladder(&self, canvas: &mut Canvas, frame: Rect) {
        let mut rows = canvas.panel(frame, "Lessons");
        let pitch = 1 + u16::from(rows.height >= columns(RUNGS) * 2);
        for index in 0..RUNGS {
            let (mut row, is_chosen) = (rows.cut_top(pitch), index == self.cursor);
            canvas.clickable(row, Action::Pick(index));
            list::pointer(canvas, &mut row, is_chosen);
            let (sign, title) = match Lesson::ALL.get(index) {
                Some(&lesson) if self.has_passed(lesson) => (Ink::Good.bold("✓ "), lessons::text(lesson).title),
                Some(&lesson) => (Ink::Muted.text(format!("{} ", index + 1)), lessons::text(lesson).title),
                None => (Ink::Accent.bold("∞ "), "Endless streak"),
            };
            canvas.line(row, vec![sign, if is_chosen { Ink::Accent.bold(title) } else { Ink::Plain.text(title) }]);
        }
    }

    fn draw_idea(&self, canvas: &mut Canvas, mut area: Rect) {
        let Some(text) = self.lesson().map(lessons::text) else {
            let mut inside = canvas.panel(area, "Endless streak");
            let page = format!(
                "One position after another, with no help. The piles grow and multiply until you slip.\n\nYour best streak: **{}**",
                self.progress.value.best_streak
            );
            let lines = markdown::render(&page, inside.width);
            return canvas.lines(&mut inside, lines);
        };
        let lines = markdown::render(text.idea, area.width.saturating_sub(4).min(90));
        let needed = columns(lines.len()) + 2;
        let has_example = area.height >= needed + columns(text.example.len()) + 3;
        let mut inside = canvas.panel(area.cut_top(if has_example { needed } else { area.height }), text.title);
        canvas.lines(&mut inside, lines);
        if let (true, Ok(example)) = (has_example, Position::new(text.example)) {
            let marked = example.winning_moves().first().map(|&play| (play, Ink::Good));
            Piles { marked, ..Piles::new(&example) }.draw(canvas, area);
            canvas.title(area, Line::from(Ink::Muted.text("an example, with its winning move")).right_aligned());
        }
    }
}

impl Screen for Practice {
    fn keys(&self, _now: Duration) -> Keymap {
        match &self.drill {
            Some(drill) => drill.keys(),
            None => Keymap::new("Practice", Rulebook::Nim)
                .up_down("lesson", "Choose a lesson")
                .enter("practise", "Start the exercises")
                .alias(Key::Char(' '), Action::Confirm)
                .escape("menu", "Back to the menu"),
        }
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        if let Some(drill) = &mut self.drill {
            if let Some(news) = drill.update(action, &mut self.chance) {
                self.hear(news, cx);
            }
            return;
        }
        match action {
            Action::Back => cx.ask(Effect::Close),
            _ if action == Action::Confirm || action == Action::Pick(self.cursor) => {
                self.drill = Some(Drill::new(self.lesson(), &mut self.chance))
            }
            _ => self.cursor = list::turned(self.cursor, RUNGS, action),
        }
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _now: Duration) {
        if let Some(drill) = &self.drill {
            return drill.draw(canvas, area, self.progress.value.best_streak);
        }
        let passed = Lesson::ALL.into_iter().filter(|&lesson| self.has_passed(lesson)).count();
        bars::header(
            canvas,
            &mut area,
            TITLE,
            "practice",
            "",
            format!("{passed} of {} lessons passed", Lesson::ALL.len()),
        );
        let ladder = area.cut_left(if is_roomy(area) { 40 } else { 31 });
        self.draw_ladder(canvas, ladder);
        self.draw_idea(canvas, area);
    }
}
