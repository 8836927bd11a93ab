//! A game of Nim that has been played, for the ear.

use super::super::conversation::{Objection, unknown};
use super::piles::{coaching, piles};
use crate::language::tr;
use crate::narrate::count;
use crate::narrate::nim::{self as phrases, Terms, review};
use crate::nim::Rules;
use crate::seats::Duel;

pub(super) fn introduction(duel: &Duel) -> String {
    let (title, [first, second]) =
        (phrases::title(duel.game.position().rules()), [0, 1].map(|seat| phrases::player(duel, seat)));
    tr!("{title}. {first} against {second}.", title, first, second)
}

/// The rules in play, unless they are those that the page of rules begins with.
pub(crate) fn other_rules(duel: &Duel) -> Option<String> {
    let rules = Some(duel.game.position().rules()).filter(|&rules| rules != Rules::default())?;
    Some(tr!("But this game is {title}. {gist}", title = phrases::title(rules), gist = phrases::gist(rules)))
}

pub(super) fn moves(duel: &Duel) -> Vec<String> {
    let told = |(index, &play)| {
        let (name, taking) = (duel.author_name(index), phrases::taking(play));
        tr!("Move {number}. {name} takes {taking}.", number = index + 1, name, taking)
    };
    match duel.game.moves() {
        [] => vec![tr!("Nobody has moved yet.").to_owned()],
        moves => moves.iter().enumerate().map(told).collect(),
    }
}

pub(crate) fn opening(duel: &Duel) -> Vec<String> {
    let length = tr!("The replay has {steps}.", steps = count::moves(duel.game.moves().len()));
    [vec![introduction(duel), length], step(duel, 0)].concat()
}

/// The move with this `number`, and what it leaves.
pub(crate) fn step(duel: &Duel, number: usize) -> Vec<String> {
    let judged = number.checked_sub(1).and_then(|index| duel.game.judged_moves().nth(index));
    let after = duel.game.position_after(number);
    let left = if after.is_over() { vec![phrases::outcome(duel)] } else { piles(&after) };
    judged.map(|it| review::judgement(duel, &it)).into_iter().chain(left).collect()
}

/// A question about the game after `moves_told` moves.
pub(crate) fn answer(duel: &Duel, moves_told: usize, words: &[&str]) -> Result<Vec<String>, Objection> {
    Ok(match words {
        ["piles" | "board"] => piles(&duel.game.position_after(moves_told)),
        ["coach"] => coaching(&duel.game.position_after(moves_told), Terms::All),
        ["moves"] => moves(duel),
        ["review"] => review::of(duel).collect(),
        _ => return Err(unknown(&words.join(" "))),
    })
}

pub(crate) fn help() -> String {
    tr!("piles says the position here, and coach its mathematics. moves lists all moves, and review judges them. study lets you try other moves from here.")
        .into()
}
