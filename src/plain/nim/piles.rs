//! Piles for the ear, and moves as they are typed.

use super::super::conversation::{Objection, unknown};
use crate::language::tr;
use crate::narrate::nim::{Terms, reason, taking, working};
use crate::nim::{Explanation, Move, Position, Source, parse_pile, xor};
use crate::play::nim::Tip;
use crate::text::{self, listed};

/// More piles than this cannot be kept in mind from one sentence.
pub(super) const MOST_IN_A_SENTENCE: usize = 5;

pub(super) fn parse_move(words: &[&str]) -> Result<Move, Objection> {
    let is_a_source = words[0] == "all" || words[0].starts_with(|c: char| c.is_ascii_digit() || c == '-');
    let [source, take] = *words else {
        let objection = tr!("A move is a pile and an amount, such as 2 5 or all 3.").to_owned();
        return Err(if is_a_source { objection } else { unknown(&words.join(" ")) });
    };
    let source = match source.parse::<usize>() {
        _ if source == "all" => Source::All,
        Ok(number @ 1..) => Source::Pile(number - 1),
        _ if is_a_source => {
            return Err(tr!(
                "There is no pile {source}. They are numbered from 1.",
                source = text::excerpt(source, 30)
            ));
        }
        _ => return Err(unknown(&words.join(" "))),
    };
    Ok(Move { source, take: parse_pile(take).map_err(text::sentence)? })
}

/// A line for each kind of move that `position` allows.
pub(super) fn example_moves(position: &Position) -> Vec<String> {
    let pile = position.piles().iter().rposition(|&stones| stones > 0);
    let from_one = pile.map(|pile| Move { source: Source::Pile(pile), take: position.piles()[pile].min(2) });
    let from_all = Some(Move { source: Source::All, take: 1 }).filter(|&play| position.after(play).is_ok());
    let example = |play: Move| {
        let source = if let Source::Pile(pile) = play.source { (pile + 1).to_string() } else { "all".to_owned() };
        tr!("{source} {take} takes {taking}.", source, take = play.take, taking = taking(play))
    };
    from_one.into_iter().chain(from_all).map(example).collect()
}

pub(super) fn piles(position: &Position) -> Vec<String> {
    match position.piles() {
        [only] => vec![tr!("The pile has {n} stone." | "The pile has {n} stones." % *only)],
        few if few.len() <= MOST_IN_A_SENTENCE => vec![tr!("The piles are {few}.", few = listed(few))],
        many => (1..)
            .zip(many)
            .map(|(number, &stones)| {
                tr!("Pile {number} has {n} stone." | "Pile {number} has {n} stones." % stones, number)
            })
            .collect(),
    }
}

/// What the coach draws on the screens.
pub(super) fn coaching(position: &Position, terms: Terms) -> Vec<String> {
    if !matches!(position.explain(), Explanation::Columns { .. }) || terms == Terms::Twins {
        return vec![working::analysis(position, terms)];
    }
    let split = |(number, &stones): (usize, &u64)| match stones.count_ones() {
        0 => None,
        1 => Some(tr!("Pile {number} is just {stones}.", number, stones)),
        _ => Some(tr!("Pile {number} splits into {list}.", number, list = listed(xor::parts(stones)))),
    };
    [reason(position)].into_iter().chain((1..).zip(position.piles()).filter_map(split)).collect()
}

pub(super) fn tip(Tip { number, count, text, .. }: Tip) -> String {
    tr!("Tip {number} of {count}. {text}", number, count, text)
}
