//! Two piles: the position as a queen on the map, who must reach the corner, and the lost positions near her.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::super::map::{LOST, MARGIN_ROWS, Map};
use crate::language::{tr, written};
use crate::narrate::nim as phrases;
use crate::nim::course::Square;
use crate::nim::{Move, Position, Source, wythoff};
use crate::text;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, columns};
use crate::ui::widgets::markdown::hanging;

/// A map is never smaller than this, so that the rays of lost squares can be seen.
const LEAST_SIDE: u64 = 7;
const LEAST_ROWS: u16 = 6;

/// A click aims the move that leads to its square.
pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, position: &Position, after: Option<&Position>) -> Clicks<Move> {
    // The larger pile runs across, where there is more room.
    let piles = if position.piles()[1] > position.piles()[0] { [1, 0] } else { [0, 1] };
    let square_of = |it: &Position| (it.piles()[piles[0]], it.piles()[piles[1]]);
    let queen = square_of(position);
    let corner = (queen.0.max(LEAST_SIDE), queen.1.max(LEAST_SIDE));

    // The numbers are needed where the map cannot show single stones, and welcome where there is room.
    let nearby = nearby(position, area.width);
    let mut beside_the_list = area;
    let list = beside_the_list.cut_bottom(columns(nearby.len()) + 1);
    let is_exact = |room| Map::new(room, corner).step == 1;
    if is_exact(beside_the_list) || !is_exact(Rect { height: area.height.saturating_sub(1), ..area }) {
        canvas.lines(&mut { list }.cut_bottom(columns(nearby.len())), nearby);
        area.cut_bottom(list.height.saturating_sub(1));
    }
    if area.height <= LEAST_ROWS + MARGIN_ROWS {
        return Clicks::none();
    }
    let legend = area.cut_bottom(1);
    let map = Map::new(area, corner);
    draw_legend(canvas, legend, map.step);

    let shrunk = |(x, y): Square| (x / map.step, y / map.step);
    let here = shrunk(queen);
    map.draw_axes(canvas, area, piles.map(|pile| pile + 1), here);
    let mut clicks = Clicks::none();
    for square in map.squares() {
        let (across, up) = (here.0.checked_sub(square.0), here.1.checked_sub(square.1));
        let source = match (across, up) {
            (Some(1..), Some(0)) => Some((Source::Pile(piles[0]), across)),
            (Some(0), Some(1..)) => Some((Source::Pile(piles[1]), up)),
            (Some(1..), _) if across == up => Some((Source::All, up)),
            _ => None,
        };
        if let Some((source, Some(squares))) = source {
            map.draw_line(canvas, square, here, Ink::Accent);
            clicks.add(map.place(square), Move { source, take: squares * map.step });
        } else if holds_a_lost_position(square, map.step) {
            map.draw_sign(canvas, square, LOST.1.bold(LOST.0));
        } else {
            map.draw_sign(canvas, square, Ink::Faint.text("·"));
        }
    }
    let aimed = after.map(square_of);
    aimed.iter().for_each(|&square| map.draw_sign(canvas, shrunk(square), Ink::Accent.chip("○")));
    for (play, square) in
        position.winning_moves().into_iter().filter_map(|play| Some((play, square_of(&position.after(play).ok()?))))
    {
        map.draw_sign(
            canvas,
            shrunk(square),
            if aimed == Some(square) { Ink::Good.chip("★") } else { Ink::Good.bold("★") },
        );
        clicks.add(map.place(shrunk(square)), play);
    }
    map.draw_sign(canvas, here, Ink::Accent.bold("♛"));
    clicks
}

/// The lost positions lie along two rays, so those of a large square are found from its edges.
fn holds_a_lost_position((x, y): Square, step: u64) -> bool {
    if step == 1 {
        return wythoff::is_losing(x, y);
    }
    let (low, high) = (x.min(y), x.max(y));
    wythoff::pair(low * step).0 < (high + 1) * step && wythoff::pair((low + 1) * step).0 > high * step
}

fn draw_legend(canvas: &mut Canvas, row: Rect, step: u64) {
    let signs = vec![
        Ink::Accent.bold("♛"),
        Ink::Muted.text(format!(" {}  ", tr!("now"))),
        LOST.1.bold(LOST.0),
        Ink::Muted.text(format!(" {}  ", tr!("lost"))),
        Ink::Good.bold("★"),
        Ink::Muted.text(format!(" {}", tr!("in reach"))),
    ];
    // Where both do not fit, the scale matters more than the last sign.
    let scaled = |signs: &[_], scale: String| [signs, &[Ink::Muted.text(scale)]].concat();
    let with_scale = [
        scaled(&signs, format!("  {}", tr!("a square is {n} stone" | "a square is {n} stones" % step))),
        scaled(&signs[..4], tr!("squares of {step}", step)),
    ];
    canvas.centred(row, Canvas::fitting(row.width, with_scale.into_iter().filter(|_| step > 1).chain([signs])));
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
            (tr!("keep pile 1"), (a, wythoff::partner(a))),
            (tr!("keep pile 2"), (wythoff::partner(b), b)),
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
