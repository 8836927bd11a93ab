//! The end of a lesson, of the puzzles, or of the whole course.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::action::Action;
use crate::language::tr;
use crate::narrate::count;
use crate::nim::course::Lesson;
use crate::play::course::{Command, Course, Session, Tone, Unit, Words};
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, columns, is_roomy, wrap};
use crate::ui::widgets::art::{self, CUP};
use crate::ui::widgets::dialog;

const WIDTH: u16 = 76;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, course: &Course, session: &Session) -> Clicks<Action> {
    let (Words { tone, headline, detail }, unit) = (session.words(), session.unit());
    let cup = CUP.sprite(0).scaled(if is_roomy(area) { 2 } else { 1 });
    let cup_rows = if unit == Unit::Exam && tone == Tone::Right { cup.size().height + 1 } else { 0 };
    let pip = |&lesson: &Lesson| {
        if course.has_passed(Unit::Lesson(lesson)) { Ink::Good.bold("✓ ") } else { Ink::Faint.text("○ ") }
    };
    let passed = Ink::Muted.text(format!(
        " {}",
        tr!("{passed} of {lessons} lessons", passed = course.lessons_passed(), lessons = Lesson::ALL.len())
    ));
    let mut lines = wrap(Line::from(detail).centered(), WIDTH);
    lines.extend([Line::default(), Lesson::ALL.iter().map(pip).chain([passed]).collect::<Line>().centered()]);
    if let (_, later @ 1..) = course.puzzles() {
        lines.push(
            Line::from(
                Ink::Muted.text(tr!("Waiting for your next visit: {puzzles}.", puzzles = count::puzzles(later))),
            )
            .centered(),
        );
    }

    let mut page = area.middle(WIDTH, cup_rows + columns(lines.len()) + 6);
    art::draw_row(canvas, page.cut_top(cup_rows), 0, &[(cup, Ink::Accent)]);
    if tone == Tone::Wrong {
        canvas.line(page.cut_top(3).row(2), Line::from(Ink::Accent.bold(headline)).centered());
    } else {
        dialog::banner(canvas, &mut page, &headline, if tone == Tone::Right { Ink::Good } else { Ink::Accent });
    }
    page.cut_top(1);
    canvas.lines(&mut page, lines);
    let next = tr!("next: {title}", title = course.suggestion(Some(unit)).title());
    let prompts = match (unit, session.lesson_to_repeat()) {
        (_, Some(lesson)) => {
            vec![
                ("Enter", tr!("take that lesson"), Action::Repeat(lesson)),
                ("w", tr!("watch the game"), Action::WatchReplay),
            ]
        }
        (Unit::Exam, None) => vec![
            ("Enter", tr!("play a game"), Action::PlayForReal),
            ("Esc", tr!("the lessons and the streak"), Action::Command(Command::Leave)),
        ],
        (Unit::Lesson(_) | Unit::Puzzles | Unit::Streak, None) => {
            vec![("Enter", next.as_str(), Action::Command(Command::Next))]
        }
    };
    dialog::prompts(canvas, page.cut_bottom(1), Ink::Accent, &prompts)
}
