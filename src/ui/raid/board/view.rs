//! What a board is to show.

use ratatui::layout::Size;

use crate::raid::{Board, CompartmentId, Division, Orders, Resource};
use crate::seats::Agents;

/// Who stands on the board.
#[derive(Clone, Copy)]
pub(crate) enum Pieces<'a> {
    Nobody,
    /// One seat's draft.
    Own(usize, Orders),
    /// Everyone, after the signal.
    Revealed {
        agents: &'a Agents,
        divisions: &'a [Division],
        reveal: Reveal,
    },
}

/// How far a turn has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reveal {
    Arriving,
    /// The fights are known.
    Met,
    Paid,
}

pub(crate) struct BoardView<'a> {
    pub(crate) board: &'a Board,
    pub(crate) stock: &'a dyn Fn(CompartmentId) -> u32,
    pub(crate) pieces: Pieces<'a>,
    pub(crate) cursor: Option<CompartmentId>,
    /// Robots whose compartments are pointed out.
    pub(crate) marked: Orders,
    /// The vaults to flag as what the next set lacks.
    pub(crate) needed: Vec<Resource>,
    /// What else is on the screen has this much room for a robot's figure.
    pub(crate) largest_figure: Size,
}

impl<'a> BoardView<'a> {
    pub(crate) fn new(board: &'a Board, stock: &'a dyn Fn(CompartmentId) -> u32) -> Self {
        Self {
            board,
            stock,
            pieces: Pieces::Nobody,
            cursor: None,
            marked: Orders::default(),
            needed: Vec::new(),
            largest_figure: Size::MAX,
        }
    }
}
