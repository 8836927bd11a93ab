//! Setting up a game of Nim.

use rand::RngExt;

use crate::chance::{self, Chance};
use crate::nim::deal::deal;
use crate::nim::{Game, Level, Position, Rules};
use crate::play::SavedGame;
use crate::seats::{Duel, Name, NameError};
use crate::store::{Folders, Learner, NimSave, Save};

#[derive(Clone)]
pub(crate) struct Preset {
    /// The player's own.
    pub(crate) name: Option<Name>,
    pub(crate) rules: Rules,
    pub(crate) is_help_off: bool,
    /// `None` is a second person.
    pub(crate) rival: Option<Level>,
    pub(crate) rival_starts: bool,
    pub(crate) seed: Option<u64>,
}

/// Whom a deal favours, the player or the computer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Odds {
    Winnable,
    Either,
    Hopeless,
}

impl Default for Preset {
    fn default() -> Self {
        Self {
            name: None,
            rules: Rules::default(),
            is_help_off: false,
            rival: Some(Level::Perfect),
            rival_starts: false,
            seed: None,
        }
    }
}

impl Preset {
    /// The number of piles and the largest pile of a deal that nobody has changed.
    pub(crate) const USUAL_DEAL: (usize, u64) = (3, 8);

    /// With the name of whoever is at the keyboard, if it has none and that is known.
    pub(crate) fn for_user(self, folders: &Folders) -> Self {
        Self { name: self.name.or_else(|| Learner::player_name(folders)), ..self }
    }

    /// The generator for the deals of one set-up.
    pub(crate) fn dealer(&self) -> Chance {
        chance::for_decision(self.seed.unwrap_or_else(chance::fresh_seed), u64::MAX)
    }

    /// Between two people a deal favours nobody.
    pub(crate) fn deal(&self, (count, largest): (usize, u64), odds: Odds, dealer: &mut Chance) -> Position {
        let mover_wins = match odds {
            Odds::Winnable if self.rival.is_some() => !self.rival_starts,
            Odds::Hopeless if self.rival.is_some() => self.rival_starts,
            Odds::Winnable | Odds::Hopeless | Odds::Either => dealer.random(),
        };
        deal(self.rules, count, largest, mover_wins, dealer)
    }

    /// `other` is the second person's name.
    pub(crate) fn game(&self, game: Game, other: Option<Name>) -> Result<SavedGame, NameError> {
        let mut seats = [(self.name.clone(), None), (other.filter(|_| self.rival.is_none()), self.rival)];
        seats.rotate_left((self.rival_starts && self.rival.is_some()).into());
        let save = NimSave::new(Duel::seat(game, seats)?, self.seed);
        Ok(Save::Nim(NimSave { is_help_off: self.is_help_off, ..save }).into())
    }
}
