//! Tips, from the least telling to the answer itself.

use super::working::{analysis, derivation, in_full, splitting};
use super::{Terms, source, why_it_wins};
use crate::nim::course::{Discovery, Exercise, Question};
use crate::nim::{Explanation, Move, Position, Source, xor};

/// The tips in a game.
pub(crate) fn for_game(position: &Position, terms: Terms) -> Vec<String> {
    let Some(play) = position.plainest_win() else {
        let advice = "Any move spoils that, and your rival can restore it. Take little, and wait for a slip.";
        return vec!["You are lost against best play.".to_owned(), format!("{} {advice}", analysis(position, terms))];
    };
    let first = "You can win: there is a move that leaves your rival lost.".to_owned();
    vec![first, place(position, play, terms), why_it_wins(position, play, terms)]
}

pub(crate) fn for_exercise(Exercise { question, position }: &Exercise, terms: Terms) -> Vec<String> {
    match (question, position.plainest_win()) {
        (Question::Split, _) => {
            let (number, largest) = (position.largest(), xor::parts(position.largest()).next().unwrap_or(0));
            vec![
                format!("Start with the largest of 16, 8, 4, 2 and 1 that fits in {number}."),
                format!("{largest} fits, and leaves {}. Go on with that.", number - largest),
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
        "Look at the open squares nearest the corner.".to_owned(),
        format!("The smallest pile that any open square has is {x}."),
        format!("Every move from ({x}, {y}) leads to a square that is struck out."),
    ]
}

fn method(position: &Position, terms: Terms) -> &'static str {
    match (position.explain(), terms) {
        (Explanation::Gap { .. }, Terms::All) => "Multiply the gap by 1.618 and round down. Is that the smaller pile?",
        (Explanation::Gap { .. }, _) => "Find the gap between the piles. Which position with that gap is lost?",
        (Explanation::Columns { .. }, Terms::Twins) => "Cross out equal piles. Is anything left over?",
        (Explanation::Columns { .. }, _) => "Split each pile into powers of two. Does every part have a twin?",
        (Explanation::Singles { .. } | Explanation::OneLargePile { .. }, _) => {
            "Count the single stones, and the piles that have more."
        }
    }
}

/// Where the winning move `play` is to be found.
fn place(position: &Position, play: Move, terms: Terms) -> String {
    let (piles, source) = (position.piles(), source(play.source));
    match (position.explain(), play.source) {
        (Explanation::Gap { pair: (low, high), .. }, Source::All) => {
            format!("Taking from both piles keeps the gap of {}. Which lost position has that gap?", high - low)
        }
        (Explanation::Gap { .. }, Source::Pile(pile)) => {
            format!("Leave the {} alone. Which number makes a lost position with it?", piles[1 - pile])
        }
        (Explanation::Columns { .. }, _) if terms == Terms::Twins => {
            format!("Take from {source}, so that every pile that is left has an equal.")
        }
        (Explanation::Columns { .. }, _) if terms == Terms::Parts => {
            format!("Cut {source} down to those parts of the other two that have no twin.")
        }
        (Explanation::Columns { odd }, _) => {
            let highest = xor::parts(odd).next().unwrap_or(0);
            format!(
                "The highest odd column is {highest}, and {source} has that part. In each odd column it gives up the part, or gains it."
            )
        }
        (Explanation::Singles { .. } | Explanation::OneLargePile { .. }, _) => {
            format!("The last stone loses. Take from {source}, so that an odd number of single stones is left.")
        }
    }
}
