//! A turn as a table: a row for each visited compartment, a column for each agent.
//! It shows only what is known at its cue.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::super::labels;
use super::script::{Act, Cue, Scene, Script};
use crate::narrate::division::setback_label;
use crate::raid::{Division, Raid};
use crate::text;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, Step};
use crate::ui::widgets::list;

/// The width of a ledger that has no room for the agents.
pub(super) const NARROW: u16 = 16;
const LEAD_WIDTH: u16 = 20;

pub(crate) struct Ledger<'a> {
    pub(crate) raid: &'a Raid,
    pub(crate) script: &'a Script,
    pub(crate) cue: Cue,
    pub(crate) cursor: usize,
}

impl Ledger<'_> {
    pub(crate) fn draw(&self, canvas: &mut Canvas, frame: Rect, title: &str) -> Clicks<Step> {
        let (divisions, seats) = (&self.script.divisions, self.raid.agents.len());
        let mut area = canvas.panel(frame, title);
        let has_agents = frame.width > NARROW;
        if has_agents {
            canvas.title(frame, Line::from(Ink::Muted.text("haul, and robots sent")).right_aligned());
            let mut row = area.cut_top(1);
            canvas.line(row.cut_left(LEAD_WIDTH), Ink::Muted.text("        stock"));
            for seat in 0..seats {
                let (cell, mut agent) = (row.column_of(seat, seats), labels::agent(&self.raid.agents, seat));
                agent.content = text::shortened(&agent.content, cell.width.saturating_sub(1).into()).into();
                canvas.line(cell, agent);
            }
        }
        let shown = list::window(self.cursor, divisions.len(), area.height);
        let mut clicks = list::scrollbar(canvas, frame, &shown, divisions.len());
        for index in shown {
            let (mut row, division) = (area.cut_top(1), &divisions[index]);
            clicks.add(row, Step::To(index));
            if index == self.cursor {
                canvas.focus(row);
            }
            self.draw_lead(canvas, row.cut_left(LEAD_WIDTH), index, has_agents);
            for (seat, _) in division.visitors().filter(|_| has_agents) {
                let cell = row.column_of(seat, seats);
                canvas.line(cell, result(division, seat, self.is_done(index), cell.width.saturating_sub(1)));
            }
        }
        clicks
    }

    fn is_done(&self, index: usize) -> bool {
        self.cue.scene > Scene::Division(index, Act::Close)
    }

    fn draw_lead(&self, canvas: &mut Canvas, mut area: Rect, index: usize, has_agents: bool) {
        let (division, is_current) = (&self.script.divisions[index], index == self.cursor);
        let marker = match (is_current, self.is_done(index) && self.cue.scene != Scene::End) {
            (true, _) => Ink::Accent.bold("►"),
            (false, true) => Ink::Good.text("✓"),
            (false, false) => Ink::Plain.text(""),
        };
        canvas.line(area.cut_left(2), marker);
        let paint = if is_current { Ink::chip } else { Ink::text };
        canvas.line(area.cut_left(5), paint(Ink::Loot(division.resource()), division.id()));
        let left = self.script.stock(&self.raid.game, self.cue, division.id());
        if has_agents && self.is_done(index) {
            canvas.line(
                area,
                vec![Ink::Plain.text(format!("{:>5}", division.stock)), Ink::Muted.text(format!(" → {left}"))],
            );
        } else {
            canvas.line(area, format!("{left:>5}"));
        }
    }
}

/// Whether a ledger of this width names every robot in `division`.
pub(crate) fn names_all_robots(division: &Division, seats: usize, width: u16) -> bool {
    let cell = usize::from(width.saturating_sub(LEAD_WIDTH + 4)) / seats;
    division.visitors().all(|(_, crew)| text::width("+00 ") + 2 * crew.len() <= cell)
}

/// The haul, the robots and the reason for a blank, or as much of that as fits.
fn result(division: &Division, seat: usize, is_done: bool, width: u16) -> Line<'static> {
    let haul = match division.taken_by(seat) {
        _ if !is_done => Ink::Faint.text("  ·"),
        0 => Ink::Bad.text("  0"),
        units => Ink::Plain.bold(format!("{:>3}", format!("+{units}"))),
    };
    let [names, spaced, packed] = labels::crew_forms(seat, division.sides[seat]);
    let reason = division.setback(seat).filter(|_| is_done).map_or("", setback_label);
    let reason = Ink::Muted.text(if reason.is_empty() { String::new() } else { format!(" {reason}") });
    let forms: [&[&Span]; 5] = [&[&names, &reason], &[&spaced, &reason], &[&spaced], &[&packed], &[]];
    let room = usize::from(width).saturating_sub(text::width(&haul.content) + 1);
    let fits = |form: &&[&Span]| form.iter().map(|span| text::width(&span.content)).sum::<usize>() <= room;
    // Names in one cell and digits in the next would be hard to compare, so narrow tables use digits throughout.
    let rest = forms.into_iter().skip(usize::from(width < 20)).find(fits).unwrap_or_default();
    [haul, " ".into()].into_iter().chain(rest.iter().copied().cloned()).collect()
}
