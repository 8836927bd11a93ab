//! Standard input and output as a conversation: sentences out, and a line at a time in.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::thread;
use std::time::Duration;

use anstyle::{Ansi256Color, Style};

use super::editor::Secrecy;
use super::lines::{Arrival, LONGEST_LINE, Line};
use super::pipe::Pipe;
use super::terminal::Terminal;
use crate::language::locale::{self, variable};
use crate::language::tr;
use crate::pad::Code;
use crate::play::raid::Medium;
use crate::play::{TaskQueue, Workers};
use crate::process::{Signals, Stopwatch};
use crate::store::Settings;
use crate::{ascii, text};

/// What has been said into a pipe is given this long to reach the screen, before a secret is shown there.
const THROUGH_A_PIPE: Duration = Duration::from_millis(30);

/// What ended a wait.
pub(super) enum Heard {
    /// It has a word in it.
    Line(String),
    /// The deadline has come, or phones have done something that is to be said.
    Interruption,
    /// `quit`, the end of the input, a signal, or a failure.
    End,
}

enum Source {
    Person(Box<Terminal>),
    /// Nobody is looking on, so nothing is secret.
    Program(Pipe),
}

pub(super) struct Console {
    source: Source,
    time: Stopwatch,
    /// What is in force, flags included.
    pub(super) settings: Settings,
    secrecy: Secrecy,
    /// What has been confided since the last prompt, and is shown with the next.
    secrets: Vec<String>,
    /// Once something has needed work to be done beside the wait for a line.
    tasks: Option<TaskQueue>,
    failure: Option<io::Error>,
}

impl Console {
    pub(super) fn open(settings: Settings) -> io::Result<Self> {
        let signals = Signals::catch()?;
        let source = match io::stdin().is_terminal() {
            true => Source::Person(Terminal::open(signals)?.into()),
            false => Source::Program(Pipe::open(signals)?),
        };
        Ok(Self {
            source,
            time: Stopwatch::start(),
            settings,
            secrecy: Secrecy::Open,
            secrets: Vec::new(),
            tasks: None,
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
        if let Source::Person(_) = self.source { Medium::TypedLines } else { Medium::PipedLines }
    }

    /// For work that must go on, and be heard of, while a line is waited for.
    pub(super) fn workers(&mut self) -> Workers {
        let tasks = self.tasks.get_or_insert_with(|| match &self.source {
            Source::Person(terminal) => TaskQueue::new(terminal.waker()),
            Source::Program(pipe) => TaskQueue::new(pipe.waker()),
        });
        Workers::Queued(tasks.clone())
    }

    pub(super) fn ring(&mut self) {
        if self.settings.bell && io::stdout().is_terminal() {
            self.write("\x07");
        }
    }

    /// Black on white where there are colours, and otherwise for a dark background.
    pub(super) fn draw(&mut self, code: Option<Code>) {
        let Some(code) = code else { return };
        let (is_ascii, has_colours) = (
            self.settings.is_ascii(locale::is_utf8(variable)),
            io::stdout().is_terminal() && variable("TERM") != "dumb",
        );
        let paper = if has_colours {
            Style::new().fg_color(Some(Ansi256Color(231).into())).bg_color(Some(Ansi256Color(16).into()))
        } else {
            Style::new()
        };
        for row in code.rows_in_light_ink(is_ascii) {
            self.write(&format!("{paper}{row}{paper:#}\n"));
        }
    }

    pub(super) fn set_secrecy(&mut self, secrecy: Secrecy) {
        if let Source::Person(_) = self.source {
            self.secrecy = secrecy;
        }
    }

    pub(super) fn say(&mut self, sentence: impl Display) {
        self.write(&(self.spelt(&sentence.to_string()) + "\n"));
    }

    fn write(&mut self, text: &str) {
        let mut out = io::stdout().lock();
        // A failure ends the next wait.
        if self.failure.is_none() {
            self.failure = out.write_all(text.as_bytes()).and_then(|()| out.flush()).err();
        }
    }

    pub(super) fn say_all(&mut self, sentences: impl IntoIterator<Item: Display>) {
        sentences.into_iter().for_each(|sentence| self.say(sentence));
    }

    /// Says what is for the person at the keyboard alone.
    pub(super) fn confide(&mut self, sentences: impl IntoIterator<Item: Display>) {
        match self.secrecy {
            Secrecy::Open => self.say_all(sentences),
            Secrecy::Secret | Secrecy::Late => self.secrets.extend(sentences.into_iter().map(|it| it.to_string())),
        }
    }

    /// The keyboard is changing hands.
    pub(super) fn forget_secrets(&mut self) {
        self.secrets.clear();
        if let Source::Person(terminal) = &mut self.source {
            terminal.editor.forget_secret();
        }
    }

    /// Drops what is half typed, and all that has been typed ahead.
    pub(super) fn discard_typing(&mut self) {
        if let Source::Person(terminal) = &mut self.source {
            terminal.discard_typing();
        }
    }

    pub(super) fn is_typing_hidden(&self) -> bool {
        matches!(&self.source, Source::Person(terminal) if terminal.editor.is_hidden)
    }

    /// Returns what to say of it.
    pub(super) fn hide_typing(&mut self, is_hidden: bool) -> Result<&'static str, &'static str> {
        let Source::Person(terminal) = &mut self.source else { return Err(tr!("Typing cannot be hidden here.")) };
        terminal.editor.is_hidden = is_hidden;
        Ok(if is_hidden { tr!("Typing is hidden. Type show to change that.") } else { tr!("Typing is shown.") })
    }

    /// Asks for a line, and waits until `deadline`. Meanwhile `attend` is called with the time whenever work has
    /// come, and says whether that has given anything to tell.
    pub(super) fn listen(
        &mut self,
        prompt: &str,
        deadline: Option<Duration>,
        mut attend: impl FnMut(Duration) -> bool,
    ) -> Heard {
        loop {
            match self.ask(prompt, deadline, &mut attend) {
                Arrival::Line(Line::Text(text)) => match text.trim() {
                    "" => {}
                    word if ["quit", "q", "exit"].contains(&word.to_lowercase().as_str()) => return Heard::End,
                    line => return Heard::Line(line.to_owned()),
                },
                Arrival::Line(Line::TooLong) => {
                    self.say(tr!("That line is too long: the limit is {most} KiB.", most = LONGEST_LINE / 1024));
                }
                Arrival::Line(Line::NotText) => {
                    self.say(tr!("That line is not UTF-8, which is what the terminal must be set to."))
                }
                Arrival::Silence | Arrival::News => return Heard::Interruption,
                Arrival::Suspend if self.suspend() => {}
                Arrival::Suspend | Arrival::End => return Heard::End,
            }
        }
    }

    fn ask(&mut self, prompt: &str, deadline: Option<Duration>, attend: &mut dyn FnMut(Duration) -> bool) -> Arrival {
        let secret = std::mem::take(&mut self.secrets).join(" ");
        // A secret goes straight to the terminal, where a prompt that came through a pipe would end its row.
        let is_typed_after = self.medium() == Medium::TypedLines && (io::stdout().is_terminal() || !secret.is_empty());
        self.say_all((!is_typed_after).then_some(prompt));
        if self.secrecy != Secrecy::Open && !io::stdout().is_terminal() {
            thread::sleep(THROUGH_A_PIPE);
        }
        let (prompt, secret) =
            (if is_typed_after { self.spelt(prompt) + " " } else { String::new() }, self.spelt(&secret));
        let wait = deadline.map(|deadline| deadline.saturating_sub(self.now()));
        let has_news = &mut || {
            let Some(tasks) = &self.tasks else { return false };
            let has_news = attend(self.time.now());
            tasks.launch();
            has_news
        };
        let arrival = match &mut self.source {
            _ if self.failure.is_some() => Ok(Arrival::End),
            Source::Person(terminal) => terminal.listen(&prompt, &secret, self.secrecy, wait, has_news),
            Source::Program(pipe) => pipe.listen(wait, has_news),
        };
        arrival.map_err(|error| self.failure = Some(error)).unwrap_or(Arrival::End)
    }

    /// Returns whether to go on.
    fn suspend(&mut self) -> bool {
        let is_back = self.time.stopped_during(|| match &mut self.source {
            Source::Person(terminal) => terminal.suspend(),
            Source::Program(pipe) => pipe.suspend(),
        });
        is_back.map_err(|error| self.failure = Some(error)).unwrap_or(false)
    }

    fn spelt(&self, text: &str) -> String {
        if self.settings.ascii == Some(true) { ascii::text(text) } else { text::escaped(text) }
    }
}

/// An order that was typed ahead must not reach the shell, and its history.
impl Drop for Console {
    fn drop(&mut self) {
        if self.secrecy != Secrecy::Open {
            self.discard_typing();
        }
    }
}
