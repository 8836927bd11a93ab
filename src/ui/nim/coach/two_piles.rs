//! Two piles: the position as a queen on the map, who must reach the corner, and the lost positions near her.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::super::map::{LOST, Map};
use crate::language::{tr, written};
use crate::narrate::nim as phrases;
use crate::nim::course::Square;
use crate::nim::{Move, Position, wythoff};
use crate::text;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, columns};
use crate::ui::widgets::markdown::hanging;

/// A map is never smaller than this, so that the rays of lost squares can be seen.
const LEAST_SIDE: u64 = 7;
/// In fewer rows than this a map shows no line.
const LEAST_ROWS: u16 = 9;
/// A chart of this many rows can spare some for the numbers.
const AMPLE_ROWS: u16 = 14;
/// The nearby pairs of larger piles cannot be read off a chart at all.
const LARGEST_READ: u64 = 99;

fn square_of(position: &Position) -> Square {
    (position.piles()[0], position.piles()[1])
}

/// The legend goes on `frame`. A click aims the move that leads to its square.
pub(super) fn draw(
    canvas: &mut Canvas,
    frame: Rect,
    mut area: Rect,
    position: &Position,
    after: Option<&Position>,
) -> Clicks<Move> {
    let queen = square_of(position);
    let corner = (queen.0.max(LEAST_SIDE), queen.1.max(LEAST_SIDE));

    let (nearby, mut beside_the_list) = (nearby(position, area.width), area);
    let mut list = beside_the_list.cut_bottom(columns(nearby.len()));
    let costs_nothing = match Map::new(area, corner).is_exact() {
        true => Map::new(beside_the_list, corner).is_exact(),
        false => beside_the_list.height >= AMPLE_ROWS,
    };
    if costs_nothing || area.height < LEAST_ROWS || position.largest() > LARGEST_READ {
        canvas.lines(&mut list, nearby);
        area = beside_the_list;
    }
    if area.height < LEAST_ROWS {
        return Clicks::none();
    }
    let map = Map::new(area, corner);
    canvas.title({ frame }.cut_bottom(1), legend(map).centered());
    draw_map(canvas, map, position, after.map(square_of))
}

fn draw_map(canvas: &mut Canvas, map: Map, position: &Position, aimed: Option<Square>) -> Clicks<Move> {
    let (queen, mut clicks) = (square_of(position), Clicks::none());
    let leads_to = |play: Move| position.after(play).ok().map(|after| (play, square_of(&after)));
    map.draw_axes(canvas, Some(queen));
    map.draw_dots(canvas);
    for source in position.sources() {
        let (most, ends) = (position.most(source), |take| leads_to(Move { source, take }));
        ends(most).into_iter().for_each(|(_, end)| map.draw_move(canvas, end, queen));
        let amounts = (1..=most).step_by(usize::try_from(most / LARGEST_READ + 1).unwrap_or(usize::MAX));
        amounts.filter_map(ends).for_each(|(play, square)| clicks.add(map.place(square), play));
    }
    if map.is_exact() {
        map.draw_pairs(canvas, position.largest().max(LEAST_SIDE))
    } else {
        map.draw_rays(canvas)
    }
    aimed.iter().for_each(|&square| map.draw_sign(canvas, square, Ink::Accent.chip("○")));
    for (play, square) in position.winning_moves().into_iter().filter_map(leads_to) {
        map.draw_sign(canvas, square, if aimed == Some(square) { Ink::Good.chip("★") } else { Ink::Good.bold("★") });
        clicks.add(map.place(square), play);
    }
    map.draw_sign(canvas, queen, Ink::Accent.bold("♛"));
    clicks
}

fn legend(map: Map) -> Line<'static> {
    Line::from(vec![
        Ink::Accent.bold("♛"),
        Ink::Muted.text(format!(" {} ", tr!("now"))),
        LOST.1.bold(if map.is_exact() { LOST.0 } else { "▄▀" }),
        Ink::Muted.text(format!(" {} ", tr!("lost"))),
        Ink::Good.bold("★"),
        Ink::Muted.text(format!(" {}", tr!("in reach"))),
    ])
}

/// The three lost positions that share a pile or the gap with this one; or, if it is lost, its neighbours.
fn nearby(position: &Position, width: u16) -> Vec<Line<'static>> {
    let (a, b, is_lost) = (position.piles()[0], position.piles()[1], !position.mover_wins());
    let with_gap = |gap| {
        let (smaller, larger) = wythoff::pair(gap);
        if a <= b { (smaller, larger) } else { (larger, smaller) }
    };
    let gap = a.abs_diff(b);
    let nearby = match is_lost {
        true => [
            (tr!("gap - 1"), with_gap(gap.saturating_sub(1))),
            (tr!("this gap"), (a, b)),
            (tr!("gap + 1"), with_gap(gap + 1)),
        ],
        false => [
            (tr!("keep the 1st"), (a, wythoff::partner(a))),
            (tr!("keep the 2nd"), (wythoff::partner(b), b)),
            (tr!("keep the gap"), with_gap(gap)),
        ],
    };
    let label_width = nearby.iter().map(|(label, _)| text::width(label) + 1).max().unwrap_or(0);
    let lines = |(label, (x, y)): (&str, Square)| {
        let square = phrases::square(&[x, y]);
        let lost = if x <= a && y <= b && !is_lost {
            Ink::Good.bold(format!("★ {square}"))
        } else {
            Ink::Plain.text(format!("{} {square}", LOST.0))
        };
        // A number that does not fit beside its label goes under it, and is not split.
        if label_width + 4 + text::width(&written(x.max(y))) <= usize::from(width) {
            hanging(Ink::Muted.text(text::padded(label, label_width)).into(), lost.into(), width)
        } else {
            [vec![Ink::Muted.text(label).into()], hanging(" ".into(), lost.into(), width)].concat()
        }
    };
    nearby.into_iter().flat_map(lines).collect()
}
