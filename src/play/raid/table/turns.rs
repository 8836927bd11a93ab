//! From the signal to the next turn, and from the end of a game to the next one.

use std::time::Duration;

use super::seat::Seat;
use super::{Phase, Table};
use crate::play::autosave::Autosave;
use crate::play::raid::command::Refusal;
use crate::play::raid::event::{Event, Events};
use crate::play::raid::setup::{NewRaid, Preset};
use crate::play::raid::{computers, guide};
use crate::seats::{Note, Raid};
use crate::store::matches::Match;
use crate::store::{Plan, RaidSave, Recent, Save};

impl Table {
    pub(super) fn signal(&mut self) -> Result<(), Refusal> {
        self.phase.check_unplayed()?;
        if !self.is_all_sealed() {
            return Err(Refusal::NotAllSealed);
        }
        self.phase = Phase::Signalled;
        Ok(())
    }

    pub(super) fn tick_turn(&mut self, now: Duration, events: &mut Events) {
        match &self.phase {
            Phase::Signalled => self.play_turn(now, events),
            Phase::PlayingOut(task) => {
                let Some(game) = task.take() else { return };
                self.take_notes(self.raid().game.turns().len());
                self.save.raid.game = game;
                self.end_turn(Phase::Over, now);
                events.push(Event::PlayedOut);
            }
            Phase::Planning | Phase::Results | Phase::Over => {}
        }
    }

    /// Does nothing while the computers are still thinking.
    fn play_turn(&mut self, now: Duration, events: &mut Events) {
        let Some(decisions) = self.computers.take() else { return };
        let mut orders: Vec<_> = self.seats.iter().map(|seat| seat.plan.orders).collect();
        for (seat, decision) in decisions.into_iter().filter(|&(seat, _)| !self.has_sealed(seat)) {
            orders[seat] = decision;
        }
        let turn = self.raid().game.turns().len();
        self.take_notes(turn);
        if self.save.raid.game.play(&orders).is_ok() {
            self.end_turn(Phase::Results, now);
            self.computers.poll(&self.save.raid, self.seed, &self.workers);
            events.push(Event::TurnPlayed(turn));
        }
    }

    /// Keeps how the people's orders for `turn` came about.
    fn take_notes(&mut self, turn: usize) {
        let sealed: Vec<usize> = (0..self.seats.len()).filter(|&seat| self.has_sealed(seat)).collect();
        for seat in sealed {
            let Plan { had_a_tip, is_late, .. } = self.seats[seat].plan;
            for note in [had_a_tip.then_some(Note::Tip), is_late.then_some(Note::Late)].into_iter().flatten() {
                self.save.raid.notes.add(turn, seat, note);
            }
        }
    }

    fn end_turn(&mut self, next: Phase, now: Duration) {
        self.seats.fill_with(|| Seat::new(Plan::default(), self.save.clock));
        self.phase = next;
        self.save.raid.mark_computers();
        self.keep(now);
    }

    pub(super) fn close_results(&mut self, events: &mut Events) -> Result<(), Refusal> {
        let Phase::Results = self.phase else { return Err(Refusal::TurnIsNotPlayed) };
        self.phase = Phase::before_a_turn(self.raid());
        events.push(Event::ResultsClosed);
        let Raid { game, agents, .. } = self.raid();
        if self.public_view().can_play_out() && agents.has_people() && !game.was_decided_after(game.turns().len() - 1) {
            events.push(Event::Decided);
        }
        if game.is_over() && self.is_guided() {
            Recent::note_tutorial(&self.folders);
        }
        Ok(())
    }

    pub(super) fn play_out(&mut self, now: Duration, events: &mut Events) -> Result<(), Refusal> {
        if !self.public_view().can_play_out() {
            self.phase.check_unplayed()?;
            return Err(Refusal::NotDecided);
        }
        let sealed = (0..self.seats.len()).filter(|&seat| self.has_sealed(seat));
        let sealed = sealed.map(|seat| (seat, self.seats[seat].plan.orders)).collect();
        let (raid, seed) = (self.raid().clone(), self.seed);
        (0..self.seats.len()).for_each(|seat| self.put_away(seat, now, events));
        self.phase =
            Phase::PlayingOut(self.workers.start(move |is_wanted| computers::play_out(raid, sealed, seed, is_wanted)));
        Ok(())
    }

    /// What the next game's set-up starts from, once this one is over.
    pub(in crate::play::raid) fn next_preset(&self) -> Result<Preset, Refusal> {
        match self.phase {
            Phase::Over if self.is_guided() => Ok(guide::real_raid()),
            Phase::Over => Ok(Preset::after(&self.save)),
            Phase::Planning | Phase::Signalled | Phase::Results | Phase::PlayingOut(_) => Err(Refusal::GameIsNotOver),
        }
    }

    pub(super) fn rematch(&self) -> Result<NewRaid, Refusal> {
        let (board, agents) = (self.save.board_choice().next(), self.raid().agents.clone());
        self.next_preset()?.game(&board, agents).map_err(|_| Refusal::NoRoom)
    }

    /// Leaves this game in its file, and goes on with `next` in a new one.
    pub(super) fn begin(&mut self, next: NewRaid, now: Duration, events: &mut Events) -> Result<(), Refusal> {
        let Phase::Over = self.phase else { return Err(Refusal::GameIsNotOver) };
        let (last, mut next) = (self.to_save(now), RaidSave::from(next));
        // Another copy of the program may have gone on with the match, or ended it.
        if next.series.played > 0 && !Match::around(&self.save, &self.folders).goes_on_from(&self.save) {
            next.series = next.series.afresh().begun();
        }
        match &mut self.autosave {
            Some(autosave) => autosave.start_another(&last, Save::Raid(next.clone())),
            None => self.autosave = Some(Autosave::new(&self.folders, &self.workers, Save::Raid(next.clone()).into())),
        }
        *self = Self { games: self.games + 1, ..Self::new(next, self.autosave.take(), &self.folders, &self.workers) };
        self.keep(now);
        events.push(Event::NewGame);
        Ok(())
    }
}
