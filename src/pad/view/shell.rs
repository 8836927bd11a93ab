//! The page that the link leads to: all that never changes, and a place for the view. It tells nothing of the game.

use maud::{DOCTYPE, Markup, html};

use crate::games::GameKind;
use crate::language::{Language, tr};
use crate::narrate::markdown::{Block, Emphasis, blocks, spans};
use crate::raid::Robot;

pub(in crate::pad) const STYLE: &str = concat!(
    include_str!("../../../assets/colours.css"),
    include_str!("../../../assets/race.css"),
    include_str!("../../../assets/pad/pad.css")
);
pub(in crate::pad) const SCRIPT: &str = include_str!("../../../assets/pad/pad.js");
/// The table's own, side by side with a space between them. `#` is a pixel.
const ROBOTS: &str = include_str!("../../../assets/art/robots-large.txt");

pub(in crate::pad) fn shell(link: &str) -> Markup {
    html! {
        (DOCTYPE)
        html lang=(Language::current().code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                title { (GameKind::Raid.about().title) }
                link rel="icon" href="data:,";
                link rel="stylesheet" href={ "/" (link) "/pad.css" };
                script type="module" src={ "/" (link) "/pad.js" } {}
            }
            body {
                div #view { noscript { p.note { (tr!("The pad needs JavaScript.")) } } }
                div #alerts role="alert" {
                    p #lost hidden { (tr!("Out of touch with the table. Your taps wait for it.")) }
                    p #long-lost hidden { (tr!("If it has been started again, scan its new code.")) }
                    p #back hidden { (tr!("Back in touch.")) }
                    p #closed hidden { (tr!("This table has closed. If it opens again, scan its new code.")) }
                    p #refusal hidden {}
                }
                dialog #rules aria-label=(tr!("Rules")) {
                    article tabindex="-1" autofocus { (rules()) }
                    button.main data-close="rules" { (tr!("Back to the game")) }
                }
                svg #art aria-hidden="true" { @for robot in Robot::ALL { (drawing(robot)) } }
            }
        }
    }
}

fn drawing(robot: Robot) -> Markup {
    let rows: Vec<&str> = ROBOTS.lines().filter_map(|line| line.split(' ').nth(robot as usize)).collect();
    let pixels = rows.iter().enumerate().flat_map(|(y, row)| row.match_indices('#').map(move |(x, _)| (x, y)));
    let path: String = pixels.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let width = rows.first().map_or(0, |row| row.len());
    html! { symbol id={ "art-" (robot.key()) } viewBox={ "0 0 " (width) " " (rows.len()) } { path d=(path) {} } }
}

/// The manual's page, as far as it speaks of the game and not of the screens.
fn rules() -> Markup {
    let blocks = blocks(GameKind::Raid.about().rules).into_iter().take_while(|&(_, is_for_screens)| !is_for_screens);
    html! {
        @for (block, _) in blocks {
            @match block {
                Block::Heading(words) => h2 { (words) },
                Block::Paragraph(words) => p { (inline(&words)) },
                Block::Verbatim(lines) => pre { (lines.join("\n")) },
                Block::List(items) => ol { @for (_, item) in items { li { (inline(&item)) } } },
                // The first column has the keyboard's keys.
                Block::Table(rows) => table { @for row in rows { tr { @for cell in row.iter().skip(1) { td { (inline(cell)) } } } } },
            }
        }
    }
}

fn inline(text: &str) -> Markup {
    html! {
        @for (emphasis, words) in spans(text) {
            @match emphasis {
                Emphasis::None => (words),
                Emphasis::Bold => b { (words) },
                Emphasis::Key => {},
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::language::Language;

    #[test]
    fn the_keys_that_the_rules_leave_out_leave_no_hole() {
        for language in Language::ALL {
            let rules = language.during(super::rules).into_string();
            assert!(rules.contains("KD3") && !rules.contains("()") && !rules.contains(" )"), "{rules}");
        }
    }
}
