//! Asks who is practising, and what a learner is to be called.

use ratatui::layout::Rect;

use super::super::{class, labels};
use crate::language::tr;
use crate::nim::Rules;
use crate::play::course::{Candidate, Course, Register};
use crate::seats::Name;
use crate::ui::kit::{Canvas, Clicks, Cut, Edit, Ink, Keymap, ScreenId, Step, columns, width};
use crate::ui::widgets::field::Field;
use crate::ui::widgets::{bars, dialog};

const WIDEST_LIST: u16 = 112;

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Edit(Edit),
    Choose(Step),
    /// That row, or else the chosen one.
    Confirm(Option<usize>),
    Cancel,
}

pub(super) struct Who {
    question: Question,
    typed: Field,
}

enum Question {
    Practising { register: Register, cursor: usize },
    Name { refusal: Option<String> },
}

impl Who {
    pub(super) fn is_practising(course: &Course) -> Self {
        Self { question: Question::Practising { register: course.register(), cursor: 0 }, typed: Field::default() }
    }

    pub(super) fn name(course: &Course) -> Self {
        Self { question: Question::Name { refusal: None }, typed: Field::new(course.learner().map_or("", Name::key)) }
    }

    pub(super) fn covers_the_lessons(&self) -> bool {
        matches!(self.question, Question::Practising { .. })
    }

    pub(super) fn keys(&self) -> Keymap<Action> {
        let keys = match self.question {
            Question::Practising { .. } => Keymap::new(ScreenId::WhoPractises)
                .up_down(Action::Choose, tr!("choose"), tr!("Choose a person"))
                .enter(Action::Confirm(None), tr!("open"), tr!("Open that person's course")),
            Question::Name { .. } => {
                Keymap::new(ScreenId::Rename).enter(Action::Confirm(None), tr!("rename"), tr!("Use this name"))
            }
        };
        keys.not_when_held().escape(Action::Cancel, tr!("back"), tr!("Go back")).typing_a_line(Action::Edit)
    }

    /// Whether the question is done with.
    pub(super) fn update(&mut self, action: Action, course: &mut Course) -> bool {
        match (action, &mut self.question) {
            (Action::Edit(edit), question) => {
                self.typed.edit(edit, Name::fits);
                match question {
                    Question::Practising { cursor, .. } => *cursor = 0,
                    Question::Name { refusal } => *refusal = None,
                }
            }
            (Action::Choose(step), Question::Practising { register, cursor }) => {
                *cursor = step.along(*cursor, register.matching(self.typed.text()).len());
            }
            (Action::Confirm(row), Question::Practising { register, cursor }) => {
                let chosen = register.matching(self.typed.text()).into_iter().nth(row.unwrap_or(*cursor));
                return chosen.map(|it| course.switch_to(it.name.as_ref())).is_some();
            }
            (Action::Confirm(_), Question::Name { refusal }) => {
                *refusal = course.rename(self.typed.text()).err();
                return refusal.is_none();
            }
            (Action::Choose(_), Question::Name { .. }) => {}
            (Action::Cancel, _) => return true,
        }
        false
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) -> Clicks<Action> {
        match &self.question {
            Question::Practising { register, cursor } => {
                self.draw_list(canvas, area, &register.matching(self.typed.text()), *cursor)
            }
            Question::Name { refusal } => {
                let mut inside = dialog::popup(canvas, area, tr!("Whose course is this?"), dialog::WIDTH, 4);
                self.typed.draw(canvas, inside.cut_top(2).row(0), tr!("a name"), Ink::Accent, true);
                let note = Ink::Muted.text(tr!("Its lessons, points and puzzles will be kept under this name."));
                canvas.paragraph(&mut inside, refusal.as_ref().map_or(note, |refusal| Ink::Bad.text(refusal)));
                Clicks::none()
            }
        }
    }

    fn draw_list(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        candidates: &[Candidate],
        cursor: usize,
    ) -> Clicks<Action> {
        bars::header(canvas, &mut area, &labels::title(Rules::default()), tr!("practice"), "", "");
        let frame = area.middle(WIDEST_LIST, area.height.min(columns(candidates.len()).saturating_add(5).max(22)));
        let mut inside = canvas.panel(frame, tr!("Who is practising?"));
        let mut top = inside.cut_top(2).row(0).padded(2);
        let rows: Vec<class::Row> = candidates.iter().map(|it| (it.name.as_ref(), it.course.as_ref())).collect();
        let clicks = class::draw(canvas, frame, inside, &rows, cursor);
        canvas.line(top.cut_left(width(tr!("Name")) + 2), Ink::Muted.text(tr!("Name")));
        self.typed.draw(canvas, top, tr!("type yours, or choose it below"), Ink::Accent, true);
        clicks.map(|step| if let Step::To(row) = step { Action::Confirm(Some(row)) } else { Action::Choose(step) })
    }
}
