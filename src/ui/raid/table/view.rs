//! Draws the table's view.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::super::curtain::{Card, Click};
use super::super::{labels, standings};
use super::{Action, Popup, TableScreen};
use crate::language::{tr, tr_template};
use crate::play::raid::View;
use crate::ui::kit::{Canvas, Clicks, Ink};
use crate::{narrate, text};

impl TableScreen {
    pub(super) fn draw_view(&self, canvas: &mut Canvas, whole: Rect, now: Duration) -> Clicks<Action> {
        let (area, guide) = self.table_and_guide(whole);
        if !guide.is_empty() {
            self.draw_guide(canvas, guide, now);
        }
        let clicks = canvas.clipped(area, |canvas| self.draw_table(canvas, area, now));
        match &self.popup {
            None => clicks,
            Some(Popup::Seats(seats)) => seats.draw(canvas, area, &self.curtains.public()).map(Action::Seats),
            Some(Popup::PlayOut(question)) => {
                let paragraphs = [
                    narrate::outlook::decision(self.raid()).unwrap_or_default(),
                    tr!("Play on for the other places, or have the computers play out the rest at once. Later, f does that too.").to_owned(),
                ];
                question
                    .draw(canvas, area, tr!("The winner is decided"), &paragraphs, [tr!("Play on"), tr!("Finish now")])
                    .map(Action::ReplyToOffer)
            }
        }
    }

    fn draw_table(&self, canvas: &mut Canvas, mut area: Rect, now: Duration) -> Clicks<Action> {
        let (table, raid, agents) = (self.curtains.public(), self.raid(), &self.raid().agents);
        if let Some(results) = &self.results {
            return results.draw(canvas, area, raid, self.clock_face(now), now).map(Action::Results);
        }
        let mut header =
            |area: &mut Rect, status: Line| labels::header(canvas, area, raid, raid.game.turns().len(), status);
        let card = match self.curtains.view(now) {
            View::Curtain { seat, time_left, .. } => {
                header(&mut area, labels::about_agent(tr_template!("{name} is next").into(), agents, seat));
                Card::curtain(&table, seat, time_left)
            }
            View::Signal { is_given } => {
                header(&mut area, tr!("Waiting for the signal").into());
                Card::signal(&table, is_given)
            }
            View::Planning(seat) => {
                let status = labels::about_agent(tr_template!("{name} is planning").into(), agents, seat.seat);
                header(&mut area, status.into_iter().chain(self.clock_face(now)).collect());
                return self.planning.draw(canvas, area, raid, seat, now).map(Action::Plan);
            }
            View::Results { .. } | View::Over => {
                let ways_on = [
                    (tr!("Space"), self.rematch_label(), Action::GoOn),
                    ("t", tr!("change table"), Action::ChangeTable),
                    ("w", tr!("replay"), Action::Watch(0)),
                    ("r", tr!("review"), Action::Review),
                    ("x", tr!("share"), Action::Share),
                ];
                let is_offered =
                    |(.., action): &(_, _, Action)| !table.is_guided || !matches!(action, Action::ChangeTable);
                let ways_on: Vec<_> = ways_on.into_iter().filter(is_offered).collect();
                let Some(chances) = &self.chances else { return Clicks::none() };
                return standings::draw(canvas, area, raid, table.series, chances, &ways_on, Action::Watch);
            }
        };
        card.draw(canvas, area, &table, self.page).map(|click| match click {
            Click::GoOn => Action::GoOn,
            Click::TurnPage(id) => Action::TurnPage(id),
        })
    }

    fn clock_face(&self, now: Duration) -> Line<'static> {
        const URGENT: Duration = Duration::from_secs(10);
        let Some(left) = self.time_left(now) else { return Line::default() };
        vec![
            " ".into(),
            if left <= URGENT { Ink::Bad } else { Ink::Plain }.chip(format!(" {} ", text::clock_face(left))),
        ]
        .into()
    }
}
