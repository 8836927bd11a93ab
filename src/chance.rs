//! Repeatable chance.

use std::hash::{BuildHasher, RandomState};

use rand::SeedableRng;

/// A generator whose sequence is fixed by its algorithm, on every machine.
pub(crate) type Chance = rand::rngs::Xoshiro256PlusPlus;

/// The generator for one decision of a game, so that no decision depends on which
/// others were made before it, or on which thread.
pub(crate) fn for_decision(seed: u64, decision: u64) -> Chance {
    Chance::seed_from_u64(seed.wrapping_mul(0xd134_2543_de82_ef95).rotate_left(32) ^ decision)
}

/// A seed that differs from run to run. It is small enough for any JSON reader.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) >> 16
}

/// The seed of a rematch, which repeats as surely as the game before it and plays differently.
pub(crate) fn next_seed(seed: u64) -> u64 {
    seed.wrapping_add(1)
}
