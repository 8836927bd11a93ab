//! What both front ends need of the operating system: signals, job control and the time.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "elsewhere.rs")]
mod signals;
mod stopwatch;

pub(crate) use signals::{JobControl, Signals};
pub(crate) use stopwatch::Stopwatch;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Signal {
    Quit,
    Suspend,
    #[cfg_attr(not(unix), expect(dead_code))]
    Continued,
    Resized,
}
