//! Draws the phase that a raid is in.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::super::{curtain, labels, standings};
use super::{Phase, Table};
use crate::ui::kit::{Action, Canvas, Ink};

const WAYS_ON: [(&str, &str, Action); 4] = [
    ("Space", "play again", Action::Proceed),
    ("w", "watch the replay", Action::Replay),
    ("r", "review", Action::Review),
    ("Esc", "menu", Action::Back),
];

impl Table {
    pub(super) fn draw_phase(&self, canvas: &mut Canvas, mut area: Rect, now: Duration) {
        let (raid, agents) = (self.raid(), &self.raid().agents);
        let mut header =
            |area: &mut Rect, status: Line| labels::header(canvas, area, raid, raid.game.turns().len(), status);
        match (&self.looking_back, &self.phase) {
            (Some(results), _) | (None, Phase::Results(results)) => {
                results.draw(canvas, area, raid, self.clock_face(now), now)
            }
            (None, &Phase::Curtain(seat)) => {
                header(&mut area, vec![labels::agent(agents, seat), " is next".into()].into());
                let sealed: Vec<usize> = agents.humans().filter(|&seat| self.save.plans[seat].sealed).collect();
                curtain::draw_curtain(canvas, area, raid, seat, &sealed, self.time_left(seat, now));
            }
            (None, Phase::Planning { planning, .. }) => {
                let status = [labels::agent(agents, planning.seat), " is planning".into()];
                header(&mut area, status.into_iter().chain(self.clock_face(now)).collect());
                planning.draw(canvas, area, raid, now);
            }
            (None, &Phase::Signal { is_given }) => {
                header(&mut area, "Waiting for the signal".into());
                let note = match agents.humans().count() {
                    _ if is_given => "The computer is still thinking…",
                    2.. => "Gather round, everyone.",
                    _ => "",
                };
                curtain::draw_signal(canvas, area, raid, note);
            }
            (None, Phase::Standings) => standings::draw(canvas, area, raid, &WAYS_ON),
        }
    }

    fn clock_face(&self, now: Duration) -> Line<'static> {
        let Some((_, left)) = self.running_clock(now) else { return Line::default() };
        let seconds = left.as_millis().div_ceil(1000);
        let face = format!(" {}:{:02} ", seconds / 60, seconds % 60);
        vec![" ".into(), if seconds <= 10 { Ink::Bad } else { Ink::Plain }.chip(face)].into()
    }
}
