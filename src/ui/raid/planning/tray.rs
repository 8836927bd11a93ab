//! The tray of an agent's eight robots.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Planning;
use crate::raid::Robot;
use crate::ui::kit::{Action, Canvas, Cut, Ink};
use crate::ui::widgets::art::{self, LARGE_ROBOTS};

/// The height of a tray with drawn robots.
pub(super) const DRAWN_HEIGHT: u16 = 6;

pub(super) fn slot(tray: Rect, robot: Robot) -> Rect {
    tray.column_of(robot as usize, Robot::ALL.len())
}

pub(super) fn draw(canvas: &mut Canvas, tray: Rect, planning: &Planning) {
    for robot in Robot::ALL {
        let mut slot = slot(tray, robot);
        canvas.clickable(slot, Action::Pick(robot as usize));
        let target = planning.shown().target(robot);
        let ink = if planning.in_hand == Some(robot) { Ink::Accent } else { Ink::Seat(planning.seat) };
        // A robot that has left the tray leaves its outline behind.
        let is_home = target.is_none() || planning.in_hand == Some(robot);
        let name = match is_home {
            true => {
                vec![ink.chip(format!(" {} ", robot.digit())), Ink::Plain.bold(format!(" {robot}"))]
            }
            false => vec![Ink::Muted.text(format!("[{}] {robot}", robot.digit()))],
        };
        let place = match target {
            _ if planning.in_hand == Some(robot) => Ink::Accent.bold("where?"),
            Some(id) if id == planning.cursor => Ink::Accent.bold(id),
            Some(id) => Ink::Plain.text(id),
            None => Ink::Muted.text("home"),
        };

        let lines: Vec<Line> = match tray.height {
            2 => vec![name.into(), vec![place, " ".into(), load(planning, robot, false)].into()],
            _ => vec![name.into(), place.into(), load(planning, robot, true).into()],
        };
        if tray.height >= DRAWN_HEIGHT {
            art::draw_row(
                canvas,
                slot.cut_top(3),
                0,
                &[(LARGE_ROBOTS.sprite(robot as usize), if is_home { ink } else { Ink::Faint })],
            );
            canvas.lines(&mut slot, lines.into_iter().map(Line::centered));
        } else {
            // The widest load borrows the margin of the next slot.
            canvas.lines(&mut Rect { x: slot.x + 1, ..slot }, lines);
        }
    }
}

/// What the robot lifts where it stands, or, in brackets, would lift under the cursor.
fn load(planning: &Planning, robot: Robot, with_unit: bool) -> Span<'static> {
    let target = planning.shown().target(robot);
    let resource = target.unwrap_or(planning.cursor).resource();
    let unit = if with_unit { format!(" {}", resource.short_name()) } else { String::new() };
    match (robot.is_cargo(), target) {
        (true, Some(_)) => Ink::Loot(resource).bold(format!("{}{unit}", robot.capacity(resource))),
        (true, None) => Ink::Loot(resource).text(format!("({}{unit})", robot.capacity(resource))),
        (false, _) => Ink::Plain.text(format!("▲{}", robot.strength())),
    }
}
