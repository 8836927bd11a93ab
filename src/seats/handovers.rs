//! Seats that changed hands during a raid, between people and computers.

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
    /// The first time that `seat` changed hands after `turn`.
    pub(super) fn after(&self, turn: usize, seat: usize) -> Option<&Handover> {
        self.0.iter().filter(|it| it.seat == seat && it.turn > turn).min_by_key(|it| it.turn)
    }

    /// Notes that a seat goes to `bot`. A change that is undone before a turn is played leaves no trace.
    pub(super) fn add(&mut self, Handover { turn, seat, was }: Handover, bot: Option<Level>) {
        let unplayed = self.0.iter().filter(|it| it.seat == seat && it.turn >= turn);
        let was = unplayed.min_by_key(|it| it.turn).map_or(was, |first| first.was);
        self.0.retain(|it| it.seat != seat || it.turn < turn);
        self.0.extend((was != bot).then_some(Handover { turn, seat, was }));
    }
}
