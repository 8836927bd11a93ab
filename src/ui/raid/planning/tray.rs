//! The tray of an agent's eight robots.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::super::labels::STRENGTH;
use crate::language::tr;
use crate::raid::{CompartmentId, Game, Orders, Robot};
use crate::ui::kit::{Canvas, Clicks, Cut, Ink};
use crate::ui::widgets::art::{self, LARGE_ROBOTS};

/// The height of a tray with drawn robots.
pub(super) const DRAWN_HEIGHT: u16 = 6;

/// Whose robots these are, and where they stand.
#[derive(Clone, Copy)]
pub(super) struct Robots {
    pub(super) seat: usize,
    pub(super) orders: Orders,
    pub(super) in_hand: Option<Robot>,
    pub(super) cursor: CompartmentId,
}

pub(super) fn slot(tray: Rect, robot: Robot) -> Rect {
    tray.column_of(robot as usize, Robot::ALL.len())
}

pub(super) fn draw(canvas: &mut Canvas, tray: Rect, game: &Game, robots: Robots) -> Clicks<Robot> {
    let mut clicks = Clicks::none();
    for robot in Robot::ALL {
        let mut slot = slot(tray, robot);
        clicks.add(slot, robot);
        let target = robots.orders.target(robot);
        let ink = if robots.in_hand == Some(robot) { Ink::Accent } else { Ink::Seat(robots.seat) };
        // A robot that has left the tray leaves its outline behind.
        let is_home = target.is_none() || robots.in_hand == Some(robot);
        let name = match is_home {
            true => {
                vec![ink.chip(format!(" {} ", robot.digit())), Ink::Plain.bold(format!(" {robot}"))]
            }
            false => vec![Ink::Muted.text(format!("[{}] {robot}", robot.digit()))],
        };
        let place = match target {
            _ if robots.in_hand == Some(robot) => Ink::Accent.bold(tr!("where?")),
            Some(id) if id == robots.cursor => Ink::Accent.bold(id),
            Some(id) => Ink::Plain.text(id),
            None => Ink::Muted.text(tr!("home")),
        };

        let lines: Vec<Line> = match tray.height {
            2 => {
                let with_load = |place| Line::from(vec![place, " ".into(), load(game, robots, robot, false)]);
                let short = if robots.in_hand == Some(robot) { Ink::Accent.bold("?") } else { place.clone() };
                vec![name.into(), Canvas::fitting(slot.width, [place, short].map(with_load))]
            }
            _ => vec![name.into(), place.into(), load(game, robots, robot, true).into()],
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
    clicks
}

/// What the robot can take where it stands, or, in brackets, could add under the cursor.
fn load(game: &Game, robots: Robots, robot: Robot, with_unit: bool) -> Span<'static> {
    if !robot.is_cargo() {
        return Ink::Plain.text(format!("{STRENGTH}{}", robot.strength()));
    }
    let target = robots.orders.target(robot);
    let id = target.unwrap_or(robots.cursor);
    let (resource, units) = (id.resource(), game.load(robots.orders, robot, id));
    let amount = if with_unit { resource.short_amount(units) } else { units.to_string() };
    match (target, units) {
        (Some(_), 0) => Ink::Bad.bold(amount),
        (Some(_), _) => Ink::Loot(resource).bold(amount),
        (None, 0) => Ink::Muted.text(format!("({amount})")),
        (None, _) => Ink::Loot(resource).text(format!("({amount})")),
    }
}
