//! The map on which the learner finds the lost positions of two piles.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::super::map::{LOST, Map};
use super::action::Action;
use crate::language::tr;
use crate::nim::course::{Discovery, Square};
use crate::play::course::Command;
use crate::ui::kit::{Canvas, Clicks, Cut, Direction, Ink, wrap};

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
    let foot = area.cut_bottom(WORD_ROWS).padded(2);
    canvas.lines(&mut { foot }, words.into_iter().flat_map(|line| wrap(line, foot.width)));
    let room = canvas.panel(area, &tr!("Piles of {across} and {up}", across = cursor.0, up = cursor.1));
    let legend = vec![
        Ink::Plain.bold("○"),
        Ink::Muted.text(format!(" {}  ", tr!("square" => "open"))),
        LOST.1.bold(LOST.0),
        Ink::Muted.text(format!(" {}  ─│╱ {}", tr!("lost"), tr!("struck out: won"))),
    ];
    canvas.title({ area }.cut_bottom(1), Line::from(legend).centered());

    let map = Map::new(room, (Discovery::LARGEST, Discovery::LARGEST));
    map.draw_axes(canvas, room, [1, 2], cursor);
    let (mut clicks, is_settled) = (Clicks::none(), found.open().is_empty());
    for square in map.squares() {
        let sign = match found.striker(square) {
            Some(lost) => {
                // The lines of the latest find stand out.
                let is_latest = found.lost().last().is_some_and(|&(x, y)| lost == (x, y) || lost == (y, x));
                map.draw_line(canvas, square, lost, if is_latest && !is_settled { Ink::Accent } else { Ink::Faint });
                None
            }
            None if found.lost().contains(&square) => Some((LOST.0, LOST.1)),
            None => Some(("○", Ink::Plain)),
        };
        match sign {
            _ if square == cursor && !is_settled => {
                map.draw_sign(canvas, square, Ink::Accent.chip(sign.map_or("·", |(sign, _)| sign)))
            }
            Some((sign, ink)) => map.draw_sign(canvas, square, ink.bold(sign)),
            None => {}
        }
        clicks.add(
            map.place(square),
            if square == cursor { Action::Command(Command::Mark(square)) } else { Action::PointAt(square) },
        );
    }
    canvas.focus(if is_settled { foot } else { map.place(cursor).cut_bottom(1) });
    if is_settled { Clicks::on(foot, Action::Command(Command::Next)) } else { clicks }
}
