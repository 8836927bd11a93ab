//! One game in the library's list.

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use ratatui::layout::Rect;

use crate::language::tr;
use crate::play::{Description, describe};
use crate::store::library::Entry;
use crate::store::{Fault, Opened};
use crate::text;
use crate::ui::kit::{Canvas, Cut, Ink, width};
use crate::ui::widgets::list;
use crate::ui::widgets::list::short_title_width;

pub(super) struct Row {
    pub(super) entry: Entry,
    /// `None` until the file has been read.
    columns: Option<Columns>,
}

/// The columns of a row. They come from signalled turns and made moves alone.
struct Columns {
    date: String,
    game: &'static str,
    /// Its title, or else who played.
    name: String,
    progress: String,
    score: String,
    board: String,
    ink: Ink,
    /// "finished" or "unfinished", which a filter must match from its start.
    status: &'static str,
    /// Everything else that a filter can match, in lower case.
    searchable: String,
}

impl Row {
    pub(super) fn new(entry: Entry) -> Self {
        Self { entry, columns: None }
    }

    pub(super) fn is_read(&self) -> bool {
        self.columns.is_some()
    }

    pub(super) fn read(&mut self) {
        if !self.is_read() {
            self.columns = Some(self.columns(self.entry.open()));
        }
    }

    fn columns(&self, opened: Result<Opened, Fault>) -> Columns {
        let date = match self.entry {
            Entry::File { modified, .. } => Timestamp::try_from(modified).map_or(String::new(), |it| {
                ZonedDateTime::new(it, TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
            }),
            Entry::Example(_) => tr!("example").to_owned(),
        };
        let (title, save) = (opened.as_ref().ok().and_then(Opened::title), opened.map(|opened| opened.save));
        let Description { game, players, progress, score, board, variant } = save.as_ref().map_or_else(
            |fault| Description {
                game: "?",
                players: self.entry.name(),
                progress: tr!("damaged: {fault}", fault),
                ..Default::default()
            },
            describe,
        );
        let (ink, status) = match &save {
            Ok(save) if save.is_over() => (Ink::Plain, tr!("finished")),
            Ok(_) => (Ink::Good, tr!("unfinished")),
            Err(_) => (Ink::Bad, ""),
        };
        let (name, board) = (title.unwrap_or_else(|| players.clone()), text::excerpt(&board, 40));
        let searchable =
            [&date, game, &name, &players, &progress, &board, &variant, &self.entry.name()].join(" ").to_lowercase();
        Columns { date, game, name, progress, score, board, ink, status, searchable }
    }

    /// Whether the row has been read, and has every one of `words`.
    pub(super) fn matches(&self, words: &[String]) -> bool {
        self.columns.as_ref().is_some_and(|columns| {
            words.iter().all(|word| columns.searchable.contains(word) || columns.status.starts_with(word))
        })
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, mut area: Rect, is_chosen: bool) {
        list::pointer(canvas, &mut area, is_chosen);
        let Some(columns) = &self.columns else { return };
        // A narrow list has no room for the time of day.
        let (date, is_damaged) = (area.cut_left(if area.width >= 100 { 18 } else { 11 }), columns.ink == Ink::Bad);
        canvas.line(Rect { width: date.width.saturating_sub(1), ..date }, Ink::Muted.text(&columns.date));
        canvas.line(area.cut_left(short_title_width()), columns.game);
        let fitted = |words: &str, place: Rect| text::shortened(words, place.width.saturating_sub(1).into());
        let name = area.cut_left(area.width * 2 / 5);
        let shown = fitted(&columns.name, name);
        canvas.line(name, if is_chosen { Ink::Accent.bold(shown) } else { Ink::Plain.text(shown) });
        if !is_damaged {
            let board = area.cut_right((area.width / 4).max(8));
            canvas.line(board, Ink::Muted.text(text::shortened(&columns.board, board.width.into())));
            let score = area.cut_right((width(&columns.score) + 2).min(area.width * 3 / 5));
            canvas.line(score, Ink::Plain.bold(fitted(&columns.score, score)));
        }
        canvas.line(area, columns.ink.text(fitted(&columns.progress, area)));
    }
}
