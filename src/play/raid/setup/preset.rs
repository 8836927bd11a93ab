//! What is known of a raid before its set-up, and the game that comes of it.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::chance;
use crate::play::raid::phones::Listen;
use crate::raid::Board;
use crate::seats::{Agents, Raid, Series};
use crate::store::RaidSave;

#[derive(Clone, Default)]
pub(crate) struct Preset {
    /// The agents to propose.
    pub(crate) agents: Option<Agents>,
    pub(crate) board: Option<Board>,
    pub(crate) seed: Option<u64>,
    pub(crate) clock: Option<Duration>,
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
            board: Some(save.raid.game.board().clone()),
            seed: save.seed.map(chance::next_seed),
            clock: save.clock,
            // A game that was taken over is no start for a tally.
            series: if save.is_taken_over { Series::default() } else { save.series.after(&save.raid) },
            is_rematch: true,
            ..Self::default()
        }
    }

    pub(crate) fn game(&self, raid: Raid) -> NewRaid {
        NewRaid { raid, seed: self.seed, clock: self.clock, series: self.series.clone().begun() }
    }
}

/// A raid in which nobody has planned yet.
#[derive(Clone, Debug)]
pub(crate) struct NewRaid {
    raid: Raid,
    seed: Option<u64>,
    clock: Option<Duration>,
    series: Series,
}

impl From<NewRaid> for RaidSave {
    fn from(NewRaid { raid, seed, clock, series }: NewRaid) -> Self {
        Self { series, ..Self::new(raid, seed, clock) }
    }
}
