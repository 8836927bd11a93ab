//! Draws an example, an exercise, its feedback, or a game of the course.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::super::coach::Role;
use super::super::move_list::MoveList;
use super::super::piles::Piles;
use super::super::{labels, layout, move_editor};
use super::action::Action;
use super::input::{Input, PARTS};
use super::{discovery, ending, pairs};
use crate::language::tr;
use crate::narrate::nim::{Terms, lessons, working};
use crate::nim::course::{Answer, Drill, EXAM_GAMES, Exercise, Question, Trial};
use crate::nim::{Explanation, Position};
use crate::play::course::{Command, Course, Reminder, Score, Session, Stage, Tone, Words};
use crate::seats::Duel;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, columns, is_roomy};
use crate::ui::widgets::{bars, dialog, markdown};

/// A stage, and what has been entered for it.
#[derive(Clone, Copy)]
struct Scene<'a> {
    session: &'a Session,
    input: &'a Input,
}

pub(super) fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    course: &Course,
    session: &Session,
    input: &Input,
    now: Duration,
) -> Clicks<Action> {
    let scene = Scene { session, input };
    let is_a_split = matches!(session.stage(), Stage::Example(it) | Stage::Question(it) | Stage::Feedback { exercise: it, .. } if it.question == Question::Split);
    let rules = session.stage().position().filter(|_| !is_a_split).map(Position::rules).unwrap_or_default();
    let status = if *session.stage() == Stage::End { Line::default() } else { status(course, session.score()) };
    bars::header(canvas, &mut area, &labels::title(rules), "", Ink::Plain.bold(session.unit().title()), status);
    match session.stage() {
        Stage::Map(map, _) => discovery::draw(canvas, area, map, input.square, scene.words()),
        Stage::Trial(trial) => scene.draw_trial(canvas, area, trial),
        Stage::Pairs(built, _) => pairs::draw_building(canvas, area, built, input.number as u64 + 1, scene.words()),
        Stage::Figures(figures) => pairs::draw_figures(canvas, area, *figures, scene.words()),
        Stage::Example(exercise) => scene.draw_answered(canvas, area, exercise, exercise.solution(), true),
        Stage::Feedback { exercise, answer, is_right } => {
            scene.draw_answered(canvas, area, exercise, *answer, *is_right)
        }
        Stage::Question(exercise) => scene.draw_question(canvas, area, exercise),
        Stage::WhoStarts(game) => scene
            .draw_choice(canvas, area, game.position(), [tr!("I start"), tr!("The computer starts")])
            .map(|it| Action::Command(Command::Start(it))),
        Stage::Game(duel) => scene.draw_game(canvas, area, duel, now),
        Stage::End => ending::draw(canvas, area, course, session),
    }
}

fn status(course: &Course, score: Score) -> Line<'static> {
    let pips = |full: usize, all: usize| {
        (0..all).map(move |pip| if pip < full { Ink::Good.text(" ●") } else { Ink::Faint.text(" ○") })
    };
    match score {
        Score::Points(points) => pips(points as usize, Drill::POINTS_TO_PASS as usize).collect(),
        Score::LastGame => Ink::Accent.bold(tr!("The game")).into(),
        Score::GamesWon(won) => pips(won, EXAM_GAMES.len()).collect(),
        Score::Puzzles { solved, of } => tr!("{solved} of {of} solved", solved, of).into(),
        Score::Streak(length) => vec![
            Ink::Accent.bold(tr!("Streak {length}", length)),
            Ink::Muted.text(format!(" · {}", tr!("best {streak}", streak = course.best_streak()))),
        ]
        .into(),
    }
}

fn move_clicks(drawn: layout::Drawn) -> Clicks<Action> {
    let editor = drawn.under_headline().row(0);
    let mut clicks = drawn.piles.map(move_editor::Action::from);
    clicks.add(editor, move_editor::Action::MakeAimedMove);
    clicks.map(Action::EditMove)
}

impl Scene<'_> {
    /// The headline, and under it the latest tip or else the detail.
    fn words(self) -> Vec<Line<'static>> {
        let Words { tone, headline, detail } = self.session.words();
        let headline = match tone {
            Tone::Neutral => Ink::Accent.bold(headline).into(),
            Tone::Right => Line::from(vec![Ink::Good.chip(" ✓ "), Ink::Good.bold(format!(" {headline}"))]),
            Tone::Wrong => Line::from(vec![Ink::Bad.chip(" ✗ "), Ink::Bad.bold(format!(" {headline}"))]),
        };
        let detail = self.session.tip().map(labels::tip).or((!detail.is_empty()).then(|| detail.into()));
        [headline].into_iter().chain(detail).collect()
    }

    fn open_coach(self) -> Option<Role> {
        self.session.is_coach_open().then_some(Role::Adviser)
    }

    /// Draws the piles and the words, with the coach or the reminder or both beside them.
    fn draw_table(
        self,
        canvas: &mut Canvas,
        area: Rect,
        piles: Piles,
        coach: Option<Role>,
        words: Vec<Line>,
    ) -> layout::Drawn {
        let mut drawn = layout::draw(canvas, area, piles, coach.map(|role| (self.session.terms(), role)), words);
        let Some(Reminder { rule, has_times_table }) = self.session.reminder() else { return drawn };
        let blocks: Vec<String> =
            rule.map(String::from).into_iter().chain(has_times_table.then(lessons::times_table)).collect();
        let mut lines = markdown::render(&blocks.join("\n\n"), drawn.side.width.saturating_sub(4));
        let rows = columns(lines.len()) + 2;
        // Under the coach it is shown whole or not at all, since a key brings it back.
        if coach.is_some() && rows > drawn.side.height {
            return drawn;
        }
        let frame = drawn.side.cut_top(if rows + 5 > drawn.side.height { drawn.side.height } else { rows });
        let mut inside = canvas.panel(frame, tr!("Remember"));
        if rows > frame.height {
            lines.truncate(inside.height.into());
            canvas.title({ frame }.cut_bottom(1), Line::from(Ink::Muted.text("…")).right_aligned());
        }
        canvas.lines(&mut inside, lines);
        drawn
    }

    fn draw_answered(
        self,
        canvas: &mut Canvas,
        area: Rect,
        exercise: &Exercise,
        answer: Answer,
        is_right: bool,
    ) -> Clicks<Action> {
        let (position, is_split) = (&exercise.position, exercise.question == Question::Split);
        // After a miss the piles show the move that the working arrives at.
        let play = if let (Answer::Move(play), true) = (answer, is_right) {
            Some(play)
        } else {
            position.plainest_win().filter(|_| !is_split)
        };
        let piles = Piles { marked: play.map(|play| (play, Ink::Good)), shows_parts: is_split, ..Piles::new(position) };
        // Unasked, neither the columns nor the map is shown before its lesson.
        let has_picture = matches!(position.explain(), Explanation::Gap { .. } | Explanation::Columns { .. })
            && !matches!(self.session.terms(), Terms::Twins | Terms::Gaps);
        let coach = (has_picture && !self.input.prefers_reminder).then_some(Role::Illustrator);
        Clicks::on(self.draw_table(canvas, area, piles, coach, self.words()).words, Action::Command(Command::Next))
    }

    fn draw_trial(self, canvas: &mut Canvas, area: Rect, trial: &Trial) -> Clicks<Action> {
        let (mut words, position) = (self.words(), &trial.position);
        let Some(editor) = self.input.editor.as_ref().filter(|_| !self.session.stage().is_settled()) else {
            let piles = Piles { marked: trial.last().map(|play| (play, Ink::Accent)), ..Piles::new(position) };
            return Clicks::on(
                self.draw_table(canvas, area, piles, Some(Role::Columns), words).words,
                Action::Command(Command::Next),
            );
        };
        // The reason is that of the move which the piles show.
        if trial.last().is_some_and(|last| last != editor.play) && self.session.tip().is_none() {
            words.truncate(1);
        }
        words.insert(1, editor.line(position));
        let piles = editor.on(Piles::new(position));
        move_clicks(self.draw_table(canvas, area, piles, Some(Role::Columns), words))
    }

    fn draw_question(
        self,
        canvas: &mut Canvas,
        area: Rect,
        Exercise { question, position }: &Exercise,
    ) -> Clicks<Action> {
        let mut words = self.words();
        match (question, &self.input.editor) {
            (Question::FindTheMove, Some(editor)) => {
                words.insert(1, editor.line(position));
                let piles = editor.on(Piles::new(position));
                let drawn = self.draw_table(canvas, area, piles, self.open_coach(), words);
                move_clicks(drawn)
            }
            (Question::Split, _) => {
                let chosen = if self.input.parts == 0 { "…".to_owned() } else { working::parts(self.input.parts) };
                words.splice(
                    1..1,
                    [Line::default(), Ink::Plain.bold(format!("{} = {chosen}", position.largest())).into()],
                );
                let words = self.draw_table(canvas, area, Piles::new(position), None, words).under_headline();
                let mut clicks = self.draw_parts(canvas, words.row(0));
                clicks.extend(
                    Clicks::on(words.row(1), Action::Command(Command::Answer(Answer::Parts(self.input.parts))))
                        .filter_map(|it| (self.input.parts > 0).then_some(it)),
                );
                clicks
            }
            (Question::WonOrLost | Question::FindTheMove, _) => self
                .draw_choice(canvas, area, position, [tr!("Won"), tr!("Lost")])
                .map(|is_won| Action::Command(Command::Answer(Answer::IsWon(is_won)))),
        }
    }

    fn draw_parts(self, canvas: &mut Canvas, mut row: Rect) -> Clicks<Action> {
        let mut clicks = Clicks::none();
        for (index, part) in PARTS.into_iter().enumerate() {
            let (place, is_current) = (row.cut_left(9), index == self.input.part);
            let label = if self.input.parts & part != 0 {
                labels::column_ink(part.ilog2()).chip(format!(" ✓ {part} "))
            } else {
                Ink::Plain.text(format!("[ {part} ]"))
            };
            canvas.line(place, vec![Ink::Accent.bold(if is_current { "►" } else { " " }), label]);
            if is_current {
                canvas.focus(place);
            }
            clicks.add(place, Action::TogglePart(part));
        }
        clicks
    }

    /// A click gives whether the first of the `answers` is meant.
    fn draw_choice(self, canvas: &mut Canvas, area: Rect, position: &Position, answers: [&str; 2]) -> Clicks<bool> {
        let mut words = self.words();
        words.insert(1, Line::default());
        let drawn = self.draw_table(canvas, area, Piles::new(position), self.open_coach(), words);
        let row = drawn.under_headline().row(0).cut_left(if is_roomy(area) { 60 } else { 52 });
        dialog::buttons(canvas, row, answers, self.input.choice.map(|is_first| !is_first)).map(|is_second| !is_second)
    }

    fn draw_game(self, canvas: &mut Canvas, area: Rect, duel: &Duel, now: Duration) -> Clicks<Action> {
        let Some(bout) = &self.input.bout else { return Clicks::none() };
        let is_over = self.input.is_settled(self.session);
        let is_lost = is_over && duel.game.winner() != duel.lone_person();
        let position = duel.game.position_after(if is_lost { duel.first_blunder().unwrap_or(0) } else { bout.shown });
        let (piles, words) = match bout.picture(duel, &position, self.session.tip(), now) {
            _ if is_over => {
                let marked =
                    position.plainest_win().filter(|_| duel.first_blunder().is_some()).map(|play| (play, Ink::Good));
                (Piles { marked, ..Piles::new(&position) }, self.words())
            }
            // The end is not told before it has been shown.
            (piles, words) if self.session.stage().is_settled() => {
                (piles, [Line::default()].into_iter().chain(words).collect())
            }
            (piles, words) => (piles, self.words().into_iter().take(1).chain(words).collect()),
        };
        let drawn = self.draw_table(canvas, area, piles, self.open_coach(), words);
        MoveList { duel, length: bout.shown, reviewed: None }.draw(canvas, drawn.side);
        if is_over {
            return Clicks::on(drawn.words, Action::Command(Command::Next));
        }
        move_clicks(drawn)
    }
}
