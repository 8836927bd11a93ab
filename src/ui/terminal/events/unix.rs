//! One `poll` on the terminal and the signals, so that no thread stands between a key and its frame.

use std::io;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

use super::Event;
use super::decoder::Decoder;
use crate::process::{Signal, Signals};

pub(crate) struct Events {
    signals: Signals,
    decoder: Decoder,
    last_read: Instant,
}

impl Events {
    pub(crate) fn open(signals: Signals) -> io::Result<Self> {
        Ok(Self { signals, decoder: Decoder::default(), last_read: Instant::now() })
    }

    /// A function that ends the wait.
    pub(crate) fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        self.signals.waker()
    }

    /// All that has come, which may be nothing.
    pub(crate) fn wait(&mut self, timeout: Option<Duration>) -> io::Result<Vec<Event>> {
        let patience = self.decoder.patience().map(|patience| patience.saturating_sub(self.last_read.elapsed()));
        let timeout = timeout.into_iter().chain(patience).min().and_then(|timeout| Timespec::try_from(timeout).ok());
        let terminal = io::stdin();
        let mut watched = [PollFd::new(&terminal, PollFlags::IN), self.signals.arrival()];
        match poll(&mut watched, timeout.as_ref()) {
            Err(Errno::INTR) => return Ok(Vec::new()),
            outcome => outcome?,
        };
        let [has_input, has_signals] = watched.map(|it| !it.revents().is_empty());

        let mut events = Vec::new();
        if has_signals {
            events.extend(self.signals.take().map(Event::Signal));
        } else if has_input {
            // Signals go first and alone: after a stop, the terminal may be the shell's.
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
