//! What the event loop waits for: keys, the mouse, signals and finished tasks.

use super::input::{Edit, Input, Key};
use crate::process::Signal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Input(Input),
    Signal(Signal),
    /// Ctrl-D.
    EndOfInput,
    /// Something that is not UTF-8.
    #[cfg_attr(not(unix), expect(dead_code))]
    StrayBytes,
    /// The terminal says what its background is, as `0xRRGGBB`.
    #[cfg_attr(not(unix), expect(dead_code))]
    Background(u32),
}

/// What Ctrl and `letter` mean together.
pub(super) fn control_key(letter: char) -> Option<Event> {
    Some(Event::Input(match letter.to_ascii_lowercase() {
        'c' => return Some(Event::Signal(Signal::Quit)),
        'z' => return Some(Event::Signal(Signal::Suspend)),
        'l' => return Some(Event::Signal(Signal::Resized)),
        'd' => return Some(Event::EndOfInput),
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
