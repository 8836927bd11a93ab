//! The record: each person's games and wins, and the chosen one's rivals; and who has passed what in the Nim course.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::kit::{Canvas, Clicks, Context, Cut, Effect, Ink, Key, Keymap, Screen, ScreenId, Step, columns};
use super::nim::class;
use super::widgets::lettering::Lettering;
use super::widgets::{bars, gauge, list};
use crate::analysis::record::{Person, Record, Wins};
use crate::language::tr;
use crate::narrate::nim::lessons;
use crate::narrate::record::{left_out, nobody_yet, remarks};
use crate::nim::course::Lesson;
use crate::play::Task;
use crate::seats::Name;
use crate::store::{Folders, people};
use crate::text;

const NAME_WIDTH: u16 = Name::MAX_WIDTH as u16 + 1;
const NUMBER_WIDTH: u16 = 7;
const MATCHES_WIDTH: u16 = 13;

const LEADER_ROWS: u16 = 7;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Choose(Step),
    TurnThePage,
    Leave,
}

pub(super) struct RecordScreen {
    reading: Task<Result<(Record, Vec<String>), String>>,
    record: Option<Record>,
    /// What could not be counted.
    complaint: Option<String>,
    shows_the_course: bool,
    cursor: usize,
}

impl RecordScreen {
    pub(super) fn new(folders: Folders, cx: &Context) -> Self {
        let reading = cx.workers.start(move |is_wanted| people::record(&folders, is_wanted));
        Self { reading, record: None, complaint: None, shows_the_course: false, cursor: 0 }
    }

    fn players(&self) -> Vec<&Person> {
        self.record.iter().flat_map(Record::people).filter(|person| person.has_played()).collect()
    }

    fn learners(&self) -> Vec<class::Row<'_>> {
        self.record.iter().flat_map(Record::learners).map(|(name, course)| (name, Some(course))).collect()
    }

    fn has_two_pages(&self) -> bool {
        !self.players().is_empty() && !self.learners().is_empty()
    }

    fn draw_header(&self, canvas: &mut Canvas, area: &mut Rect) -> Clicks<Action> {
        let tab = |title: &str, is_open| {
            if is_open { Ink::Accent.chip(format!(" {title} ")) } else { Ink::Muted.text(format!(" {title} ")) }
        };
        let tabs = vec![tab(tr!("Games"), !self.shows_the_course), tab(tr!("Nim course"), self.shows_the_course)];
        let row = area.row(0);
        bars::header(canvas, area, tr!("RECORD"), "", if self.has_two_pages() { tabs } else { Vec::new() }, "");
        if self.has_two_pages() { Clicks::on(row, Action::TurnThePage) } else { Clicks::none() }
    }

    /// The lessons' titles stand under the table if there is room.
    fn draw_course(&self, canvas: &mut Canvas, area: Rect) -> Clicks<Action> {
        const TITLE_COLUMNS: usize = 3;
        let (learners, title_rows) = (self.learners(), columns(Lesson::ALL.len().div_ceil(TITLE_COLUMNS)));
        let rows = columns(learners.len()).saturating_add(3);
        let mut page = area.middle(area.width.min(112), rows.saturating_add(title_rows + 1));
        let frame = page.cut_top(rows);
        let inside = canvas.panel(frame, tr!("Who has passed what"));
        for (index, &lesson) in Lesson::ALL.iter().enumerate().filter(|_| page.height > title_rows) {
            let column = page.padded(1).column_of(index / usize::from(title_rows), TITLE_COLUMNS);
            let title = format!("{:>2} {}", lesson.number(), lessons::text(lesson).title);
            canvas.line(column.row(1 + columns(index) % title_rows), Ink::Muted.text(title));
        }
        class::draw(canvas, frame, inside, &learners, self.cursor).map(Action::Choose)
    }

    fn draw_games(&self, canvas: &mut Canvas, mut area: Rect) -> Clicks<Action> {
        let people = self.players();
        let Some(person) = people.get(self.cursor) else {
            let words = if self.record.is_some() { nobody_yet() } else { tr!("Reading the saved games…") };
            canvas.centred(area.middle(area.width, 1), Ink::Muted.text(words));
            return Clicks::none();
        };
        if let Some(note) = self.record.as_ref().and_then(left_out) {
            canvas.line(area.cut_bottom(1).padded(1), Ink::Muted.text(note));
        }
        // The tables are as tall as their longest, so that they keep still from person to person.
        let longest = people.iter().map(|it| it.rivals().len().max(it.computers().count())).max().unwrap_or(0);
        let [list_rows, detail_rows] = [people.len(), longest.max(2)].map(|rows| columns(rows).saturating_add(3));
        let remark_rows = columns(people.iter().map(|it| remarks(it).len()).max().unwrap_or(0));
        let detail_rows = detail_rows.saturating_add(remark_rows);
        let all_rows = list_rows.saturating_add(detail_rows).saturating_add(LEADER_ROWS);
        if all_rows <= area.height {
            area = area.middle(area.width.min(140), all_rows);
            draw_leaders(canvas, area.cut_top(LEADER_ROWS), &people);
        }
        let list = area.cut_top(list_rows.min((area.height / 2).max(area.height.saturating_sub(detail_rows))));
        canvas.lines(
            &mut area.cut_bottom(remark_rows).padded(1),
            remarks(person).into_iter().map(|it| Ink::Plain.text(it)),
        );
        draw_computers(canvas, area.cut_right((area.width * 2 / 5).max(33)), person);
        draw_rivals(canvas, area, person);
        self.draw_people(canvas, list, &people)
    }

    fn draw_people(&self, canvas: &mut Canvas, frame: Rect, people: &[&Person]) -> Clicks<Action> {
        let mut area = canvas.panel(frame, tr!("Finished games"));
        let mut headings = area.cut_top(1);
        headings.cut_left(2 + NAME_WIDTH);
        canvas.right(headings.cut_right(MATCHES_WIDTH), Ink::Muted.text(tr!("Matches won")));
        for (index, games) in [tr!("Raids"), tr!("Nim")].into_iter().enumerate() {
            draw_numbers(canvas, &mut headings.column_of(index, 2), [games, tr!("won")].map(|it| Ink::Muted.text(it)));
        }
        let shown = list::window(self.cursor, people.len(), area.height);
        let mut clicks = list::scrollbar(canvas, frame, &shown, people.len()).map(Action::Choose);
        for index in shown {
            let (mut row, person) = (area.cut_top(1), people[index]);
            clicks.add(row, Action::Choose(Step::To(index)));
            list::pointer(canvas, &mut row, index == self.cursor);
            canvas.line(
                row.cut_left(NAME_WIDTH),
                if index == self.cursor { Ink::Accent } else { Ink::Plain }.bold(&person.name),
            );
            canvas.right(
                row.cut_right(MATCHES_WIDTH),
                if person.matches_won > 0 { Ink::Accent.bold(person.matches_won) } else { Ink::Faint.text("·") },
            );
            draw_wins(canvas, row.column_of(0, 2), person.raids);
            draw_wins(canvas, row.column_of(1, 2), person.nim);
        }
        clicks
    }
}

fn draw_numbers<const N: usize>(canvas: &mut Canvas, row: &mut Rect, numbers: [Span; N]) {
    for number in numbers {
        canvas.right(row.cut_left(NUMBER_WIDTH), number);
    }
}

/// The games, the wins, and their share as a bar.
fn draw_wins(canvas: &mut Canvas, mut row: Rect, Wins { games, wins, .. }: Wins) {
    if games == 0 {
        return draw_numbers(canvas, &mut row, [Ink::Faint.text("·"), Ink::Faint.text("·")]);
    }
    draw_numbers(canvas, &mut row, [Ink::Plain.text(games), Ink::Plain.bold(wins)]);
    row.cut_left(2);
    gauge::progress(canvas, row, wins as f32 / games as f32, Ink::Good);
}

/// A panel with a row of headings. Returns a row for each of `count` entries that fits.
fn table<const N: usize>(
    canvas: &mut Canvas,
    frame: Rect,
    title: &str,
    lead: u16,
    headings: [&str; N],
    count: usize,
) -> Vec<Rect> {
    let mut area = canvas.panel(frame, title);
    if count == 0 {
        canvas.line(area, Ink::Muted.text(tr!("No games yet.")));
        return Vec::new();
    }
    let mut top = area.cut_top(1);
    top.cut_left(lead);
    draw_numbers(canvas, &mut top, headings.map(|heading| Ink::Muted.text(heading)));
    if let hidden @ 1.. = count.saturating_sub(area.height.into()) {
        canvas.title({ frame }.cut_bottom(1), Ink::Muted.text(tr!("{hidden} more in spoils record", hidden)));
    }
    area.rows().collect()
}

fn draw_rivals(canvas: &mut Canvas, frame: Rect, person: &Person) {
    let rivals = person.rivals();
    let name_width = frame.width.saturating_sub(4 + list::short_title_width() + 3 * NUMBER_WIDTH).min(NAME_WIDTH);
    let title = tr!("{name} head to head", name = person.name);
    let rows = table(
        canvas,
        frame,
        &title,
        list::short_title_width() + name_width,
        [tr!("ahead"), tr!("level"), tr!("behind")],
        rivals.len(),
    );
    for (mut row, (game, it)) in rows.into_iter().zip(rivals) {
        canvas.line(row.cut_left(list::short_title_width()), Ink::Muted.text(game.about().short_title));
        canvas.line(row.cut_left(name_width), text::shortened(it.name.shown(), name_width.into()));
        draw_numbers(canvas, &mut row, [Ink::Good.bold(it.ahead), Ink::Plain.text(it.level), Ink::Bad.bold(it.behind)]);
        row.cut_left(2);
        let points = (2 * it.ahead + it.level) as f32 / (2 * (it.ahead + it.level + it.behind)) as f32;
        gauge::progress(canvas, row, points, Ink::Good);
    }
}

fn draw_computers(canvas: &mut Canvas, frame: Rect, person: &Person) {
    const LEVEL_WIDTH: u16 = 8;
    let rows = table(
        canvas,
        frame,
        tr!("Against the computer"),
        list::short_title_width() + LEVEL_WIDTH,
        [tr!("games"), tr!("won")],
        person.computers().count(),
    );
    for (mut row, (game, level, wins)) in rows.into_iter().zip(person.computers()) {
        canvas.line(row.cut_left(list::short_title_width()), Ink::Muted.text(game.about().short_title));
        canvas.line(row.cut_left(LEVEL_WIDTH), level);
        draw_wins(canvas, row, wins);
    }
}

/// The wins of the first few people, as drawn numbers.
fn draw_leaders(canvas: &mut Canvas, area: Rect, people: &[&Person]) {
    const MOST: usize = 6;
    let count = people.len().min(MOST);
    for (index, person) in people.iter().take(MOST).enumerate() {
        let (mut column, wins) = (area.column_of(index, count), person.raids.wins + person.nim.wins);
        let ink = if index == 0 { Ink::Accent } else { Ink::Muted };
        Lettering::draw_largest(canvas, column.cut_top(4), Line::from(ink.bold(wins)).centered());
        canvas.centred(
            column.cut_top(1),
            Ink::Plain.bold(text::shortened(person.name.shown(), column.width.saturating_sub(1).into())),
        );
        canvas.centred(column, Ink::Muted.text(tr!("win" | "wins" % wins)));
    }
}

impl Screen for RecordScreen {
    type Action = Action;

    fn keys(&self, _now: Duration) -> Keymap<Action> {
        Keymap::new(ScreenId::Record)
            .up_down(Action::Choose, tr!("choose"), tr!("Choose a person"))
            .when(self.has_two_pages(), |keys| {
                let other = if self.shows_the_course { tr!("games") } else { tr!("Nim course") };
                keys.left_right(|_| Action::TurnThePage, other, tr!("Show the games, or who has passed which lessons"))
                    .or(Key::Tab)
            })
            .paging(Action::Choose)
            .escape(Action::Leave, tr!("back"), tr!("Back to the menu"))
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Choose(step) => {
                let rows = if self.shows_the_course { self.learners().len() } else { self.players().len() };
                self.cursor = step.along(self.cursor, rows);
            }
            Action::TurnThePage => (self.shows_the_course, self.cursor) = (!self.shows_the_course, 0),
            Action::Leave => cx.ask(Effect::Close),
        }
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _now: Duration) -> Clicks<Action> {
        let mut clicks = self.draw_header(canvas, &mut area);
        clicks.extend(if self.shows_the_course {
            self.draw_course(canvas, area)
        } else {
            self.draw_games(canvas, area)
        });
        clicks
    }

    fn tick(&mut self, _cx: &mut Context) {
        let Some(outcome) = self.reading.take() else { return };
        let (record, complaints) = outcome.unwrap_or_else(|problem| (Record::default(), vec![problem]));
        let others = (complaints.len() > 1)
            .then(|| format!(" {}", tr!("spoils record names all {files} such files.", files = complaints.len())));
        self.complaint = complaints.first().map(|first| first.clone() + &others.unwrap_or_default());
        self.record = Some(record);
        self.shows_the_course = self.players().is_empty() && !self.learners().is_empty();
    }

    fn notice(&self) -> Option<String> {
        self.complaint.clone()
    }
}
