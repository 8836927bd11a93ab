//! Lines from a program or a file. They are read on a thread, so that clocks and signals need not wait for one.

use std::io::{self, BufReader};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::lines::{Arrival, Line, Lines};
use crate::process::{JobControl, Signal, Signals};
use crate::store::text_file;

pub(super) struct Pipe {
    arrivals: Receiver<io::Result<Arrival>>,
    sender: SyncSender<io::Result<Arrival>>,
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
        let on_line = sender.clone();
        thread::Builder::new().name("input".into()).spawn(move || {
            let end = send_lines(&on_line);
            let _ = on_line.send(end.map(|()| Arrival::End));
        })?;
        Ok(Self { arrivals, sender, job_control })
    }

    /// A function that has a wait look for news. It never waits itself, so a thread passes its call on.
    pub(super) fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let ((wake, wakings), sender) = (mpsc::sync_channel(1), self.sender.clone());
        let pass_on = move || wakings.iter().try_for_each(|()| sender.send(Ok(Arrival::News)).ok());
        let _ = thread::Builder::new().name("waker".into()).spawn(pass_on);
        move || _ = wake.try_send(())
    }

    pub(super) fn listen(&mut self, wait: Option<Duration>, has_news: &mut dyn FnMut() -> bool) -> io::Result<Arrival> {
        let began = Instant::now();
        while !has_news() {
            match self.arrivals.recv_timeout(wait.map_or(Duration::MAX, |wait| wait.saturating_sub(began.elapsed()))) {
                Ok(Ok(Arrival::News)) => {}
                Ok(arrival) => return arrival,
                Err(_) => return Ok(Arrival::Silence),
            }
        }
        Ok(Arrival::News)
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
