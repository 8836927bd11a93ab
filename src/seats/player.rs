//! Who sits at the table: names, and which seats a computer plays.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use crate::language::{tr, translated};
use crate::text;

/// Each seat's shape, so that colour is never the only cue.
pub(crate) const MARKS: [&str; 6] = ["●", "◆", "★", "✚", "◐", "◢"];

/// A player's name: 1 to 16 columns in any script, without control characters.
///
/// The program's default names are kept in English, and translated where they are shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Name(String);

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
        Self(name.into())
    }

    /// The name in files and reports, by which a person is known from game to game.
    pub(crate) fn key(&self) -> &str {
        &self.0
    }

    pub(crate) fn shown(&self) -> &str {
        translated(Some("name"), &self.0)
    }

    /// Whether the two could be taken for one another, in a file or on the screen.
    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        looks_same(self.key(), other.key()) || looks_same(self.shown(), other.shown())
    }

    /// Whether `name` is within the limit. Every release counts a sound mark as the one column that
    /// a terminal gives it, whatever room the screens leave for it.
    pub(crate) fn fits(name: &str) -> bool {
        name.len() <= Self::MAX_BYTES && text::width(name) <= Self::MAX_WIDTH + name.matches(text::SOUND_MARKS).count()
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
            Ok(Self(name.to_owned()))
        }
    }
}

/// Whether two names differ only in how they are encoded, in their spaces, or in invisible characters.
pub(crate) fn looks_same(a: &str, b: &str) -> bool {
    if a.is_ascii() && b.is_ascii() { a.split_whitespace().eq(b.split_whitespace()) } else { look(a) == look(b) }
}

/// The one spelling of all names that look like `name`.
pub(crate) fn look(name: &str) -> String {
    let visible: String = name.chars().filter(|&c| !text::is_invisible(c)).nfkc().collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.shown())
    }
}

/// A game's levels of computer player.
pub(crate) trait Skill: Copy + PartialEq + fmt::Display + 'static {
    const ALL: &'static [Self];
    /// Who plays for a person, unless another level is named.
    const STAND_IN: Self;

    /// Its name in files and on the command line. `Display` gives what a player reads.
    fn key(self) -> &'static str;

    /// Who can play a seat: a person, and then each level.
    fn seat_kinds() -> Vec<Option<Self>> {
        std::iter::once(None).chain(Self::ALL.iter().copied().map(Some)).collect()
    }

    /// The level of this name, in any letter case.
    fn named(name: &str) -> Result<Self, UnknownLevel> {
        let matches = |level: &&Self| level.key().eq_ignore_ascii_case(name.trim());
        let level = Self::ALL.iter().find(matches).copied();
        level.ok_or_else(|| UnknownLevel {
            name: text::quoted(name),
            known: text::choices(Self::ALL.iter().map(|it| it.key())),
        })
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", tr!("there is no computer player {name}; choose {known}", name = .name, known = .known))]
pub(crate) struct UnknownLevel {
    name: String,
    known: String,
}

/// One seat. `L` is the game's kind of computer player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player<L> {
    pub(crate) name: Name,
    pub(crate) bot: Option<L>,
}

/// The players in seat order, all with different names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Roster<L>(Vec<Player<L>>);

impl<L> Roster<L> {
    /// The players of a new game, no two of whose names may look the same.
    pub(crate) fn new(players: Vec<Player<L>>) -> Result<Self, NameError> {
        Self::distinct(players, Name::looks_like)
    }

    /// The players of a save, whose names need only differ somewhere.
    pub(crate) fn stored(players: Vec<Player<L>>) -> Result<Self, NameError> {
        Self::distinct(players, Name::eq)
    }

    fn distinct(players: Vec<Player<L>>, is_same: fn(&Name, &Name) -> bool) -> Result<Self, NameError> {
        for (seat, player) in players.iter().enumerate() {
            if players[..seat].iter().any(|it| is_same(&it.name, &player.name)) {
                return Err(NameError::Taken(text::quoted(player.name.shown())));
            }
        }
        Ok(Self(players))
    }

    pub(crate) fn name(&self, seat: usize) -> &str {
        self.0[seat].name.shown()
    }

    /// The names of `seats`, as "Red, Blue and Green".
    pub(crate) fn names(&self, seats: impl IntoIterator<Item = usize>) -> String {
        text::listed(seats.into_iter().map(|seat| self.name(seat)))
    }

    /// The columns that the longest name fills.
    pub(crate) fn name_width(&self) -> usize {
        let widths = self.iter().map(|player| text::width(player.name.shown()));
        widths.max().unwrap_or(0)
    }

    /// The same players, with their marks for names.
    pub(crate) fn with_marks(&self) -> Self
    where
        L: Copy,
    {
        Self(self.iter().zip(MARKS).map(|(it, mark)| Player { name: Name::built_in(mark), bot: it.bot }).collect())
    }

    /// The seat of the player whose name looks like `name`.
    pub(crate) fn seat_of(&self, name: &Name) -> Option<usize> {
        self.iter().position(|player| looks_same(player.name.key(), name.key()))
    }

    /// Returns the old name.
    pub(crate) fn rename(&mut self, seat: usize, name: Name) -> Result<Name, NameError> {
        if self.iter().enumerate().any(|(other, player)| other != seat && looks_same(player.name.key(), name.key())) {
            return Err(NameError::Taken(text::quoted(name.shown())));
        }
        Ok(std::mem::replace(&mut self.0[seat].name, name))
    }

    /// `None` is a person.
    pub(crate) fn set_bot(&mut self, seat: usize, bot: Option<L>) {
        self.0[seat].bot = bot;
    }

    pub(crate) fn has_people(&self) -> bool {
        self.humans().next().is_some()
    }

    /// The seats that people play.
    pub(crate) fn humans(&self) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(|&seat| self[seat].bot.is_none())
    }
}

impl<L> Deref for Roster<L> {
    type Target = [Player<L>];

    fn deref(&self) -> &[Player<L>] {
        &self.0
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
    fn names_must_differ() {
        for twins in [["Ann", "Ann\u{200b}"], ["Zoë", "Zoe\u{308}"], ["Al B", "Al \u{a0}B"], ["Ann", "Ａnn\u{fe0f}"]]
        {
            let players = || twins.map(|name| Player::<()> { name: name.parse().unwrap(), bot: None }).to_vec();
            assert!(Roster::new(players()).is_err() && Roster::stored(players()).is_ok(), "{twins:?}");
        }
        assert!(!looks_same("Zoe", "Zoë"));
        let player = Player::<()> { name: Name::built_in("Ann"), bot: None };
        let error = Roster::new(vec![player.clone(), player]).unwrap_err();
        assert_eq!(error.to_string(), "two players are called \"Ann\"");
    }
}
