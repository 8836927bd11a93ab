//! A game together with the people who play it.

use super::agents::{Agents, is_a_colour, is_a_computers_name};
use super::handovers::{Handover, Handovers};
use super::notes::Notes;
use super::player::Player;
use crate::raid::{Board, Game, GameError, Level};

/// A game, its agents, and how each turn's orders came about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Raid {
    pub(crate) game: Game,
    pub(crate) agents: Agents,
    pub(crate) handovers: Handovers,
    pub(crate) notes: Notes,
}

impl Raid {
    pub(crate) fn new(board: Board, agents: Agents) -> Result<Self, GameError> {
        Ok(Self::of(Game::new(board, agents.len())?, agents))
    }

    /// `game`, as if `agents` had played all of it unaided.
    pub(crate) fn of(game: Game, agents: Agents) -> Self {
        Self { game, agents, handovers: Handovers::default(), notes: Notes::default() }
    }

    /// The raid as it was when `turns` turns had been played.
    pub(crate) fn rewound(&self, turns: usize) -> Self {
        let (agents, handovers) = (self.agents.clone(), self.handovers.clone());
        Self { game: self.game.rewound(turns), agents, handovers, notes: self.notes.rewound(turns) }
    }

    /// The same, with names that cannot turn the direction of the text around them.
    pub(crate) fn with_isolated_names(&self) -> Self {
        Self { agents: self.agents.with_isolated_names(), ..self.clone() }
    }

    /// The computer that played `seat` in `turn`. `None` is a person.
    pub(crate) fn computer(&self, turn: usize, seat: usize) -> Option<Level> {
        self.handovers.after(turn, seat).map_or(self.agents[seat].bot, |next| next.was)
    }

    /// The same for every seat, in each turn so far and the coming one.
    pub(crate) fn cast(&self) -> Vec<Vec<Option<Level>>> {
        let seats = |turn| (0..self.agents.len()).map(|seat| self.computer(turn, seat)).collect();
        (0..=self.game.turns().len()).map(seats).collect()
    }

    /// Gives `seat` to `bot` from `turn` on.
    pub(crate) fn hand_over(&mut self, turn: usize, seat: usize, bot: Option<Level>) {
        self.handovers.add(Handover { turn, seat, was: self.agents[seat].bot }, bot);
        self.agents.set_bot(seat, bot);
    }

    /// The level that played every turn in `seat`, if one did.
    pub(crate) fn only_computer(&self, seat: usize) -> Option<Level> {
        let first = self.computer(0, seat);
        first.filter(|_| (1..self.game.turns().len()).all(|turn| self.computer(turn, seat) == first))
    }

    /// Whether a computer played `seat` while it could still matter.
    pub(crate) fn had_a_computer(&self, seat: usize) -> bool {
        let first = (0..self.game.turns().len()).find(|&turn| self.computer(turn, seat).is_some());
        first.is_some_and(|turn| !self.game.was_decided_after(turn))
    }

    /// Marks each name that could pass for a person's, if a computer has its seat. Once the game is over, the
    /// mark is on the seats whose result is a computer's.
    pub(crate) fn mark_computers(&mut self) {
        let has_had_people = self.agents.has_people() || self.handovers.0.iter().any(|it| it.was.is_none());
        let is_marked = |&seat: &usize| {
            let Player { name, bot } = &self.agents[seat];
            let could_be_a_person = match name.is_built_in() {
                true => has_had_people && is_a_colour(name.key()),
                false => !is_a_computers_name(name.key()),
            };
            could_be_a_person && if self.game.is_over() { self.had_a_computer(seat) } else { bot.is_some() }
        };
        let seats = (0..self.agents.len()).filter(is_marked).collect();
        self.agents.mark(seats);
    }
}
