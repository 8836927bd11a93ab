//! The table of what each robot can lift.

use ratatui::layout::Rect;

use crate::language::tr;
use crate::raid::{Resource, Robot};
use crate::text;
use crate::ui::kit::{Canvas, Cut, Ink};

pub(super) const HEIGHT: u16 = 9;

/// The column of `current` is marked.
pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, current: Resource) {
    let name_width = 8;
    let mut headings = area.cut_top(1);
    headings.cut_left(name_width);
    for (index, resource) in Resource::ALL.into_iter().enumerate() {
        let cell = headings.column_of(index, Resource::ALL.len());
        let names = [resource.title(), text::capitalised(resource.short_name())];
        let paint = if resource == current { Ink::chip } else { Ink::text };
        canvas.right(
            cell,
            Canvas::fitting(cell.width.saturating_sub(1), names.map(|name| paint(Ink::Loot(resource), name))),
        );
    }
    for robot in Robot::ALL {
        let mut row = area.cut_top(1);
        canvas.line(row.cut_left(name_width), vec![Ink::Accent.bold(robot.digit()), format!(" {robot}").into()]);
        if !robot.is_cargo() {
            canvas
                .centred(row, Ink::Muted.text(tr!("strength {strength}, lifts nothing", strength = robot.strength())));
            continue;
        }
        for (index, resource) in Resource::ALL.into_iter().enumerate() {
            let capacity = robot.capacity(resource);
            let is_best = Robot::ALL.iter().all(|other| other.capacity(resource) <= capacity);
            let number = if is_best { Ink::Loot(resource).bold(capacity) } else { Ink::Plain.text(capacity) };
            canvas.right(row.column_of(index, Resource::ALL.len()), number);
        }
    }
}
