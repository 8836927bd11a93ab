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

pub(crate) fn excuse(raid: &Raid, turn: usize, seat: usize) -> Option<Excuse> {
    let excuses = [
        (raid.computer(turn, seat).is_some(), Excuse::Computer),
        (raid.game.was_decided_after(turn), Excuse::Decided),
        (raid.notes.has(turn, seat, Note::Late), Excuse::Late),
        (raid.notes.has(turn, seat, Note::Tip), Excuse::Tip),
    ];
    excuses.into_iter().find_map(|(holds, excuse)| holds.then_some(excuse))
}

/// One for each seat. It ends early once it is not wanted.
pub(crate) fn verdicts(raid: &Raid, is_wanted: &dyn Fn() -> bool) -> Vec<Verdict> {
    // A seat that was always a computer's is not blamed either, but its best turn is worth watching.
    let is_a_computer = |seat| raid.only_computer(seat).is_some();
    let is_judged = |turn, seat| is_a_computer(seat) || excuse(raid, turn, seat).is_none();
    let verdicts = advice::review(&raid.game, &raid.cast(), &is_judged, is_wanted).into_iter().enumerate();
    let praise_alone = |verdict: Verdict| Verdict { well_played: verdict.well_played, ..Verdict::default() };
    verdicts.map(|(seat, verdict)| if is_a_computer(seat) { praise_alone(verdict) } else { verdict }).collect()
}
