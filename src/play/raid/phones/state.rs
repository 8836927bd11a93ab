//! What a table keeps once phones have been invited to it.

use std::time::Duration;

use super::invitation::Guests;
use super::seating::Seating;
use crate::play::raid::event::News;
use crate::seats::{Agents, Name};

#[derive(Default)]
pub(in crate::play::raid) struct Phones {
    pub(in crate::play::raid) seating: Seating,
    /// Whom the table waits for, until it begins.
    pub(in crate::play::raid) gathering: Option<Guests>,
    /// Each name that a phone has brought to the gathering, with the default one that it took the place of.
    pub(super) typed_names: Vec<(Name, Option<Name>)>,
    /// The least that the phones' clock has said in this turn.
    pub(super) least_time_left: Option<Duration>,
    /// The last move of a seat in this turn.
    pub(super) announcement: Option<News>,
    /// Whether the table has shown the turn that was just played.
    pub(super) is_revealed: bool,
    /// Whether the host has something else in front of the game.
    pub(super) is_table_busy: bool,
    /// What the bell has been rung for, while that lasts.
    pub(super) rung_for: Option<Bell>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bell {
    AllSealed,
    TimeIsShort,
}

impl Phones {
    /// Whether the table is gathering for a game in which nobody has planned, so a claim opens no draft.
    pub(super) fn is_open_house(&self) -> bool {
        matches!(self.gathering, Some(Guests::Listed | Guests::Anyone))
    }

    /// The next game has `new` agents, and gathers again if any of them has just come.
    pub(in crate::play::raid) fn begin_game(&mut self, old: &Agents, new: &Agents) {
        let has_a_newcomer =
            new.humans().any(|seat| old.seat_of(&new[seat].name).is_none_or(|it| old[it].bot.is_some()));
        self.seating.follow(old, new);
        self.typed_names.clear();
        self.gathering = has_a_newcomer.then_some(Guests::Anyone);
    }
}
