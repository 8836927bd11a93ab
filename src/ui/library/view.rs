//! Draws the list of saved games, the chosen one, and the boxes in front of them.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Clear;

use super::{Action, Library, Mode, row};
use crate::language::tr;
use crate::narrate::count;
use crate::play::{Played, SavedGame};
use crate::store::{LONGEST_TITLE, deleted};
use crate::text;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, Step, columns, is_roomy, width};
use crate::ui::widgets::{bars, dialog, list};
use crate::ui::{nim, raid};

const FILTER_WIDTH: u16 = 40;

impl Library {
    pub(super) fn draw_all(&self, canvas: &mut Canvas, mut area: Rect) -> Clicks<Action> {
        let count = match self.listed.len() {
            _ if self.is_searching() => tr!("Searching…").to_owned(),
            listed if listed < self.rows.len() => {
                tr!("{listed} of {n} game" | "{listed} of {n} games" % self.rows.len(), listed)
            }
            all => count::games(all),
        };
        bars::header(canvas, &mut area, tr!("SAVED GAMES"), "", "", count);
        let [list, preview] = area.layout(&if is_roomy(area) && area.width >= 156 {
            Layout::horizontal([Fill(1), Length(80)])
        } else {
            Layout::vertical([Length(area.height / 2), Fill(1)])
        });
        self.draw_preview(canvas, preview);
        let clicks = self.draw_list(canvas, list);
        if matches!(self.mode, Mode::Filtering) || !self.filter.text().is_empty() {
            self.draw_filter(canvas, list);
        }
        if let Mode::Titling(title) = &self.mode {
            let mut inside = dialog::popup(canvas, area, tr!("A title for this game"), columns(LONGEST_TITLE) + 2, 3);
            title.draw(canvas, inside.cut_top(2), "", Ink::Plain, true);
            canvas.line(inside, Ink::Muted.text(tr!("The filter and spoils replay find a game by its title.")));
            return Clicks::none();
        }
        let (Mode::Deleting(question), Some(row)) = (&self.mode, self.row()) else { return clicks };
        let warning = tr!(
            "{name} will leave the list. For {days} days, u brings it back.",
            name = row.name(),
            days = deleted::DAYS_KEPT
        );
        question
            .draw(canvas, area, tr!("Delete this game?"), &[warning], [tr!("Keep it"), tr!("Delete it")])
            .map(Action::ReplyToDelete)
    }

    fn draw_filter(&self, canvas: &mut Canvas, frame: Rect) {
        let (is_typing, placeholder) =
            (matches!(self.mode, Mode::Filtering), tr!("a title, name, date, board, unfinished"));
        let shown = if self.filter.text().is_empty() { placeholder } else { self.filter.text() };
        let mut place = frame.padded(1).row(0).cut_right((width(shown) + 1).min(FILTER_WIDTH) + 3);
        canvas.widget(place, Clear);
        canvas.line(place.cut_left(2), Ink::Accent.bold(" /"));
        self.filter.draw(canvas, Rect { width: place.width - 1, ..place }, shown, Ink::Plain, is_typing);
    }

    fn draw_list(&self, canvas: &mut Canvas, frame: Rect) -> Clicks<Action> {
        let mut area = canvas.panel(frame, tr!("Newest first"));
        if self.listed.is_empty() {
            canvas.centred(
                area.middle(area.width, 1),
                Ink::Muted.text(if self.is_searching() { tr!("Searching…") } else { tr!("No game matches.") }),
            );
        }
        let shown = list::window(self.cursor, self.listed.len(), area.height);
        let mut clicks = list::scrollbar(canvas, frame, &shown, self.listed.len()).map(Action::Choose);
        for place in shown {
            let (line, is_chosen) = (area.cut_top(1), place == self.cursor);
            clicks.add(line, if is_chosen { Action::Watch } else { Action::Choose(Step::To(place)) });
            row::draw(canvas, line, &self.rows[self.listed[place]], is_chosen);
        }
        clicks
    }

    fn draw_preview(&self, canvas: &mut Canvas, mut area: Rect) {
        let (Some(row), Some((_, opened))) = (self.row(), &self.chosen) else { return };
        let heading = area.cut_top(1);
        canvas.fill(heading, "─", Ink::Faint);
        canvas.title(heading, Ink::Accent.bold(row.name()));
        if row.path().is_some() && width(row.name()) + width(tr!("the file's path")) + 9 <= heading.width {
            canvas.title(
                heading,
                Line::from(vec![Ink::Accent.bold("f"), Ink::Muted.text(format!(" {}", tr!("the file's path")))])
                    .right_aligned(),
            );
        }
        if let Some(warning) = self.opened().and_then(SavedGame::warning) {
            canvas
                .line(area.cut_top(1).padded(1), Ink::Bad.text(text::shortened(&warning, usize::from(area.width) - 2)));
        }
        match opened.as_ref().map(SavedGame::played) {
            Ok(Played::Raid(raid)) => raid::preview(canvas, area, raid),
            Ok(Played::Nim(duel)) => nim::preview(canvas, area, duel),
            Err(fault) => {
                let mut area = area.padded(1);
                canvas.paragraph(&mut area, tr!("This file cannot be opened, and has been left as it is."));
                canvas.paragraph(&mut area, Ink::Bad.text(text::capitalised(&fault.to_string())));
            }
        }
    }
}
