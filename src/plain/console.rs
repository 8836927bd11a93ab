//! Standard input and output as a conversation: sentences out, and a line at a time in.

use std::fmt::Display;
use std::io::{self, BufReader, IsTerminal, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use super::lines::{LONGEST_LINE, Line, Lines};
use super::privacy::{self, ERASE_ALL, Privacy};
use crate::language::tr;
use crate::play::raid::Medium;
use crate::process::{JobControl, Signal, Signals, Stopwatch, foreground_stdin};
use crate::store::{Settings, text_file};
use crate::{ascii, text};

enum Event {
    Read(io::Result<Option<Line>>),
    Signal(Signal),
}

/// What ended a wait.
pub(super) enum Heard {
    /// It has a word in it.
    Line(String),
    Deadline,
    /// `quit`, the end of the input, a signal, or a failure.
    End,
}

pub(super) struct Console {
    events: Receiver<Event>,
    time: Stopwatch,
    job_control: JobControl,
    pub(super) privacy: Privacy,
    /// What is in force, flags included.
    pub(super) settings: Settings,
    /// Whether a person types after the prompt, in the same line.
    is_interactive: bool,
    is_typing_hidden: bool,
    /// Whether what is typed at this prompt is a secret, and whether one is on the screen.
    is_private: bool,
    shows_secret: bool,
    failure: Option<io::Error>,
}

impl Console {
    pub(super) fn open(settings: Settings) -> io::Result<Self> {
        // Without a buffer, the reader stays one line ahead at most.
        let (sender, events) = mpsc::sync_channel(0);
        let on_signal = sender.clone();
        let signals = Signals::catch()?;
        let job_control = signals.job_control.clone();
        signals.watch(move |signal| _ = on_signal.send(Event::Signal(signal)))?;
        thread::Builder::new().name("input".into()).spawn(move || {
            let end = send_lines(&sender);
            let _ = sender.send(Event::Read(end.map(|()| None)));
        })?;
        Ok(Self {
            events,
            time: Stopwatch::start(),
            job_control,
            privacy: Privacy::detect(),
            settings,
            is_interactive: io::stdin().is_terminal() && io::stdout().is_terminal(),
            is_typing_hidden: false,
            is_private: false,
            shows_secret: false,
            failure: None,
        })
    }

    /// Gives the terminal back, and returns what failed, if anything did.
    pub(super) fn close(mut self) -> Option<io::Error> {
        self.failure.take()
    }

    pub(super) fn now(&self) -> Duration {
        self.time.now()
    }

    pub(super) fn medium(&self) -> Medium {
        if self.privacy == Privacy::NotNeeded { Medium::PipedLines } else { Medium::TypedLines }
    }

    pub(super) fn say(&mut self, sentence: impl Display) {
        let line = self.spelt(&sentence.to_string()) + "\n";
        self.write(&line);
    }

    pub(super) fn say_all(&mut self, sentences: impl IntoIterator<Item: Display>) {
        sentences.into_iter().for_each(|sentence| self.say(sentence));
    }

    /// Asks for a line, which is a secret if `is_private`, and waits until `deadline`.
    pub(super) fn listen(&mut self, prompt: &str, is_private: bool, deadline: Option<Duration>) -> Heard {
        self.is_private = is_private;
        self.prompt(prompt);
        while self.failure.is_none() {
            let event = match deadline {
                Some(deadline) => self.events.recv_timeout(deadline.saturating_sub(self.now())),
                None => self.events.recv().map_err(RecvTimeoutError::from),
            };
            let line = match event {
                Ok(Event::Read(Ok(Some(line)))) => line,
                Ok(Event::Signal(Signal::Continued | Signal::Resized)) => continue,
                Ok(Event::Signal(Signal::Suspend)) => {
                    self.suspend();
                    self.prompt(prompt);
                    continue;
                }
                Err(RecvTimeoutError::Timeout) => return self.interrupt(Heard::Deadline),
                Ok(Event::Read(Err(error))) => {
                    self.failure = Some(error);
                    break;
                }
                Ok(Event::Read(Ok(None)) | Event::Signal(Signal::Quit)) | Err(RecvTimeoutError::Disconnected) => break,
            };
            if self.is_typing_hidden && self.is_interactive {
                self.write("\n");
            }
            match line {
                Line::Text(text) if ["quit", "q", "exit"].contains(&text.trim().to_lowercase().as_str()) => {
                    return Heard::End;
                }
                Line::Text(text) if text.trim().is_empty() && !self.is_interactive => continue,
                Line::Text(text) if text.trim().is_empty() => {}
                Line::Text(text) => {
                    self.shows_secret |= is_private;
                    return Heard::Line(text.trim().to_owned());
                }
                Line::TooLong => {
                    self.shows_secret |= is_private;
                    self.say(tr!("That line is too long: the limit is {most} KiB.", most = LONGEST_LINE / 1024));
                }
                // A person can type the line again, but no later line of a script would fare better.
                Line::NotText if self.privacy == Privacy::NotNeeded => {
                    self.failure = Some(io::Error::other(text_file::not_text()));
                }
                Line::NotText => {
                    self.shows_secret |= is_private;
                    self.say(tr!("That line is not UTF-8, which is what the terminal must be set to."));
                }
            }
            self.prompt(prompt);
        }
        self.interrupt(Heard::End)
    }

    /// The last line was a secret, whatever its prompt.
    pub(super) fn note_secret(&mut self) {
        self.shows_secret = true;
    }

    /// Takes every secret off the screen and out of the scrollback, where the terminal can.
    pub(super) fn erase_secrets(&mut self) {
        if std::mem::take(&mut self.shows_secret) && self.privacy == Privacy::Erases {
            self.write(ERASE_ALL);
        }
    }

    pub(super) fn is_typing_hidden(&self) -> bool {
        self.is_typing_hidden
    }

    /// Returns what to say of it.
    pub(super) fn hide_typing(&mut self, is_hidden: bool) -> Result<&'static str, &'static str> {
        let is_done = privacy::set_echo(!is_hidden);
        self.is_typing_hidden = is_hidden && is_done;
        match (is_done, is_hidden) {
            (false, _) => Err(tr!("Typing cannot be hidden here.")),
            (true, true) => Ok(tr!("Typing is hidden. Type show to change that.")),
            (true, false) => Ok(tr!("Typing is shown.")),
        }
    }

    /// Ends a prompt at which something may be half typed.
    fn interrupt(&mut self, heard: Heard) -> Heard {
        self.shows_secret |= self.is_private;
        if self.is_interactive {
            self.write("\n");
        }
        heard
    }

    fn suspend(&mut self) {
        self.shows_secret |= self.is_private;
        self.erase_secrets();
        let is_hidden = self.is_typing_hidden;
        let is_back = self.time.stopped_during(|| {
            self.job_control.suspend(|| _ = is_hidden && privacy::set_echo(true))?;
            self.job_control.wait_for_terminal()
        });
        self.is_typing_hidden = is_hidden && matches!(is_back, Ok(true)) && privacy::set_echo(false);
        self.failure = is_back.err();
    }

    fn prompt(&mut self, prompt: &str) {
        let prompt = self.spelt(prompt) + if self.is_interactive { " " } else { "\n" };
        self.write(&prompt);
    }

    fn spelt(&self, text: &str) -> String {
        if self.settings.ascii == Some(true) { ascii::text(text) } else { text::escaped(text) }
    }

    /// A failure ends the next wait.
    fn write(&mut self, text: &str) {
        let mut out = io::stdout().lock();
        if self.failure.is_none() {
            self.failure = out.write_all(text.as_bytes()).and_then(|()| out.flush()).err();
        }
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        if self.is_typing_hidden {
            privacy::set_echo(true);
        }
    }
}

fn send_lines(sender: &SyncSender<Event>) -> io::Result<()> {
    let input: Box<dyn Read> =
        if io::stdin().is_terminal() { Box::new(foreground_stdin()) } else { Box::new(text_file::stream(io::stdin())) };
    let mut lines = Lines::new(BufReader::new(input));
    while let Some(line) = lines.next()?
        && sender.send(Event::Read(Ok(Some(line)))).is_ok()
    {}
    Ok(())
}
