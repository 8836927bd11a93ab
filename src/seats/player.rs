//! Who sits at the table, and which seats a computer plays.

use std::borrow::Cow;
use std::fmt;
use std::ops::Deref;

use unicode_segmentation::UnicodeSegmentation;

use super::name::{self, Name, NameError};
use crate::language::tr;
use crate::text;

/// Each seat's shape, so that colour is never the only cue.
pub(crate) const MARKS: [&str; 6] = ["●", "◆", "★", "✚", "◐", "◢"];

/// A game's levels of computer player.
pub(crate) trait Skill: Copy + PartialEq + fmt::Display + 'static {
    const ALL: &'static [Self];
    /// Who plays for a person, unless another level is named.
    const STAND_IN: Self;

    /// Its name in files and on the command line. `Display` gives what a player reads.
    fn key(self) -> &'static str;

    /// Whether the program itself might have given `name` to `seat`.
    fn is_a_default_name(name: &str, seat: usize) -> bool;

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
#[derive(Clone, Debug, Eq)]
pub(crate) struct Roster<L> {
    players: Vec<Player<L>>,
    /// The seats in which a computer goes by a person's name. That follows from the game, and is no part of it.
    marked: Vec<usize>,
}

impl<L: PartialEq> PartialEq for Roster<L> {
    fn eq(&self, other: &Self) -> bool {
        self.players == other.players
    }
}

impl<L> Roster<L> {
    /// The players of a new game, each of whom must be another person.
    pub(crate) fn new(players: Vec<Player<L>>) -> Result<Self, NameError> {
        Self::distinct(players, Name::clashes_with)
    }

    /// The players of a save, whose names need only differ somewhere.
    pub(crate) fn stored(players: Vec<Player<L>>) -> Result<Self, NameError> {
        Self::distinct(players, Name::eq)
    }

    fn distinct(mut players: Vec<Player<L>>, is_same: fn(&Name, &Name) -> bool) -> Result<Self, NameError> {
        for (seat, player) in players.iter().enumerate() {
            if players[..seat].iter().any(|it| is_same(&it.name, &player.name)) {
                return Err(NameError::Taken(text::quoted(player.name.shown())));
            }
        }
        name::tell_apart(players.iter_mut().map(|player| &mut player.name));
        Ok(Self { players, marked: Vec::new() })
    }

    /// What `seat` is called wherever it is shown.
    pub(crate) fn name(&self, seat: usize) -> Cow<'_, str> {
        let name = &self[seat].name;
        if self.is_marked(seat) { name::marked(name).into() } else { name.shown().into() }
    }

    /// The same in at most `columns`. A computer's mark is the last to go.
    pub(crate) fn short_name(&self, seat: usize, columns: usize) -> String {
        let (whole, name) = (self.name(seat), self[seat].name.shown());
        match columns.checked_sub(text::width(&whole) - text::width(name)) {
            Some(room @ 2..) => whole.replacen(name, &text::shortened(name, room), 1),
            _ => text::shortened(&whole, columns),
        }
    }

    pub(super) fn is_marked(&self, seat: usize) -> bool {
        self.marked.contains(&seat)
    }

    pub(super) fn mark(&mut self, seats: Vec<usize>) {
        self.marked = seats;
    }

    /// The names of `seats`, as "Red, Blue and Green".
    pub(crate) fn names(&self, seats: impl IntoIterator<Item = usize>) -> String {
        text::listed(seats.into_iter().map(|seat| self.name(seat)))
    }

    /// The columns that the longest name fills.
    pub(crate) fn name_width(&self) -> usize {
        (0..self.len()).map(|seat| text::width(&self.name(seat))).max().unwrap_or(0)
    }

    /// The start of a name, in at most `columns`. Where another begins alike, its last letter tells them apart, or
    /// else the seat's mark.
    pub(crate) fn abbreviation(&self, seat: usize, columns: usize) -> String {
        let whole = self.name(seat);
        if text::width(&whole) <= columns {
            return whole.into_owned();
        }
        let start = |name: &str| text::start(name, columns).trim_end().to_owned();
        let with_its_end = |name: &str| {
            let end = name.graphemes(true).next_back().unwrap_or_default();
            text::start(name, columns.saturating_sub(text::width(end))).to_owned() + end
        };
        let telling = |form: &dyn Fn(&str) -> String| {
            let own = form(self[seat].name.shown());
            let is_alone = self.iter().filter(|other| form(other.name.shown()) == own).count() == 1;
            (is_alone && (1..=columns).contains(&text::width(&own))).then_some(own)
        };
        let marked = || MARKS[seat % MARKS.len()].to_owned() + text::start(&whole, columns.saturating_sub(1));
        telling(&start).or_else(|| telling(&with_its_end)).unwrap_or_else(marked)
    }

    /// The same players, with their abbreviations for names.
    pub(crate) fn abbreviated(&self, columns: usize) -> Self
    where
        L: Copy,
    {
        let player = |seat| Player { name: Name::verbatim(self.abbreviation(seat, columns)), bot: self[seat].bot };
        Self { players: (0..self.len()).map(player).collect(), marked: Vec::new() }
    }

    /// The same players, for a page, where two names that run from right to left would swap places in a sentence.
    pub(crate) fn with_isolated_names(&self) -> Self
    where
        L: Copy,
    {
        let player = |it: &Player<L>| Player { name: it.name.isolated(), bot: it.bot };
        Self { players: self.iter().map(player).collect(), marked: self.marked.clone() }
    }

    /// The seat of the person called `name`. The very spelling comes first, since a save may have both Ann and ann.
    pub(crate) fn seat_of(&self, name: &Name) -> Option<usize> {
        let exact = self.iter().position(|player| player.name == *name);
        exact.or_else(|| self.iter().position(|player| player.name.is_same_person(name)))
    }

    pub(crate) fn rename(&mut self, seat: usize, name: Name) -> Result<(), NameError> {
        if self.iter().enumerate().any(|(other, player)| other != seat && player.name.clashes_with(&name)) {
            return Err(NameError::Taken(text::quoted(name.shown())));
        }
        self.players[seat].name = name;
        name::tell_apart(self.players.iter_mut().map(|player| &mut player.name));
        Ok(())
    }

    /// `None` is a person.
    pub(crate) fn set_bot(&mut self, seat: usize, bot: Option<L>) {
        self.players[seat].bot = bot;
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
        &self.players
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn abbreviations_tell_everyone_apart() {
        let names = ["Bo", "Dmitri", "Hard 1", "Hard 2", "Annabella", "Annalena"];
        let roster = Roster::new(names.map(|name| Player::<()> { name: name.parse().unwrap(), bot: None }).to_vec());
        let short = roster.unwrap().abbreviated(3);
        assert_eq!(short.names(0..6), "Bo, Dmi, Ha1, Ha2, ◐An and ◢An");
    }

    #[test]
    fn names_must_differ() {
        for twins in [["Ann", "Ann\u{200b}"], ["Ann", "ann"], ["Пётр", "Петр"], ["Bo", "Bo (bot)"]] {
            let players = || twins.map(|name| Player::<()> { name: name.parse().unwrap(), bot: None }).to_vec();
            assert!(Roster::new(players()).is_err() && Roster::stored(players()).is_ok(), "{twins:?}");
        }
        let player = Player::<()> { name: Name::built_in("Ann"), bot: None };
        let error = Roster::new(vec![player.clone(), player]).unwrap_err();
        assert_eq!(error.to_string(), "two players are called \"Ann\"");
    }
}
