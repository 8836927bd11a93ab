//! One side on the ladder: its owner, its robots, its terms and its haul.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::super::board::figures;
use super::super::labels::{self, STRENGTH};
use super::script::{Act, Part};
use super::stage::Stage;
use crate::language::tr;
use crate::narrate::division::setback_label;
use crate::text;
use crate::ui::kit::{Canvas, Cut, Ink, columns};
use crate::ui::widgets::art;
use crate::ui::widgets::gauge::Heap;

const TERMS_WIDTH: u16 = 22;
/// "▲3 2 cargo", and a gap.
const FORCE_WIDTH: u16 = 12;
const SHORTEST_BELT: u16 = 4;
const LONGEST_BELT: u16 = 26;

pub(super) struct SideRow<'a> {
    pub(super) stage: &'a Stage<'a>,
    pub(super) seat: usize,
}

/// The columns that all sides of a division share, so that they line up.
struct Widths {
    name: u16,
    robots: u16,
    haul: u16,
}

impl Widths {
    fn of(stage: &Stage, width: u16, height: u16) -> Self {
        let visitors = || stage.division.visitors();
        let name =
            columns(visitors().map(|(seat, _)| text::width(&stage.raid.agents.name(seat))).max().unwrap_or(0)) + 3;
        let crew = columns(visitors().map(|(_, crew)| crew.len()).max().unwrap_or(0));
        let haul = if height > 1 && width >= 72 { 13 } else { 4 };
        let mut widths = Self { name: if height > 1 { 0 } else { name }, robots: 0, haul };
        let room = width.saturating_sub(widths.total() + 1 + SHORTEST_BELT);
        let pitches = [(4, 8), (3, 6)].into_iter().filter(|&(rows, _)| rows <= height);
        widths.robots =
            pitches.map(|(_, pitch)| crew * pitch).find(|&robots| robots <= room).unwrap_or(0).max(FORCE_WIDTH);
        widths
    }

    fn total(&self) -> u16 {
        1 + self.name + self.robots + TERMS_WIDTH + self.haul
    }
}

impl SideRow<'_> {
    /// The belt takes the width that the sides can spare.
    pub(super) fn belt_length(stage: &Stage, width: u16, height: u16) -> u16 {
        width.saturating_sub(Widths::of(stage, width, height).total() + 1).clamp(SHORTEST_BELT, LONGEST_BELT)
    }

    /// `area` is what the chute and the belt have left of `full_width`.
    pub(super) fn draw(&self, canvas: &mut Canvas, mut area: Rect, full_width: u16) {
        let (stage, seat) = (self.stage, self.seat);
        let (crew, widths) = (stage.division.sides[seat], Widths::of(stage, full_width, area.height));
        let agent = labels::agent(&stage.raid.agents, seat);
        area.cut_left(1);
        canvas.line(area.cut_left(widths.name), agent.clone());

        let mut robots = area.cut_left(widths.robots);
        robots.cut_right(1);
        let force = Ink::Seat(seat).bold(format!(
            "{STRENGTH}{} {}",
            crew.strength(),
            tr!("{cargo} cargo", cargo = crew.carriers())
        ));
        match figures(robots, seat, crew) {
            Some(tokens) => tokens.iter().for_each(|token| token.draw(canvas)),
            None => _ = canvas.line(robots.row(u16::from(robots.height > 1)), force),
        }

        let mut terms = area.cut_left(TERMS_WIDTH);
        if terms.height > 1 {
            canvas.line(terms.cut_top(1), agent);
            let slots = crew.capacity(stage.division.resource());
            Heap { units: self.arrived().unwrap_or(0), slots, largest: slots, ink: stage.ink() }
                .draw(canvas, terms.row(1));
        }
        canvas.line(terms, self.terms());

        let (mut place, ink) = (area.cut_left(widths.haul), Ink::Seat(seat));
        match self.arrived() {
            None => {}
            Some(0) if place.width > 4 => art::big_number(canvas, place.cut_top(3), "0", Ink::Faint),
            Some(units) if place.width > 4 => art::big_number(canvas, place.cut_top(3), &format!("+{units}"), ink),
            Some(0) => _ = canvas.right(place.row(u16::from(place.height > 1)), Ink::Muted.text(0)),
            Some(units) => _ = canvas.right(place.row(u16::from(place.height > 1)), ink.bold(format!("+{units}"))),
        }
    }

    fn rank(&self) -> Option<usize> {
        self.stage.division.tiers.iter().position(|tier| tier.seats().any(|seat| seat == self.seat))
    }

    /// What the side has loaded so far; `None` until its turn comes.
    fn arrived(&self) -> Option<u32> {
        let stage = self.stage;
        if !stage.division.guards_passed {
            return (stage.progress(Act::Guards)? >= 1.0).then_some(0);
        }
        let act = self.rank().map_or(Act::Close, |rank| Act::Tier(rank, Part::Take));
        stage.progress(act)?;
        Some(stage.cue.shipment(stage.index, act, stage.division.taken_by(self.seat)).arrived())
    }

    fn terms(&self) -> Line<'static> {
        let (stage, division) = (self.stage, self.stage.division);
        let crew = division.sides[self.seat];
        if let (Some(_), Some(setback)) = (self.arrived(), division.setback(self.seat)) {
            return Ink::Bad.text(setback_label(setback)).into();
        }
        let is_offered = self.rank().and_then(|rank| stage.progress(Act::Tier(rank, Part::Offer))) == Some(1.0);
        match division.serving(self.seat) {
            _ if stage.faces_guards() || crew.carriers() == 0 => {
                tr!("strength {strength}", strength = crew.strength()).into()
            }
            Some((_, take)) if is_offered => {
                // The smaller of the two is what the side gets.
                let term = |words: String, units: u32| {
                    if units == take.taken { Ink::Plain.bold(words) } else { Ink::Muted.text(words) }
                };
                let offered = term(tr!("offered {offered}", offered = take.offered), take.offered);
                vec![
                    offered,
                    Ink::Muted.text(", "),
                    term(tr!("lifts {capacity}", capacity = take.capacity), take.capacity),
                ]
                .into()
            }
            _ => Ink::Muted.text(tr!("lifts {capacity}", capacity = crew.capacity(division.resource()))).into(),
        }
    }
}
