//! Where a game of Nim turned.

use crate::language::tr;
use crate::nim::{JudgedMove, Verdict};
use crate::seats::Duel;

/// Who had the win at the start, and whether it changed hands.
pub(crate) fn swing(Duel { game, players }: &Duel) -> String {
    let first = players.name(game.favourite_after(0));
    let Some(last) = game.last_blunder() else { return tr!("{first} had the win from the start, and kept it.", first) };
    let (giver, number) = (players.name(last % 2), last + 1);
    match game.verdicts().iter().filter(|&&verdict| verdict == Verdict::Blunder).count() {
        1 => tr!("{giver} had the win from the start, and gave it away in move {number}.", giver, number),
        times => tr!(
            "The win changed hands {n} time, last when {giver} gave it away in move {number}."
                | "The win changed hands {n} times, last when {giver} gave it away in move {number}." % times,
            giver,
            number
        ),
    }
}

/// Where a game of Nim turned, and the verdict on each move.
pub(crate) fn of(duel: &Duel) -> impl Iterator<Item = String> {
    [swing(duel)].into_iter().chain(duel.game.judged_moves().map(|it| judgement(duel, &it)))
}

pub(crate) fn judgement(duel: &Duel, it: &JudgedMove) -> String {
    let (name, verdict) = (duel.author_name(it.index), super::verdict(it.verdict));
    let comment = super::comment(&it.before, it.play, it.verdict);
    tr!(
        "Move {index}, {verdict}. {name} takes {taking}. {comment}",
        index = it.index + 1,
        verdict,
        name,
        taking = super::taking(it.play),
        comment
    )
}
