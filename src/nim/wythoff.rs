//! Two piles: Wythoff's game, in integers only. Floating point goes wrong from a gap of 102334155.

use super::{Move, Source};

/// ⌊n·φ⌋, exactly.
fn times_phi(n: u64) -> u64 {
    let n = u128::from(n);
    ((n + (5 * n * n).isqrt()) / 2) as u64
}

/// The one losing pair whose piles differ by `gap`, smaller pile first.
pub(crate) fn pair(gap: u64) -> (u64, u64) {
    let smaller = times_phi(gap);
    (smaller, smaller + gap)
}

/// The one size that makes a losing pair with `pile`.
pub(crate) fn partner(pile: u64) -> u64 {
    // 1/φ = φ − 1, so this is ⌊pile/φ⌋: the partner if `pile` is the larger of its pair,
    // and one less than the gap if it is the smaller.
    let below = times_phi(pile) - pile;
    match pair(below + 1) {
        (smaller, larger) if smaller == pile => larger,
        _ => below,
    }
}

/// A move keeps one pile or it keeps the gap, and each of the three has one losing pair.
pub(super) fn winning_moves(a: u64, b: u64) -> Vec<Move> {
    let targets = [
        (Source::Pile(0), a, partner(b)),
        (Source::Pile(1), b, partner(a)),
        (Source::All, a.min(b), pair(a.abs_diff(b)).0),
    ];
    let reachable = targets.into_iter().filter(|(_, now, target)| target < now);
    reachable.map(|(source, now, target)| Move { source, take: now - target }).collect()
}
