//! Signals, and taking turns with the shell.

use std::io::{self, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use rustix::process::{self, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::Signal;

/// Nothing announces a return to the foreground, so a program that is not stopped has to look.
const BACKGROUND_PAUSE: Duration = Duration::from_millis(20);

pub(crate) struct Signals {
    delivery: SignalDelivery<UnixStream, SignalOnly>,
    /// A byte written here ends a wait for signals.
    wake_up: Arc<UnixStream>,
    pub(crate) job_control: JobControl,
}

impl Signals {
    /// From here on signals wait to be taken, instead of ending the program.
    pub(crate) fn catch() -> io::Result<Self> {
        let (read, write) = UnixStream::pair()?;
        write.set_nonblocking(true)?;
        let job_control = JobControl { must_end: Arc::default() };
        for signal in [SIGHUP, SIGTERM] {
            signal_hook::flag::register(signal, job_control.must_end.clone())?;
        }
        let caught = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ];
        let delivery = SignalDelivery::with_pipe(read, write.try_clone()?, SignalOnly, caught)?;
        Ok(Self { delivery, wake_up: write.into(), job_control })
    }

    /// It is ready once a signal has come, or a waker has been called.
    pub(crate) fn arrival(&self) -> BorrowedFd<'_> {
        self.delivery.get_read().as_fd()
    }

    pub(crate) fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let wake_up = self.wake_up.clone();
        move || _ = (&*wake_up).write(&[0])
    }

    pub(crate) fn take(&mut self) -> impl Iterator<Item = Signal> + use<> {
        self.delivery.pending().filter_map(|signal| match signal {
            SIGTSTP => Some(Signal::Suspend),
            SIGCONT => Some(Signal::Continued),
            SIGWINCH => Some(Signal::Resized),
            // Caught, a file size limit is a failed write like any other.
            SIGXFSZ => None,
            _ => Some(Signal::Quit),
        })
    }

    /// Reports them from a thread of their own.
    pub(crate) fn watch(mut self, report: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
        let watch = move || {
            while retry_on_intr(|| poll(&mut [PollFd::new(&self.arrival(), PollFlags::IN)], None)).is_ok() {
                self.take().for_each(&report);
            }
        };
        thread::Builder::new().name("signals".into()).spawn(watch).map(drop)
    }
}

#[derive(Clone)]
pub(crate) struct JobControl {
    must_end: Arc<AtomicBool>,
}

impl JobControl {
    /// Runs `tidy_up`, stops the program as Ctrl-Z does, and returns when it is continued.
    pub(crate) fn suspend(&self, tidy_up: impl FnOnce()) -> io::Result<()> {
        // The session's own process group has no shell above it to continue it.
        if getsid(None)? != getpgrp() {
            tidy_up();
            kill_current_process_group(process::Signal::STOP)?;
        }
        Ok(())
    }

    /// Stays stopped for as long as the program is in the background, since a shell's `fg` sends no
    /// signal to a job that is running. False if the program is told to end first.
    pub(crate) fn wait_for_terminal(&self) -> io::Result<bool> {
        while is_in_background() {
            if self.must_end.load(Ordering::SeqCst) {
                return Ok(false);
            }
            // This is the signal that the terminal would send, so `timeout` and the like ignore it.
            kill_current_process_group(process::Signal::TTOU)?;
            if is_in_background() {
                thread::sleep(BACKGROUND_PAUSE);
            }
        }
        Ok(true)
    }
}

fn is_in_background() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|front| front != getpgrp())
}
