//! The threads that feed the event loop. Each blocks, so an idle program does nothing.

#![expect(clippy::wildcard_enum_match_arm, reason = "most of what a terminal can report has no meaning here")]

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use crate::process::signals::Signal;
use crate::ui::input::Input;
use crate::ui::kit::{Edit, Key};

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Event {
    Input(Input),
    /// The window has changed, or its contents cannot be trusted.
    Redraw,
    /// A task has ended.
    Wake,
    Signal(Signal),
}

pub(super) fn watch_input(sender: &Sender<Event>) -> io::Result<()> {
    let sender = sender.clone();
    thread::Builder::new().name("input".into()).spawn(move || {
        while let Ok(event) = event::read() {
            if translate(event).is_some_and(|event| sender.send(event).is_err()) {
                return;
            }
        }
        let _ = sender.send(Event::Input(Input::Interrupt));
    })?;
    Ok(())
}

fn translate(event: event::Event) -> Option<Event> {
    let input = match event {
        event::Event::Key(key) => return translate_key(key),
        event::Event::Resize(..) => return Some(Event::Redraw),
        event::Event::Paste(text) => Input::Paste(text),
        event::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Input::Click(Position::new(mouse.column, mouse.row)),
            MouseEventKind::ScrollUp => Input::Wheel(Key::Up),
            MouseEventKind::ScrollDown => Input::Wheel(Key::Down),
            _ => return None,
        },
        event::Event::FocusGained | event::Event::FocusLost => return None,
    };
    Some(Event::Input(input))
}

fn translate_key(key: KeyEvent) -> Option<Event> {
    if key.kind == KeyEventKind::Release {
        return None;
    }
    // Windows reports AltGr as Control and Alt together.
    let is_control = key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
    let input = match key.code {
        Key::Char(letter) if is_control => match letter {
            'c' => Input::Interrupt,
            'u' => Input::Edit(Edit::DeleteLine),
            'w' => Input::Edit(Edit::DeletePrevWord),
            'a' => Input::Edit(Edit::GoToStart),
            'e' => Input::Edit(Edit::GoToEnd),
            'h' => Input::Key(Key::Backspace),
            'j' => Input::Key(Key::Enter),
            'l' => return Some(Event::Redraw),
            'z' => return Some(Event::Signal(Signal::Suspend)),
            _ => return None,
        },
        code => Input::Key(code),
    };
    Some(Event::Input(input))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_release_is_not_a_press() {
        let event = |kind| translate_key(KeyEvent::new_with_kind(Key::Enter, KeyModifiers::NONE, kind));
        assert_eq!(event(KeyEventKind::Press), Some(Event::Input(Input::Key(Key::Enter))));
        assert_eq!(event(KeyEventKind::Release), None);
    }
}
