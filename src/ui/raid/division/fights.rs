//! A turn's fights, a line for each, with strength, cargo and ties spelt out.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::super::board::{Detail, Sides};
use super::super::labels::{CARGO, GUARD, STRENGTH};
use super::script::{Cue, Scene, Script};
use crate::language::tr;
use crate::raid::Division;
use crate::seats::Raid;
use crate::ui::kit::{Canvas, Cut, Ink, columns};
use crate::ui::widgets::list;

/// The marker, the compartment, its stock and its guards, unless their numbers are large.
const LEAD_WIDTH: u16 = 21;

/// The signs, for where words do not fit.
pub(super) fn legend() -> String {
    format!("{STRENGTH} {}  {CARGO} {}  = {}", tr!("strength"), tr!("cargo robots"), tr!("tie"))
}

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, raid: &Raid, script: &Script, cue: Cue) {
    let (fights, settled) = (script.fights(), script.paid(cue).saturating_sub(script.first_fight));
    let is_long = columns(fights.len()) > area.height;
    let shown = list::window(settled, fights.len(), area.height.saturating_sub(is_long.into()));
    if is_long {
        canvas.line(
            area.cut_bottom(1).padded(3),
            Ink::Muted.text(tr!("and {hidden} more", hidden = fights.len() - shown.len())),
        );
    }
    // A blank row between two fights keeps their bands apart.
    let pitch = if 2 * columns(fights.len()) <= area.height + 1 { 2 } else { 1 };
    let lead_width = fights.iter().map(|it| Canvas::width_of(&lead(it)) + 3).fold(LEAD_WIDTH, u16::max);
    for index in shown {
        let (mut row, division) = (area.cut_top(pitch).row(0).padded(1), &fights[index]);
        let marker = match cue.scene {
            Scene::Fight(..) if index == settled => Ink::Accent.bold("► "),
            Scene::Reveal | Scene::Together | Scene::Fight(..) | Scene::End => {
                Ink::Good.text(if index < settled { "✓ " } else { "  " })
            }
        };
        canvas.line(row.cut_left(lead_width), [marker].into_iter().chain(lead(division)).collect::<Line>());
        let sides = Sides { division, agents: &raid.agents, is_paid: index < settled };
        // While one fight is being settled, the others step back.
        let paint = |seat, words| {
            if cue.scene == Scene::Reveal || index == settled {
                sides.paint(seat, words)
            } else {
                Ink::Seat(seat).text(words)
            }
        };
        let line = |detail| {
            let margin = if detail < Detail::Packed { " " } else { "" };
            let chips = sides.plain_labels(detail).map(|(seat, words)| paint(seat, format!("{margin}{words}{margin}")));
            chips.flat_map(|chip| [" ".into(), chip]).skip(1).collect::<Line>()
        };
        canvas.line(row, Canvas::fitting(row.width, Detail::ALL.into_iter().map(line)));
    }
}

fn lead(division: &Division) -> Line<'static> {
    let (resource, guards) = (division.resource(), division.compartment.guards);
    let stock = Ink::Loot(resource).text(format!(" {}", resource.short_amount(division.stock)));
    let guards = (guards > 0).then(|| Ink::Bad.bold(format!(" {GUARD}{guards}")));
    [Ink::Plain.bold(division.id()), stock].into_iter().chain(guards).collect()
}
