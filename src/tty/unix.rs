//! One `poll` on the terminal and the signals, so that no thread stands between a key and its frame.

use std::io::{self, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::time::{Duration, Instant};

use rustix::io::Errno;
use rustix::termios::{self, LocalModes, OptionalActions, QueueSelector, SpecialCodeIndex, Termios};

use super::decoder::Decoder;
use super::event::Event;
use crate::process::{Signal, Signals};

pub(crate) const TERMINAL_FILE: &str = "/dev/tty";

/// The question for the background, and then for the attributes. Nearly every terminal answers the second, which
/// tells that no other answer is on its way.
const QUESTIONS: &[u8] = b"\x1b]11;?\x07\x1b[c";
const WAIT_FOR_ANSWERS: Duration = Duration::from_secs(1);

pub(crate) struct Events {
    signals: Signals,
    decoder: Decoder,
    last_read: Instant,
    last_asked: Instant,
}

impl Events {
    pub(crate) fn open(signals: Signals) -> io::Result<Self> {
        Ok(Self { signals, decoder: Decoder::default(), last_read: Instant::now(), last_asked: Instant::now() })
    }

    /// A function that ends the wait.
    pub(crate) fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        self.signals.waker()
    }

    /// The answer comes as an event, if at all.
    pub(crate) fn ask_for_the_background(&mut self) -> io::Result<()> {
        (self.decoder.awaits_answers, self.last_asked) = (true, Instant::now());
        io::stdout().write_all(QUESTIONS).and_then(|()| io::stdout().flush())
    }

    /// Reads the answers that are on their way, since the shell would take them for typing. Returns the signals
    /// that came meanwhile.
    pub(crate) fn collect_answers(&mut self) -> Vec<Signal> {
        let mut signals = Vec::new();
        while let Some(left) = WAIT_FOR_ANSWERS.checked_sub(self.last_asked.elapsed())
            && self.decoder.awaits_answers
            && !signals.contains(&Signal::Quit)
            && let Ok(events) = self.wait(Some(left))
        {
            signals.extend(events.iter().filter_map(|it| if let Event::Signal(it) = it { Some(it) } else { None }));
        }
        signals
    }

    /// All that has come, which may be nothing.
    pub(crate) fn wait(&mut self, timeout: Option<Duration>) -> io::Result<Vec<Event>> {
        self.decoder.awaits_answers &= self.last_asked.elapsed() < WAIT_FOR_ANSWERS;
        let patience = self.decoder.patience().map(|patience| patience.saturating_sub(self.last_read.elapsed()));
        let (timeout, terminal) = (timeout.into_iter().chain(patience).min(), io::stdin());
        let [has_input, has_signals] = match readable([terminal.as_fd(), self.signals.arrival()], timeout) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(Vec::new()),
            outcome => outcome?,
        };

        let mut events = if has_signals { self.signals.take().map(Event::Signal).collect() } else { Vec::new() };
        if !events.is_empty() {
            // Signals go first and alone: after a stop, the terminal may be the shell's. A mere waker holds up no key.
        } else if has_input {
            let mut bytes = [0; 4096];
            match rustix::io::read(&terminal, &mut bytes) {
                Err(Errno::INTR | Errno::AGAIN) => {}
                Ok(0) | Err(_) => events.push(Event::Signal(Signal::Quit)),
                Ok(length) => events = self.decoder.feed(&bytes[..length]),
            }
            self.last_read = Instant::now();
        } else {
            events.extend(self.decoder.note_silence(self.last_read.elapsed()));
        }
        Ok(events)
    }
}

/// Waits until one of `files` can be read, and says which can.
#[cfg(not(target_vendor = "apple"))]
fn readable(files: [BorrowedFd; 2], timeout: Option<Duration>) -> io::Result<[bool; 2]> {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    let mut watched = files.map(|file| PollFd::from_borrowed_fd(file, PollFlags::IN));
    poll(&mut watched, timeout.and_then(|timeout| Timespec::try_from(timeout).ok()).as_ref())?;
    Ok(watched.map(|it| !it.revents().is_empty()))
}

/// macOS cannot `poll` `/dev/tty`, so this crate calls `select` there.
#[cfg(target_vendor = "apple")]
fn readable(files: [BorrowedFd; 2], timeout: Option<Duration>) -> io::Result<[bool; 2]> {
    use filedescriptor::{Error, POLLIN, poll, pollfd};
    let mut watched =
        files.map(|file| pollfd { fd: std::os::fd::AsRawFd::as_raw_fd(&file), events: POLLIN, revents: 0 });
    match poll(&mut watched, timeout) {
        Ok(_) => Ok(watched.map(|it| it.revents != 0)),
        Err(Error::Io(error) | Error::Poll(error)) => Err(error),
        Err(error) => Err(io::Error::other(error)),
    }
}

/// While it lasts, keys come at once and the terminal does not show them. Ctrl-C and line ends work as usual.
pub(crate) struct OwnEcho {
    usual: Termios,
    is_on: bool,
}

impl OwnEcho {
    pub(crate) fn begin() -> io::Result<Self> {
        let mut own_echo = Self { usual: termios::tcgetattr(io::stdin())?, is_on: false };
        own_echo.renew().map(|()| own_echo)
    }

    /// A shell sets its own modes whenever it has had the terminal.
    pub(crate) fn renew(&mut self) -> io::Result<()> {
        let mut modes = self.usual.clone();
        modes.local_modes.remove(LocalModes::ICANON | LocalModes::ECHO);
        (modes.special_codes[SpecialCodeIndex::VMIN], modes.special_codes[SpecialCodeIndex::VTIME]) = (1, 0);
        self.is_on = true;
        Ok(termios::tcsetattr(io::stdin(), OptionalActions::Now, &modes)?)
    }

    pub(crate) fn end(&mut self) {
        if std::mem::take(&mut self.is_on) {
            let _ = termios::tcsetattr(io::stdin(), OptionalActions::Now, &self.usual);
        }
    }

    /// Where it was not, as in a shell inside Emacs, something else shows what is typed.
    pub(crate) fn was_echoing(&self) -> bool {
        self.usual.local_modes.contains(LocalModes::ECHO)
    }

    pub(crate) fn discard_typing(&self) {
        if self.is_on {
            let _ = termios::tcflush(io::stdin(), QueueSelector::IFlush);
        }
    }
}

impl Drop for OwnEcho {
    fn drop(&mut self) {
        self.end();
    }
}
