//! The working on a position's own numbers: what to look at, and how the move follows from it.

use super::{Terms, nth, reason, square};
use crate::language::tr;
use crate::nim::{Explanation, Move, Position, Source, twins, wythoff, xor};
use crate::text;
use crate::text::listed;

/// Up to this, 1.618 is as good as the golden ratio.
const LARGEST_BY_HAND: u64 = 85;
const MOST_SPLIT: usize = 5;
const LARGEST_SPLIT: u64 = 127;

/// "8+4+1".
pub(crate) fn parts(number: u64) -> String {
    xor::parts(number).map(|part| part.to_string()).collect::<Vec<_>>().join("+")
}

/// "16.18": `number` × 1.618, in hundredths.
pub(super) fn product(number: u64) -> String {
    let hundredths = (number * 1618 + 5) / 10;
    text::decimal(format!("{}.{:02}", hundredths / 100, hundredths % 100))
}

/// "10 × 1.618 = 16.18".
fn times_phi(number: u64) -> String {
    let thousandths = number * 1618;
    let product = format!("{}.{:03}", thousandths / 1000, thousandths % 1000);
    text::decimal(format!("{number} × 1.618 = {}", product.trim_end_matches('0').trim_end_matches('.')))
}

/// The lost position with the gap of `(low, high)`, worked out.
pub(crate) fn golden((low, high): (u64, u64)) -> String {
    match high - low {
        gap @ ..=LARGEST_BY_HAND => {
            tr!("Gap {product}, so {pair} is lost.", product = times_phi(gap), pair = square(&[low, high]))
        }
        gap => tr!("Gap {gap} × 1.618… rounds down to {low}.", gap, low),
    }
}

/// How `number` is split, step by step.
pub(crate) fn splitting(number: u64) -> String {
    let mut rest = number;
    let step = |part| {
        rest -= part;
        if rest == 0 { tr!("{part} is the last part", part) } else { tr!("{part} fits and leaves {rest}", part, rest) }
    };
    let steps: Vec<String> = xor::parts(number).map(step).collect();
    tr!("In {number}, {steps}. So {number} = {parts}.", number, steps = steps.join("; "), parts = parts(number))
}

/// What decides `position`, without the verdict or the move.
pub(crate) fn analysis(position: &Position, terms: Terms) -> String {
    let piles = position.piles();
    match (position.explain(), terms) {
        _ if position.is_over() => reason(position),
        (Explanation::Gap { smaller: 0, .. }, _) => tr!("Only one pile has stones.").to_owned(),
        (Explanation::Gap { pair: (0, 0), .. }, _) => tr!("The piles are equal, so the gap is 0.").to_owned(),
        (Explanation::Gap { pair: (1, 2), .. }, Terms::Gaps) => {
            tr!("The gap is 1, and the lost position with that gap is (1, 2).").to_owned()
        }
        (Explanation::Gap { smaller: smaller @ (1 | 2), .. }, Terms::Gaps) => {
            tr!("One pile has {n} stone, and (1, 2) is lost."
                | "One pile has {n} stones, and (1, 2) is lost." % smaller)
        }
        (Explanation::Gap { pair: (low, high), .. }, Terms::Gaps) => tr!("The gap is {gap}.", gap = high - low),
        (Explanation::Gap { smaller, pair: (low, high) }, Terms::Table) if smaller < low => {
            tr!("The gap is {gap}, but the pair with that gap is out of reach.", gap = high - low)
        }
        (Explanation::Gap { smaller, pair }, Terms::All) if smaller < pair.0 => {
            tr!("{golden} It is out of reach.", golden = golden(pair))
        }
        (Explanation::Gap { pair, .. }, Terms::All) => golden(pair),
        (Explanation::Columns { .. }, Terms::Twins) => crossing_out(piles),
        (Explanation::Columns { .. }, _) if piles.len() <= MOST_SPLIT && position.largest() <= LARGEST_SPLIT => {
            let splits = piles.iter().filter(|&&pile| pile > 0).map(|&pile| format!("{pile} = {}", parts(pile)));
            format!("{}. {}", splits.collect::<Vec<_>>().join(", "), reason(position))
        }
        _ => reason(position),
    }
}

fn crossing_out(piles: &[u64]) -> String {
    let cancelled: Vec<String> = twins::sizes(piles).iter().map(|size| tr!("{size} cancels {size}.", size)).collect();
    let rest = match &twins::left_over(piles).into_iter().map(|pile| piles[pile]).collect::<Vec<_>>()[..] {
        [] if piles.iter().filter(|&&pile| pile > 0).count() == 2 => return tr!("The two piles are equal.").to_owned(),
        [] => tr!("Nothing is left over.").to_owned(),
        [only] => tr!("A pile of {only} is left over.", only),
        others if cancelled.is_empty() => tr!("Piles of {others} are not equal.", others = listed(others)),
        others => tr!("Piles of {others} are left over.", others = listed(others)),
    };
    [cancelled, vec![rest]].concat().join(" ")
}

/// How the winning move `play` follows from the analysis: "The 2nd pile goes from 6 to 3, so take 3."
pub(crate) fn derivation(position: &Position, play: Move, terms: Terms) -> String {
    let (piles, before, take) = (position.piles(), position.most(play.source), play.take);
    let after = before - take;
    let Source::Pile(pile) = play.source else {
        return tr!(
            "The smallest pile goes from {before} to {after}, so take {take} from every pile.",
            before,
            after,
            take
        );
    };
    let why = match position.explain() {
        Explanation::Gap { smaller: 0, .. } => String::new(),
        Explanation::Gap { .. } => partner(piles[1 - pile], terms),
        Explanation::Columns { .. } if terms == Terms::Parts => match after {
            0 => tr!("In the {others} piles every part has a twin.", others = others(position, pile)),
            _ => tr!(
                "In the {others} piles, the parts without a twin make {parts}.",
                others = others(position, pile),
                parts = parts(after)
            ),
        },
        Explanation::Columns { odd } if terms != Terms::Twins && before <= LARGEST_SPLIT => {
            let flips = flips(pile, before, odd);
            return tr!("{flips} It goes from {before} to {after}, so take {take}.", flips, before, after, take);
        }
        Explanation::Columns { .. } => String::new(),
        Explanation::Singles { .. } | Explanation::OneLargePile { .. } => {
            tr!("Leave an odd number of singles.").to_owned()
        }
    };
    let how =
        tr!("The {nth} pile goes from {before} to {after}, so take {take}.", nth = nth(pile), before, after, take);
    format!("{why} {how}").trim_start().to_owned()
}

/// "1st and 3rd": the piles with stones, but for the one with `index`.
pub(super) fn others(position: &Position, index: usize) -> String {
    listed((0..position.piles().len()).filter(|&other| other != index && position.piles()[other] > 0).map(nth))
}

/// "The 1st pile gives up its 4 and gains 1": what the pile with `index` and so many `stones` does in these `columns`.
pub(super) fn flips(index: usize, stones: u64, columns: u64) -> String {
    let [lost, gained] = [stones & columns, !stones & columns].map(|it| listed(xor::parts(it)));
    if gained.is_empty() {
        tr!("The {nth} pile gives up its {lost}.", nth = nth(index), lost)
    } else {
        tr!("The {nth} pile gives up its {lost}, and gains {gained}.", nth = nth(index), lost, gained)
    }
}

fn partner(pile: u64, terms: Terms) -> String {
    let partner = wythoff::partner(pile);
    match partner > pile {
        _ if terms == Terms::Gaps => tr!("Keep the pile of {pile}.", pile),
        _ if terms != Terms::All || pile > LARGEST_BY_HAND => {
            tr!("Keep the pile of {pile}, whose partner is {partner}.", pile, partner)
        }
        true => tr!(
            "Keep the pile of {pile}: {product} falls just short of its partner, {partner}.",
            pile,
            product = times_phi(pile),
            partner
        ),
        false => {
            tr!(
                "Keep the pile of {pile}: {product} is just over the pair's sum, so its partner is {sum} - {pile} = {partner}.",
                pile,
                product = times_phi(pile),
                sum = partner + pile,
                partner
            )
        }
    }
}

/// The analysis, and then the winning move or that there is none.
pub(crate) fn in_full(position: &Position, terms: Terms) -> String {
    let analysis = analysis(position, terms);
    match position.plainest_win() {
        Some(play) => format!("{analysis} {}", derivation(position, play, terms)),
        None if position.is_over() => analysis,
        None => tr!("{analysis} So the player to move is lost.", analysis),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lessons' methods, done with 1.618 as they say.
    #[test]
    fn multiplying_by_hand_gives_the_exact_pairs_and_partners() {
        for number in 1..=LARGEST_BY_HAND {
            let (whole, thousandths) = (number * 1618 / 1000, number * 1618 % 1000);
            assert_eq!(wythoff::pair(number).0, whole);
            assert_eq!(
                wythoff::partner(number),
                if thousandths >= 380 { whole + 1 } else { whole - number },
                "{number}"
            );
        }
    }

    #[test]
    fn the_working_is_on_the_piles_at_hand() {
        let working = |piles: &[u64], terms| in_full(&Position::new(piles).unwrap(), terms);
        assert_eq!(
            working(&[6, 9, 10], Terms::All),
            "6 = 4+2, 9 = 8+1, 10 = 8+2. Columns 4 and 1 are odd. The 1st pile gives up its 4, and gains 1. It goes from 6 to 3, so take 3."
        );
        assert_eq!(
            working(&[5, 3, 4, 5, 3], Terms::Twins),
            "5 cancels 5. 3 cancels 3. A pile of 4 is left over. The 3rd pile goes from 4 to 0, so take 4."
        );
        assert_eq!(working(&[0, 0], Terms::All), "No stone is left to take.");
        assert!(
            working(&[19, 29], Terms::All)
                .starts_with("Gap 10 × 1.618 = 16.18, so (16, 26) is lost. The smallest pile goes from 19 to 16")
        );
        assert!(
            working(&[15, 40], Terms::All)
                .contains("15 × 1.618 = 24.27 is just over the pair's sum, so its partner is 24 - 15 = 9.")
        );
    }
}
