//! The list of lessons, and the idea of the chosen one.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::super::labels;
use super::super::piles::Piles;
use super::action::Action;
use crate::language::tr;
use crate::narrate::count;
use crate::narrate::nim::Terms;
use crate::nim::Rules;
use crate::nim::course::{Drill, Lesson};
use crate::play::course::{Command, Course, Unit};
use crate::text;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, Step, columns, is_roomy};
use crate::ui::widgets::{bars, list, markdown};

const WIDEST_TEXT: u16 = 90;

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, course: &Course, cursor: Unit) -> Clicks<Action> {
    let status =
        tr!("{passed} of {lessons} lessons passed", passed = course.lessons_passed(), lessons = Lesson::ALL.len());
    bars::header(canvas, &mut area, &labels::title(Rules::default()), tr!("practice"), "", status);
    let list = area.cut_left(if is_roomy(area) { 40 } else { 30 });
    draw_idea(canvas, area, course, cursor);

    let title = course.learner().map_or(tr!("Lessons").to_owned(), |name| tr!("Lessons: {name}", name));
    let (mut rows, mut clicks, units) = (canvas.panel(list, &title), Clicks::none(), Unit::all());
    let pitch = (rows.height / columns(units.len())).clamp(1, 3);
    for (index, unit) in units.into_iter().enumerate() {
        rows.cut_top(u16::from(unit == Unit::Exam && pitch == 1));
        let (mut row, is_chosen) = (rows.cut_top(pitch), unit == cursor);
        clicks.add(
            row,
            if is_chosen { Action::Command(Command::Begin(unit)) } else { Action::ChooseUnit(Step::To(index)) },
        );
        list::pointer(canvas, &mut row, is_chosen);
        let (due, _) = course.puzzles();
        let sign = match unit {
            _ if course.has_passed(unit) => Ink::Good.bold("✓"),
            Unit::Lesson(lesson) => Ink::Muted.text(lesson.number()),
            Unit::Exam => Ink::Accent.bold("✦"),
            Unit::Puzzles => if due > 0 { Ink::Accent } else { Ink::Muted }.bold("?"),
            Unit::Streak => Ink::Accent.bold("∞"),
        };
        canvas.right(row.cut_left(2), sign);
        row.cut_left(1);
        if unit == Unit::Puzzles && due > 0 {
            canvas.right(row, Ink::Accent.bold(format!("({due})")));
        }
        canvas.line(row, if is_chosen { Ink::Accent.bold(unit.title()) } else { Ink::Plain.text(unit.title()) });
    }
    clicks
}

/// What it takes, or has come to.
fn footnote(course: &Course, unit: Unit) -> String {
    match (unit, course.puzzles()) {
        _ if course.has_passed(unit) => tr!("Passed").to_owned(),
        (Unit::Lesson(lesson), _) if course.is_at_the_game(lesson) => tr!("Only its game is left to win").to_owned(),
        (Unit::Lesson(_), _) => tr!("To pass: {points} points, then win a game", points = Drill::POINTS_TO_PASS),
        (Unit::Exam, _) => tr!("To pass: win all three").to_owned(),
        (Unit::Puzzles, (due, 0)) => tr!("{puzzles} waiting", puzzles = count::puzzles(due)),
        (Unit::Puzzles, (due, later)) => tr!("{due} now, and {later} on your next visit", due, later),
        (Unit::Streak, _) => tr!("Your best streak: {best_streak}", best_streak = course.best_streak()),
    }
}

fn draw_idea(canvas: &mut Canvas, mut area: Rect, course: &Course, unit: Unit) {
    let lines = markdown::render(unit.idea(), area.width.saturating_sub(4).min(WIDEST_TEXT));
    let needed = columns(lines.len()) + 2;
    let lesson = if let Unit::Lesson(lesson) = unit { Some(lesson) } else { None };
    // An example of two piles would give away a pair that is still to be found.
    let lesson = lesson.filter(|&it| {
        !matches!(it, Lesson::WythoffPairs | Lesson::GoldenRatio)
            && area.height >= needed + columns(it.example().piles().len()) + 3
    });
    let frame = area.cut_top(if lesson.is_some() { needed } else { area.height });
    let mut inside = canvas.panel(frame, unit.title());
    canvas.lines(&mut inside, lines);
    canvas.title(
        { frame }.cut_bottom(1),
        Line::from(
            Ink::Muted
                .text(course.standing(unit).map(|it| text::capitalised(&it)).unwrap_or_else(|| footnote(course, unit))),
        )
        .right_aligned(),
    );
    if let Some(lesson) = lesson {
        let (example, is_split) = (lesson.example(), lesson == Lesson::Powers);
        let marked = example.plainest_win().filter(|_| !is_split).map(|play| (play, Ink::Good));
        let shows_parts =
            is_split || Terms::of(lesson) != Terms::Twins && example.piles().len() > 2 && lesson != Lesson::LastStone;
        Piles { marked, shows_parts, ..Piles::new(&example) }.draw(canvas, area);
        let title = if is_split { tr!("a colour for each part") } else { tr!("an example, with its winning move") };
        canvas.title(area, Line::from(Ink::Muted.text(title)).right_aligned());
    }
}
