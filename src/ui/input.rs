//! What the player does, without the terminal's details.

use ratatui::layout::{Position, Size};

use super::kit::{Edit, Key};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Key(Key),
    /// A control key that only a text field has a use for.
    Edit(Edit),
    Click(Position),
    /// A notch of the mouse wheel, as the arrow that it stands for.
    Wheel(Key),
    Paste(String),
    Resize(Size),
}
