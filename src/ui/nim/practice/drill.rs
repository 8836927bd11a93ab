//! One exercise after another, for a lesson or for the streak.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::super::labels;
use super::super::layout;
use super::super::move_editor::{self, MoveEditor};
use super::super::piles::Piles;
use crate::chance::Chance;
use crate::narrate::lessons;
use crate::narrate::nim::{self as phrases, Terms};
use crate::nim::exercise::{Exercise, Lesson, Question, streak_exercise};
use crate::nim::{Move, Position};
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, Key, Keymap, ScreenId, Step};
use crate::ui::widgets::{bars, dialog, markdown};

const TO_PASS: u32 = 6;

pub(super) struct Drill {
    /// `None` is the streak.
    lesson: Option<Lesson>,
    score: u32,
    exercise: Exercise,
    editor: MoveEditor,
    /// The chosen answer to "won or lost?". None is preselected, so a held Enter answers nothing.
    says_won: Option<bool>,

    shows_coach: bool,
    /// An answer does not count once the coach has been opened.
    has_peeked: bool,
    is_example: bool,
    answer: Option<Answer>,
}

struct Answer {
    is_right: bool,
    play: Option<Move>,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    EditMove(move_editor::Action),
    /// Choose "won" or "lost" without giving that answer.
    ConsiderWon(bool),
    AnswerWon(bool),
    ToggleCoach,
    NextExercise,
    Leave,
}

/// What the practice screen must know of.
pub(super) enum Outcome {
    Passed(Lesson),
    Streak(u32),
    Finished,
    Left,
}

impl Drill {
    /// A lesson opens with its worked example.
    pub(super) fn new(lesson: Option<Lesson>, chance: &mut Chance) -> Self {
        let mut drill = Self::at(lesson, 0, chance);
        if let Some(position) = lesson.and_then(|lesson| Position::new(lessons::text(lesson).example).ok()) {
            drill.answer = Some(Answer { is_right: true, play: position.winning_moves().first().copied() });
            drill.exercise = Exercise { question: Question::FindTheMove, position };
            drill.is_example = true;
        }
        drill
    }

    fn at(lesson: Option<Lesson>, score: u32, chance: &mut Chance) -> Self {
        let exercise = match lesson {
            Some(lesson) => lesson.exercise(score, chance),
            None => streak_exercise(score, chance),
        };
        let editor = MoveEditor::blank(&exercise.position);
        Self {
            lesson,
            score,
            exercise,
            editor,
            says_won: None,
            shows_coach: false,
            has_peeked: false,
            is_example: false,
            answer: None,
        }
    }

    fn passed(&self) -> Option<Lesson> {
        self.lesson.filter(|_| self.score >= TO_PASS)
    }

    pub(super) fn keys(&self) -> Keymap<Action> {
        let keys = match (&self.answer, self.exercise.question) {
            (Some(_), _) => {
                Keymap::new(ScreenId::Answer).enter(Action::NextExercise, "next", "Go on").or(Key::Char(' '))
            }
            (None, Question::FindTheMove) => MoveEditor::keys(ScreenId::FindTheMove).map(Action::EditMove),
            (None, Question::WonOrLost) => Keymap::new(ScreenId::WonOrLost)
                .left_right(|step| Action::ConsiderWon(step == Step::Previous), "choose", "Choose an answer")
                .when(self.says_won.is_some(), |keys| {
                    keys.enter(Action::AnswerWon(self.says_won == Some(true)), "answer", "Give the chosen answer")
                })
                .keys(
                    [(Key::Char('w'), Action::AnswerWon(true)), (Key::Char('l'), Action::AnswerWon(false))],
                    "won/lost",
                    "Answer at once",
                ),
        };
        keys.when(self.answer.is_none() && self.lesson.is_some(), |keys| {
            keys.letter('c', Action::ToggleCoach, "coach", "Show the working; the answer then does not count")
        })
        .escape(Action::Leave, "lessons", "Back to the lessons")
    }

    pub(super) fn update(&mut self, action: Action, chance: &mut Chance) -> Option<Outcome> {
        let position = &self.exercise.position;
        match action {
            Action::EditMove(action) => {
                let play = self.editor.update(action, position)?;
                return self.judge(Answer { is_right: position.winning_moves().contains(&play), play: Some(play) });
            }
            Action::AnswerWon(says_won) => {
                return self.judge(Answer { is_right: says_won == position.mover_wins(), play: None });
            }
            Action::ConsiderWon(says_won) => self.says_won = Some(says_won),
            Action::ToggleCoach => (self.shows_coach, self.has_peeked) = (!self.shows_coach, true),
            Action::NextExercise if self.passed().is_some() => return Some(Outcome::Finished),
            Action::NextExercise => {
                let goes_on = self.lesson.is_some() || self.answer.as_ref().is_some_and(|answer| answer.is_right);
                *self = Self::at(self.lesson, if goes_on { self.score } else { 0 }, chance);
            }
            Action::Leave => return Some(Outcome::Left),
        }
        None
    }

    fn judge(&mut self, answer: Answer) -> Option<Outcome> {
        self.score += u32::from(answer.is_right && !self.has_peeked);
        self.answer = Some(answer);
        if self.lesson.is_none() { Some(Outcome::Streak(self.score)) } else { self.passed().map(Outcome::Passed) }
    }

    /// The verdict on an answer, and the reasons for it.
    fn feedback(&self, answer: &Answer) -> Vec<Line<'static>> {
        let position = &self.exercise.position;
        let win = position.winning_moves().first().copied();
        let terms = self.terms();
        let reasons = match (answer.play, win) {
            (Some(play), _) if answer.is_right => phrases::why_it_wins(position, play, terms),
            (Some(play), _) => {
                let refutation = phrases::refutation(position, play, terms).unwrap_or_default();
                format!("{refutation} {}", phrases::missed_wins(position))
            }
            (None, Some(win)) => format!("It is won. {}", phrases::why_it_wins(position, win, terms)),
            (None, None) => format!("It is lost. {}", phrases::reason(position, terms)),
        };
        if self.is_example {
            let working = match terms {
                Terms::Columns => format!("{} {reasons}", phrases::reason(position, terms)),
                Terms::EqualPairs => reasons,
            };
            let lead = vec![Ink::Accent.chip(" An example "), Ink::Muted.text(" Enter starts the exercises.")];
            return vec![lead.into(), working.into()];
        }
        let sequel = match (answer.is_right, self.lesson) {
            _ if self.passed().is_some() => Ink::Good.bold("Lesson passed! Enter leads to the next."),
            (true, _) if self.has_peeked => Ink::Muted.text("Now try one without the coach."),
            (false, None) => Ink::Plain.bold(format!("The streak ends at {}. Enter starts another.", self.score)),
            _ => Ink::Muted.text("Enter for the next."),
        };
        let verdict = if answer.is_right { Ink::Good.chip(" ✓ Right ") } else { Ink::Bad.chip(" ✗ No ") };
        vec![vec![verdict, " ".into(), sequel].into(), reasons.into()]
    }

    fn terms(&self) -> Terms {
        if matches!(self.lesson, Some(Lesson::Mirror | Lesson::Pairs)) { Terms::EqualPairs } else { Terms::Columns }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, mut area: Rect, best_streak: u32) -> Clicks<Action> {
        let (position, text) = (&self.exercise.position, self.lesson.map(lessons::text));
        let status = match self.lesson {
            Some(_) => (0..TO_PASS)
                .map(|index| if index < self.score { Ink::Good.text(" ●") } else { Ink::Faint.text(" ○") })
                .collect(),
            None => Line::from(vec![
                Ink::Accent.bold(format!("Streak {}", self.score)),
                Ink::Muted.text(format!(" · best {best_streak}")),
            ]),
        };
        bars::header(
            canvas,
            &mut area,
            &labels::title(),
            "",
            Ink::Plain.bold(text.as_ref().map_or("Endless streak", |text| text.title)),
            status,
        );

        let mut piles = Piles::new(position);
        let words = match (&self.answer, self.exercise.question) {
            (Some(answer), _) => {
                let ink = if answer.is_right || answer.play.is_none() { Ink::Good } else { Ink::Bad };
                piles.marked = answer.play.or(position.winning_moves().first().copied()).map(|play| (play, ink));
                self.feedback(answer)
            }
            (None, Question::WonOrLost) => {
                vec![Line::from(Ink::Accent.bold("It is your move. Is this position won or lost?")).centered()]
            }
            (None, Question::FindTheMove) => {
                piles.cursor = Some(self.editor.play.source);
                piles.marked = self.editor.legal(position).map(|play| (play, Ink::Accent));
                vec![Ink::Accent.bold("This position is won. Find a winning move.").into(), self.editor.line(position)]
            }
        };
        let has_coach = self.shows_coach || self.answer.is_some() && self.terms() == Terms::Columns;
        let layout::Drawn { piles, side, words } = layout::draw(canvas, area, piles, has_coach, words);
        let clicks = match (&self.answer, self.exercise.question) {
            (Some(_), _) => Clicks::on(words.row(0), Action::NextExercise),
            (None, Question::WonOrLost) => {
                let says_lost = self.says_won.map(|won| !won);
                dialog::buttons(canvas, words.row(2).middle(36, 1), ["Won", "Lost"], says_lost)
                    .map(|lost| Action::AnswerWon(!lost))
            }
            (None, Question::FindTheMove) => piles.map(|click| Action::EditMove(click.into())),
        };

        let reminder = text.map_or(STREAK_REMINDER, |text| text.reminder);
        let lines = markdown::render(reminder, side.width.saturating_sub(4));
        let mut inside = canvas.panel(side, "Remember");
        let fitting = lines.len() <= usize::from(inside.height);
        let kept = if fitting { lines.len() } else { lines.iter().position(|line| line.spans.is_empty()).unwrap_or(0) };
        canvas.lines(&mut inside, lines.into_iter().take(kept));
        clicks
    }
}

const STREAK_REMINDER: &str = "**Two piles:** lost if the smaller is the gap × 1.618, rounded down.\n\n**More piles:** lost if every binary column is even.";
