//! The box that says where a file is: a saved game, or a page that is being written.

use std::path::PathBuf;
use std::time::Duration;

use ratatui::layout::Rect;

use super::kit::{Canvas, Clicks, Context, Effect, Ink, Key, Keymap, Screen, ScreenId, columns, width, wrap};
use super::widgets::dialog;
use crate::language::tr;
use crate::play::{Task, Workers, share};
use crate::store::{Folders, Opened};
use crate::text;

#[derive(Clone, Copy)]
pub(super) struct Close;

pub(super) struct Whereabouts {
    title: &'static str,
    note: &'static str,
    /// The path, or why there is no file. `None` while it is being written.
    place: Option<Result<PathBuf, String>>,
    writing: Option<Task<Result<PathBuf, String>>>,
}

impl Whereabouts {
    pub(super) fn of_save(path: PathBuf) -> Self {
        let note = tr!(
            "Whoever has spoils can replay this file, or play on from it. It also holds the orders of an unfinished turn."
        );
        Self { title: tr!("The game's file"), note, place: Some(Ok(path)), writing: None }
    }

    pub(super) fn of_new_page(game: Opened, folders: Folders, workers: &Workers) -> Self {
        let note = tr!("Open it in a browser, or send it to a friend. It is this one file, and needs no network.");
        let writing = Some(workers.start(move |_| share::write(&game, &folders)));
        Self { title: tr!("A page to share"), note, place: None, writing }
    }
}

impl Screen for Whereabouts {
    type Action = Close;

    fn keys(&self, _now: Duration) -> Keymap<Close> {
        Keymap::new(ScreenId::Whereabouts)
            .when(self.place.is_some(), |keys| keys.enter(Close, tr!("close"), tr!("Close this box")).or(Key::Esc))
    }

    fn update(&mut self, _: Close, cx: &mut Context) {
        cx.ask(Effect::Close);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _now: Duration) -> Clicks<Close> {
        let paragraphs = match &self.place {
            None => vec![Ink::Muted.text(tr!("Writing the page…"))],
            Some(Ok(path)) => vec![Ink::Plain.bold(text::path(path)), "".into(), Ink::Muted.text(self.note)],
            Some(Err(problem)) => vec![Ink::Bad.text(problem)],
        };
        // A path on one line can be copied.
        let room = width(&paragraphs[0]).max(dialog::WIDTH).min(area.width.saturating_sub(6));
        let lines: Vec<_> = paragraphs.into_iter().flat_map(|it| wrap(it, room)).collect();
        let mut inside = dialog::popup(canvas, area, self.title, room, columns(lines.len()));
        canvas.lines(&mut inside, lines);
        Clicks::none()
    }

    fn tick(&mut self, _cx: &mut Context) {
        self.place = self.place.take().or_else(|| self.writing.as_ref()?.take());
    }
}
