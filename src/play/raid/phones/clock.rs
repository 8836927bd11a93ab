//! The clock that all phones share, and the bell.
//!
//! Each seat still has a clock of its own at the table. A phone's is set to the shared one as its draft opens.

use std::time::Duration;

use super::state::Bell;
use crate::play::raid::command::{Command, SeatCommand};
use crate::play::raid::curtains::Curtains;
use crate::play::raid::event::News;
use crate::play::raid::view::{SHORT_TIME, SeatView, Stage};

impl Curtains {
    /// What the phones' clock says, while it runs. It does so until the last of them has sealed.
    pub(crate) fn time_left_on_phones(&self, now: Duration) -> Option<Duration> {
        self.seats_with_phones(now).into_iter().filter(|seat| seat.is_open).filter_map(|seat| seat.time_left).min()
    }

    /// It is due before anything that may stop the clock, so that no later move of a seat winds it back.
    pub(in crate::play::raid) fn note_phones_clock(&mut self, now: Duration) {
        let least = self.least_time_left(now);
        self.phones.iter_mut().for_each(|phones| phones.least_time_left = least);
    }

    /// A saved turn goes on with what was left of it.
    pub(super) fn resume_phones_clock(&mut self, now: Duration) {
        let least = self.seats_with_phones(now).into_iter().filter_map(|seat| seat.time_left).min();
        self.phones.iter_mut().for_each(|phones| phones.least_time_left = least);
    }

    /// What `seat` would have if it took its seal back.
    pub(super) fn time_left_to_reopen(&self, seat: usize, now: Duration) -> Option<Duration> {
        let own = self.table.seat_view(seat, now)?.time_left;
        self.least_time_left(now).into_iter().chain(own).min()
    }

    /// When the bell is due for the phones' clock.
    pub(in crate::play::raid) fn bell_deadline(&self) -> Option<Duration> {
        let phones = self.phones.as_ref().filter(|phones| phones.rung_for.is_none() && self.has_a_long_clock())?;
        let deadline = phones.seating.seated().filter_map(|(_, seat)| self.table.deadline_of(seat)).min()?;
        Some(deadline.saturating_sub(SHORT_TIME))
    }

    /// A phone has no curtain, so its draft is open whenever it can be.
    pub(super) fn open_drafts(&mut self, now: Duration) {
        for SeatView { seat, stamp, is_open, .. } in self.seats_with_phones(now) {
            if !is_open && self.table.check_seat_command(seat, SeatCommand::Open, now).is_ok() {
                // Whoever is let in after the phones' time has run out keeps what they had.
                self.table.set_clock(seat, self.least_time_left(now).filter(|left| !left.is_zero()));
                let _ = self.table.apply(Command::Phone(stamp, SeatCommand::Open), now);
            }
        }
    }

    pub(super) fn ring(&mut self, now: Duration) {
        let short_time = self.time_left_on_phones(now).filter(|&left| left <= SHORT_TIME && self.has_a_long_clock());
        let table = self.public();
        let due = match table.stage {
            _ if !table.has_phones() => None,
            Stage::Signal => Some((Bell::AllSealed, News::AllSealed)),
            Stage::Planning => short_time.map(|left| (Bell::TimeIsShort, News::TimeIsShort(left))),
            Stage::Thinking | Stage::Results | Stage::PlayingOut | Stage::Over => None,
        };
        let Some(phones) = &mut self.phones else { return };
        let last = std::mem::replace(&mut phones.rung_for, due.map(|(bell, _)| bell));
        if let Some((_, news)) = due.filter(|&(bell, _)| last != Some(bell)) {
            self.announce(news);
        }
    }

    /// The clock, whether it runs or stands.
    fn least_time_left(&self, now: Duration) -> Option<Duration> {
        self.phones.as_ref()?.least_time_left.into_iter().chain(self.time_left_on_phones(now)).min()
    }

    fn has_a_long_clock(&self) -> bool {
        self.table.clock() > Some(SHORT_TIME)
    }
}
