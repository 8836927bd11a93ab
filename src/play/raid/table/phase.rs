//! Where a turn stands, and why a command is not due there.

use std::time::Duration;

use super::super::command::Refusal;
use super::super::draft::Draft;
use crate::play::task::Task;
use crate::raid::Game;
use crate::store::RaidSave;

pub(super) enum Phase {
    Curtain(usize),
    Planning { draft: Draft, since: Duration },
    Signal { is_given: bool },
    Results,
    PlayingOut(Task<Game>),
    Over,
}

impl Phase {
    /// Whoever is next. Computers alone need nobody to give the signal.
    pub(super) fn next(RaidSave { raid, plans, .. }: &RaidSave) -> Self {
        match raid.agents.humans().find(|&seat| !plans[seat].sealed) {
            _ if raid.game.is_over() => Self::Over,
            Some(seat) => Self::Curtain(seat),
            None => Self::Signal { is_given: !raid.agents.has_people() },
        }
    }

    /// Whether the turn has yet to be played, or why not.
    pub(super) fn check_open(&self) -> Result<(), Refusal> {
        match self {
            Self::Curtain(_) | Self::Planning { .. } | Self::Signal { .. } => Ok(()),
            Self::Results => Err(Refusal::TurnIsPlayed),
            Self::PlayingOut(_) => Err(Refusal::PlayingOut),
            Self::Over => Err(Refusal::GameIsOver),
        }
    }

    /// The open draft, or why there is none.
    pub(super) fn draft(&mut self) -> Result<&mut Draft, Refusal> {
        self.check_open()?;
        let refusal = if let Self::Curtain(_) = self { Refusal::CurtainIsDown } else { Refusal::AllSealed };
        if let Self::Planning { draft, .. } = self { Ok(draft) } else { Err(refusal) }
    }

    /// Whether the signal has been given, or why it is not due.
    pub(super) fn signal(&mut self) -> Result<&mut bool, Refusal> {
        self.check_open()?;
        if let Self::Signal { is_given } = self { Ok(is_given) } else { Err(Refusal::NotAllSealed) }
    }
}
