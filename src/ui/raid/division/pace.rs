//! How long each scene of a turn lasts at normal speed.

use std::time::Duration;

/// A scene may wait to be taken in, then moves for a while, and then rests to be read.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    pub(super) waiting: Duration,
    pub(super) moving: Duration,
    pub(super) resting: Duration,
}

const fn millis(moving: u64, resting: u64) -> Pace {
    Pace { waiting: Duration::ZERO, moving: Duration::from_millis(moving), resting: Duration::from_millis(resting) }
}

/// The wait before the first scene of a fight.
pub(super) const NEW_FIGHT: Duration = Duration::from_millis(350);

pub(super) const PAID_TOGETHER: Pace = millis(900, 1100);
pub(super) const GUARDS_GIVE_WAY: Pace = millis(500, 900);
pub(super) const GUARDS_HOLD: Pace = millis(600, 1300);
pub(super) const TIE_IS_WORKED_OUT: Pace = millis(500, 1300);
pub(super) const HAUL: Pace = millis(650, 1250);
/// The ladder keeps saying what passed down, so this need not be read at once.
pub(super) const REST_PASSES: Pace = millis(350, 100);
pub(super) const SOME_GET_NOTHING: Pace = millis(100, 1200);

/// The agents arrive one after another. Then each fight takes a look, and a large board may have to show its pages.
pub(super) fn reveal(agents: usize, compartments: usize, fights: usize) -> Pace {
    const COMPARTMENTS_ON_A_PAGE: usize = 18;
    const AGENT_MILLIS: usize = 450;
    const PAGE_MILLIS: usize = 1100;
    const FIGHT_MILLIS: usize = 650;
    let rest = PAGE_MILLIS * compartments.div_ceil(COMPARTMENTS_ON_A_PAGE) + FIGHT_MILLIS * fights;
    millis((AGENT_MILLIS * agents) as u64, rest as u64)
}

impl Pace {
    pub(super) fn length(self) -> Duration {
        self.waiting + self.moving + self.resting
    }
}
