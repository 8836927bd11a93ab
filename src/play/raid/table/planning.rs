//! A seat's commands and its clock. Neither reads nor changes another seat.

use std::time::Duration;

use super::{Phase, Table, Writing};
use crate::play::raid::command::{Edit, Refusal, SeatCommand, SeatStamp};
use crate::play::raid::event::{Event, Events};
use crate::play::raid::guide;

impl Table {
    pub(super) fn plan(
        &mut self,
        stamp: SeatStamp,
        command: SeatCommand,
        writing: Writing,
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
                self.seats[seat].ask_for_tip(self.save.raid.clone(), seat, self.seed, &self.workers);
                self.write(writing, now);
            }
            SeatCommand::Seal | SeatCommand::SealAnyway => {
                // The guide has already said which robots to send.
                let asks_first = command == SeatCommand::Seal && !self.is_guided();
                doubts = self.raid().game.doubts(current.draft).filter(|_| asks_first);
                match doubts {
                    Some(_) => events.push(Event::SealInDoubt(seat)),
                    None => {
                        self.seal(seat, now);
                        self.seats[seat].sealing = self.write(writing, now);
                        events.extend((!self.is_sealing(seat)).then_some(Event::Sealed(seat)));
                    }
                }
            }
            SeatCommand::KeepPlanning => {}
            SeatCommand::Reopen => self.reopen(seat, writing, now, events),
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
            SeatCommand::Reopen if !is_person || !self.shows_a_seal(seat) => Refusal::NotSealed,
            SeatCommand::Reopen if own.time_left(now) == Some(Duration::ZERO) => Refusal::NoTimeLeft,
            SeatCommand::Reopen => return Ok(()),
            _ if !is_person => Refusal::ComputersSeat,
            _ if own.plan.sealed => Refusal::Sealed,
            _ if !own.is_open() && command != SeatCommand::Open => Refusal::PutAway,
            SeatCommand::AskForTip | SeatCommand::Edit(Edit::RepeatLastTurn) if self.is_guided() => Refusal::Guided,
            SeatCommand::AskForTip | SeatCommand::Edit(Edit::TakeTip) if self.save.is_help_off => Refusal::NoHelp,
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

    /// Winds the clock of `seat`, unless it runs, to `left`.
    pub(in crate::play::raid) fn set_clock(&mut self, seat: usize, left: Option<Duration>) {
        left.into_iter().for_each(|left| self.seats[seat].set_time_left(left));
    }

    pub(super) fn tick_seats(&mut self, now: Duration, events: &mut Events) {
        let late: Vec<usize> = (0..self.seats.len()).filter(|&seat| self.seats[seat].is_time_up(now)).collect();
        if !late.is_empty() {
            for &seat in &late {
                self.seal(seat, now);
                self.seats[seat].plan.is_late = true;
            }
            self.keep(now);
            events.extend(late.into_iter().map(Event::TimeUp));
        }
        for (seat, own) in self.seats.iter_mut().enumerate() {
            let is_written = |ticket: &mut _| self.autosave.as_ref().is_none_or(|autosave| autosave.is_done(*ticket));
            events.extend(own.sealing.take_if(is_written).map(|_| Event::Sealed(seat)));
            events.extend(own.collect_tip().then_some(Event::TipReady(seat)));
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
        self.write(Writing::Soon, now);
        Ok(())
    }

    fn seal(&mut self, seat: usize, now: Duration) {
        self.seats[seat].put_away(now);
        self.seats[seat].plan.sealed = true;
    }

    /// It also takes back a signal that is still waiting for the computers.
    fn reopen(&mut self, seat: usize, writing: Writing, now: Duration, events: &mut Events) {
        let plan = &mut self.seats[seat].plan;
        (plan.sealed, plan.reopened, self.phase) = (false, true, Phase::Planning);
        self.revision += 1;
        self.write(writing, now);
        events.push(Event::Reopened(seat));
    }
}
