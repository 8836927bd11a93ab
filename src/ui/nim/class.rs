//! Who has passed what: a row for each learner, and a column for each lesson.

use ratatui::layout::Rect;

use crate::language::tr;
use crate::narrate::record::learner_name;
use crate::nim::course::{Attainment, Lesson};
use crate::seats::Name;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, Step, columns};
use crate::ui::widgets::list;

const NAME_WIDTH: u16 = Name::MAX_WIDTH as u16 + 1;
const RESULT_WIDTH: u16 = 11;
const WIDEST_LESSON: u16 = 6;

/// Someone without a course has not begun one.
pub(crate) type Row<'a> = (Option<&'a Name>, Option<&'a Attainment>);

/// `frame` is the panel that `area` lies in. A click gives a row, or a page.
pub(crate) fn draw(canvas: &mut Canvas, frame: Rect, mut area: Rect, rows: &[Row], cursor: usize) -> Clicks<Step> {
    let lessons = columns(Lesson::ALL.len());
    let pitch = (area.width.saturating_sub(2 + NAME_WIDTH + 2 * RESULT_WIDTH) / lessons).min(WIDEST_LESSON);
    let mut headings = area.cut_top(1);
    canvas.right(headings.cut_left(2 + NAME_WIDTH), Ink::Muted.text(tr!("Lesson")));
    Lesson::ALL.iter().for_each(|it| _ = canvas.right(headings.cut_left(pitch), Ink::Muted.text(it.number())));
    for heading in [tr!("Exam"), tr!("Streak")] {
        canvas.right(headings.cut_left(RESULT_WIDTH), Ink::Muted.text(heading));
    }

    let shown = list::window(cursor, rows.len(), area.height);
    let mut clicks = list::scrollbar(canvas, frame, &shown, rows.len());
    for index in shown {
        let (mut row, (name, course)) = (area.cut_top(1), rows[index]);
        clicks.add(row, Step::To(index));
        list::pointer(canvas, &mut row, index == cursor);
        canvas.line(
            row.cut_left(NAME_WIDTH),
            if index == cursor { Ink::Accent } else { Ink::Plain }.bold(learner_name(name)),
        );
        match course {
            Some(course) => draw_results(canvas, row, pitch, course),
            None => _ = canvas.line(row.padded(pitch.saturating_sub(1)), Ink::Muted.text(tr!("new to the course"))),
        }
    }
    clicks
}

fn draw_results(canvas: &mut Canvas, mut row: Rect, pitch: u16, course: &Attainment) {
    let sign = |is_passed, is_begun| match (is_passed, is_begun) {
        (true, _) => Ink::Good.bold("✓"),
        (false, true) => Ink::Accent.bold("…"),
        (false, false) => Ink::Faint.text("·"),
    };
    for lesson in Lesson::ALL {
        canvas.right(row.cut_left(pitch), sign(course.lessons.contains(lesson), course.begun.contains(lesson)));
    }
    let exam = match (course.has_passed_the_exam, course.is_in_the_exam, course.exams_failed) {
        (false, false, failed @ 1..) => Ink::Bad.text(tr!("failed {times}×", times = failed.min(99))),
        (is_passed, is_begun, _) => sign(is_passed, is_begun),
    };
    canvas.right(row.cut_left(RESULT_WIDTH), exam);
    canvas.right(
        row.cut_left(RESULT_WIDTH),
        if course.best_streak > 0 { Ink::Plain.text(course.best_streak) } else { sign(false, false) },
    );
}
