//! A person at a terminal: keys go to the editor, and what it draws goes to the screen.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use super::editor::{Editor, Secrecy};
use super::lines::{Arrival, Line};
use super::row::Row;
use crate::language::locale::variable;
use crate::process::{JobControl, Signal, Signals};
use crate::tty::{self, Edit, Event, Events, Input, Key, OwnEcho, TERMINAL_FILE};

/// tmux reports a new size up to a quarter of a second late.
const WINDOW_RESTS_AFTER: Duration = Duration::from_millis(400);

pub(super) struct Terminal {
    events: Events,
    /// What has been typed ahead.
    waiting: VecDeque<Event>,
    job_control: JobControl,
    own_echo: OwnEcho,
    pub(super) editor: Editor,
    /// The terminal itself, even where the sentences are sent elsewhere.
    screen: Box<dyn Write>,
}

impl Terminal {
    pub(super) fn open(signals: Signals) -> io::Result<Self> {
        let job_control = signals.job_control.clone();
        job_control.wait_for_terminal()?;
        let screen: Box<dyn Write> = match io::stdout().is_terminal() {
            true => Box::new(io::stdout()),
            false => File::options().write(true).open(TERMINAL_FILE).map_or(Box::new(io::stderr()), |it| Box::new(it)),
        };
        let (events, own_echo) = (Events::open(signals)?, OwnEcho::begin()?);
        let editor = Editor::new(columns(), own_echo.was_echoing());
        Ok(Self { events, waiting: VecDeque::new(), job_control, own_echo, editor, screen })
    }

    /// A function that has a wait look for news.
    pub(super) fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        self.events.waker()
    }

    /// Drops what is half typed, and all that has been typed ahead.
    pub(super) fn discard_typing(&mut self) {
        self.own_echo.discard_typing();
        self.waiting.retain(|event| matches!(event, Event::Signal(_)));
        self.editor.discard();
    }

    /// Shows `secret` and `prompt`, and waits for a line. Whatever ends the wait, the row is free afterwards.
    pub(super) fn listen(
        &mut self,
        prompt: &str,
        secret: &str,
        secrecy: Secrecy,
        wait: Option<Duration>,
        has_news: &mut dyn FnMut() -> bool,
    ) -> io::Result<Arrival> {
        let began = Instant::now();
        let mut out = self.editor.ask(prompt, secret, secrecy);
        loop {
            self.write(&std::mem::take(&mut out))?;
            let left = wait.map(|wait| wait.saturating_sub(began.elapsed()));
            let arrival = match self.waiting.pop_front() {
                None if left == Some(Duration::ZERO) => Arrival::Silence,
                None if has_news() => Arrival::News,
                None => {
                    self.waiting.extend(self.events.wait(left)?);
                    continue;
                }
                Some(Event::Signal(Signal::Quit)) => Arrival::End,
                Some(Event::EndOfInput) if self.editor.is_blank() => Arrival::End,
                Some(Event::Signal(Signal::Suspend)) => Arrival::Suspend,
                Some(event) => match self.take(event, &mut out)? {
                    Some(line) => return self.write(&out).map(|()| Arrival::Line(line)),
                    None => continue,
                },
            };
            let out = self.editor.leave_row();
            // A terminal that has hung up has nothing left to rub out.
            let _ = self.write(&out);
            return Ok(arrival);
        }
    }

    fn take(&mut self, event: Event, out: &mut String) -> io::Result<Option<Line>> {
        match event {
            Event::Input(Input::Key(Key::Enter)) => {
                let line;
                (*out, line) = self.editor.enter();
                return Ok(line);
            }
            Event::Input(Input::Key(Key::Tab)) => *out = self.editor.edit(Edit::InsertChar(' ')),
            Event::Input(Input::Key(key)) => out.extend(tty::edit_of(key).map(|edit| self.editor.edit(edit))),
            Event::Input(Input::Edit(edit)) => *out = self.editor.edit(edit),
            Event::Input(Input::Paste(text)) => out.extend(text.chars().map(|c| self.editor.edit(Edit::InsertChar(c)))),
            Event::EndOfInput => *out = self.editor.edit(Edit::DeleteNextChar),
            Event::Background(_) => {}
            Event::StrayBytes => self.editor.note_stray_bytes(),
            Event::Signal(Signal::Continued) if !self.job_control.wait_for_terminal()? => {
                self.waiting.push_front(Event::Signal(Signal::Quit));
            }
            Event::Signal(Signal::Continued) => self.own_echo.renew()?,
            Event::Signal(Signal::Resized) => {
                self.wait_for_the_window()?;
                *out = self.editor.row.resize(columns(), variable("TERM") != "dumb") + &self.editor.draw();
            }
            Event::Signal(Signal::Quit | Signal::Suspend)
            | Event::Input(Input::Click(_) | Input::Wheel(_) | Input::Resize(_)) => {}
        }
        Ok(None)
    }

    /// Nothing may be written while it is dragged, since a terminal folds its rows before it reports a width.
    fn wait_for_the_window(&mut self) -> io::Result<()> {
        let (is_a_resize, mut last) = (|event: &Event| *event == Event::Signal(Signal::Resized), Instant::now());
        self.waiting.retain(|event| !is_a_resize(event));
        while self.waiting.is_empty() && last.elapsed() < WINDOW_RESTS_AFTER {
            for event in self.events.wait(Some(WINDOW_RESTS_AFTER.saturating_sub(last.elapsed())))? {
                if is_a_resize(&event) { last = Instant::now() } else { self.waiting.push_back(event) }
            }
        }
        Ok(())
    }

    /// Returns once the program is in front again, or with false if it is told to end first.
    pub(super) fn suspend(&mut self) -> io::Result<bool> {
        self.job_control.suspend(|| self.own_echo.end())?;
        let is_back = self.job_control.wait_for_terminal()?;
        if is_back {
            self.own_echo.renew()?;
            self.editor.row = Row::new(columns());
        }
        Ok(is_back)
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        self.screen.write_all(text.as_bytes()).and_then(|()| self.screen.flush())
    }
}

fn columns() -> usize {
    tty::size().width.into()
}
