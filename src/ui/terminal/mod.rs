//! The real terminal: taking it over, listening to it, and sending it frames.

mod events;
mod modes;
mod painter;
mod rendering;

use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use ratatui::layout::Size;

use self::events::Event;
use self::painter::Painter;
use self::rendering::Capabilities;
use super::app::App;
use super::input::Input;
use super::kit::Route;
use crate::play::{Ending, Workers};
use crate::process::Stopwatch;
use crate::process::signals::{self, Signal, Signals};
use crate::store::{Folders, Settings, TomlFile};

/// Frames are cut to this, whatever a terminal claims.
const MAX_SIZE: Size = Size::new(1000, 400);

/// Why the screens could not be shown.
#[derive(Debug, thiserror::Error)]
pub(crate) enum SessionError {
    #[error(
        "this command is interactive and needs a terminal for both input and output; with --plain it plays as lines of text"
    )]
    Missing,
    #[error(
        "this command is interactive and needs a terminal that can draw, but TERM is dumb; with --plain it plays as lines of text"
    )]
    Dumb,
    #[error("the terminal failed: {0}")]
    Io(#[from] io::Error),
}

/// Shows `start` and runs until the player leaves. The terminal is given back whatever happens.
pub(crate) fn run(start: Route, folders: Folders, settings: TomlFile<Settings>) -> Result<Ending, SessionError> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(SessionError::Missing);
    }
    if std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
        return Err(SessionError::Dumb);
    }
    let (sender, events) = mpsc::channel();
    let signals = Signals::catch()?;
    let waker = sender.clone();
    let workers = Workers::Threads { wake: Arc::new(move || _ = waker.send(Event::Wake)) };
    let capabilities = Capabilities::of(|name| std::env::var(name).unwrap_or_default());
    let mut session = Session {
        painter: Painter::new(capabilities.rendering(settings.value)),
        has_mouse: settings.value.mouse,
        capabilities,
        app: App::new(start, folders, settings, workers),
        events,
        time: Stopwatch::start(),
    };

    modes::restore_on_panic();
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        modes::enter(session.has_mouse)?;
        session.resize()?;
        session.draw()?;
        // Starting threads takes as long as a frame does, so the first frame goes first.
        let (on_signal, on_hang_up) = (sender.clone(), sender.clone());
        signals.watch(move |signal| _ = on_signal.send(Event::Signal(signal)))?;
        signals::watch_for_hang_up(move || _ = on_hang_up.send(Event::Signal(Signal::Quit)))?;
        events::watch_input(&sender)?;
        session.run()
    }));
    // The game is saved first, since a terminal that has stopped reading can block for ever.
    let games = session.app.quit(session.time.now());
    modes::leave();
    Ok(Ending { games, failure: outcome.unwrap_or_else(|cause| panic::resume_unwind(cause)).err() })
}

fn size() -> io::Result<Size> {
    let (width, height) = crossterm::terminal::size()?;
    Ok(Size::new(width.min(MAX_SIZE.width), height.min(MAX_SIZE.height)))
}

struct Session {
    app: App,
    capabilities: Capabilities,
    painter: Painter,
    /// Whether the terminal has been asked to report the mouse.
    has_mouse: bool,
    events: Receiver<Event>,
    time: Stopwatch,
}

impl Session {
    fn run(&mut self) -> io::Result<()> {
        while self.app.is_running() {
            let next_tick = self.draw()?;
            let mut event = self.wait(next_tick);
            // Whatever else has come is handled before the next frame is drawn.
            while let Some(next) = event {
                self.handle(next)?;
                event = self.events.try_recv().ok();
            }
        }
        Ok(())
    }

    /// Draws a frame, and returns when the next is due.
    fn draw(&mut self) -> io::Result<Option<Duration>> {
        let now = self.time.now();
        self.app.tick(now);
        if !modes::is_taken() {
            return Ok(None);
        }
        self.apply_settings()?;
        self.painter.paint(&mut io::stdout().lock(), |frame| self.app.draw(frame, now))?;
        Ok(self.app.next_tick(now))
    }

    fn apply_settings(&mut self) -> io::Result<()> {
        let settings = self.app.settings;
        self.painter.set_rendering(self.capabilities.rendering(settings));
        if std::mem::replace(&mut self.has_mouse, settings.mouse) != settings.mouse {
            modes::report_mouse(settings.mouse)?;
        }
        Ok(())
    }

    fn wait(&self, until: Option<Duration>) -> Option<Event> {
        match until {
            Some(until) => self.events.recv_timeout(until.saturating_sub(self.time.now())).ok(),
            None => self.events.recv().ok(),
        }
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        let now = self.time.now();
        match event {
            Event::Input(input) => self.app.input(input, now),
            Event::Wake => {}
            Event::Redraw => self.resize()?,
            Event::Signal(Signal::Quit) => self.app.input(Input::Interrupt, now),
            Event::Signal(Signal::Suspend) => {
                self.time.stopped_during(|| signals::suspend(modes::leave))?;
                modes::return_to_front(self.has_mouse)?;
                self.resize()?;
            }
            Event::Signal(Signal::Continued) => {
                modes::return_to_front(self.has_mouse)?;
                self.resize()?;
            }
        }
        Ok(())
    }

    fn resize(&mut self) -> io::Result<()> {
        let size = size()?;
        self.painter.start_over(size);
        self.app.input(Input::Resize(size), self.time.now());
        Ok(())
    }
}
