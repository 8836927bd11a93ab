//! A game as one page of HTML, with no script and nothing to fetch.
//!
//! `maud` escapes every value, so names and board text stay text. The pictures are boxes and
//! inline SVG, coloured by `assets/page.css`, which lets them reflow on a phone and follow its theme.

mod chart;
mod nim;
mod race;
mod raid;
mod series;
mod turn;

use maud::{DOCTYPE, Markup, PreEscaped, html};

pub(crate) use self::nim::nim;
pub(crate) use self::race::race;
pub(crate) use self::raid::{Occasion, raid};
use crate::language::{Language, tr};
use crate::seats::MARKS;

const STYLE: &str = concat!(
    include_str!("../../assets/colours.css"),
    include_str!("../../assets/race.css"),
    include_str!("../../assets/page.css")
);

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
pub(crate) fn seat_class(seat: usize) -> String {
    format!("seat{seat}")
}

/// "● Ann", in her colour.
pub(crate) fn player(seat: usize, name: &str) -> Markup {
    html! { b.player.(seat_class(seat)) { span aria-hidden="true" { (MARKS[seat]) " " } (name) } }
}

/// The style of a bar that is `part` of `whole`.
fn width(part: u64, whole: u64) -> String {
    format!("width:{:.1}%", 100.0 * part as f64 / whole.max(1) as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG defines it, of a colour that is written `#rgb` or `#rrggbb`.
    fn luminance(colour: &str) -> f64 {
        let digits = colour.len() / 3;
        let linear = |index: usize| {
            let part = &colour[1 + index * digits..][..digits];
            let value = f64::from(u8::from_str_radix(&part.repeat(2 / digits), 16).unwrap()) / 255.0;
            if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
        };
        0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2)
    }

    #[test]
    fn every_ink_of_both_themes_reads_on_the_paper_and_on_a_card() {
        for theme in STYLE.split(":root {").skip(1).take(2).map(|rest| rest.split('}').next().unwrap()) {
            let colours = theme.split(';').filter_map(|pair| pair.trim().strip_prefix("--")?.split_once(": "));
            let (grounds, inks): (Vec<_>, Vec<_>) = colours.partition(|(name, _)| ["paper", "card"].contains(name));
            assert_eq!((grounds.len(), inks.len()), (2, 18));
            for (name, ink) in inks.into_iter().filter(|(name, _)| !["line", "glow"].contains(name)) {
                for (_, ground) in &grounds {
                    let ratio = (luminance(ink) + 0.05) / (luminance(ground) + 0.05);
                    assert!(ratio.max(1.0 / ratio) >= 4.5, "{name} on {ground}");
                }
            }
        }
    }
}
