//! Practice: the lessons, and an endless streak after them.

mod drill;

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use self::drill::{Drill, Outcome};
use super::labels;
use super::piles::Piles;
use crate::chance::{self, Chance};
use crate::narrate::lessons;
use crate::nim::Position;
use crate::nim::exercise::Lesson;
use crate::store::{Progress, TomlFile};
use crate::ui::kit::{
    Canvas, Clicks, Context, Cut, Effect, Ink, Key, Keymap, Screen, ScreenId, Step, columns, is_roomy,
};
use crate::ui::widgets::{bars, list, markdown};

/// The lessons, and then the streak.
const ENTRIES: usize = Lesson::ALL.len() + 1;

#[derive(Clone, Copy)]
pub(crate) enum Action {
    ChooseLesson(Step),
    StartExercises,
    Drill(drill::Action),
    Leave,
}

pub(crate) struct Practice {
    progress: TomlFile<Progress>,
    cursor: usize,
    drill: Option<Drill>,
    chance: Chance,
    /// What is wrong with the progress file.
    notice: Option<String>,
}

impl Practice {
    pub(crate) fn new(progress: TomlFile<Progress>, seed: u64) -> Self {
        let notice = progress
            .damage
            .as_ref()
            .map(|it| format!("Your progress could not be read, so it starts afresh: {}.", it.fault));
        let mut practice = Self { notice, progress, cursor: 0, drill: None, chance: chance::for_decision(seed, 0) };
        practice.cursor = Lesson::ALL.iter().position(|&lesson| !practice.has_passed(lesson)).unwrap_or(ENTRIES - 1);
        practice
    }

    fn has_passed(&self, lesson: Lesson) -> bool {
        self.progress.value.passed.contains(lesson.key())
    }

    fn lesson(&self) -> Option<Lesson> {
        Lesson::ALL.get(self.cursor).copied()
    }

    fn note(&mut self, outcome: Outcome) {
        let before = self.progress.value.clone();
        let progress = &mut self.progress.value;
        match outcome {
            Outcome::Passed(lesson) => _ = progress.passed.insert(lesson.key().to_owned()),
            Outcome::Streak(streak) => progress.best_streak = progress.best_streak.max(streak),
            Outcome::Finished => (self.drill, self.cursor) = (None, self.cursor + 1),
            Outcome::Left => self.drill = None,
        }
        if self.progress.value != before {
            self.notice = self.progress.store().err().map(|fault| format!("Your progress is not saved: {fault}."));
        }
    }

    fn draw_lessons(&self, canvas: &mut Canvas, frame: Rect) -> Clicks<Action> {
        let (mut rows, mut clicks) = (canvas.panel(frame, "Lessons"), Clicks::none());
        let pitch = 1 + u16::from(rows.height >= columns(ENTRIES) * 2);
        for index in 0..ENTRIES {
            let (mut row, is_chosen) = (rows.cut_top(pitch), index == self.cursor);
            clicks.add(row, if is_chosen { Action::StartExercises } else { Action::ChooseLesson(Step::To(index)) });
            list::pointer(canvas, &mut row, is_chosen);
            let (sign, title) = match Lesson::ALL.get(index) {
                Some(&lesson) if self.has_passed(lesson) => (Ink::Good.bold("✓ "), lessons::text(lesson).title),
                Some(&lesson) => (Ink::Muted.text(format!("{} ", index + 1)), lessons::text(lesson).title),
                None => (Ink::Accent.bold("∞ "), "Endless streak"),
            };
            canvas.line(row, vec![sign, if is_chosen { Ink::Accent.bold(title) } else { Ink::Plain.text(title) }]);
        }
        clicks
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
    type Action = Action;

    fn keys(&self, _now: Duration) -> Keymap<Action> {
        match &self.drill {
            Some(drill) => drill.keys().map(Action::Drill),
            None => Keymap::new(ScreenId::Practice)
                .up_down(Action::ChooseLesson, "lesson", "Choose a lesson")
                .enter(Action::StartExercises, "practise", "Start the exercises")
                .or(Key::Char(' '))
                .escape(Action::Leave, "menu", "Back to the menu"),
        }
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::ChooseLesson(step) => self.cursor = step.around(self.cursor, ENTRIES),
            Action::StartExercises => self.drill = Some(Drill::new(self.lesson(), &mut self.chance)),
            Action::Drill(action) => {
                if let Some(outcome) = self.drill.as_mut().and_then(|drill| drill.update(action, &mut self.chance)) {
                    self.note(outcome);
                }
            }
            Action::Leave => cx.ask(Effect::Close),
        }
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _now: Duration) -> Clicks<Action> {
        if let Some(drill) = &self.drill {
            return drill.draw(canvas, area, self.progress.value.best_streak).map(Action::Drill);
        }
        let passed = Lesson::ALL.into_iter().filter(|&lesson| self.has_passed(lesson)).count();
        bars::header(
            canvas,
            &mut area,
            &labels::title(),
            "practice",
            "",
            format!("{passed} of {} lessons passed", Lesson::ALL.len()),
        );
        let [lessons, idea] = area.layout(&Layout::horizontal([Length(if is_roomy(area) { 40 } else { 31 }), Fill(1)]));
        self.draw_idea(canvas, idea);
        self.draw_lessons(canvas, lessons)
    }

    fn notice(&self) -> Option<String> {
        self.notice.clone()
    }
}
