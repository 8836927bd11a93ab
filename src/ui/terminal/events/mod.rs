//! What the event loop waits for: keys, the mouse, signals and finished tasks.

#[cfg(unix)]
mod decoder;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "elsewhere.rs")]
mod source;

pub(super) use source::Events;

use crate::process::Signal;
use crate::ui::input::Input;
use crate::ui::kit::{Edit, Key};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Event {
    Input(Input),
    Signal(Signal),
}

/// What Ctrl and `letter` mean together.
fn control_key(letter: char) -> Option<Event> {
    Some(Event::Input(match letter.to_ascii_lowercase() {
        'c' => return Some(Event::Signal(Signal::Quit)),
        'z' => return Some(Event::Signal(Signal::Suspend)),
        'l' => return Some(Event::Signal(Signal::Resized)),
        'u' => Input::Edit(Edit::DeleteLine),
        'w' => Input::Edit(Edit::DeletePrevWord),
        'a' => Input::Edit(Edit::GoToStart),
        'e' => Input::Edit(Edit::GoToEnd),
        'h' => Input::Key(Key::Backspace),
        'i' => Input::Key(Key::Tab),
        'j' | 'm' => Input::Key(Key::Enter),
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn caps_lock_does_not_disarm_ctrl_c() {
        assert_eq!(control_key('C'), Some(Event::Signal(Signal::Quit)));
    }
}
