//! One side on the ladder: its owner, its robots, its terms and its haul.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::super::board::figures;
use super::super::labels;
use super::script::{Act, Part};
use super::stage::Stage;
use crate::language::tr;
use crate::narrate::division::setback_label;
use crate::ui::kit::{Canvas, Cut, Ink, columns};
use crate::ui::widgets::art::{LARGE_ROBOTS, SMALL_ROBOTS, Sheet};
use crate::ui::widgets::lettering::Lettering;

const TERMS_WIDTH: u16 = 25;
/// "2 cargo robots", and a gap.
const CARGO_WIDTH: u16 = 16;
const SHORTEST_BELT: u16 = 4;

pub(super) struct SideRow<'a> {
    pub(super) stage: &'a Stage<'a>,
    pub(super) seat: usize,
}

/// The columns that all sides of a division share, so that they line up and look alike.
pub(super) struct Widths {
    pub(super) belt: u16,
    name: (Lettering, u16),
    haul: (Lettering, u16),
    /// Without a sheet, the robots are counted in words.
    robots: (Option<Sheet>, u16),
}

impl Widths {
    /// The name and the haul are served first, then the robots, and the belt takes what they can spare.
    pub(super) fn of(canvas: &Canvas, stage: &Stage, row: Size) -> Self {
        let visitors = || stage.division.visitors();
        let column = |texts: Vec<String>, room: Size, margin: u16| {
            let lettering = Lettering::largest(canvas, room, &texts);
            (lettering, texts.iter().map(|it| lettering.width(it)).max().unwrap_or(0) + margin + lettering.height())
        };
        let hauls = visitors().map(|(seat, _)| format!("+{}", stage.division.taken_by(seat))).collect();
        let haul = column(hauls, Size { width: row.width / 6, ..row }, 0);
        // No name is larger than the hauls.
        let names = visitors().map(|(seat, _)| stage.raid.agents.name(seat).into()).collect();
        let name = column(names, Size::new(row.width / 3, haul.0.height()), 3);
        let room = row.width.saturating_sub(name.1 + TERMS_WIDTH + haul.1);
        let crew = columns(visitors().map(|(_, crew)| crew.len()).max().unwrap_or(0));
        let drawn = [LARGE_ROBOTS, SMALL_ROBOTS].into_iter().find_map(|sheet| {
            let Size { width, height } = sheet.sprite(0).size();
            let all = crew * (width + 1) + 1;
            (height < row.height && all + SHORTEST_BELT <= room).then_some((Some(sheet), all))
        });
        let robots = drawn.unwrap_or((None, CARGO_WIDTH));
        Self { belt: room.saturating_sub(robots.1).clamp(2, row.width / 3 + 2), name, haul, robots }
    }
}

impl SideRow<'_> {
    /// `area` is what the chute and the belt have left.
    pub(super) fn draw(&self, canvas: &mut Canvas, mut area: Rect, widths: &Widths) {
        let (stage, seat) = (self.stage, self.seat);
        let (crew, ink, mut name) = (stage.division.sides[seat], Ink::Seat(seat), area.cut_left(widths.name.1));
        Lettering::Plain.draw(canvas, name.cut_left(3).padded(1), ink.bold(labels::mark(seat)));
        widths.name.0.draw(canvas, name, ink.bold(stage.raid.agents.name(seat)));

        let robots = area.cut_left(widths.robots.1);
        let drawn =
            |sheet: Sheet| figures(robots.middle(robots.width, sheet.sprite(0).size().height + 1), seat, crew, sheet);
        match widths.robots.0.and_then(drawn) {
            Some(tokens) => tokens.iter().for_each(|token| token.draw(canvas)),
            None => {
                Lettering::Plain.draw(
                    canvas,
                    robots,
                    ink.text(tr!("{n} cargo robot" | "{n} cargo robots" % crew.carriers())),
                );
            }
        }
        let terms = area.cut_left(TERMS_WIDTH.min(area.width.saturating_sub(widths.haul.1)));
        Lettering::Plain.draw(canvas, terms, self.terms());
        // Nought is for those who get nothing, and not for a haul that is on its way.
        if let Some(units) = self.arrived().filter(|&units| units > 0 || stage.division.taken_by(seat) == 0) {
            let haul = if units == 0 { Ink::Muted.text(0) } else { ink.bold(format!("+{units}")) };
            widths.haul.0.draw(canvas, area.cut_left(widths.haul.1), Line::from(haul).right_aligned());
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
