//! What a key or a click asks for.

use crate::nim::Move;
use crate::raid::CompartmentId;

/// Screens see actions, never keys. A screen's key table says which key gives which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    First,
    Last,
    Next,
    Previous,
    Confirm,
    /// Space. Where secrets are at stake it never does what `Confirm` does.
    Proceed,
    Back,
    /// Out of the tutorial, from wherever it is.
    Leave,
    Help,
    Quit,
    Digit(u8),
    Edit(Edit),
    /// A click on a row or button, by its number.
    Pick(usize),
    Undo,

    Pause,
    Faster,
    Slower,
    /// Go to this beat of a playback.
    Seek(usize),
    Replay,
    Filter,
    Delete,

    /// A click on a compartment.
    Compartment(CompartmentId),
    /// A click on the signpost to another page of the board.
    Page(CompartmentId),
    RecallAll,
    RepeatOrders,
    Capacities,
    LookBack,
    Watch,
    Review,

    /// A click that chooses a move without making it.
    Aim(Move),
    /// A click that makes a move.
    Take(Move),
    Tip,
    Coach,
    Retry,
}

/// A change to a text field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Insert(char),
    Erase,
    Clear,
}
