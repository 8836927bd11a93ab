//! Why the methods work: what a move does to the columns, and how the pairs lead to the golden ratio.

use super::working::{flips, in_full, parts, product};
use super::{Terms, reason, square};
use crate::language::{tr, written};
use crate::nim::course::{Figures, Pairs, Square};
use crate::nim::{Explanation, Move, Position, Source, wythoff, xor};
use crate::text::{self, listed};

/// The gaps at which the ratio is watched, once the first pairs have been built.
const FAR_GAPS: [u64; 8] = [10, 20, 50, 100, 200, 500, 1000, 2000];

/// What `play` does to the columns of `position`, which are all even.
pub(crate) fn of_even_columns(position: &Position, Move { source, take }: Move) -> String {
    let Source::Pile(index) = source else {
        let (part, count) = (1_u64 << take.trailing_zeros(), position.piles().len());
        let flip = match take == part {
            true => tr!("Taking {take} makes every pile give up its {part}, or gain a {part}.", take, part),
            false => tr!(
                "In {take} = {parts} the smallest part is {part}, so every pile gives up its {part}, or gains a {part}.",
                take,
                parts = parts(take),
                part
            ),
        };
        return match count % 2 {
            0 => tr!("{flip} Two such changes cancel, so column {part} stays even.", flip, part),
            _ => tr!(
                "{flip} With {count} piles that is an odd number of changes, so column {part} turns odd.",
                flip,
                count,
                part
            ),
        };
    };
    let stones = position.piles()[index];
    let changed = stones ^ (stones - take);
    let flips = flips(index, stones, changed);
    match changed.count_ones() {
        1 => tr!("{flips} No other pile changes, so column {changed} turns odd.", flips, changed),
        _ => {
            tr!("{flips} No other pile changes, so columns {list} turn odd.", flips, list = listed(xor::parts(changed)))
        }
    }
}

/// Why taking `take` from every pile leaves some column of `position` odd.
pub(crate) fn of_odd_columns(position: &Position, play: Move) -> String {
    let after = position.after(play).map(|after| reason(&after)).unwrap_or_default();
    let lowest = 1_u64 << xor::sum(position.piles()).trailing_zeros();
    tr!(
        "After that move: {after} The smallest part of an amount flips its own column, and no lower one. Before the move, the lowest odd column is {lowest}.",
        after,
        lowest
    )
}

/// Why taking from every pile does not save `position`, if that is lost and allows the move.
pub(crate) fn no_way_out(position: &Position) -> Option<String> {
    let is_tempting = !position.mover_wins() && position.most(Source::All) > 0;
    is_tempting.then(|| match position.explain() {
        Explanation::Gap { .. } => {
            tr!("Taking from both piles is no way out: it keeps the gap, and each gap has only one Wythoff pair.").to_owned()
        }
        _ => tr!(
            "Taking from every pile is no way out: the amount's lowest binary 1 flips its column in all {count} piles, and an odd number of flips turns that column odd.",
            count = position.piles().len()
        ),
    })
}

/// The whole working, and then why there is no way out, where that needs saying.
pub(crate) fn of_position(position: &Position) -> Vec<String> {
    [in_full(position, Terms::All)].into_iter().chain(no_way_out(position)).collect()
}

/// In Markdown.
fn table<const N: usize>(headings: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let rows = [headings.map(String::from)].into_iter().chain(rows);
    rows.map(|cells| format!("| {} |", cells.join(" | "))).collect::<Vec<_>>().join("\n")
}

/// Each pair with its gap and their ratio, in Markdown.
pub(crate) fn ratios(pairs: impl Iterator<Item = Square>) -> String {
    let row = |(smaller, larger): Square| {
        let ratio = text::decimal(format!("{:.3}", smaller as f64 / (larger - smaller) as f64));
        [written(larger - smaller), square(&[smaller, larger]), format!("**{ratio}**")]
    };
    table([tr!("gap"), tr!("pair"), tr!("smaller ÷ gap")], pairs.map(row))
}

/// In Markdown.
pub(crate) fn figures(figures: Figures) -> String {
    let products = |(smaller, larger): Square| {
        [
            square(&[smaller, larger]),
            tr!("**{product}**, short of {larger}", product = product(smaller), larger),
            tr!("**{product}**, over {smaller} + {larger}", product = product(larger), smaller, larger),
        ]
    };
    match figures {
        Figures::Ratios => ratios(FAR_GAPS.into_iter().map(wythoff::pair)),
        Figures::Products => table(
            [tr!("pair"), tr!("smaller × 1.618 is"), tr!("larger × 1.618 is")],
            (1..=Pairs::TO_BUILD).map(wythoff::pair).map(products),
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_column_that_is_said_to_turn_odd_does() {
        let position = Position::new(&[15, 6, 9]).unwrap();
        for take in 1..=6 {
            let play = Move { source: Source::All, take };
            let said = of_even_columns(&position, play);
            let column: u64 = said.rsplit(' ').nth(2).unwrap().parse().unwrap();
            assert!(xor::sum(position.after(play).unwrap().piles()) & column != 0, "{said}");
        }
        assert_eq!(
            of_even_columns(&position, Move { source: Source::Pile(2), take: 3 }),
            "The 3rd pile gives up its 8 and 1, and gains 4 and 2. No other pile changes, so columns 8, 4, 2 and 1 turn odd."
        );
    }

    #[test]
    fn only_a_lost_position_that_allows_the_move_is_told_that_it_is_no_way_out() {
        let is_told = |piles: &[u64]| no_way_out(&Position::new(piles).unwrap()).is_some();
        assert_eq!([&[15, 6, 9][..], &[3, 5], &[2, 3, 4], &[4, 4, 0]].map(is_told), [true, true, false, false]);
    }
}
