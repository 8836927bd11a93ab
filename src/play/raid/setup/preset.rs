//! What is known of a raid before its set-up, and the game that comes of it.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::chance;
use crate::play::raid::phones::Listen;
use crate::raid::GameError;
use crate::seats::{Agents, Raid, Series};
use crate::store::RaidSave;
use crate::store::boards::Choice;

#[derive(Clone, Default)]
pub(crate) struct Preset {
    /// The agents to propose.
    pub(crate) agents: Option<Agents>,
    pub(crate) board: Option<Choice>,
    pub(crate) seed: Option<u64>,
    pub(crate) clock: Option<Duration>,
    pub(crate) is_help_off: bool,
    pub(crate) series: Series,
    /// Where phones find the table, if `has_phones`.
    pub(crate) listen: Listen,
    pub(crate) has_phones: bool,
    /// Whether it follows a game whose table is still open.
    pub(crate) is_rematch: bool,
}

impl Preset {
    pub(crate) const CLOCK_SECONDS: RangeInclusive<u64> = RaidSave::CLOCK_SECONDS;

    /// The same table again, and the next game of its match.
    pub(in crate::play::raid) fn after(save: &RaidSave) -> Self {
        Self {
            agents: Some(save.raid.agents.clone()),
            board: Some(save.board_choice().next()),
            seed: save.seed.map(chance::next_seed),
            clock: save.clock,
            is_help_off: save.is_help_off,
            // A game that was taken over is no start for a tally.
            series: if save.is_taken_over { Series::default() } else { save.series.after(&save.raid) },
            is_rematch: true,
            ..Self::default()
        }
    }

    /// The seed of a shuffled board.
    pub(crate) fn deal(&self) -> u64 {
        self.seed.unwrap_or_else(chance::fresh_seed)
    }

    pub(crate) fn game(&self, board: &Choice, agents: Agents) -> Result<NewRaid, GameError> {
        let raid = Raid::new(board.for_seats(agents.len()), agents)?;
        Ok(NewRaid(RaidSave {
            series: self.series.clone().begun(),
            deal: board.deal(),
            is_help_off: self.is_help_off,
            ..RaidSave::new(raid, self.seed, self.clock)
        }))
    }
}

/// A raid in which nobody has planned yet.
#[derive(Clone, Debug)]
pub(crate) struct NewRaid(RaidSave);

impl From<NewRaid> for RaidSave {
    fn from(NewRaid(save): NewRaid) -> Self {
        save
    }
}
