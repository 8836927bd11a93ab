//! What the player does, without the terminal's details.

pub(crate) use crossterm::event::KeyCode as Key;
use ratatui::layout::{Position, Size};
/// A change to a line of text.
pub(crate) use tui_input::InputRequest as Edit;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Key(Key),
    /// A control key that only a text field has a use for.
    Edit(Edit),
    Click(Position),
    /// A notch of the mouse wheel, as the arrow that it stands for.
    Wheel(Key),
    Paste(String),
    Resize(Size),
}

/// What `key` does in a line of text.
pub(crate) fn edit_of(key: Key) -> Option<Edit> {
    Some(match key {
        Key::Char(c) => Edit::InsertChar(c),
        Key::Backspace => Edit::DeletePrevChar,
        Key::Delete => Edit::DeleteNextChar,
        Key::Left => Edit::GoToPrevChar,
        Key::Right => Edit::GoToNextChar,
        Key::Home => Edit::GoToStart,
        Key::End => Edit::GoToEnd,
        _ => return None,
    })
}
