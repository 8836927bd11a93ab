//! The help that a player has had in a game.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Help {
    pub(crate) tips: u32,
    /// Whether the coach was open on their turn.
    pub(crate) coach: bool,
    pub(crate) undos: u32,
}

impl Help {
    pub(crate) fn is_any(self) -> bool {
        self != Self::default()
    }
}
