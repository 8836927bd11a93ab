//! The flags that override the settings for one run.

use std::io::{self, IsTerminal};

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::language::Language;
use crate::play::settings::printed_language;
use crate::store::{Folders, Settings, Speed, Theme};

#[derive(Default, clap::Args)]
#[command(next_help_heading = "Looks (these override the settings for this run)")]
pub(super) struct Looks {
    /// The language [default: as the locale says, but English into a pipe]
    #[arg(long, global = true, value_enum, ignore_case = true)]
    pub(super) lang: Option<Language>,

    /// The colours; NO_COLOR means mono
    #[arg(long, global = true, value_enum, ignore_case = true)]
    theme: Option<Theme>,

    /// Draw with ASCII only [default where the locale is not UTF-8]
    #[arg(long, global = true, overrides_with = "unicode")]
    ascii: bool,

    /// Draw with Unicode, whatever the locale
    #[arg(long, global = true)]
    unicode: bool,

    /// Use the mouse
    #[arg(long, global = true, overrides_with = "no_mouse")]
    mouse: bool,

    /// Leave the mouse to the terminal, for selecting text
    #[arg(long, global = true)]
    no_mouse: bool,

    /// Animation speed: 0.25, 0.5, 1, 2, 4 or 8
    #[arg(long, global = true, value_name = "FACTOR")]
    speed: Option<Speed>,

    /// Show each step of an animation as a still
    #[arg(long, global = true, overrides_with = "full_motion")]
    reduced_motion: bool,

    /// Animate fully
    #[arg(long, global = true)]
    full_motion: bool,

    /// With phones, ring when all have sealed and when ten seconds are left
    #[arg(long, global = true, overrides_with = "no_bell")]
    bell: bool,

    /// Never ring the terminal's bell
    #[arg(long, global = true)]
    no_bell: bool,
}

impl ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.code()))
    }
}

impl Looks {
    /// The language of printed text. Scripts read what does not go to a terminal, so there only the flag counts.
    pub(super) fn language(&self, folders: &Folders, is_for_a_terminal: bool) -> Language {
        if !is_for_a_terminal && self.lang.is_none() {
            return Language::English;
        }
        printed_language(self.over(Settings::load(folders).value))
    }

    /// Whether printed text is ASCII. Here too the settings count only at a terminal.
    pub(super) fn prints_ascii(&self, folders: &Folders) -> bool {
        self.ascii || io::stdout().is_terminal() && self.over(Settings::load(folders).value).ascii == Some(true)
    }

    pub(super) fn over(&self, stored: Settings) -> Settings {
        let switch = |on: bool, off: bool| (on || off).then_some(on);
        let no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        Settings {
            language: self.lang.or(stored.language),
            theme: self.theme.or(no_colour.then_some(Theme::Mono)).unwrap_or(stored.theme),
            ascii: switch(self.ascii, self.unicode).or(stored.ascii),
            mouse: switch(self.mouse, self.no_mouse).unwrap_or(stored.mouse),
            speed: self.speed.unwrap_or(stored.speed),
            reduced_motion: switch(self.reduced_motion, self.full_motion).unwrap_or(stored.reduced_motion),
            bell: switch(self.bell, self.no_bell).unwrap_or(stored.bell),
        }
    }
}
