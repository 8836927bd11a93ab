//! Lines from a program or a file. They are read on a thread, so that clocks and signals need not wait for one.

use std::io::{self, BufReader};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use super::lines::{Arrival, Line, Lines};
use crate::process::{JobControl, Signal, Signals};
use crate::store::text_file;

pub(super) struct Pipe {
    arrivals: Receiver<io::Result<Arrival>>,
    job_control: JobControl,
}

impl Pipe {
    pub(super) fn open(signals: Signals) -> io::Result<Self> {
        // Without a buffer, the reader stays one line ahead at most.
        let (sender, arrivals) = mpsc::sync_channel(0);
        let (on_signal, job_control) = (sender.clone(), signals.job_control.clone());
        signals.watch(move |signal| match signal {
            Signal::Quit => _ = on_signal.send(Ok(Arrival::End)),
            Signal::Suspend => _ = on_signal.send(Ok(Arrival::Suspend)),
            Signal::Continued | Signal::Resized => {}
        })?;
        thread::Builder::new().name("input".into()).spawn(move || {
            let end = send_lines(&sender);
            let _ = sender.send(end.map(|()| Arrival::End));
        })?;
        Ok(Self { arrivals, job_control })
    }

    pub(super) fn listen(&mut self, wait: Option<Duration>) -> io::Result<Arrival> {
        match self.arrivals.recv_timeout(wait.unwrap_or(Duration::MAX)) {
            Ok(arrival) => arrival,
            Err(RecvTimeoutError::Timeout) => Ok(Arrival::Silence),
            Err(RecvTimeoutError::Disconnected) => Ok(Arrival::End),
        }
    }

    pub(super) fn suspend(&self) -> io::Result<bool> {
        self.job_control.suspend(|| {}).map(|()| true)
    }
}

fn send_lines(sender: &SyncSender<io::Result<Arrival>>) -> io::Result<()> {
    let mut lines = Lines::new(BufReader::new(text_file::stream(io::stdin())));
    while let Some(line) = lines.next()? {
        match line {
            // A person can type a line again, but no later line of a script would fare better.
            Line::NotText => return Err(io::Error::other(NotText)),
            Line::Text(text) if text.trim().is_empty() => {}
            Line::Text(_) | Line::TooLong => {
                sender.send(Ok(Arrival::Line(line))).map_err(|_| io::ErrorKind::BrokenPipe)?
            }
        }
    }
    Ok(())
}

/// It is worded when it is shown, on the thread that knows the language.
#[derive(Debug, thiserror::Error)]
#[error("{}", text_file::not_text())]
struct NotText;
