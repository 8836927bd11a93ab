//! A seat's commands and its clock. Neither reads nor changes another seat.

use std::time::Duration;

use super::{Phase, Table};
use crate::play::raid::command::{Edit, Refusal, SeatCommand, SeatStamp};
use crate::play::raid::event::{Event, Events};
use crate::play::raid::guide;

impl Table {
    pub(super) fn plan(
        &mut self,
        stamp: SeatStamp,
        command: SeatCommand,
        now: Duration,
        events: &mut Events,
    ) -> Result<(), Refusal> {
        let seat = stamp.seat;
        let current = self.seat_view(seat, now).ok_or(Refusal::NoSuchSeat)?;
        if stamp != current.stamp || self.seats[seat].is_time_up(now) {
            return Err(Refusal::TooLate);
        }
        self.check_seat_command(seat, command, now)?;
        let mut doubts = None;
        match command {
            SeatCommand::Open if current.is_open => doubts = current.doubts,
            SeatCommand::Open => {
                self.seats[seat].open(now);
                events.push(Event::Opened(seat));
            }
            SeatCommand::PutAway => self.put_away(seat, now, events),
            SeatCommand::Edit(edit) => self.edit(seat, edit, now, events)?,
            SeatCommand::AskForTip => {
                self.seats[seat].ask_for_tip(self.save.raid.game.clone(), seat, self.seed, &self.workers);
            }
            SeatCommand::Seal | SeatCommand::SealAnyway => {
                // The guide has already said which robots to send.
                let asks_first = command == SeatCommand::Seal && !self.is_guided();
                doubts = self.raid().game.doubts(current.draft).filter(|_| asks_first);
                match doubts {
                    Some(_) => events.push(Event::SealInDoubt(seat)),
                    None => self.seal(seat, Event::Sealed(seat), now, events),
                }
            }
            SeatCommand::KeepPlanning => {}
            SeatCommand::Reopen => self.reopen(seat, now, events),
        }
        self.seats[seat].doubts = doubts;
        self.seats[seat].revision += 1;
        Ok(())
    }

    pub(in crate::play::raid) fn check_seat_command(
        &self,
        seat: usize,
        command: SeatCommand,
        now: Duration,
    ) -> Result<(), Refusal> {
        self.phase.check_unplayed()?;
        let (own, is_person) = (&self.seats[seat], self.raid().agents[seat].bot.is_none());
        let has_task_left = || guide::next_task(self.raid(), own.plan.orders).is_some();
        Err(match command {
            SeatCommand::Reopen if !is_person || !own.plan.sealed => Refusal::NotSealed,
            SeatCommand::Reopen if own.time_left(now) == Some(Duration::ZERO) => Refusal::NoTimeLeft,
            SeatCommand::Reopen => return Ok(()),
            _ if !is_person => Refusal::ComputersSeat,
            _ if own.plan.sealed => Refusal::Sealed,
            _ if !own.is_open() && command != SeatCommand::Open => Refusal::PutAway,
            SeatCommand::AskForTip | SeatCommand::Edit(Edit::RepeatLastTurn) if self.is_guided() => Refusal::Guided,
            SeatCommand::Seal | SeatCommand::SealAnyway if self.is_guided() && has_task_left() => Refusal::TaskLeft,
            SeatCommand::Open
            | SeatCommand::PutAway
            | SeatCommand::Edit(_)
            | SeatCommand::AskForTip
            | SeatCommand::Seal
            | SeatCommand::SealAnyway
            | SeatCommand::KeepPlanning => return Ok(()),
        })
    }

    pub(super) fn tick_seats(&mut self, now: Duration, events: &mut Events) {
        for seat in 0..self.seats.len() {
            if self.seats[seat].is_time_up(now) {
                self.seal(seat, Event::TimeUp(seat), now, events);
            }
            if self.seats[seat].collect_tip() {
                events.push(Event::TipReady(seat));
            }
        }
    }

    /// Does nothing unless the draft is open.
    pub(super) fn put_away(&mut self, seat: usize, now: Duration, events: &mut Events) {
        if self.seats[seat].is_open() {
            self.seats[seat].put_away(now);
            events.push(Event::PutAway(seat));
        }
    }

    fn edit(&mut self, seat: usize, edit: Edit, now: Duration, events: &mut Events) -> Result<(), Refusal> {
        let game = &self.save.raid.game;
        let moved = self.seats[seat].edit(edit, game, game.turns().last().map(|orders| orders[seat]))?;
        events.push(Event::Moved(seat, moved));
        let save = self.to_save(now);
        if let Some(autosave) = &mut self.autosave {
            autosave.keep_soon(save);
        }
        Ok(())
    }

    fn seal(&mut self, seat: usize, how: Event, now: Duration, events: &mut Events) {
        self.seats[seat].put_away(now);
        self.seats[seat].plan.sealed = true;
        self.keep(now);
        events.push(how);
    }

    /// It also takes back a signal that is still waiting for the computers.
    fn reopen(&mut self, seat: usize, now: Duration, events: &mut Events) {
        let plan = &mut self.seats[seat].plan;
        (plan.sealed, plan.reopened, self.phase) = (false, true, Phase::Planning);
        self.revision += 1;
        self.keep(now);
        events.push(Event::Reopened(seat));
    }
}
