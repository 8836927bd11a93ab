//! What the terminal can show, as far as the environment tells and the terminal answers.

use super::contrast;
use super::rendering::{Depth, Rendering};
use crate::language::Language;
use crate::language::locale::is_utf8;
use crate::store::{Settings, Theme};
use crate::ui::kit::palette::{ANY_BACKGROUND, DARK, LIGHT, Palette};

/// Terminals that always have RGB. Their name gets through ssh, where `COLORTERM` does not.
const RGB_TERMINALS: [&str; 7] = ["kitty", "alacritty", "foot", "wezterm", "ghostty", "contour", "direct"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Capabilities {
    /// `None` is a terminal without colours.
    depth: Option<Depth>,
    pub(super) has_unicode: bool,
    takes_questions: bool,
    /// The colours for its background, once it has told that.
    fitted: Option<Palette>,
}

impl Capabilities {
    pub(super) fn of(variable: impl Fn(&str) -> String) -> Self {
        let (term, is_set) = (variable("TERM"), |name| !variable(name).is_empty());
        let term_has = |parts: &[&str]| term.split(['-', '.']).any(|part| parts.contains(&part));
        let is_console = term.split('-').next() == Some("linux");
        let is_dec = term.strip_prefix("vt").is_some_and(|model| model.starts_with(|c: char| c.is_ascii_digit()));
        let claims_rgb = matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
            || term_has(&RGB_TERMINALS)
            // That one gets through to WSL. On Windows itself it is often missing, and every console has RGB.
            || is_set("WT_SESSION")
            || cfg!(windows) && term.is_empty();
        // GNU screen passes on the variables of the terminal around it, but not its RGB.
        let depth = if is_dec || term_has(&["mono", "m"]) {
            None
        } else if claims_rgb && !is_set("STY") && !is_console {
            Some(Depth::Rgb)
        } else {
            Some(if term.contains("256") { Depth::Indexed } else { Depth::Basic })
        };

        // GNU screen passes the answers on out of their order, and the other two may print the question.
        let takes_questions = depth.is_some() && !is_set("STY") && !is_console && !term_has(&["Eterm"]);
        // The Linux console's fonts lack the blocks of the art and most of the agents' marks.
        Self { depth, has_unicode: is_utf8(&variable) && !is_console, takes_questions, fitted: None }
    }

    /// Whether to ask the terminal for its background.
    pub(super) fn should_ask(&self, settings: Settings) -> bool {
        self.takes_questions && settings.theme == Theme::Auto
    }

    pub(super) fn note_background(&mut self, colour: u32) {
        self.fitted = Some(contrast::palette_for(colour));
    }

    pub(super) fn rendering(&self, settings: Settings) -> Rendering {
        let palette = match settings.theme {
            Theme::Auto => self.fitted.or(Some(ANY_BACKGROUND)),
            Theme::Dark => Some(DARK),
            Theme::Light => Some(LIGHT),
            Theme::Mono => None,
        };
        Rendering {
            palette: self.depth.and(palette),
            depth: self.depth,
            is_ascii: settings.is_ascii(self.has_unicode),
            keeps_letters: settings.language(self.has_unicode) != Language::English,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(variables: &str) -> Capabilities {
        Capabilities::of(crate::language::locale::environment(variables))
    }

    #[test]
    fn each_terminal_gets_the_colours_that_it_has() {
        let depths =
            |environments: &[&str], depth| environments.iter().for_each(|it| assert_eq!(of(it).depth, depth, "{it}"));
        let named = [
            "TERM=xterm-kitty",
            "TERM=alacritty",
            "TERM=foot-extra",
            "TERM=wezterm",
            "TERM=xterm-ghostty",
            "TERM=xterm-direct",
        ];
        depths(&named, Some(Depth::Rgb));
        depths(&["WT_SESSION=1", "TERM=tmux-256color COLORTERM=truecolor"], Some(Depth::Rgb));
        depths(
            &["TERM=xterm-256color", "TERM=vte-256color", "TERM=screen.xterm-256color COLORTERM=truecolor STY=1.pts"],
            Some(Depth::Indexed),
        );
        depths(
            &["TERM=xterm", "TERM=screen COLORTERM=truecolor STY=1.pts", "TERM=linux COLORTERM=truecolor"],
            Some(Depth::Basic),
        );
        depths(&["TERM=vt100", "TERM=vt220 COLORTERM=truecolor", "TERM=xterm-mono"], None);
        assert_eq!(of("TERM=vt100").rendering(Settings::default()).palette, None);
    }

    #[test]
    fn only_the_automatic_theme_asks_and_only_where_that_is_safe() {
        let (automatic, chosen) = (Settings::default(), Settings { theme: Theme::Dark, ..Settings::default() });
        assert!(of("TERM=xterm").should_ask(automatic) && !of("TERM=xterm").should_ask(chosen));
        for variables in ["TERM=linux", "TERM=screen STY=1.pts", "TERM=vt100", "TERM=Eterm"] {
            assert!(!of(variables).should_ask(automatic), "{variables}");
        }
    }

    #[test]
    fn unicode_follows_the_strongest_locale_variable_and_the_font() {
        assert!(of("LANG=ru_RU.utf8").has_unicode);
        assert!(!of("LC_ALL=C LANG=en_GB.UTF-8").has_unicode && !of("TERM=linux LANG=en_GB.UTF-8").has_unicode);
    }
}
