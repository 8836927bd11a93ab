//! Names, and when two of them are one person's.

use std::fmt;
use std::str::FromStr;

use crate::language::{Language, tr, translated};
use crate::spelling::{self, is_same};
use crate::text;

/// A player's name: 1 to 16 columns in any script, without control characters.
#[derive(Clone, Debug, Eq)]
pub(crate) struct Name {
    text: String,
    /// The program's own names are kept in English, and translated where they are shown.
    is_built_in: bool,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NameError {
    #[error("{}", tr!("a name cannot be empty"))]
    Empty,
    #[error("{}", tr!("the name {name} has a control character in it", name = .0))]
    Control(String),
    #[error("{}", tr!("the name {name} is wider than {max} columns", name = .0, max = Name::MAX_WIDTH))]
    TooWide(String),
    #[error("{}", tr!("two players are called {name}", name = .0))]
    Taken(String),
}

impl Name {
    pub(crate) const MAX_WIDTH: usize = 16;
    /// Combining marks have no width, so width alone would not bound a name.
    const MAX_BYTES: usize = 512;

    /// A name that the program chose itself.
    pub(crate) fn built_in(name: impl Into<String>) -> Self {
        Self { text: name.into(), is_built_in: true }
    }

    /// Text that stands for a name, and is shown as it is.
    pub(super) fn verbatim(text: String) -> Self {
        Self { text, is_built_in: false }
    }

    pub(crate) fn is_built_in(&self) -> bool {
        self.is_built_in
    }

    /// The name in files and reports.
    pub(crate) fn key(&self) -> &str {
        &self.text
    }

    pub(crate) fn shown(&self) -> &str {
        if self.is_built_in { translated(Some("name"), &self.text) } else { &self.text }
    }

    /// What all spellings of it have in common, by which a person is known from game to game.
    pub(crate) fn person(&self) -> String {
        spelling::folded(&self.text)
    }

    pub(crate) fn is_same_person(&self, other: &Self) -> bool {
        is_same(&self.text, &other.text)
    }

    /// Whether the two cannot sit at one table, even once a computer plays for one of them.
    pub(super) fn clashes_with(&self, other: &Self) -> bool {
        self.is_same_person(other) || is_same(&marked(self), &other.text) || is_same(&marked(other), &self.text)
    }

    /// Whether it could be taken for `other` in any language.
    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        self.is_same_person(other) || self.is_shown_as(other)
    }

    /// Whether it is built in, and some language turns it into `other`, which was typed.
    fn is_shown_as(&self, other: &Self) -> bool {
        // A translation is never ASCII, which spares English the loading of every catalogue.
        let may_be = self.is_built_in && !other.text.is_ascii();
        may_be && Language::ALL.iter().any(|language| language.during(|| is_same(self.shown(), &other.text)))
    }

    /// Between Unicode's marks of isolation, if it has letters that run from right to left.
    pub(super) fn isolated(&self) -> Self {
        let runs_leftward = |c| matches!(u32::from(c), 0x590..=0x8ff | 0xfb1d..=0xfdff | 0xfe70..=0xfefc | 0x1_0800..=0x1_0fff | 0x1_e800..=0x1_efff);
        match self.text.contains(runs_leftward) {
            true => Self { text: format!("\u{2068}{}\u{2069}", self.text), is_built_in: false },
            false => self.clone(),
        }
    }

    /// Whether `name` is within the limit. Every release counts a sound mark as the one column that
    /// a terminal gives it, whatever room the screens leave for it.
    pub(crate) fn fits(name: &str) -> bool {
        name.len() <= Self::MAX_BYTES && text::width(name) <= Self::MAX_WIDTH + name.matches(text::SOUND_MARKS).count()
    }
}

/// Leaves each built-in name in English if its translation is another of `names`.
pub(crate) fn tell_apart<'a>(names: impl IntoIterator<Item = &'a mut Name>) {
    let (built_in, typed): (Vec<_>, Vec<_>) = names.into_iter().partition(|name| name.is_built_in);
    for name in built_in {
        name.is_built_in = !typed.iter().any(|other| name.is_shown_as(other));
    }
}

/// "Ann (bot)", for a seat in which a computer plays under a person's name.
pub(crate) fn marked(name: &Name) -> String {
    tr!("{name} (bot)", name)
}

/// The same letters are the same name, whoever chose them.
impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(typed: &str) -> Result<Self, NameError> {
        let name = typed.trim();
        if typed.contains(text::is_control) {
            Err(NameError::Control(text::quoted(typed)))
        } else if !Self::fits(name) {
            Err(NameError::TooWide(text::quoted(name)))
        } else if text::width(name) == 0 {
            Err(NameError::Empty)
        } else {
            Ok(Self { text: name.to_owned(), is_built_in: false })
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.shown())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_measured_in_columns() {
        assert!("王小明王小明王小".parse::<Name>().is_ok());
        let refusal = |name: &str| name.parse::<Name>().unwrap_err();
        assert!(matches!(refusal("王小明王小明王小a"), NameError::TooWide(_)));
        let flood = "e".to_owned() + &"\u{301}".repeat(999);
        assert!(matches!(refusal(&flood), NameError::TooWide(_)));
        assert!(matches!(refusal("a\u{1b}[0m"), NameError::Control(_)));
        assert_eq!(refusal(" \u{200b} "), NameError::Empty);
    }

    #[test]
    fn a_sound_mark_counts_as_one_column_of_a_name() {
        let voiced = "ｶﾞ".repeat(8);
        assert!(voiced.parse::<Name>().is_ok() && (voiced + "a").parse::<Name>().is_err());
    }

    #[test]
    fn only_a_built_in_name_is_translated_and_only_where_that_confuses_nobody() {
        let mut names =
            [Name::built_in("Gold"), Name::built_in("Red"), "Teal".parse().unwrap(), "золотой".parse().unwrap()];
        tell_apart(&mut names);
        assert_eq!(Language::Russian.during(|| text::listed(&names)), "Gold, Красный, Teal и золотой");
    }
}
