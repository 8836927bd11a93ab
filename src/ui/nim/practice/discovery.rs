//! The map on which the learner finds the lost positions of two piles.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::super::map::{LOST, Map};
use super::action::Action;
use crate::language::tr;
use crate::narrate::nim::square;
use crate::nim::course::{Discovery, Square};
use crate::play::course::Command;
use crate::ui::kit::{Canvas, Clicks, Cut, Direction, Ink, is_roomy, wrap};

const WORD_ROWS: u16 = 3;

pub(super) fn neighbour((x, y): Square, direction: Direction) -> Square {
    match direction {
        Direction::Left => (x.saturating_sub(1), y),
        Direction::Down => (x, y.saturating_sub(1)),
        Direction::Right => (Discovery::LARGEST.min(x + 1), y),
        Direction::Up => (x, Discovery::LARGEST.min(y + 1)),
    }
}

/// A click points at a square, and a second one marks it.
pub(super) fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    found: &Discovery,
    cursor: Square,
    words: Vec<Line>,
) -> Clicks<Action> {
    // A map is as wide as it is high, so a wide window has the words beside it.
    let foot = match is_roomy(area) {
        true => {
            let mut side =
                canvas.panel(area.cut_right(area.width * 2 / 5), tr!("Lost positions")).inner(Margin::new(1, 1));
            let words = side.cut_top(2 * WORD_ROWS + 1);
            let found =
                found.lost().iter().filter(|(x, y)| x <= y).map(|&(x, y)| format!("{} {}", LOST.0, square(&[x, y])));
            canvas.lines(&mut side, found.flat_map(|it| [LOST.1.bold(it), "".into()]));
            words
        }
        false => area.cut_bottom(WORD_ROWS).padded(2),
    };
    canvas.lines(&mut { foot }, words.into_iter().flat_map(|line| wrap(line, foot.width)));
    let room = canvas.panel(area, &tr!("Piles of {across} and {up}", across = cursor.0, up = cursor.1));
    let legend = vec![
        Ink::Plain.bold("○"),
        Ink::Muted.text(format!(" {}  ", tr!("square" => "open"))),
        LOST.1.bold(LOST.0),
        Ink::Muted.text(format!(" {}  · {}", tr!("lost"), tr!("struck out: won"))),
    ];
    canvas.title({ area }.cut_bottom(1), Line::from(legend).centered());

    let map = Map::new(room, (Discovery::LARGEST, Discovery::LARGEST));
    map.draw_axes(canvas, Some(cursor));
    let (mut clicks, is_settled) = (Clicks::none(), found.open().is_empty());
    let sign = |square| match found.striker(square) {
        Some(_) => ("·", Ink::Faint),
        None if found.lost().contains(&square) => LOST,
        None => ("○", Ink::Plain),
    };
    map.squares().for_each(|square| map.draw_sign(canvas, square, sign(square).1.bold(sign(square).0)));
    // Only the latest find shows its lines. Those of all would be a thicket.
    for &(x, y) in found.lost().iter().rev().take(if found.lost().len() > 1 { 2 } else { 1 }).filter(|_| !is_settled) {
        let (last, reach) = (Discovery::LARGEST, Discovery::LARGEST - x.max(y));
        for end in [(last, y), (x, last), (x + reach, y + reach)] {
            map.draw_move(canvas, (x, y), end);
        }
    }
    found.lost().iter().for_each(|&square| map.draw_sign(canvas, square, LOST.1.bold(LOST.0)));
    if !is_settled {
        map.draw_sign(canvas, cursor, Ink::Accent.chip(sign(cursor).0));
    }
    for square in map.squares() {
        clicks.add(
            map.place(square),
            if square == cursor { Action::Command(Command::Mark(square)) } else { Action::PointAt(square) },
        );
    }
    canvas.focus(if is_settled { foot } else { map.place(cursor).cut_bottom(1) });
    if is_settled { Clicks::on(foot, Action::Command(Command::Next)) } else { clicks }
}
