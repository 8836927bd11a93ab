//! Which turns of a raid a person answers for, and the verdict on those.

use crate::bots::advice::{self, Verdict};
use crate::seats::{Note, Raid};

/// Why a seat's turn is neither blamed nor praised.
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
    advice::review(&raid.game, &raid.cast(), &|turn, seat| excuse(raid, turn, seat).is_none(), is_wanted)
}
