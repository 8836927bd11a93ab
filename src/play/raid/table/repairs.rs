//! Mending a game without starting it again: names, who plays a seat, and a change of mind.

use std::time::Duration;

use super::super::command::{Event, Refusal};
use super::super::computers::Computers;
use super::{Phase, Table};
use crate::player::Name;
use crate::raid::Level;
use crate::store::Recent;

impl Table {
    /// The seat's wins in this match go with it.
    pub(crate) fn rename(&mut self, seat: usize, name: Name, now: Duration) -> Result<Vec<Event>, Refusal> {
        self.check_seat(seat)?;
        if self.raid().agents.iter().enumerate().any(|(other, agent)| other != seat && agent.name.looks_like(&name)) {
            return Err(Refusal::NameTaken);
        }
        let old = self.save.raid.agents.rename(seat, name.clone()).map_err(|_| Refusal::NameTaken)?;
        self.save.series.rename(old, name);
        self.keep(now);
        self.remember_seats();
        Ok(vec![Event::Renamed(seat)])
    }

    pub(super) fn hand_over(&mut self, seat: usize, bot: Option<Level>, now: Duration) -> Result<Vec<Event>, Refusal> {
        self.check_seat(seat)?;
        if let Phase::PlayingOut(_) = self.phase {
            return Err(Refusal::PlayingOut);
        } else if self.raid().agents[seat].bot == bot {
            return Err(Refusal::SamePlayer);
        }
        let (dropped, has_sealed) = (self.drop_curtain(now), self.has_sealed(seat));
        let turn = self.raid().game.turns().len() + usize::from(has_sealed);
        // The draft and the time spent stay with the seat, so that a trip to the computer and back gains nothing.
        self.save.plans[seat].sealed = has_sealed;
        self.save.handovers.hand_over(&mut self.save.raid.agents, turn, seat, bot);
        self.computers = Computers::Idle;
        if self.phase.check_open().is_ok() {
            self.phase = Phase::next(&self.save);
        }
        self.keep(now);
        self.remember_seats();
        Ok(dropped.into_iter().chain([Event::HandedOver(seat)]).collect())
    }

    pub(super) fn reopen(&mut self, seat: usize, now: Duration) -> Result<Vec<Event>, Refusal> {
        self.check_reopening(seat)?;
        let dropped = self.drop_curtain(now);
        (self.save.plans[seat].sealed, self.save.plans[seat].reopened) = (false, true);
        self.phase = Phase::next(&self.save);
        self.keep(now);
        Ok(dropped.into_iter().chain([Event::Reopened(seat)]).collect())
    }

    /// The seats that people have left to a computer during this game.
    pub(crate) fn stand_ins(&self) -> Vec<usize> {
        let was_a_person = |seat| self.save.handovers.0.iter().any(|it| it.seat == seat && it.was.is_none());
        (0..self.raid().agents.len())
            .filter(|&seat| self.raid().agents[seat].bot.is_some() && was_a_person(seat))
            .collect()
    }

    /// The only person at the table, if they can take their orders back.
    pub(crate) fn lone_reopener(&self) -> Option<usize> {
        self.lone_person().filter(|&seat| self.check_reopening(seat).is_ok())
    }

    /// The next set-up proposes the mended table, with those who have only left early as people.
    fn remember_seats(&self) {
        let mut agents = self.raid().agents.clone();
        self.stand_ins().into_iter().for_each(|seat| agents.set_bot(seat, None));
        self.autosave.iter().for_each(|autosave| Recent::note_seats(autosave.folders(), &agents));
    }

    fn check_reopening(&self, seat: usize) -> Result<(), Refusal> {
        self.check_seat(seat)?;
        self.phase.check_open()?;
        if !self.has_sealed(seat) || self.raid().agents[seat].bot.is_some() {
            return Err(Refusal::NotSealed);
        }
        let is_spent = self.save.clock.is_some_and(|clock| self.save.plans[seat].spent >= clock);
        if is_spent { Err(Refusal::NoTimeLeft) } else { Ok(()) }
    }

    fn check_seat(&self, seat: usize) -> Result<(), Refusal> {
        if seat < self.raid().agents.len() { Ok(()) } else { Err(Refusal::NoSuchSeat) }
    }
}
