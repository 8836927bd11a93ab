//! Draws the table's view.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::super::{curtain, labels, standings};
use super::{Action, TableScreen};
use crate::play::raid::{Command, View};
use crate::text;
use crate::ui::kit::{Canvas, Clicks, Ink};

const WAYS_ON: [(&str, &str, Action); 4] = [
    ("Space", "play again", Action::Command(Command::Rematch)),
    ("w", "watch the replay", Action::WatchReplay),
    ("r", "review", Action::Review),
    ("Esc", "menu", Action::Leave),
];

impl TableScreen {
    pub(super) fn draw_view(&self, canvas: &mut Canvas, mut area: Rect, now: Duration) -> Clicks<Action> {
        let (raid, agents) = (self.raid(), &self.raid().agents);
        if let Some(results) = &self.results {
            return results.draw(canvas, area, raid, self.clock_face(now), now).map(Action::Results);
        }
        let mut header =
            |area: &mut Rect, status: Line| labels::header(canvas, area, raid, raid.game.turns().len(), status);
        match self.table.view(now) {
            View::Curtain { seat, sealed, time_left } => {
                header(&mut area, labels::about_agent("{name} is next".into(), agents, seat));
                curtain::draw_curtain(canvas, area, raid, seat, &sealed, time_left).map(Action::Command)
            }
            View::Planning(seat) => {
                let status = labels::about_agent("{name} is planning".into(), agents, seat.seat);
                header(&mut area, status.into_iter().chain(self.clock_face(now)).collect());
                self.planning.draw(canvas, area, raid, seat, now).map(Action::Plan)
            }
            View::Signal { is_given, .. } => {
                header(&mut area, "Waiting for the signal".into());
                let note = match (is_given, self.table.has_secrets()) {
                    (true, _) => "The computer is still thinking…",
                    (false, true) => "Gather round, everyone.",
                    (false, false) => "",
                };
                curtain::draw_signal(canvas, area, raid, note).map(Action::Command)
            }
            View::Results { .. } | View::Over => standings::draw(canvas, area, raid, &WAYS_ON),
        }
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
