//! A game together with its two players.

use std::borrow::Cow;

use super::name::{Name, NameError};
use super::player::{Player, Roster, Skill};
use crate::nim::{Game, Level, Verdict};

pub(crate) const DEFAULT_NAMES: [&str; 2] = ["Sherlock", "Watson"];

impl Skill for Level {
    const ALL: &[Self] = &[Self::Perfect, Self::Casual];
    const STAND_IN: Self = Self::Perfect;

    fn key(self) -> &'static str {
        match self {
            Self::Perfect => "perfect",
            Self::Casual => "casual",
        }
    }

    fn is_a_default_name(name: &str, _seat: usize) -> bool {
        DEFAULT_NAMES.contains(&name)
    }
}

/// A game and its players, the first to move first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Duel {
    pub(crate) game: Game,
    pub(crate) players: Roster<Level>,
}

impl Duel {
    /// A player without a name is Sherlock if first and Watson if second, unless the other has taken that.
    pub(crate) fn seat(game: Game, seats: [(Option<Name>, Option<Level>); 2]) -> Result<Self, NameError> {
        let player = |seat: usize| {
            let is_taken =
                seats[1 - seat].0.as_ref().is_some_and(|other| Name::built_in(DEFAULT_NAMES[seat]).looks_like(other));
            let default = Name::built_in(DEFAULT_NAMES[seat ^ usize::from(is_taken)]);
            Player { name: seats[seat].0.clone().unwrap_or(default), bot: seats[seat].1 }
        };
        Ok(Self { game, players: Roster::new(vec![player(0), player(1)])? })
    }

    /// Who made move `index`.
    pub(crate) fn author(&self, index: usize) -> &Player<Level> {
        &self.players[index % 2]
    }

    /// What the author of move `index` is called.
    pub(crate) fn author_name(&self, index: usize) -> Cow<'_, str> {
        self.players.name(index % 2)
    }

    /// Marks each computer that plays under a name that a person gave.
    pub(crate) fn with_computers_marked(mut self) -> Self {
        let is_marked = |&seat: &usize| self.players[seat].bot.is_some() && !self.players[seat].name.is_built_in();
        let seats = (0..2).filter(is_marked).collect();
        self.players.mark(seats);
        self
    }

    /// The moves in which a person blundered.
    pub(crate) fn blunders(&self) -> impl Iterator<Item = usize> {
        let verdicts = self.game.verdicts();
        (0..verdicts.len()).filter(|&index| verdicts[index] == Verdict::Blunder && self.author(index).bot.is_none())
    }

    pub(crate) fn first_blunder(&self) -> Option<usize> {
        self.blunders().next()
    }

    /// The move that a review, or the study board, opens on.
    pub(crate) fn first_to_review(&self) -> usize {
        self.first_blunder().unwrap_or(self.game.moves().len().saturating_sub(1))
    }

    /// The seat of the only person, in a game against the computer.
    pub(crate) fn lone_person(&self) -> Option<usize> {
        self.players.humans().next().filter(|_| self.players.humans().count() == 1)
    }

    /// The same piles, with the other player to start.
    pub(crate) fn swapped(&self) -> Result<Self, NameError> {
        let players = Roster::stored(self.players.iter().rev().cloned().collect())?;
        Ok(Self { game: self.game.rewound(0), players })
    }

    /// The duel as it was when `moves` moves had been made.
    pub(crate) fn rewound(&self, moves: usize) -> Self {
        Self { game: self.game.rewound(moves), players: self.players.clone() }
    }
}
