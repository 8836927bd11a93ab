//! A game: a board and the turns played on it.

use super::state::sides_by_compartment;
use super::{Board, CompartmentId, Division, Loot, MAX_SEATS, MIN_SEATS, Orders, Robot, Standing, State, standings};

/// A game of Vault Raid. Seats and turns are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    turns: Vec<Vec<Orders>>,
    /// The state before each turn, and the present one.
    states: Vec<State>,
}

/// Why a game cannot be started, or a turn played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// There are too few or too many agents.
    Seats(usize),
    /// Every turn has been played.
    Over(usize),
    /// There is not one set of orders for each seat.
    OrderCount {
        /// The sets of orders.
        given: usize,
        /// The seats at the table.
        seats: usize,
    },
    /// A robot is sent to a compartment that the board lacks.
    OffBoard(Robot, CompartmentId),
}

impl Game {
    /// A game before its first turn.
    ///
    /// # Errors
    /// Unless there are 2 to 6 seats.
    pub fn new(board: Board, seats: usize) -> Result<Self, GameError> {
        Self::check_seats(seats)?;
        let states = vec![State::start(&board, seats)];
        Ok(Self { board, turns: Vec::new(), states })
    }

    /// Reveals and resolves one turn, with the orders in seat order.
    ///
    /// # Errors
    /// If the game is over or the orders do not fit it. The game is then unchanged.
    pub fn play(&mut self, orders: &[Orders]) -> Result<(), GameError> {
        self.check_turn(orders.len())?;
        orders.iter().try_for_each(|orders| self.check_orders(orders))?;
        self.states.push(self.state().after(&self.board, orders));
        self.turns.push(orders.to_vec());
        Ok(())
    }

    pub(crate) fn check_seats(seats: usize) -> Result<(), GameError> {
        match seats {
            MIN_SEATS..=MAX_SEATS => Ok(()),
            _ => Err(GameError::Seats(seats)),
        }
    }

    /// Whether a turn with `given` sets of orders can come next.
    pub(crate) fn check_turn(&self, given: usize) -> Result<(), GameError> {
        if self.is_over() {
            Err(GameError::Over(self.board.turns()))
        } else if given != self.seats() {
            Err(GameError::OrderCount { given, seats: self.seats() })
        } else {
            Ok(())
        }
    }

    pub(crate) fn check_orders(&self, orders: &Orders) -> Result<(), GameError> {
        match orders.placements().find(|&(_, id)| self.board.compartment(id).is_none()) {
            Some((robot, id)) => Err(GameError::OffBoard(robot, id)),
            None => Ok(()),
        }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The number of agents.
    pub fn seats(&self) -> usize {
        self.state().holdings().len()
    }

    /// The orders of each turn played so far.
    pub fn turns(&self) -> &[Vec<Orders>] {
        &self.turns
    }

    /// Whether the last turn has been played.
    pub fn is_over(&self) -> bool {
        self.turns.len() == self.board.turns()
    }

    /// The stocks and holdings now.
    pub fn state(&self) -> &State {
        self.state_after(self.turns.len())
    }

    /// Each agent's sets and place now, in seat order.
    pub fn standings(&self) -> Vec<Standing> {
        standings(&self.board, self.state().holdings())
    }

    /// The seats in first place.
    pub(crate) fn leaders(&self) -> Vec<usize> {
        super::leaders(&self.standings())
    }

    /// The stocks and holdings when `turns` turns had been played.
    pub(crate) fn state_after(&self, turns: usize) -> &State {
        &self.states[turns]
    }

    /// The game as it was when `turns` turns had been played.
    pub(crate) fn rewound(&self, turns: usize) -> Self {
        Self { board: self.board.clone(), turns: self.turns[..turns].to_vec(), states: self.states[..=turns].to_vec() }
    }

    /// The game as it would be after one more turn with `orders`, or as it is if they do not fit.
    pub(crate) fn followed_by(&self, orders: &[Orders]) -> Self {
        let mut next = self.clone();
        let _ = next.play(orders);
        next
    }

    /// The game as it would have gone had `seat` given `orders` in `turn`, and all other orders stood.
    pub(crate) fn with_change(&self, turn: usize, seat: usize, orders: Orders) -> Self {
        let mut turns = self.turns[turn..].to_vec();
        turns[0][seat] = orders;
        turns.iter().fold(self.rewound(turn), |game, orders| game.followed_by(orders))
    }

    /// What each agent took in `turn`.
    pub(crate) fn hauls(&self, turn: usize) -> Vec<Loot> {
        let [before, after] = [turn, turn + 1].map(|turns| self.states[turns].holdings());
        after.iter().zip(before).map(|(after, &before)| after.since(before)).collect()
    }

    /// The story of `id` in each turn in which it was visited, the latest first.
    pub(crate) fn history(&self, id: CompartmentId) -> impl Iterator<Item = (usize, Division)> {
        let visit = move |turn| Some((turn, self.divisions(turn).into_iter().find(|it| it.id() == id)?));
        (0..self.turns.len()).rev().filter_map(visit)
    }

    pub(crate) fn turns_left(&self) -> usize {
        self.board.turns() - self.turns.len()
    }

    /// The story of each compartment that was visited in `turn`.
    pub(crate) fn divisions(&self, turn: usize) -> Vec<Division> {
        let sides = sides_by_compartment(&self.turns[turn]);
        let before = &self.states[turn];
        self.board
            .compartments()
            .iter()
            .map(|&it| Division::record(it, before.stock(it.id), sides[it.id.index()]))
            .filter(|division| division.visitors().next().is_some())
            .collect()
    }
}
