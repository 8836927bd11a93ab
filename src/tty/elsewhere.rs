//! The Windows console reports whole events, which crossterm reads on a thread of its own.

#![expect(clippy::wildcard_enum_match_arm, reason = "most of what a console can report has no meaning here")]

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{self, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::event::{Event, control_key};
use super::input::{Input, Key};
use super::layouts::by_position;
use crate::process::{Signal, Signals};

pub(crate) const TERMINAL_FILE: &str = "CONOUT$";

/// `None` only ends the wait.
type Batch = Option<Vec<Event>>;

pub(crate) struct Events {
    sender: Sender<Batch>,
    batches: Receiver<Batch>,
}

impl Events {
    pub(crate) fn open(_signals: Signals) -> io::Result<Self> {
        let (sender, batches) = mpsc::channel();
        let input = sender.clone();
        thread::Builder::new().name("input".into()).spawn(move || {
            while let Ok(batch) = read_batch()
                && input.send(Some(batch)).is_ok()
            {}
            let _ = input.send(Some(vec![Event::Signal(Signal::Quit)]));
        })?;
        Ok(Self { sender, batches })
    }

    /// A function that ends the wait.
    pub(crate) fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let sender = self.sender.clone();
        move || _ = sender.send(None)
    }

    /// crossterm would read the answer as keys, so the console is not asked.
    pub(crate) fn ask_for_the_background(&mut self) -> io::Result<()> {
        Ok(())
    }

    pub(crate) fn collect_answers(&mut self) -> Vec<Signal> {
        Vec::new()
    }

    /// All that has come, which may be nothing.
    pub(crate) fn wait(&mut self, timeout: Option<Duration>) -> io::Result<Vec<Event>> {
        Ok(self.batches.recv_timeout(timeout.unwrap_or(Duration::MAX)).ok().flatten().unwrap_or_default())
    }
}

/// While it lasts, keys come at once and the console does not show them.
pub(crate) struct OwnEcho;

impl OwnEcho {
    pub(crate) fn begin() -> io::Result<Self> {
        crossterm::terminal::enable_raw_mode().map(|()| Self)
    }

    pub(crate) fn renew(&mut self) -> io::Result<()> {
        crossterm::terminal::enable_raw_mode()
    }

    pub(crate) fn end(&mut self) {
        let _ = crossterm::terminal::disable_raw_mode();
    }

    pub(crate) fn was_echoing(&self) -> bool {
        true
    }

    /// The reader's thread has taken it all already.
    pub(crate) fn discard_typing(&self) {}
}

impl Drop for OwnEcho {
    fn drop(&mut self) {
        self.end();
    }
}

/// Events that come together stay together, since that is all that marks a paste here.
fn read_batch() -> io::Result<Vec<Event>> {
    const TOGETHER: Duration = Duration::from_millis(1);
    const LONGEST_BATCH: usize = 4096;
    let mut batch = vec![event::read()?];
    while batch.len() < LONGEST_BATCH && event::poll(TOGETHER)? {
        batch.push(event::read()?);
    }
    Ok(batch.into_iter().filter_map(translate).collect())
}

fn translate(event: event::Event) -> Option<Event> {
    Some(Event::Input(match event {
        event::Event::Key(key) => return translate_key(key),
        event::Event::Resize(..) => return Some(Event::Signal(Signal::Resized)),
        event::Event::Paste(text) => Input::Paste(text),
        event::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Input::Click(Position::new(mouse.column, mouse.row)),
            MouseEventKind::ScrollUp => Input::Wheel(Key::Up),
            MouseEventKind::ScrollDown => Input::Wheel(Key::Down),
            _ => return None,
        },
        event::Event::FocusGained | event::Event::FocusLost => return None,
    }))
}

fn translate_key(key: KeyEvent) -> Option<Event> {
    match (key.code, key.modifiers.contains(KeyModifiers::CONTROL), key.modifiers.contains(KeyModifiers::ALT)) {
        _ if key.kind == KeyEventKind::Release => None,
        (Key::Char(letter), true, false) => control_key(by_position(letter).unwrap_or(letter)),
        // AltGr is reported as Control and Alt together, and makes a character.
        (_, false, true) => None,
        (code, ..) => Some(Event::Input(Input::Key(code))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_press_without_alt_is_a_key() {
        let event = |modifiers, kind| translate_key(KeyEvent::new_with_kind(Key::Char('q'), modifiers, kind));
        assert_eq!(event(KeyModifiers::NONE, KeyEventKind::Press), Some(Event::Input(Input::Key(Key::Char('q')))));
        assert_eq!(event(KeyModifiers::NONE, KeyEventKind::Release), None);
        assert_eq!(event(KeyModifiers::ALT, KeyEventKind::Press), None);
    }
}
