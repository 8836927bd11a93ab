//! Tips, from the least telling to the answer itself.

use super::working::{analysis, derivation, in_full, others, splitting};
use super::{Terms, nth, taking, why_it_wins};
use crate::language::tr;
use crate::nim::course::{Discovery, Exercise, Pairs, Question, Trial};
use crate::nim::{Explanation, Move, Position, Source, xor};

/// The tips in a game.
pub(crate) fn for_game(position: &Position, terms: Terms) -> Vec<String> {
    let Some(play) = position.plainest_win() else {
        let advice = tr!("Any move spoils that, and your rival can restore it. Take little, and wait for a slip.");
        return vec![
            tr!("You are lost against best play.").to_owned(),
            format!("{} {advice}", analysis(position, terms)),
        ];
    };
    let first = tr!("You can win: there is a move that leaves your rival lost.").to_owned();
    vec![first, place(position, play, terms), why_it_wins(position, play, terms)]
}

pub(crate) fn for_exercise(Exercise { question, position }: &Exercise, terms: Terms) -> Vec<String> {
    match (question, position.plainest_win()) {
        (Question::Split, _) => {
            let (number, largest) = (position.largest(), xor::parts(position.largest()).next().unwrap_or(0));
            vec![
                tr!("Start with the largest of 16, 8, 4, 2 and 1 that fits in {number}.", number),
                tr!("{largest} fits, and leaves {rest}. Go on with that.", largest, rest = number - largest),
                splitting(number),
            ]
        }
        (Question::FindTheMove, Some(play)) => {
            vec![analysis(position, terms), place(position, play, terms), derivation(position, play, terms)]
        }
        (Question::FindTheMove | Question::WonOrLost, _) => {
            vec![method(position, terms).to_owned(), analysis(position, terms), in_full(position, terms)]
        }
    }
}

pub(crate) fn for_map(map: &Discovery) -> Vec<String> {
    let (x, y) = map.open().first().copied().unwrap_or_default();
    vec![
        tr!("Look at the open squares nearest the corner.").to_owned(),
        tr!("The smallest pile that any open square has is {x}.", x),
        tr!("Every move from ({x}, {y}) leads to a square that is struck out.", x, y),
    ]
}

/// With the move that the last one names.
pub(crate) fn for_trial(trial: &Trial) -> (Vec<String>, Option<Move>) {
    let mut from_all = (1..=trial.position.most(Source::All)).map(|take| Move { source: Source::All, take });
    match from_all.find(|&play| trial.leaves_even(play)) {
        Some(play) => (vec![tr!("Try taking {taking}.", taking = taking(play))], Some(play)),
        None => (vec![tr!("There is no wrong answer here. Try any move, and watch the columns.").to_owned()], None),
    }
}

pub(crate) fn for_pairs(pairs: &Pairs) -> Vec<String> {
    vec![
        tr!("Count up from 1, and pass every number that is in a pair.").to_owned(),
        tr!("The smallest number not yet used is {number}.", number = pairs.smallest_unused()),
    ]
}

fn method(position: &Position, terms: Terms) -> &'static str {
    match (position.explain(), terms) {
        (Explanation::Gap { .. }, Terms::All) => {
            tr!("Multiply the gap by 1.618 and round down. Is that the smaller pile?")
        }
        (Explanation::Gap { .. }, _) => tr!("Find the gap between the piles. Which position with that gap is lost?"),
        (Explanation::Columns { .. }, Terms::Twins) => tr!("Cross out equal piles. Is anything left over?"),
        (Explanation::Columns { .. }, _) => tr!("Split each pile into powers of two. Does every part have a twin?"),
        (Explanation::Singles { .. } | Explanation::OneLargePile { .. }, _) => {
            tr!("Count the single stones, and the piles that have more.")
        }
    }
}

/// Where the winning move `play` is to be found.
fn place(position: &Position, play: Move, terms: Terms) -> String {
    let piles = position.piles();
    // Only between two piles is the plainest win a move from all of them.
    let Source::Pile(index) = play.source else {
        let gap = position.largest() - position.most(Source::All);
        return tr!("Taking from both piles keeps the gap of {gap}. Which lost position has that gap?", gap);
    };
    let nth = nth(index);
    match position.explain() {
        Explanation::Gap { .. } => {
            tr!("Leave the pile of {kept} alone. Which number makes a lost position with it?", kept = piles[1 - index])
        }
        Explanation::Columns { .. } if terms == Terms::Twins => {
            tr!("Take from the {nth} pile, so that every pile that is left has an equal.", nth)
        }
        Explanation::Columns { .. } if terms == Terms::Parts => {
            let others = others(position, index);
            tr!("Cut the {nth} pile down to those parts of the {others} that have no twin.", nth, others)
        }
        Explanation::Columns { odd } => {
            let highest = xor::parts(odd).next().unwrap_or(0);
            tr!(
                "The highest odd column is {highest}, and the {nth} pile has that part. In each odd column it gives up the part, or gains it.",
                highest,
                nth
            )
        }
        Explanation::Singles { .. } | Explanation::OneLargePile { .. } => {
            tr!("The last stone loses. Take from the {nth} pile, so that an odd number of single stones is left.", nth)
        }
    }
}
