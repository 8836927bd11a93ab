//! The automatic theme, which asks the terminal for its background.

use vt100::{Color, Screen};

use crate::home::{Home, PROGRAM};
use crate::session::{ATTRIBUTES, Session};

const QUESTION: &str = "\x1b]11;?";

fn answer([red, green, blue]: [u8; 3]) -> String {
    format!("\x1b]11;rgb:{red:02x}{red:02x}/{green:02x}{green:02x}/{blue:02x}{blue:02x}\x1b\\{}", ATTRIBUTES[1])
}

fn luminance(colour: [u8; 3]) -> f64 {
    let linear = |it: f64| if it <= 0.04045 { it / 12.92 } else { ((it + 0.055) / 1.055).powf(2.4) };
    colour.into_iter().zip([0.2126, 0.7152, 0.0722]).map(|(it, weight)| weight * linear(f64::from(it) / 255.0)).sum()
}

/// The contrast of each coloured letter on the screen.
fn contrasts(screen: &Screen, background: [u8; 3]) -> Vec<f64> {
    let cells = (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
    let contrast = |cell: &vt100::Cell| {
        let Color::Rgb(red, green, blue) = cell.fgcolor() else { return None };
        let [a, b] = [[red, green, blue], background].map(|it| luminance(it) + 0.05);
        Some(a.max(b) / a.min(b))
    };
    cells.filter(|cell| cell.contents().contains(char::is_alphanumeric)).filter_map(contrast).collect()
}

#[test]
fn every_letter_is_legible_once_the_terminal_has_answered() {
    for background in [[0, 0, 0], [0x2e, 0x34, 0x40], [0xfd, 0xf6, 0xe3], [0xff, 0xff, 0xff]] {
        let home = Home::new();
        let words = ["env", "COLORTERM=truecolor", PROGRAM, "raid", "--players", "A,B,C,D,E,F"];
        let mut table = Session::silent(&home, words);
        let is_legible = |screen: &Screen| {
            let contrasts = contrasts(screen, background);
            contrasts.len() > 100 && contrasts.iter().all(|&it| it >= 4.5)
        };
        assert!(!is_legible(table.sees("A is next").is_sent(QUESTION).terminal()));
        table.press(&answer(background)).waits_until(is_legible).sees("A is next");
        // What stands behind a box is faded, and must be legible too.
        table.press(" \r").sees("Keep planning").waits_until(is_legible).press("q").ends();
    }
}

#[test]
fn an_answer_that_comes_after_quitting_does_not_reach_the_shell() {
    let home = Home::new();
    let script = "\"$0\" raid --players A,B; read line; echo \"the shell read [$line]\"";
    let mut shell = Session::silent(&home, ["sh", "-c", script, PROGRAM]);
    shell.is_sent(QUESTION).press(" 1q");
    // These keys are read in one piece, so once the draft is on disk the answer is late for certain.
    home.wait_for_draft(0);
    shell.press(&answer([0, 0, 0])).sees("Saved in").press("ls\n").sees("the shell read [ls]");
}

#[test]
fn a_silent_terminal_is_left_all_the_same_and_a_chosen_theme_asks_nothing() {
    let home = Home::new();
    assert_eq!(Session::silent(&home, [PROGRAM]).is_sent(QUESTION).press("q").ends(), 0);
    let mut menu = Session::silent(&home, [PROGRAM, "--theme", "dark"]);
    menu.sees("Vault Raid").press("q").ends();
    assert!(!menu.transcript().contains(QUESTION));
}
