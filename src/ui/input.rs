//! What the player does, without the terminal's details.

use ratatui::layout::{Position, Size};

use super::kit::Key;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Key(Key),
    /// Ctrl-C, or a signal to end.
    Interrupt,
    /// Ctrl-U.
    ClearLine,
    Click(Position),
    /// A notch of the mouse wheel, as the arrow that it stands for.
    Wheel(Key),
    Paste(String),
    Resize(Size),
}
