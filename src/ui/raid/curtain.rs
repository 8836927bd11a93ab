//! The curtain between seats, and the wait for the signal. Both show public facts only.

use std::time::Duration;

use ratatui::layout::{Margin, Position, Rect};
use ratatui::text::Line;

use super::labels;
use super::scoreboard::Scoreboard;
use crate::play::raid::Command;
use crate::raid::{Raid, Robot};
use crate::text::seconds;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, is_roomy};
use crate::ui::widgets::art::{self, LARGE_ROBOTS, SMALL_ROBOTS, Sheet};
use crate::ui::widgets::dialog;

/// What stands on the card in front of the drapes.
struct Card {
    ink: Ink,
    headline: Line<'static>,
    robots: Vec<(Robot, Ink)>,
    notes: [String; 2],
    prompt: (&'static str, Command),
}

/// The curtain of `seat`. `sealed` are the people who have had their turn.
pub(super) fn draw_curtain(
    canvas: &mut Canvas,
    area: Rect,
    raid: &Raid,
    seat: usize,
    sealed: &[usize],
    clock: Option<Duration>,
) -> Clicks<Command> {
    let agents = &raid.agents;
    let progress = match sealed {
        [] => "Everyone else, look away.".to_owned(),
        // The words are the same however a turn ended, since even that is the last agent's secret.
        [.., last] if clock.is_some() => {
            format!("{} has sealed, or run out of time. Others, look away.", agents.name(*last))
        }
        [only] => format!("{}'s orders are sealed. Everyone else, look away.", agents.name(*only)),
        _ => format!("{} agents have sealed their orders. Everyone else, look away.", sealed.len()),
    };
    let time = clock.map(|left| format!("You have {} once the curtain is up.", seconds(left)));
    let card = Card {
        ink: Ink::Seat(seat),
        headline: labels::about_agent(Ink::Plain.bold("Pass the keyboard to {name}"), agents, seat),
        robots: Robot::ALL.map(|robot| (robot, Ink::Seat(seat))).to_vec(),
        notes: [progress, time.unwrap_or_default()],
        prompt: ("lift the curtain", Command::LiftCurtain),
    };
    draw(canvas, area, raid, &card)
}

/// The table, waiting for the signal.
pub(super) fn draw_signal(canvas: &mut Canvas, area: Rect, raid: &Raid, note: &str) -> Clicks<Command> {
    let card = Card {
        ink: Ink::Accent,
        headline: Ink::Plain.bold("All orders are sealed").into(),
        robots: (0..raid.agents.len()).map(|seat| (Robot::Kd3, Ink::Seat(seat))).collect(),
        notes: ["On the senior agent's signal, every robot moves at once.".to_owned(), note.to_owned()],
        prompt: ("give the signal", Command::Signal),
    };
    draw(canvas, area, raid, &card)
}

fn draw(canvas: &mut Canvas, mut area: Rect, raid: &Raid, card: &Card) -> Clicks<Command> {
    let (sheet, width, spacing): (Sheet, _, _) =
        if is_roomy(area) { (LARGE_ROBOTS, 86, 1) } else { (SMALL_ROBOTS, 68, 0) };
    Scoreboard::of(raid).draw(canvas, &mut area);
    draw_drapes(canvas, area, card.ink);

    let robots: Vec<_> = card.robots.iter().map(|&(robot, ink)| (sheet.sprite(robot as usize), ink)).collect();
    let robot_rows = sheet.sprite(0).size().height + 2 + 2 * spacing;
    let notes: Vec<_> = card.notes.iter().filter(|note| !note.is_empty()).collect();
    let frame = area.middle(width, robot_rows + 8 + 2 * spacing + u16::from(notes.len() > 1));
    let mut inside = dialog::card(canvas, frame, "", card.ink).inner(Margin::new(0, 1 + spacing));
    canvas.centred(inside.cut_top(1), card.headline.clone());
    let clicks = dialog::prompts(canvas, inside.cut_bottom(1), card.ink, &[("Space", card.prompt.0, card.prompt.1)]);
    art::draw_row(canvas, inside.cut_top(robot_rows), 2, &robots);
    canvas.lines(&mut inside, notes.into_iter().map(|note| Line::from(Ink::Muted.text(note)).centered()));
    clicks
}

fn draw_drapes(canvas: &mut Canvas, mut area: Rect, ink: Ink) {
    const FOLD: [&str; 8] = ["▒", "▒", "░", "░", " ", "░", "░", "▒"];
    canvas.fill(area.cut_top(1), "▄", ink);
    area.cut_bottom(1);
    for Position { x, y } in area.positions() {
        let from_edge = (x - area.x).min(area.right() - 1 - x);
        canvas.glyph(x, y, FOLD[usize::from(from_edge) % FOLD.len()], ink);
    }
}
