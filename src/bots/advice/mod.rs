//! Advice for people: a tip before a turn, and hindsight after the game. Every claim is a count
//! over turns that were played through the rules, and `tests.rs` plays them again.

mod expected;
mod hindsight;
mod tip;

#[cfg(test)]
mod tests;

pub(crate) use self::expected::Likelihood;
pub(crate) use self::hindsight::{Regret, regret, regrets};
pub(crate) use self::tip::{Denial, Help, Tip, Venture, tip};

/// The tip for seat 0's orders in `turn`, were the rivals sure to give theirs.
#[cfg(test)]
pub(crate) fn tip_for(game: &crate::raid::Game, turn: &[crate::raid::Orders]) -> Tip {
    tip::explain(&expected::Expected { game, seat: 0, turns: vec![turn.to_vec()] }, turn[0])
}
