//! Seats that changed hands during a raid, between people and computers.

use super::player::Player;
use super::raid::{Agents, COLOURS, Raid, is_a_computers_name};
use crate::raid::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Handover {
    /// The first turn in new hands.
    pub(crate) turn: usize,
    pub(crate) seat: usize,
    /// Who played the seat until then. `None` is a person.
    pub(crate) was: Option<Level>,
}

/// With the agents as they are now, these tell who played each turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Handovers(pub(crate) Vec<Handover>);

impl Handovers {
    /// The computer that played `seat` in `turn`. `None` is a person.
    pub(crate) fn computer(&self, agents: &Agents, turn: usize, seat: usize) -> Option<Level> {
        let later = self.0.iter().filter(|it| it.seat == seat && it.turn > turn);
        later.min_by_key(|it| it.turn).map_or(agents[seat].bot, |next| next.was)
    }

    /// Gives `seat` to `bot` from `turn` on. A change that is undone before a turn is played leaves no trace.
    pub(crate) fn hand_over(&mut self, agents: &mut Agents, turn: usize, seat: usize, bot: Option<Level>) {
        let unplayed = self.0.iter().filter(|it| it.seat == seat && it.turn >= turn);
        let was = unplayed.min_by_key(|it| it.turn).map_or(agents[seat].bot, |first| first.was);
        self.0.retain(|it| it.seat != seat || it.turn < turn);
        self.0.extend((was != bot).then_some(Handover { turn, seat, was }));
        agents.set_bot(seat, bot);
    }

    /// The level that played every turn in `seat`, if one did.
    pub(crate) fn only_computer(&self, Raid { game, agents }: &Raid, seat: usize) -> Option<Level> {
        let first = self.computer(agents, 0, seat);
        first.filter(|_| (1..game.turns().len()).all(|turn| self.computer(agents, turn, seat) == first))
    }

    /// Whether a computer played `seat` while it could still matter.
    pub(crate) fn had_a_computer(&self, Raid { game, agents }: &Raid, seat: usize) -> bool {
        let first = (0..game.turns().len()).find(|&turn| self.computer(agents, turn, seat).is_some());
        first.is_some_and(|turn| !game.was_decided_after(turn))
    }

    /// Marks each name that could pass for a person's, if a computer has its seat. Once the game is over, the
    /// mark is on the seats whose result is a computer's.
    pub(crate) fn mark_computers(&self, raid: &mut Raid) {
        let has_had_people = raid.agents.has_people() || self.0.iter().any(|it| it.was.is_none());
        let is_marked = |&seat: &usize| {
            let Player { name, bot } = &raid.agents[seat];
            let could_be_a_person = match name.is_built_in() {
                true => has_had_people && COLOURS.contains(&name.key()),
                false => !is_a_computers_name(name.key()),
            };
            could_be_a_person && if raid.game.is_over() { self.had_a_computer(raid, seat) } else { bot.is_some() }
        };
        let seats = (0..raid.agents.len()).filter(is_marked).collect();
        raid.agents.mark(seats);
    }
}
