//! Advice for people: a tip before a turn, and a review after the game.
//!
//! Both start from what each seat is likely to do, going by who plays it. They choose against one sample of
//! that, and check or count against another, since orders always look good against the turns they were chosen for.

mod character;
mod expected;
mod flaw;
mod hindsight;
mod likelihood;
mod promise;
mod reading;
mod review;
mod tip;

#[cfg(test)]
mod tests;

pub(crate) use self::flaw::Flaw;
pub(crate) use self::likelihood::Likelihood;
pub use self::promise::promises;
pub(crate) use self::review::{Lesson, Verdict, review};
pub(crate) use self::tip::{Aim, Tip, Venture, tip};

/// The tip for seat 0's orders in `turn`, were the rivals sure to give theirs. With no `doubt` it has no figures.
#[cfg(test)]
pub(crate) fn tip_for(game: &crate::raid::Game, turn: &[crate::raid::Orders], doubt: Option<f32>) -> Tip {
    tip::explain(&expected::Expected { game, seat: 0, turns: vec![turn.to_vec()] }, turn[0], doubt)
}
