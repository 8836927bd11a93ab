//! Which turns of a raid a person answers for, and the verdict on those.

use crate::bots::advice::{self, Verdict};
use crate::seats::{Note, Raid};

/// Why a person is neither blamed nor praised for a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Excuse {
    Computer,
    Tip,
    Late,
    /// The winner was known, and computers may have played the game out.
    Decided,
}

impl Excuse {
    pub(crate) const ALL: [Self; 4] = [Self::Computer, Self::Tip, Self::Late, Self::Decided];

    /// Several can hold for one turn.
    pub(crate) fn holds(self, raid: &Raid, turn: usize, seat: usize) -> bool {
        match self {
            Self::Computer => raid.computer(turn, seat).is_some(),
            Self::Tip => raid.notes.has(turn, seat, Note::Tip),
            Self::Late => raid.notes.has(turn, seat, Note::Late),
            Self::Decided => raid.game.was_decided_after(turn),
        }
    }
}

pub(crate) fn is_excused(raid: &Raid, turn: usize, seat: usize) -> bool {
    Excuse::ALL.iter().any(|why| why.holds(raid, turn, seat))
}

/// One for each seat. It ends early once it is not wanted.
pub(crate) fn verdicts(raid: &Raid, is_wanted: &dyn Fn() -> bool) -> Vec<Verdict> {
    // A seat that was always a computer's is not blamed either, but its best turn is worth watching.
    let is_a_computer = |seat| raid.only_computer(seat).is_some();
    let is_judged = |turn, seat| is_a_computer(seat) || !is_excused(raid, turn, seat);
    let verdicts = advice::review(&raid.game, &raid.cast(), &is_judged, is_wanted).into_iter().enumerate();
    let praise_alone = |verdict: Verdict| Verdict { well_played: verdict.well_played, ..Verdict::default() };
    verdicts.map(|(seat, verdict)| if is_a_computer(seat) { praise_alone(verdict) } else { verdict }).collect()
}
