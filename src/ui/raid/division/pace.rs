//! How long each scene of a turn lasts at normal speed.

use std::time::Duration;

/// A scene moves for a while, and then rests to be read.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    pub(super) moving: Duration,
    pub(super) resting: Duration,
}

const fn millis(moving: u64, resting: u64) -> Pace {
    Pace { moving: Duration::from_millis(moving), resting: Duration::from_millis(resting) }
}

pub(super) const RIVALS_ARRIVE: Pace = millis(450, 650);
pub(super) const GUARDS_AGAINST_RIVALS: Pace = millis(1100, 1700);
pub(super) const GUARDS_AGAINST_ONE: Pace = millis(500, 900);
pub(super) const TIE_IS_WORKED_OUT: Pace = millis(900, 1700);
pub(super) const LONE_HAUL: Pace = millis(420, 180);
pub(super) const NEW_SETS: Pace = millis(1100, 100);
pub(super) const SURPLUS_PASSES: Pace = millis(650, 600);
/// Its caption has arithmetic in it.
pub(super) const REMAINDER_PASSES: Pace = millis(650, 1300);
pub(super) const SOME_GET_NOTHING: Pace = millis(200, 1800);

/// A large board may have to show its pages one after another.
pub(super) fn reveal(compartments: usize) -> Pace {
    const COMPARTMENTS_ON_A_PAGE: usize = 18;
    const PAGE_MILLIS: u64 = 1850;
    millis(650, PAGE_MILLIS * compartments.div_ceil(COMPARTMENTS_ON_A_PAGE) as u64)
}

/// The caption has a sentence for each of the tier's sides.
pub(super) fn contested_haul(sides: usize) -> Pace {
    const SENTENCE_MILLIS: u64 = 250;
    millis(1100, 500 + SENTENCE_MILLIS * sides as u64)
}

impl Pace {
    pub(super) fn length(self) -> Duration {
        self.moving + self.resting
    }
}
