//! What both front ends need of the operating system: signals, job control and the time.

pub(crate) mod signals;
mod stopwatch;

pub(crate) use stopwatch::Stopwatch;
