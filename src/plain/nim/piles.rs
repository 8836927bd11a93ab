//! Piles for the ear, and moves as they are typed.

use super::super::conversation::{Objection, unknown};
use crate::language::tr;
use crate::narrate::nim::{Terms, nth, odd_columns, taking, working};
use crate::nim::{Explanation, Move, PileError, Position, Source, read_amount, read_numbers, xor};
use crate::play::nim::Tip;
use crate::text::{self, listed};

/// More piles than this cannot be kept in mind from one sentence.
pub(super) const MOST_IN_A_SENTENCE: usize = 5;

pub(super) fn parse_move(line: &str) -> Result<Move, Objection> {
    let lower_case = line.to_lowercase();
    let no_move = || tr!("A move is a pile and an amount, such as 2 5 or all 3.").to_owned();
    if let Some(amount) = lower_case.strip_prefix("all").filter(|rest| !rest.starts_with(char::is_alphabetic)) {
        let amount = Some(amount.trim_start_matches(',').trim()).filter(|it| !it.is_empty()).ok_or_else(no_move)?;
        return Ok(Move { source: Source::All, take: read_amount(amount).map_err(text::sentence)? });
    } else if !line.starts_with(|c: char| c.is_ascii_digit() || c == '-') {
        return Err(unknown(line));
    }
    let no_pile = |source: &str| tr!("There is no pile {source}. They are numbered from 1.", source);
    match &read_numbers(line)[..] {
        [Ok(0), _] => Err(no_pile("0")),
        [Err(PileError::Negative(source) | PileError::TooLarge(source)), _] => Err(no_pile(&text::excerpt(source, 30))),
        &[Ok(pile), Ok(take)] => {
            Ok(Move { source: Source::Pile(usize::try_from(pile - 1).unwrap_or(usize::MAX)), take })
        }
        [Err(error @ PileError::Unclear(_))] | [Err(error), _] | [_, Err(error)] => Err(text::sentence(error)),
        _ => Err(no_move()),
    }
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
        many => (0..)
            .zip(many)
            .map(|(index, &stones)| {
                tr!("The {nth} pile has {n} stone." | "The {nth} pile has {n} stones." % stones, nth = nth(index))
            })
            .collect(),
    }
}

/// What the coach draws on the screens.
pub(super) fn coaching(position: &Position, terms: Terms) -> Vec<String> {
    if !matches!(position.explain(), Explanation::Columns { .. }) || terms == Terms::Twins {
        return vec![working::analysis(position, terms)];
    }
    columns(position)
}

/// The binary columns, pile by pile.
pub(super) fn columns(position: &Position) -> Vec<String> {
    let split = |(index, &stones): (usize, &u64)| match stones.count_ones() {
        0 => None,
        1 => Some(tr!("The {nth} pile is just {stones}.", nth = nth(index), stones)),
        _ => Some(tr!("The {nth} pile splits into {list}.", nth = nth(index), list = listed(xor::parts(stones)))),
    };
    [odd_columns(xor::sum(position.piles()))]
        .into_iter()
        .chain(position.piles().iter().enumerate().filter_map(split))
        .collect()
}

pub(super) fn tip(Tip { number, count, text, .. }: Tip) -> String {
    tr!("Tip {number} of {count}. {text}", number, count, text)
}
