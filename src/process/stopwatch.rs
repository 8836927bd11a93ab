//! The time that games are given.

use std::time::{Duration, Instant};

pub(crate) struct Stopwatch {
    start: Instant,
}

impl Stopwatch {
    pub(crate) fn start() -> Self {
        Self { start: Instant::now() }
    }

    pub(crate) fn now(&self) -> Duration {
        self.start.elapsed()
    }

    /// No time passes for a game while `absence` runs.
    pub(crate) fn stopped_during<T>(&mut self, absence: impl FnOnce() -> T) -> T {
        let began = Instant::now();
        let outcome = absence();
        self.start += began.elapsed();
        outcome
    }
}
