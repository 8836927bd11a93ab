//! A game as one page of HTML, with no script and nothing to fetch.
//!
//! `maud` escapes every value, so names and board text stay text. The pictures are boxes and
//! inline SVG, coloured by `assets/page.css`, which lets them reflow on a phone and follow its theme.

mod chart;
mod nim;
mod raid;
mod turn;

use maud::{DOCTYPE, Markup, PreEscaped, html};

pub(crate) use self::nim::nim;
pub(crate) use self::raid::raid;
use crate::language::{Language, tr};
use crate::seats::MARKS;

const STYLE: &str = include_str!("../../assets/page.css");

/// `game` says what was played, and `result` how it ended.
fn document(title: Option<String>, game: &str, result: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(Language::current().code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title.as_deref().unwrap_or(game)) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                header {
                    p.game { (game) }
                    h1 { (title.as_deref().unwrap_or(result)) }
                    @if title.is_some() { p.result { (result) } }
                }
                main { (body) }
                footer { (tr!("Played with spoils, a board-game table for the terminal.")) }
            }
        }
    };
    page.into_string() + "\n"
}

/// The class that gives a seat its colour.
fn seat_class(seat: usize) -> String {
    format!("seat{seat}")
}

/// "● Ann", in her colour.
fn player(seat: usize, name: &str) -> Markup {
    html! { b.player.(seat_class(seat)) { (MARKS[seat]) " " bdi { (name) } } }
}

/// The style of a bar that is `part` of `whole`.
fn width(part: u64, whole: u64) -> String {
    format!("width:{:.1}%", 100.0 * part as f64 / whole.max(1) as f64)
}
