//! The real terminal: taking it over, listening to it, and sending it frames.

mod capabilities;
mod contrast;
mod modes;
mod painter;
mod rendering;

use std::io::{self, IsTerminal, Write};
use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use self::capabilities::Capabilities;
use self::painter::Painter;
use super::app::App;
use super::kit::Route;
use crate::language::locale::variable;
use crate::language::tr;
use crate::play::{Ending, TaskQueue, Workers};
use crate::process::{JobControl, Signal, Signals, Stopwatch};
use crate::store::{Folders, Settings, TomlFile};
use crate::tty::{self, Event, Events, Input};

/// Why the screens could not be shown.
#[derive(Debug, thiserror::Error)]
pub(crate) enum SessionError {
    #[error("{}", tr!("this command is interactive and needs a terminal for both input and output; with --plain it plays as lines of text"))]
    Missing,
    #[error("{}", tr!("this command is interactive and needs a terminal that can draw, but TERM is dumb; with --plain it plays as lines of text"))]
    Dumb,
    #[error("{}: {}", tr!("the terminal failed"), .0)]
    Io(#[from] io::Error),
}

/// Whether the screens are drawn in Unicode, unless the settings say.
pub(crate) fn has_unicode() -> bool {
    Capabilities::of(variable).has_unicode
}

/// Shows `start` and runs until the player leaves. The terminal is given back whatever happens.
pub(crate) fn run(start: Route, folders: Folders, settings: TomlFile<Settings>) -> Result<Ending, SessionError> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(SessionError::Missing);
    }
    if std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
        return Err(SessionError::Dumb);
    }
    let signals = Signals::catch()?;
    let (job_control, events) = (signals.job_control.clone(), Events::open(signals)?);
    let (tasks, capabilities) = (TaskQueue::new(events.waker()), Capabilities::of(variable));
    let mut session = Session {
        painter: Painter::new(capabilities.rendering(settings.value)),
        has_mouse: settings.value.mouse,
        capabilities,
        has_asked: false,
        app: App::new(start, folders, settings, capabilities.has_unicode, Workers::Queued(tasks.clone())),
        tasks,
        events,
        job_control,
        time: Stopwatch::start(),
    };

    modes::restore_on_panic();
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| session.run()));
    // The game is saved first, since a terminal that has stopped reading can block for ever.
    let games = session.app.quit(session.time.now());
    session.events.collect_answers();
    modes::leave();
    Ok(Ending { games, failure: outcome.unwrap_or_else(|cause| panic::resume_unwind(cause)).err() })
}

struct Session {
    app: App,
    tasks: TaskQueue,
    capabilities: Capabilities,
    /// Whether the terminal has been asked for its background since it was last taken.
    has_asked: bool,
    painter: Painter,
    /// Whether the terminal has been asked to report the mouse.
    has_mouse: bool,
    events: Events,
    job_control: JobControl,
    time: Stopwatch,
}

impl Session {
    fn run(&mut self) -> io::Result<()> {
        self.take_terminal()?;
        while self.app.is_running() {
            let next_tick = self.draw()?;
            // Tasks start only now, so that no frame waits for one.
            self.tasks.launch();
            let mut inputs = Vec::new();
            for event in self.events.wait(next_tick.map(|tick| tick.saturating_sub(self.time.now())))? {
                match event {
                    Event::Input(input) => inputs.push(input),
                    Event::Background(colour) => self.capabilities.note_background(colour),
                    Event::EndOfInput | Event::StrayBytes => {}
                    Event::Signal(signal) => {
                        self.app.inputs(&std::mem::take(&mut inputs), self.time.now());
                        self.obey(signal)?;
                    }
                }
            }
            let now = self.time.now();
            self.app.inputs(&inputs, now);
            self.app.accidents.note_delay(self.time.now() - now);
        }
        Ok(())
    }

    /// Draws a frame, and returns when the next is due.
    fn draw(&mut self) -> io::Result<Option<Duration>> {
        let now = self.time.now();
        self.app.tick(now);
        let settings = self.app.settings;
        self.painter.set_rendering(self.capabilities.rendering(settings));
        if std::mem::replace(&mut self.has_mouse, settings.mouse) != settings.mouse {
            modes::report_mouse(settings.mouse)?;
        }
        if std::mem::take(&mut self.app.is_bell_due) {
            io::stdout().write_all(b"\x07").and_then(|()| io::stdout().flush())?;
        }
        self.painter.paint(&mut io::stdout().lock(), |frame| self.app.draw(frame, now))?;
        if self.capabilities.should_ask(settings) && !std::mem::replace(&mut self.has_asked, true) {
            self.events.ask_for_the_background()?;
        }
        Ok(self.app.next_tick(now))
    }

    fn obey(&mut self, signal: Signal) -> io::Result<()> {
        match signal {
            _ if !self.app.is_running() => {}
            Signal::Quit => _ = self.app.quit(self.time.now()),
            Signal::Suspend if self.events.collect_answers().contains(&Signal::Quit) => self.obey(Signal::Quit)?,
            Signal::Suspend => {
                self.time.stopped_during(|| self.job_control.suspend(modes::leave))?;
                self.take_terminal()?;
            }
            Signal::Continued => self.take_terminal()?,
            Signal::Resized => self.resize(),
        }
        Ok(())
    }

    fn take_terminal(&mut self) -> io::Result<()> {
        if self.time.stopped_during(|| self.job_control.wait_for_terminal())? {
            modes::enter(self.has_mouse)?;
            self.has_asked = false;
            self.resize();
        } else {
            modes::abandon();
            self.app.quit(self.time.now());
        }
        Ok(())
    }

    fn resize(&mut self) {
        let size = tty::size();
        self.painter.start_over(size);
        self.app.inputs(&[Input::Resize(size)], self.time.now());
    }
}
