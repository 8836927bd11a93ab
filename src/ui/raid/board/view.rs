//! What a board is to show.

use crate::raid::{Board, CompartmentId, Division, Orders, Resource};
use crate::seats::{Agents, Raid};

/// Who stands on the board.
#[derive(Clone, Copy)]
pub(crate) enum Pieces<'a> {
    Nobody,
    /// One seat's draft.
    Own(usize, Orders),
    /// Everyone, after the signal. The first `paid` divisions show their hauls.
    Revealed {
        agents: &'a Agents,
        divisions: &'a [Division],
        paid: usize,
    },
}

pub(crate) struct BoardView<'a> {
    pub(crate) board: &'a Board,
    pub(crate) stock: &'a dyn Fn(CompartmentId) -> u32,
    pub(crate) pieces: Pieces<'a>,
    /// The raid whose last turn a large compartment recalls.
    pub(crate) past: Option<&'a Raid>,
    pub(crate) cursor: Option<CompartmentId>,
    /// Robots to point out, by name and with a heavy frame.
    pub(crate) marked: Orders,
    /// The vaults to flag as what the next set lacks.
    pub(crate) needed: Vec<Resource>,
}

impl<'a> BoardView<'a> {
    pub(crate) fn new(board: &'a Board, stock: &'a dyn Fn(CompartmentId) -> u32) -> Self {
        Self {
            board,
            stock,
            pieces: Pieces::Nobody,
            past: None,
            cursor: None,
            marked: Orders::default(),
            needed: Vec::new(),
        }
    }
}
