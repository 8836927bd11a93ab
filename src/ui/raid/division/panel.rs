//! One fight being settled: its stock above, the ladder below, and a caption.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{BorderType, Clear, Padding};

use super::super::labels::{GUARD, STRENGTH};
use super::caption::caption;
use super::ladder::Ladder;
use super::script::Act;
use super::stage::Stage;
use crate::language::{tr, tr_template};
use crate::narrate::division::pooled_strength;
use crate::raid::Division;
use crate::text;
use crate::ui::kit::{Canvas, Cut, Ink, columns, sentence, width};
use crate::ui::widgets::art;
use crate::ui::widgets::gauge::{self, Heap};

/// The rows that show a fight at its largest.
pub(super) fn full_height(division: &Division) -> u16 {
    const STOCK_AND_CAPTION: usize = 16;
    columns(STOCK_AND_CAPTION + 5 * division.visitors().count() + 2 * division.tiers.len().max(2))
}

pub(super) fn draw(canvas: &mut Canvas, stage: &Stage, frame: Rect) {
    let division = stage.division;
    canvas.widget(frame, Clear);
    let mut area = canvas.block(frame, Ink::Plain.border(BorderType::Double).padding(Padding::horizontal(1)));
    let title = format!("{} · {}", division.id(), division.resource().title());
    canvas.title(
        frame,
        vec![
            stage.ink().bold(title),
            Ink::Muted.text(format!(" · {}", tr!("{stock} in stock", stock = division.stock))),
        ],
    );

    let mut words = area.cut_bottom(if area.height >= 20 { 3 } else { 2 });
    canvas.focus(words);
    let lines = caption(stage, words);
    canvas.lines(&mut words, lines);
    gauge::progress(canvas, area.cut_bottom(1), stage.cue.elapsed, Ink::Faint);

    let guard_rows = if stage.faces_guards() { 2 } else { 0 };
    let ladder = Ladder::new(stage, area.height.saturating_sub(1 + guard_rows));
    let spare = area.height.saturating_sub(1 + guard_rows + ladder.height());
    let stock_rows = match spare {
        0..=2 => 1,
        3..=8 => 3,
        _ => 5,
    };
    area.cut_top(u16::from(spare >= 6));
    draw_stock(canvas, stage, area.cut_top(stock_rows), frame);
    if stage.faces_guards() {
        area.cut_top(u16::from(spare >= 4));
        draw_guards(canvas, stage, area.cut_top(guard_rows));
    }
    ladder.draw(canvas, area);
}

fn draw_stock(canvas: &mut Canvas, stage: &Stage, mut area: Rect, frame: Rect) {
    let (start, left) = (stage.division.stock, stage.script.stock(&stage.raid.game, stage.cue, stage.division.id()));
    let in_words = sentence(Ink::Muted.text(tr_template!("{units} left")), &[("units", stage.ink().bold(left).into())])
        .right_aligned();
    if area.height >= 3 {
        // Drawn digits are hard to read in ASCII.
        canvas.title(frame, in_words);
        let digits = width(start);
        art::big_number(canvas, area.cut_right(digits * 4 + 3), &left.to_string(), stage.ink());
    } else {
        canvas.line(area.cut_right(10), in_words);
    }
    if start == 0 {
        canvas.line(area.cut_bottom(1), Ink::Muted.text(tr!("empty")));
    }
    // A heap that fills few rows lies on the floor, next to the chute.
    let heap = Heap { units: left, slots: start, largest: start, ink: stage.ink() };
    heap.draw(canvas, area.cut_bottom(heap.rows(area.width)));
}

/// The guards as a row of pips, and under it each side's strength, counted out.
fn draw_guards(canvas: &mut Canvas, stage: &Stage, mut area: Rect) {
    let (division, guards) = (stage.division, stage.division.compartment.guards);
    let progress = stage.progress(Act::Guards).unwrap_or(0.0);
    let counted = (division.strength as f32 * progress) as usize;
    let gap = if guards.max(division.strength) <= 12 { " " } else { "" };

    let label = |word| text::padded(word, text::width(tr!("Guards")).max(text::width(tr!("Strength"))));
    let mut wall = Line::from(Ink::Bad.bold(format!("{}{guards:>3}  ", label(tr!("Guards")))));
    wall.extend(
        (0..guards as usize)
            .map(|index| if index < counted { Ink::Faint } else { Ink::Bad }.text(format!("{GUARD}{gap}"))),
    );
    let mut force = Line::from(Ink::Plain.bold(format!("{}{counted:>3}  ", label(tr!("Strength")))));
    let pips = division
        .visitors()
        .flat_map(|(seat, crew)| (0..crew.strength()).map(move |_| Ink::Seat(seat).text(format!("{STRENGTH}{gap}"))));
    force.extend(pips.take(counted));

    let verdict = match (progress >= 1.0, division.guards_passed) {
        (false, _) => None,
        (true, true) => Some((Ink::Good, tr!("enough"))),
        (true, false) => Some((Ink::Bad, tr!("too few"))),
    };
    if let Some((ink, word)) = verdict {
        let words = [format!(" {}: {word} ", pooled_strength(division)), format!(" {word} ")];
        let room = area.width.saturating_sub(Canvas::width_of(&force) + 1);
        force.push_span(" ");
        force.extend(Canvas::fitting(room, words.map(|words| ink.chip(words))));
    }
    canvas.lines(&mut area, [wall, force]);
}
