//! Signals, a closed terminal, and stopping for the shell. Only Unix has them.

#[cfg(not(unix))]
pub(crate) use elsewhere::*;
#[cfg(unix)]
pub(crate) use unix::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code))]
pub(crate) enum Signal {
    Quit,
    Suspend,
    Continued,
}

#[cfg(unix)]
mod unix {
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{getpgrp, getsid, kill_current_process_group};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};

    use super::Signal;

    pub(crate) struct Signals(signal_hook::iterator::Signals);

    impl Signals {
        /// From here on signals wait to be watched, instead of ending the program.
        pub(crate) fn catch() -> io::Result<Self> {
            signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGXFSZ]).map(Self)
        }

        pub(crate) fn watch(mut self, report: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
            let watch = move || {
                for signal in &mut self.0 {
                    match signal {
                        SIGTSTP => report(Signal::Suspend),
                        SIGCONT => report(Signal::Continued),
                        // Caught, a file size limit is a failed write like any other.
                        SIGXFSZ => {}
                        _ => report(Signal::Quit),
                    }
                }
            };
            thread::Builder::new().name("signals".into()).spawn(watch).map(drop)
        }
    }

    /// This has a thread of its own, because crossterm's read can spin for ever once the terminal has gone.
    pub(crate) fn watch_for_hang_up(report: impl FnOnce() + Send + 'static) -> io::Result<()> {
        let watch = move || {
            let terminal = io::stdin();
            let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            if watched[0].revents().contains(PollFlags::HUP) {
                report();
            }
        };
        thread::Builder::new().name("hang-up".into()).spawn(watch).map(drop)
    }

    /// Runs `tidy_up`, stops the program as Ctrl-Z does, and returns when it is continued.
    pub(crate) fn suspend(tidy_up: impl FnOnce()) -> io::Result<()> {
        // The session's own process group has no shell above it to continue it.
        if getsid(None)? != getpgrp() {
            tidy_up();
            kill_current_process_group(rustix::process::Signal::STOP)?;
        }
        Ok(())
    }

    /// Whether the shell has given the terminal to another program.
    pub(crate) fn is_in_background() -> bool {
        rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|front| front != getpgrp())
    }
}

#[cfg(not(unix))]
mod elsewhere {
    use std::io;

    use super::Signal;

    pub(crate) struct Signals;

    impl Signals {
        pub(crate) fn catch() -> io::Result<Self> {
            Ok(Self)
        }

        pub(crate) fn watch(self, _report: impl Fn(Signal)) -> io::Result<()> {
            Ok(())
        }
    }

    pub(crate) fn watch_for_hang_up(_report: impl FnOnce()) -> io::Result<()> {
        Ok(())
    }

    pub(crate) fn suspend(_tidy_up: impl FnOnce()) -> io::Result<()> {
        Ok(())
    }

    pub(crate) fn is_in_background() -> bool {
        false
    }
}
