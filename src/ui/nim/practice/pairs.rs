//! The Wythoff pairs as a table beside their map: being built, or being read.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::super::map::{LOST, Map};
use super::action::Action;
use crate::language::tr;
use crate::narrate::nim::reasons;
use crate::nim::course::{Figures, Pairs};
use crate::nim::wythoff;
use crate::play::course::Command;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, Step, columns, is_roomy, wrap};
use crate::ui::widgets::markdown;

const LEAST_WORD_ROWS: u16 = 3;
const TABLE_WIDTH: u16 = 42;
/// The gap of the last pair on the map beside the ratios.
const GAPS_DRAWN: u64 = 12;

/// Cuts their rows off the bottom of `area`, and returns those.
fn draw_words(canvas: &mut Canvas, area: &mut Rect, words: Vec<Line>) -> Rect {
    let lines: Vec<Line> = words.into_iter().flat_map(|line| wrap(line, area.width.saturating_sub(4))).collect();
    let foot = area.cut_bottom(columns(lines.len()).max(LEAST_WORD_ROWS)).padded(2);
    canvas.lines(&mut { foot }, lines);
    canvas.focus(foot);
    foot
}

/// A large window gets a blank row after each.
fn draw_table(canvas: &mut Canvas, frame: Rect, table: &str) {
    let inside = canvas.panel(frame, tr!("Wythoff pairs"));
    let lines = markdown::render(table, inside.width);
    let rows = Pairs::TO_BUILD as u16 + 1;
    let pitch = if inside.height >= 2 * rows { 2 } else { 1 };
    let width = lines.iter().map(Canvas::width_of).max().unwrap_or(0).max(TABLE_WIDTH - 8);
    let mut page = inside.middle(width + 2, rows * pitch);
    lines.into_iter().for_each(|line| _ = canvas.line(page.cut_top(pitch), line));
}

/// The pairs up to `gap`, on a map that reaches the pair with `last_gap`.
fn draw_map(canvas: &mut Canvas, frame: Rect, gap: u64, last_gap: u64) {
    let side = wythoff::pair(last_gap).1;
    let map = Map::new(canvas.panel(frame, tr!("The map")), (side, side));
    map.draw_axes(canvas, None);
    map.draw_dots(canvas);
    map.draw_pairs(canvas, gap);
}

/// A click points at a number, and a second one uses it.
pub(super) fn draw_building(
    canvas: &mut Canvas,
    mut area: Rect,
    pairs: &Pairs,
    cursor: u64,
    words: Vec<Line>,
) -> Clicks<Action> {
    let foot = draw_words(canvas, &mut area, words);
    let strip = area.cut_bottom(3);
    draw_table(canvas, area.cut_left(TABLE_WIDTH), &reasons::ratios(pairs.built().iter().copied()));
    draw_map(canvas, area, pairs.next_gap() - 1, Pairs::TO_BUILD);

    let inside = canvas.panel(strip, tr!("Numbers"));
    canvas.title(strip, Line::from(vec![LOST.1.chip(format!(" {} ", tr!("used")))]).right_aligned());
    let mut clicks = Clicks::none();
    for (index, number) in (1..=Pairs::LARGEST).enumerate() {
        let place = inside.column_of(index, Pairs::LARGEST as usize);
        let is_chosen = number == cursor && !pairs.is_done();
        let label = if pairs.holding(number).is_some() { LOST.1.chip(number) } else { Ink::Plain.bold(number) };
        canvas.line(place, vec![Ink::Accent.bold(if is_chosen { "►" } else { " " }), label]);
        if is_chosen {
            canvas.focus(place);
        }
        clicks.add(
            place,
            if is_chosen { Action::Command(Command::Pair(number)) } else { Action::ChooseNumber(Step::To(index)) },
        );
    }
    if pairs.is_done() { Clicks::on(foot, Action::Command(Command::Next)) } else { clicks }
}

pub(super) fn draw_figures(canvas: &mut Canvas, mut area: Rect, figures: Figures, words: Vec<Line>) -> Clicks<Action> {
    let has_map = figures == Figures::Ratios || is_roomy(area);
    let foot = draw_words(canvas, &mut area, words);
    let width = if figures == Figures::Ratios { TABLE_WIDTH } else { 72 };
    draw_table(canvas, area.cut_left(if has_map { width } else { area.width }), &reasons::figures(figures));
    if has_map {
        draw_map(canvas, area, GAPS_DRAWN, GAPS_DRAWN);
    }
    Clicks::on(foot, Action::Command(Command::Next))
}
