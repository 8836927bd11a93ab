//! Draws the table's view.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::super::areas::Areas;
use super::super::curtain::{Card, Click};
use super::super::scoreboard::{Scoreboard, figures};
use super::super::{labels, standings};
use super::joining::JoinScreen;
use super::{Action, Popup, TableScreen};
use crate::language::{tr, tr_template};
use crate::play::raid::{SHORT_TIME, View};
use crate::ui::kit::{Canvas, Clicks, Ink};
use crate::{narrate, text};

impl TableScreen {
    pub(super) fn draw_view(&self, canvas: &mut Canvas, whole: Rect, now: Duration) -> Clicks<Action> {
        let (area, guide) = self.table_and_guide(whole);
        if !guide.is_empty() {
            self.draw_guide(canvas, guide, now);
        }
        let mut clicks = canvas.clipped(area, |canvas| self.draw_table(canvas, area, now));
        if self.offers_figures(now) {
            let scoreboard = Areas::of_screen(self.raid(), area).scoreboard;
            clicks.extend(figures::offer(canvas, scoreboard).map(|()| Action::ToggleFigures));
        }
        match &self.popup {
            None | Some(Popup::Code) => clicks,
            Some(Popup::Figures) => {
                let turns = self.results.as_ref().map_or(self.raid().game.turns().len(), |results| results.turn() + 1);
                Scoreboard::after(self.raid(), turns).draw_figures(canvas, area);
                Clicks::on(area, Action::ToggleFigures)
            }
            Some(Popup::Close(question)) => {
                let terms =
                    [tr!("The game is kept, but the phones lose their seats and would have to scan a new code.")
                        .to_owned()];
                let answers = [tr!("Play on"), tr!("Close it")];
                question.draw(canvas, area, tr!("Close the table?"), &terms, answers).map(Action::ReplyToClosing)
            }
            Some(Popup::KeepBoard(keep)) => keep.draw(canvas, area).map(Action::KeepBoard),
            Some(Popup::Seats(seats)) => seats.draw(canvas, area, &self.curtains.public()).map(Action::Seats),
            Some(Popup::PlayOut(question)) => {
                let choice = match self.raid().game.is_settled() {
                    true => tr!("Nobody can complete another set, so no place can change."),
                    false => tr!(
                        "Play on for the other places, or have the computers play out the rest at once. Later, f does that too."
                    ),
                };
                let paragraphs = [narrate::outlook::decision(self.raid()).unwrap_or_default(), choice.to_owned()];
                question
                    .draw(canvas, area, tr!("The winner is decided"), &paragraphs, [tr!("Play on"), tr!("Finish now")])
                    .map(Action::ReplyToOffer)
            }
        }
    }

    fn draw_table(&self, canvas: &mut Canvas, mut area: Rect, now: Duration) -> Clicks<Action> {
        let (table, raid, agents) = (self.curtains.public(), self.raid(), &self.raid().agents);
        if let Some(Popup::Code) = self.popup {
            return self.draw_joining(canvas, area, now).map(|()| Action::HideCode);
        } else if let Some(results) = &self.results {
            return results.draw(canvas, area, raid, self.clock_face(now), now).map(Action::Results);
        }
        let mut header = |area: &mut Rect, status: Line| {
            let status: Line = status.into_iter().chain(self.clock_face(now)).collect();
            labels::header(canvas, area, raid, raid.game.turns().len(), status)
        };
        let card = match self.curtains.view(now) {
            View::Gathering => return self.draw_joining(canvas, area, now).map(|()| Action::GoOn),
            View::Waiting => {
                header(&mut area, tr!("Planning on phones").into());
                Card::waiting(&table)
            }
            View::Curtain { seat, time_left, .. } => {
                // The clock that follows is theirs.
                let phones = self.time_left(now).map(|_| tr!("Planning on phones").into());
                header(
                    &mut area,
                    phones.unwrap_or_else(|| labels::about_agent(tr_template!("{name} is next").into(), agents, seat)),
                );
                Card::curtain(&table, seat, time_left)
            }
            View::Signal { is_given } => {
                header(&mut area, tr!("Waiting for the signal").into());
                Card::signal(&table, is_given)
            }
            View::Planning(seat) => {
                let status = match table.has_phones() {
                    true => Ink::Accent.bold(tr_template!("{name} only: look away")),
                    false => tr_template!("{name} is planning").into(),
                };
                header(&mut area, labels::about_agent(status, agents, seat.seat));
                return self.planning.draw(canvas, area, raid, seat, now).map(Action::Plan);
            }
            View::Results { .. } | View::Over => {
                let sequel =
                    if table.is_guided { tr!("real raid") } else { narrate::table::sequel(table.series, raid) };
                let ways_on = [
                    (tr!("Space"), sequel, Action::GoOn),
                    ("t", tr!("change table"), Action::ChangeTable),
                    ("w", tr!("replay"), Action::Watch(0)),
                    ("r", tr!("review"), Action::Review),
                    ("x", tr!("share"), Action::Share),
                ];
                let is_offered =
                    |(.., action): &(_, _, Action)| !table.is_guided || !matches!(action, Action::ChangeTable);
                let ways_on: Vec<_> = ways_on.into_iter().filter(is_offered).collect();
                let Some(ending) = &self.ending else { return Clicks::none() };
                return ending.draw(canvas, area, raid, table.series, &ways_on).map(|click| match click {
                    standings::Click::Prompt(action) => action,
                    standings::Click::Turn(turn) => Action::Watch(turn),
                    standings::Click::Highlight(highlight) => Action::WatchHighlight(highlight),
                });
            }
        };
        card.draw(canvas, area, &table, self.page).map(|click| match click {
            Click::GoOn => Action::GoOn,
            Click::TurnPage(id) => Action::TurnPage(id),
        })
    }

    fn draw_joining(&self, canvas: &mut Canvas, area: Rect, now: Duration) -> Clicks<()> {
        let table = &self.curtains.public();
        let (Some(phones), Some(pads)) = (&table.phones, &self.pads) else { return Clicks::none() };
        let is_overdue = self.link_is_overdue_at(now).is_some_and(|time| now >= time);
        JoinScreen { table, phones, pads, is_overdue }.draw(canvas, area)
    }

    fn clock_face(&self, now: Duration) -> Line<'static> {
        let Some(left) = self.time_left(now) else { return Line::default() };
        vec![
            " ".into(),
            if left <= SHORT_TIME { Ink::Bad } else { Ink::Plain }.chip(format!(" {} ", text::clock_face(left))),
        ]
        .into()
    }
}
