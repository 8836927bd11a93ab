//! The chances of winning as bands that run from left to right.

use maud::{Markup, html};

use super::seat_class;
use crate::analysis::winning_chances::WinningChances;
use crate::games::GameKind;
use crate::language::tr;
use crate::narrate::count;

/// More steps than this get no numbers of their own.
const MOST_NUMBERED: usize = 20;

/// Each number leads to the element whose id is "turn" or "move" and that number.
pub(super) fn chart(chances: &WinningChances, game: GameKind, description: &str) -> Markup {
    let (rows, swing) = (chances.rows(), chances.greatest_swing());
    let steps = rows.len() - 1;
    let (step, word, length) = match game {
        GameKind::Raid => ("turn", tr!("turn"), count::turns(steps)),
        GameKind::Nim => ("move", tr!("move"), count::moves(steps)),
    };
    // Each band is painted over those below it, so it needs only its lower edge.
    let band = |seat: usize| {
        let bends =
            (0..=steps).filter(|&it| it == 0 || it == steps || rows[it - 1] != rows[it] || rows[it + 1] != rows[it]);
        let edge: String =
            bends.map(|it| format!(" {it},{:.1}", 100.0 * rows[it][..=seat].iter().sum::<f64>())).collect();
        format!("0,0{edge} {steps},0")
    };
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
