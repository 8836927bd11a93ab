//! The scoreboard at the foot of every screen of a raid. It is a race: each resource's bar is the sets that it is
//! worth, so an agent's shortest bar is both their score and what they need.

mod columns;
pub(super) mod figures;
mod needs;

use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Line;

use self::columns::{Cells, Columns};
use super::labels;
use crate::language::tr;
use crate::narrate::count;
use crate::raid::{Loot, Outlook, Resource, Standing, ranked, standings};
use crate::seats::Raid;
use crate::ui::kit::{self, Canvas, Cut, Ink, ease_out};
use crate::ui::widgets::lettering::Lettering;

/// What must be left of the window when the rows are tall enough for large letters.
const ROOM_BESIDE_TALL_ROWS: Size = Size::new(170, 32);
/// A full bar is this many sets more than the leader had when the turn began.
const HEADROOM: u32 = 5;
/// It is never fewer than this, so that the narrowest bar has a cell for each set.
const SHORTEST_SCALE: u32 = 7;
/// The parts of the rest after a haul in which the rows change places, and a new set is cheered.
const OVERTAKING: f32 = 0.4;
const CHEERING: f32 = 0.9;

/// It shows the holdings that it is given, which during a division are not yet the game's.
pub(super) struct Scoreboard<'a> {
    raid: &'a Raid,
    /// The outlooks are those after this many turns.
    turns: usize,
    pub(super) holdings: &'a [Loot],
    /// What was held when the turn began.
    pub(super) earlier: &'a [Loot],
    /// While loot arrives: what was held before it, and how much of the rest after it has passed.
    pub(super) arrival: Option<(&'a [Loot], f32)>,
    /// The seat to point at.
    pub(super) focus: Option<usize>,
}

impl<'a> Scoreboard<'a> {
    /// The scoreboard when `turns` turns had been played.
    pub(super) fn after(raid: &'a Raid, turns: usize) -> Self {
        let holdings = raid.game.state_after(turns).holdings();
        Self { raid, turns, holdings, earlier: holdings, arrival: None, focus: None }
    }

    /// The scoreboard between turns.
    pub(super) fn of(raid: &'a Raid) -> Self {
        Self::after(raid, raid.game.turns().len())
    }

    /// Cuts its rows off the bottom of `area`.
    pub(super) fn cut(raid: &Raid, area: &mut Rect) -> Rect {
        let (agents, tall) = (kit::columns(raid.agents.len()), Lettering::Large.height());
        let has_room =
            area.width >= ROOM_BESIDE_TALL_ROWS.width && area.height > ROOM_BESIDE_TALL_ROWS.height + agents * tall;
        area.cut_bottom(1 + agents * if has_room { tall } else { 1 })
    }

    fn standings(&self, holdings: &[Loot]) -> Vec<Standing> {
        standings(self.raid.game.board(), holdings)
    }

    /// `None` once the game is over.
    fn outlooks(&self) -> Option<Vec<Outlook>> {
        (self.turns < self.raid.game.board().turns()).then(|| self.raid.game.outlooks_after(self.turns))
    }

    /// Each seat's row. After a haul they slide to their new places.
    fn rows(&self, mut area: Rect) -> Vec<Rect> {
        area.cut_top(1);
        let (height, (before, rest)) =
            (area.height / kit::columns(self.holdings.len()), self.arrival.unwrap_or((self.holdings, 1.0)));
        let orders = [before, self.holdings].map(|holdings| ranked(self.standings(holdings)));
        let row = |seat: usize| {
            let [from, to] =
                orders.each_ref().map(|order| order.iter().position(|it| it.0 == seat).unwrap_or(0) as f32);
            let rank = from + (to - from) * ease_out(rest / OVERTAKING);
            Rect { y: area.y + (rank * f32::from(height)).round() as u16, height, ..area }
        };
        (0..self.holdings.len()).map(row).collect()
    }

    /// Where each seat's bars begin.
    pub(super) fn bars(&self, canvas: &Canvas, area: Rect) -> Vec<[Position; 5]> {
        let rows = self.rows(area);
        let columns = Columns::new(canvas, &self.raid.agents, rows[0].as_size());
        rows.into_iter().map(|row| columns.cells(row).resources.map(|(_, bar)| bar.as_position())).collect()
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (board, rows, outlooks) = (self.raid.game.board(), self.rows(area), self.outlooks());
        let columns = Columns::new(canvas, &self.raid.agents, rows[0].as_size());
        let headings = match outlooks {
            Some(_) => [tr!("Next set needs"), tr!("Needs")],
            None => [tr!("Next set lacked"), tr!("Lacked")],
        };
        columns.draw_headings(canvas, area.row(0), headings);

        let room = columns.cells(rows[0]).needs.padded(1).as_size();
        let needs = |(seat, &held): (usize, &Loot)| (board.shortfall(held), outlooks.as_ref().map(|all| all[seat]));
        let needs: Vec<_> = self.holdings.iter().enumerate().map(needs).collect();
        let needs = needs::lines(&needs, room.width, |line| columns.numbers.fits(canvas, room, &line.to_string()));
        // Whoever overtakes passes in front.
        for (seat, standing) in ranked(self.standings(self.holdings)).into_iter().rev() {
            let cells = columns.cells(rows[seat]);
            if self.arrival.is_some_and(|(_, rest)| rest > 0.0 && rest < OVERTAKING) {
                canvas.fill(rows[seat], " ", Ink::Plain);
            }
            self.draw_agent(canvas, &columns, &cells, seat, standing);
            self.draw_bars(canvas, &cells, seat);
            // To lack everything is no news.
            let rows = if self.lacks_everything(seat) { 1 } else { room.height };
            let words = self.cheer(seat).unwrap_or(needs[seat].clone());
            Lettering::draw_largest(canvas, cells.needs.middle(room.width, rows), words);
        }
    }

    fn draw_agent(&self, canvas: &mut Canvas, columns: &Columns, cells: &Cells, seat: usize, standing: Standing) {
        let (ink, pointer) = (Ink::Seat(seat), if self.focus == Some(seat) { "►" } else { " " });
        Lettering::Plain.draw(canvas, cells.lead, vec![Ink::Accent.bold(pointer), ink.bold(labels::mark(seat))]);
        let name = self.raid.agents.short_name(seat, cells.name.width.into());
        columns.names.draw(canvas, cells.name, ink.bold(name));

        let sets = match (standing.place == 1 && standing.sets > 0, columns.numbers) {
            (true, Lettering::Plain) => Ink::Accent.chip(format!("{:>3} ", standing.sets)),
            (true, _) => Ink::Accent.bold(standing.sets),
            (false, Lettering::Plain) => Ink::Plain.bold(format!("{:>3}", standing.sets)),
            (false, _) => Ink::Plain.bold(standing.sets),
        };
        Lettering::draw_largest(canvas, cells.sets, sets);
        if let new_sets @ 1.. = standing.sets - self.raid.game.board().sets(self.earlier[seat]) {
            Lettering::draw_largest(canvas, cells.new_sets, Ink::Good.bold(format!("+{new_sets}")));
        }
    }

    fn draw_bars(&self, canvas: &mut Canvas, cells: &Cells, seat: usize) {
        let (board, held) = (self.raid.game.board(), self.holdings[seat]);
        let lead = |holdings: &[Loot]| holdings.iter().map(|&held| board.sets(held)).max().unwrap_or(0);
        let full = (lead(self.earlier) + HEADROOM).max(lead(self.holdings) + 1).max(SHORTEST_SCALE);
        let (sets, lacks_everything) = (board.sets(held), self.lacks_everything(seat));
        for (resource, (amount, mut rest)) in Resource::ALL.into_iter().zip(cells.resources) {
            let (ink, worth) = (Ink::Loot(resource), board.worth(resource, held[resource]));
            let track = Rect { width: rest.width - 1, ..rest };
            let length = |sets: u32| (sets.min(full) * u32::from(track.width)).div_ceil(full) as u16;
            // Whatever the scale, a bar that is worth more is longer than the shortest.
            let shortest = length(sets).min(track.width - 1);
            let bar = rest.cut_left(if worth == sets { shortest } else { length(worth).max(shortest + 1) });
            canvas.fill(bar.middle(bar.width, 2), if bar.height > 1 { "█" } else { "■" }, ink);
            if worth == sets && !lacks_everything {
                Lettering::Plain.draw(canvas, rest, Ink::Plain.bold("◄"));
            }

            let gain = |before: &[Loot]| held[resource] - before[seat][resource];
            let (arrived, gained) = (self.arrival.map_or(0, |(before, _)| gain(before)), gain(self.earlier));
            let beside = Rect { width: amount.width.saturating_sub(1), ..amount };
            let (place, figure) = match (arrived, gained) {
                (1.., _) => (if amount.is_empty() { track } else { beside }, ink.chip(format!("+{arrived}"))),
                (0, 1..) => (beside, ink.bold(held[resource])),
                (0, 0) => (beside, Ink::Muted.text(held[resource])),
            };
            Lettering::Plain.draw(canvas, place, Canvas::fitting(place.width, [figure, "".into()]).right_aligned());
        }
    }

    fn lacks_everything(&self, seat: usize) -> bool {
        self.raid.game.board().shortfall(self.holdings[seat]).len() == Resource::ALL.len()
    }

    /// "2 new sets!", for a moment after they have been completed.
    fn cheer(&self, seat: usize) -> Option<Line<'static>> {
        let (board, (before, rest)) = (self.raid.game.board(), self.arrival?);
        let new_sets = board.sets(self.holdings[seat]) - board.sets(before[seat]);
        (new_sets > 0 && rest < CHEERING)
            .then(|| Ink::Seat(seat).chip(format!("{}!", count::new_sets(new_sets))).into())
    }
}
