//! Mending a game without starting it again: a seat's name, and who plays it.

use std::time::Duration;

use super::seat::Seat;
use super::{Phase, Table};
use crate::play::raid::command::Refusal;
use crate::play::raid::computers::Computers;
use crate::play::raid::event::{Event, Events};
use crate::raid::Level;
use crate::seats::{Agents, Name, Raid};
use crate::store::matches::Match;
use crate::store::{Plan, RaidSave, Recent};

impl Table {
    pub(super) fn rename(
        &mut self,
        seat: usize,
        name: Name,
        now: Duration,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        let mut renamed = self.raid().agents.clone();
        let old = renamed.get(seat).ok_or(Refusal::NoSuchSeat)?.name.clone();
        renamed.rename(seat, name.clone()).map_err(|_| Refusal::NameTaken)?;
        // Someone who takes over the seat of an earlier rival does not take over their wins.
        if self.save.series.played > 0 && !Match::around(&self.save, &self.folders).have_met(&old, &name) {
            self.save.series.correct(&self.save.raid.agents, &old, &name);
        }
        self.save.raid.agents = renamed;
        self.keep_repair(Event::Renamed(seat), now, events);
        Ok(())
    }

    pub(super) fn claim(&mut self, seat: usize, old: &Name, now: Duration, events: &mut Events) -> Result<(), Refusal> {
        let RaidSave { raid: Raid { agents, .. }, series, .. } = &self.save;
        let name = agents.get(seat).ok_or(Refusal::NoSuchSeat)?.name.clone();
        if !series.absent_winners(agents).contains(&old)
            || Match::around(&self.save, &self.folders).have_met(old, &name)
        {
            return Err(Refusal::TwoPeople);
        }
        self.save.series.correct(&self.save.raid.agents, old, &name);
        self.keep_repair(Event::Claimed(seat), now, events);
        Ok(())
    }

    pub(super) fn hand_over(
        &mut self,
        seat: usize,
        bot: Option<Level>,
        now: Duration,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        if self.raid().agents.get(seat).ok_or(Refusal::NoSuchSeat)?.bot == bot {
            return Err(Refusal::SamePlayer);
        } else if let Phase::PlayingOut(_) = self.phase {
            return Err(Refusal::PlayingOut);
        }
        self.put_away(seat, now, events);
        let has_sealed = self.has_sealed(seat);
        self.seats[seat].change_hands(now);
        self.seats[seat].plan.sealed = has_sealed;
        let first_turn = self.raid().game.turns().len() + usize::from(has_sealed);
        self.save.raid.hand_over(first_turn, seat, bot);
        self.computers = Computers::Idle;
        if self.phase.check_unplayed().is_ok() {
            self.phase = Phase::before_a_turn(self.raid());
        }
        self.keep_repair(Event::HandedOver(seat), now, events);
        Ok(())
    }

    /// `seat` goes from one person's hands, or phone, to another's. Commands that were sent before are out of date.
    pub(in crate::play::raid) fn change_hands(&mut self, seat: usize, now: Duration) {
        self.seats[seat].change_hands(now);
    }

    /// Seats `agents` at a game in which nobody has planned. A shuffled board is dealt again for their number.
    pub(in crate::play::raid) fn reseat(&mut self, agents: Agents, now: Duration) -> Result<(), Refusal> {
        let board = self.save.board_choice().for_seats(agents.len());
        let raid = Raid::new(board, agents).map_err(|_| Refusal::NoRoom)?;
        self.seats = raid.agents.iter().map(|_| Seat::new(Plan::default(), self.save.clock)).collect();
        (self.save.raid, self.computers) = (raid, Computers::Idle);
        self.revision += 1;
        self.keep_seats(now);
        Ok(())
    }

    /// Whether a person has left `seat` to a computer during this game.
    pub(super) fn is_stand_in(&self, seat: usize) -> bool {
        self.raid().agents[seat].bot.is_some()
            && self.raid().handovers.0.iter().any(|it| it.seat == seat && it.was.is_none())
    }

    fn keep_repair(&mut self, repair: Event, now: Duration, events: &mut Events) {
        self.keep_seats(now);
        events.push(repair);
    }

    /// The next set-up proposes the mended table, with those who have only left early as people.
    fn keep_seats(&mut self, now: Duration) {
        self.save.raid.mark_computers();
        self.keep(now);
        let mut agents = self.raid().agents.clone();
        (0..agents.len()).filter(|&seat| self.is_stand_in(seat)).for_each(|seat| agents.set_bot(seat, None));
        Recent::note_seats(&self.folders, &agents);
    }
}
