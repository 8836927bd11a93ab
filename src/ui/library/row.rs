//! One game in the library's list.

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use ratatui::layout::Rect;

use crate::play::describe;
use crate::store::library::Entry;
use crate::store::{Fault, Save};
use crate::text;
use crate::ui::kit::{Canvas, Cut, Ink};
use crate::ui::widgets::list;

pub(super) struct Row {
    pub(super) entry: Entry,
    /// `None` until the file has been read.
    columns: Option<Columns>,
}

/// The columns of a row. They come from signalled turns and made moves alone.
struct Columns {
    date: String,
    game: &'static str,
    players: String,
    progress: String,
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
            self.columns = Some(self.columns(self.entry.open().map(|opened| opened.save)));
        }
    }

    fn columns(&self, save: Result<Save, Fault>) -> Columns {
        let date = match self.entry {
            Entry::File { modified, .. } => Timestamp::try_from(modified).map_or(String::new(), |it| {
                ZonedDateTime::new(it, TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
            }),
            Entry::Example(_) => "example".to_owned(),
        };
        let (game, players, progress, board) = match save.as_ref().map(describe) {
            Ok(it) => (it.game, it.players, it.progress, text::excerpt(&it.variant, 40)),
            Err(fault) => ("?", self.entry.name(), format!("damaged: {fault}"), String::new()),
        };
        let (ink, status) = match &save {
            Ok(save) if save.is_over() => (Ink::Plain, "finished"),
            Ok(_) => (Ink::Good, "unfinished"),
            Err(_) => (Ink::Bad, ""),
        };
        let searchable = [&date, game, &players, &progress, &board, &self.entry.name()].join(" ").to_lowercase();
        let players = if self.entry.path().is_some() { players } else { self.entry.name() };
        Columns { date, game, players, progress, ink, status, searchable }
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
        canvas.line(area.cut_left(18), Ink::Muted.text(&columns.date));
        canvas.line(area.cut_left(6), columns.game);
        let players = area.cut_left(if columns.ink == Ink::Bad { area.width * 2 / 5 } else { area.width * 3 / 5 });
        let shown = text::shortened(&columns.players, players.width.saturating_sub(1).into());
        canvas.line(players, if is_chosen { Ink::Accent.bold(shown) } else { Ink::Plain.text(shown) });
        canvas.line(area, columns.ink.text(text::shortened(&columns.progress, area.width.into())));
    }
}
