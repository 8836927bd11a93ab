//! One fight on the stage: its stock above, the ladder below, and a caption.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::caption::caption;
use super::ladder::Ladder;
use super::script::Act;
use super::stage::Stage;
use crate::language::{tr, tr_template};
use crate::narrate::division::pooled_strength;
use crate::ui::kit::{Canvas, Cut, Ink, columns, sentence};
use crate::ui::widgets::gauge::{self, Heap};
use crate::ui::widgets::lettering::Lettering;

/// The rows of the stage that are not the ladder's, when its title is large.
const AROUND_THE_LADDER: u16 = 7;
const LOWEST_LARGE_STAGE: u16 = 22;
const WIDEST_STAGE: u16 = 170;

pub(super) fn draw(canvas: &mut Canvas, stage: &Stage, area: Rect) {
    let (division, mut area) = (stage.division, area.padded(1).middle(WIDEST_STAGE, area.height));
    // Large names come before a large title.
    let ladder = columns(3 * division.visitors().count() + 2 * division.tiers.len());
    let spare = area.height.checked_sub(LOWEST_LARGE_STAGE.max(AROUND_THE_LADDER + ladder));
    let heading_rows = if spare.is_some() { Lettering::Large.height() } else { 1 };
    let loot = stage.ink().bold(division.resource().amount(division.stock));
    area.cut_top(u16::from(spare > Some(0)));
    let title = sentence(Ink::Plain.bold(tr_template!("Fight for {loot}")), &[("loot", loot.into())]);
    Lettering::draw_largest(canvas, area.cut_top(heading_rows), title);

    let mut words = area.cut_bottom(2);
    canvas.focus(words);
    let lines = caption(stage, words);
    canvas.lines(&mut words, lines);
    gauge::progress(canvas, area.cut_bottom(1), stage.cue.elapsed, Ink::Faint);

    draw_stock(canvas, stage, area.cut_top(1));
    if stage.faces_guards() {
        draw_guards(canvas, stage, area.cut_top(2 * heading_rows));
    }
    Ladder::new(stage, area.height).draw(canvas, area);
}

fn draw_stock(canvas: &mut Canvas, stage: &Stage, mut row: Rect) {
    let (start, id) = (stage.division.stock, stage.division.id());
    let left = stage.script.stock(&stage.raid.game, stage.cue, id);
    let words = |units: u32| tr!("{units} left in {id}", units, id);
    canvas.right(row.cut_right(Lettering::Plain.width(&words(start)) + 2), Ink::Muted.text(words(left)));
    Heap { units: left, slots: start, ink: stage.ink() }.draw(canvas, row);
}

/// The guards as a row of blocks, and under it each side's strength, counted out.
fn draw_guards(canvas: &mut Canvas, stage: &Stage, mut area: Rect) {
    let (division, guards) = (stage.division, stage.division.compartment.guards);
    let progress = stage.progress(Act::Guards).unwrap_or(0.0);
    let counted = (division.strength as f32 * progress) as usize;
    let labels = [tr!("Guards"), tr!("Strength")];
    let lettering = Lettering::largest(canvas, Size::new(area.width / 3, area.height / 2), &labels);
    let label_width = labels.iter().map(|it| lettering.width(it)).max().unwrap_or(0) + lettering.width(" 00 ");

    let wall = vec![Ink::Bad; guards as usize];
    let force = division.visitors().flat_map(|(seat, crew)| (0..crew.strength()).map(move |_| Ink::Seat(seat)));
    let (height, mut row) = (area.height / 2, Rect::ZERO);
    let pitch = ((area.width - label_width) / 2 / guards.max(division.strength) as u16).clamp(1, height + 1);
    for (label, blocks, ink) in [(labels[0], wall, Ink::Bad), (labels[1], force.take(counted).collect(), Ink::Plain)] {
        row = area.cut_top(height);
        let mut place = row.cut_left(label_width);
        place.cut_right(lettering.height());
        lettering.draw(canvas, place, ink.bold(label));
        lettering.draw(canvas, place, Line::from(ink.bold(blocks.len())).right_aligned());
        for ink in blocks {
            let block = Rect { width: (pitch - 1).max(1), height: height.min(2), ..row.cut_left(pitch) };
            canvas.fill(block, if height > 1 { "█" } else { "■" }, ink);
        }
    }
    if progress >= 1.0 {
        let (ink, word) = if division.guards_passed { (Ink::Good, tr!("enough")) } else { (Ink::Bad, tr!("too few")) };
        let sum = format!(" {}: {word} ", pooled_strength(division));
        let forms = (lettering == Lettering::Plain).then_some(sum).into_iter().chain([format!(" {word} ")]);
        Lettering::draw_largest(canvas, row, Canvas::fitting(row.width, forms.map(|words| ink.chip(words))));
    }
}
