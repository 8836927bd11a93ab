//! The chances of winning as bands that run from left to right.

use maud::{Markup, html};

use super::seat_class;
use crate::analysis::winning_chances::WinningChances;
use crate::games::GameKind;
use crate::language::tr;
use crate::narrate::count;

/// More steps than this get no numbers of their own.
const MOST_NUMBERED: usize = 20;
/// No screen shows more points than this along a band.
const MOST_POINTS: usize = 1000;

/// Each number leads to the element whose id is "turn" or "move" and that number.
pub(super) fn chart(chances: &WinningChances, game: GameKind, description: &str) -> Markup {
    let (rows, swing) = (chances.rows(), chances.greatest_swing());
    let steps = rows.len() - 1;
    let (step, word, length) = match game {
        GameKind::Raid => ("turn", tr!("turn"), count::turns(steps)),
        GameKind::Nim => ("move", tr!("move"), count::moves(steps)),
    };
    // Each band is painted over those below it, so it needs only its lower edge.
    let band =
        |seat: usize| format!("0,0{} {steps},0", edge(rows.iter().map(|row| row[..=seat].iter().sum()).collect()));
    html! {
        figure.chart {
            svg viewBox={ "0 0 " (steps) " 100" } preserveAspectRatio="none" role="img" aria-label=(description) {
                @for seat in (0..rows[0].len()).rev() { polygon.(seat_class(seat)) points=(band(seat)) {} }
                @if steps <= MOST_NUMBERED { @for x in 1..steps { line x1=(x) x2=(x) y1="0" y2="100" {} } }
                @if let Some(swing) = swing { rect x=(swing.turn) y="0" width="1" height="100" {} }
            }
            nav {
                @if steps <= MOST_NUMBERED {
                    @for index in 0..steps {
                        a.swing[swing.is_some_and(|it| it.turn == index)] href={ "#" (step) (index + 1) } {
                            @if steps <= 6 { (word) " " }
                            (index + 1)
                        }
                    }
                } @else { span { (length) } }
            }
            figcaption {
                (description)
                @if let Some(swing) = swing { " " a href={ "#" (step) (swing.turn + 1) } { (tr!("Go there.")) } }
            }
        }
    }
}

/// The points at which a line through `heights` bends. In a long game each is the mean of several.
fn edge(heights: Vec<f64>) -> String {
    let (last, stride) = (heights.len() - 1, heights.len().div_ceil(MOST_POINTS));
    let mean = |part: &[f64]| part.iter().sum::<f64>() / part.len() as f64;
    let mut points: Vec<(usize, f64)> = (0..).step_by(stride).zip(heights[..last].chunks(stride).map(mean)).collect();
    points.push((last, heights[last]));
    let is_level = |index: usize| {
        let around = index.checked_sub(1).and_then(|before| points.get(before..=index + 1));
        around.is_some_and(|around| around.iter().all(|point| point.1 == points[index].1))
    };
    let bends = (0..points.len()).filter(|&index| !is_level(index)).map(|index| points[index]);
    bends.map(|(x, height)| format!(" {x},{:.1}", 100.0 * height)).collect()
}
