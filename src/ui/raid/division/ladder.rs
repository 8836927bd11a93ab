//! The ladder of strengths. A chute runs down from the stock, a belt leads from it to each
//! side, and the units ride them.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::script::{Act, Part};
use super::shipment::Shipment;
use super::side::{SideRow, Widths};
use super::stage::Stage;
use crate::language::tr;
use crate::narrate::division as phrases;
use crate::ui::kit::{Canvas, Cut, Ink};
use crate::ui::widgets::lettering::Lettering;

/// The heights of a side's row and of a tier's heading, the tallest first.
const HEIGHTS: [(u16, u16); 7] = [(6, 3), (4, 3), (3, 3), (4, 1), (3, 1), (2, 1), (1, 1)];
const LONGEST_DROP: u16 = 3;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    /// Bare chute.
    Drop,
    Heading(usize),
    Side(usize),
    /// What a tier passes on.
    Footing(usize),
    /// Above the sides that have no cargo robot.
    CombatOnly,
}

pub(super) struct Ladder<'a> {
    stage: &'a Stage<'a>,
    rows: Vec<Row>,
    side_height: u16,
    heading_height: u16,
    /// Whether the tiers that are left nothing go without their headings, to keep every side in sight.
    is_packed: bool,
}

/// A row at its place. Rows that have scrolled out of sight lie above or below the area.
#[derive(Clone, Copy)]
struct Placed {
    row: Row,
    top: i32,
}

impl<'a> Ladder<'a> {
    /// The tallest form of the ladder that fits in `room` rows; else the lowest, which scrolls.
    pub(super) fn new(stage: &'a Stage<'a>, room: u16) -> Self {
        let division = stage.division;
        let visitors = || division.visitors().map(|(seat, _)| seat);
        let mut rows = Vec::new();
        if stage.faces_guards() {
            rows.extend(visitors().map(Row::Side));
        } else {
            for (rank, tier) in division.tiers.iter().enumerate() {
                rows.push(Row::Heading(rank));
                rows.extend(tier.seats().map(Row::Side));
                rows.push(Row::Footing(rank));
            }
            let combat_only: Vec<Row> =
                visitors().filter(|&seat| division.serving(seat).is_none()).map(Row::Side).collect();
            rows.extend((!combat_only.is_empty()).then_some(Row::CombatOnly).into_iter().chain(combat_only));
        }
        let mut ladder = Self { stage, rows, side_height: 1, heading_height: 1, is_packed: false };
        for heights in HEIGHTS {
            (ladder.side_height, ladder.heading_height) = heights;
            if ladder.height() <= room {
                return ladder;
            }
        }
        Self { is_packed: true, ..ladder }
    }

    fn height_of(&self, row: Row) -> u16 {
        let tiers = &self.stage.division.tiers;
        match row {
            Row::Heading(rank) if self.is_packed && tiers[rank].stock == 0 => 0,
            Row::Footing(rank) if tiers[rank].passed_down() == 0 && (self.is_packed || rank + 1 < tiers.len()) => 0,
            Row::Side(_) => self.side_height,
            Row::Heading(_) => self.heading_height,
            Row::Drop | Row::Footing(_) | Row::CombatOnly => 1,
        }
    }

    fn height(&self) -> u16 {
        self.rows.iter().map(|&row| self.height_of(row)).sum()
    }

    /// Scrolls just far enough to show the tier that is being served.
    fn place(&self, area: Rect) -> Vec<Placed> {
        let drop = (area.height.saturating_sub(self.height()).div_ceil(3)).min(LONGEST_DROP);
        let mut bottom = i32::from(area.y);
        let rows = std::iter::repeat_n(Row::Drop, drop.into()).chain(self.rows.iter().copied());
        let placed: Vec<Placed> = rows
            .map(|row| {
                let top = bottom;
                bottom += i32::from(self.height_of(row));
                Placed { row, top }
            })
            .collect();
        let needed = match self.stage.act {
            Act::Guards => 0,
            Act::Tier(rank, part) => {
                let footing = Row::Footing(rank);
                top_of(&placed, footing) + i32::from(self.height_of(footing)) + i32::from(part == Part::Pass)
            }
            Act::Close => bottom,
        };
        let scroll = (needed.min(bottom) - i32::from(area.bottom())).max(0);
        placed.into_iter().map(|it| Placed { top: it.top - scroll, ..it }).collect()
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let placed = self.place(area);
        let widths = Widths::of(canvas, self.stage, Size::new(area.width - 1, self.side_height));
        canvas.clipped(area, |canvas| {
            for &Placed { row, top } in &placed {
                if let Ok(y) = u16::try_from(top) {
                    self.draw_row(canvas, row, Rect { y, height: self.height_of(row), ..area }, &widths);
                }
            }
            if let Act::Tier(rank, _) = self.stage.act {
                self.draw_units(canvas, area, &placed, rank, widths.belt);
            }
        });
        // The rule under the ladder says how many sides are out of sight.
        let sides = || placed.iter().filter(|it| matches!(it.row, Row::Side(_)));
        let hidden = [
            ("↑", sides().filter(|it| it.top < area.y.into()).count()),
            ("↓", sides().filter(|it| it.top >= area.bottom().into()).count()),
        ];
        let signs: Vec<String> = hidden
            .iter()
            .filter(|(_, count)| *count > 0)
            .map(|(arrow, count)| tr!("{arrow} {count} more", arrow, count))
            .collect();
        canvas.title(
            Rect { y: area.bottom(), height: 1, ..area },
            Line::from(Ink::Accent.bold(signs.join("  "))).right_aligned(),
        );
    }

    fn draw_row(&self, canvas: &mut Canvas, row: Row, mut area: Rect, widths: &Widths) {
        let (stage, division) = (self.stage, self.stage.division);
        let is_served = |seat| !stage.faces_guards() && division.serving(seat).is_some();
        let has_chute = match row {
            Row::Drop => !stage.faces_guards() && !division.tiers.is_empty(),
            Row::Side(seat) => is_served(seat),
            Row::Heading(_) | Row::Footing(_) => true,
            Row::CombatOnly => false,
        };
        let chute = area.cut_left(1);
        canvas.fill(chute, if has_chute { "│" } else { " " }, Ink::Faint);
        match row {
            Row::Drop => {}
            Row::Heading(rank) => self.draw_heading(canvas, area.padded(1), rank),
            Row::Footing(rank) => self.draw_footing(canvas, chute, area.padded(1), rank),
            Row::CombatOnly => _ = canvas.line(area.padded(1), Ink::Muted.text(tr!("Combat robots only: in no tier"))),
            Row::Side(seat) => {
                let mut lane = area.cut_left(widths.belt).row(self.belt_row());
                if has_chute {
                    canvas.fill(chute.row(self.belt_row()), "├", Ink::Faint);
                    canvas.fill(lane.cut_right(1), "►", Ink::Seat(seat));
                    canvas.fill(lane, "─", Ink::Faint);
                }
                SideRow { stage, seat }.draw(canvas, area, widths);
            }
        }
    }

    fn belt_row(&self) -> u16 {
        (self.side_height - 1) / 2
    }

    fn draw_heading(&self, canvas: &mut Canvas, mut area: Rect, rank: usize) {
        let (stage, tier) = (self.stage, &self.stage.division.tiers[rank]);
        let is_current = matches!(stage.act, Act::Tier(current, _) if current == rank);
        let heading = if is_current { Ink::Accent } else { Ink::Muted }.bold(phrases::tier_heading(tier));
        let (sum, mut room) = (phrases::arithmetic(tier), area);
        room.cut_right(Lettering::Plain.width(&sum) + 2);
        let lettering = Lettering::largest(canvas, room.as_size(), &[&heading.content]);
        area.cut_left(lettering.draw(canvas, area, heading).width);
        if let Some(progress) = stage.progress(Act::Tier(rank, Part::Offer)) {
            // The sum is written out as it is done.
            let sum = format!("{} {sum}", if lettering == Lettering::Plain { ":" } else { " " });
            let written: String = sum.chars().take((sum.chars().count() as f32 * progress).ceil() as usize).collect();
            Lettering::Plain.draw(
                canvas,
                area,
                if is_current { Ink::Plain.bold(written) } else { Ink::Muted.text(written) },
            );
        }
    }

    fn draw_footing(&self, canvas: &mut Canvas, chute: Rect, area: Rect, rank: usize) {
        let (stage, tiers) = (self.stage, &self.stage.division.tiers);
        let is_last = rank + 1 == tiers.len();
        if is_last {
            canvas.fill(chute, "╰", Ink::Faint);
        }
        // What the last tier leaves goes nowhere, so it has no scene of its own.
        let is_known = match is_last {
            true => stage.progress(Act::Tier(rank, Part::Take)) == Some(1.0),
            false => stage.progress(Act::Tier(rank, Part::Pass)).is_some(),
        };
        if is_known && tiers[rank].passed_down() > 0 {
            let agents = &stage.raid.agents;
            let wordings = [agents, &agents.abbreviated(3), &agents.abbreviated(1)]
                .map(|names| phrases::passing(&tiers[rank], is_last, names));
            canvas.line(area, Canvas::fitting(area.width, wordings.map(|words| stage.ink().text(words))));
            if !is_last {
                canvas.fill(chute, "▼", stage.ink());
            }
        }
    }

    fn draw_units(&self, canvas: &mut Canvas, area: Rect, placed: &[Placed], rank: usize, belt: u16) {
        let (stage, tier) = (self.stage, &self.stage.division.tiers[rank]);
        let source = if rank == 0 { placed[0].top } else { top_of(placed, Row::Heading(rank)) };
        let mut ride = |shipment: Shipment, bottom: i32, across: u16| {
            // A row is about twice as tall as a column is wide.
            let fall = (bottom - source) as f32 * 2.0;
            for way in shipment.under_way().map(|way| way * (fall + f32::from(across))) {
                let y = source + (way.min(fall) / 2.0).round() as i32;
                let (x, y) = (area.x + (way - fall).max(0.0) as u16, u16::try_from(y).unwrap_or(0));
                canvas.glyph(x, y, "■", stage.ink());
            }
        };
        let shipment = |part, units| stage.cue.shipment(stage.index, Act::Tier(rank, part), units);
        for take in &tier.takes {
            ride(
                shipment(Part::Take, take.taken),
                top_of(placed, Row::Side(take.seat)) + i32::from(self.belt_row()),
                belt + 1,
            );
        }
        if rank + 1 < stage.division.tiers.len() {
            ride(shipment(Part::Pass, tier.passed_down()), top_of(placed, Row::Footing(rank)) + 1, 0);
        }
    }
}

fn top_of(placed: &[Placed], row: Row) -> i32 {
    placed.iter().find(|it| it.row == row).map_or(0, |it| it.top)
}
