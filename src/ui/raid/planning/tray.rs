//! The tray of an agent's eight robots.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::super::board::Form;
use crate::language::tr;
use crate::raid::{CompartmentId, Game, Orders, Robot};
use crate::ui::kit::{Canvas, Clicks, Cut, Ink};

/// From this width a counter has a gap before its name.
const WIDE_TRAY: u16 = 90;

/// Whose robots these are, and where they stand.
#[derive(Clone, Copy)]
pub(super) struct Robots {
    pub(super) seat: usize,
    pub(super) orders: Orders,
    pub(super) in_hand: Option<Robot>,
    pub(super) cursor: CompartmentId,
    /// That of the robots on the board.
    pub(super) form: Form,
}

/// Cuts the tray off the top of the desk, whose rest is for advice.
pub(super) fn cut(desk: &mut Rect) -> Rect {
    let tray = desk.cut_top(if desk.height >= 6 { 3 } else { 2 });
    *desk = desk.padded(1);
    tray
}

/// A combat robot's words need a column more than a cargo robot's.
pub(super) fn slot(mut tray: Rect, robot: Robot) -> Rect {
    let cargo = tray.cut_left(tray.width * 47 / 80);
    if robot.is_cargo() { cargo.column_of(robot as usize, 5) } else { tray.column_of(robot as usize - 5, 3) }
}

/// What a slot has left beside its words.
pub(super) fn room_for_a_figure(tray: Rect) -> Size {
    const WORDS: u16 = 11;
    Size::new(slot(tray, Robot::Thor1).width.saturating_sub(WORDS), tray.height)
}

pub(super) fn draw(canvas: &mut Canvas, tray: Rect, game: &Game, robots: Robots) -> Clicks<Robot> {
    let mut clicks = Clicks::none();
    for robot in Robot::ALL {
        let (mut slot, target) = (slot(tray, robot), robots.orders.target(robot));
        clicks.add(slot, robot);
        slot.cut_left(1);
        // A robot that has left the tray leaves its shadow behind.
        let (ink, place) = match target {
            _ if robots.in_hand == Some(robot) => (Ink::Accent, Some(Ink::Accent.bold(tr!("where?")))),
            Some(id) if id == robots.cursor => (Ink::Faint, Some(Ink::Accent.bold(id))),
            Some(id) => (Ink::Faint, Some(Ink::Plain.text(id))),
            None => (Ink::Seat(robots.seat), None),
        };
        if let Form::Figures(sheet) = robots.form {
            let figure = sheet.sprite(robot as usize);
            figure.draw(canvas, slot.cut_left(figure.size().width + 1).as_position(), ink);
        }
        let counter = robots.form.counter(robot, ink);
        let gap = if counter.content.ends_with(' ') && tray.width < WIDE_TRAY { "" } else { " " };
        let name: Line = match ink == Ink::Faint {
            true => Ink::Muted.text(format!("{}{gap}{robot}", counter.content)).into(),
            false => vec![counter, Ink::Plain.bold(format!("{gap}{robot}"))].into(),
        };
        let (words, number) = load(game, robots, robot);
        let rest: Vec<Line> = match place {
            _ if tray.height > 2 => vec![place.unwrap_or(Ink::Muted.text(tr!("home"))).into(), words.into()],
            Some(place) => vec![Canvas::fitting(slot.width, [vec![place.clone(), number], vec![place]])],
            None => vec![Canvas::fitting(slot.width, [words, number])],
        };
        canvas.lines(&mut slot, [name].into_iter().chain(rest));
    }
    clicks
}

/// What the robot can take where it stands, or could add under the cursor: in words, and as a bare number.
fn load(game: &Game, robots: Robots, robot: Robot) -> (Span<'static>, Span<'static>) {
    if !robot.is_cargo() {
        return (Ink::Plain.text(tr!("strength {strength}", strength = robot.strength())), Span::default());
    }
    let target = robots.orders.target(robot);
    let id = target.unwrap_or(robots.cursor);
    let units = game.load(robots.orders, robot, id);
    let ink = match (target, units) {
        (Some(_), 0) => Ink::Bad,
        (None, 0) => Ink::Muted,
        _ => Ink::Loot(id.resource()),
    };
    (ink.text(tr!("lifts {units}", units)), ink.bold(format!(" {units}")))
}
