//! The table alone holds the drafts and the sealed orders. Commands go in, and views and events come
//! out, each for the public or for one seat.

mod planning;
mod repairs;
mod seat;
mod turns;

use std::time::Duration;

use self::seat::Seat;
use super::command::{Command, Refusal, SeatStamp, Stamp, TableCommand};
use super::computers::{Computers, Decisions};
use super::event::Events;
use super::view::{PublicView, SeatView, Stage};
use crate::play::SavedGame;
use crate::play::autosave::{Autosave, Ticket};
use crate::play::outcome::SaveOutcome;
use crate::play::task::{Task, Workers};
use crate::raid::{Game, Orders};
use crate::seats::{Note, Raid};
use crate::store::{Fault, Folders, Opened, Plan, RaidSave, Save};
use crate::{chance, narrate};

pub(in crate::play) struct Table {
    /// Its plans are with the seats.
    save: RaidSave,
    seats: Vec<Seat>,
    phase: Phase,
    /// How many games this table has had before this one.
    games: u32,
    revision: u64,
    computers: Computers,
    seed: u64,
    folders: Folders,
    workers: Workers,
    /// The guided raid is not kept.
    autosave: Option<Autosave>,
}

/// When what a command has changed is put on disk.
#[derive(Clone, Copy)]
enum Writing {
    Now,
    Soon,
}

enum Phase {
    /// Until the signal.
    Planning,
    /// The signal waits only for the computers.
    Signalled,
    Results,
    PlayingOut(Task<Game>),
    Over,
}

impl Table {
    pub(in crate::play) fn new(
        mut save: RaidSave,
        autosave: Option<Autosave>,
        folders: &Folders,
        workers: &Workers,
    ) -> Self {
        Self {
            seats: save.plans.drain(..).map(|plan| Seat::new(plan, save.clock)).collect(),
            phase: Phase::before_a_turn(&save.raid),
            games: 0,
            revision: 0,
            computers: Computers::Idle,
            seed: save.seed.unwrap_or_else(chance::fresh_seed),
            folders: folders.clone(),
            workers: workers.clone(),
            save,
            autosave,
        }
    }

    /// The guided raid, whose computers give these orders, turn by turn.
    pub(super) fn guided(raid: Raid, script: Vec<Decisions>, folders: &Folders, workers: &Workers) -> Self {
        let table = Self::new(RaidSave::new(raid, None, None), None, folders, workers);
        Self { computers: Computers::Scripted(script.into_iter()), ..table }
    }

    pub(super) fn raid(&self) -> &Raid {
        &self.save.raid
    }

    pub(super) fn public_view(&self) -> PublicView<'_> {
        let seats = |is_listed: &dyn Fn(usize) -> bool| (0..self.seats.len()).filter(|&seat| is_listed(seat)).collect();
        PublicView {
            stamp: self.stamp(),
            stage: match self.phase {
                Phase::Planning if self.is_all_sealed() => Stage::Signal,
                Phase::Planning => Stage::Planning,
                Phase::Signalled => Stage::Thinking,
                Phase::PlayingOut(_) => Stage::PlayingOut,
                Phase::Results => Stage::Results,
                Phase::Over => Stage::Over,
            },
            raid: self.raid(),
            series: &self.save.series,
            sealed: seats(&|seat| self.shows_a_seal(seat)),
            reopened: seats(&|seat| self.seats[seat].plan.reopened),
            late: match self.phase {
                Phase::Results => self.raid().notes.seats(self.stamp().turn, Note::Late),
                Phase::Planning | Phase::Signalled | Phase::PlayingOut(_) | Phase::Over => {
                    seats(&|seat| self.seats[seat].plan.is_late)
                }
            },
            stand_ins: seats(&|seat| self.is_stand_in(seat)),
            is_guided: self.is_guided(),
            has_tips: !self.is_guided() && !self.save.is_help_off,
            is_shuffled: self.save.deal.is_some(),
            phones: None,
        }
    }

    /// `None` if there is no such seat.
    pub(super) fn seat_view(&self, seat: usize, now: Duration) -> Option<SeatView> {
        self.seats.get(seat).map(|own| SeatView {
            stamp: SeatStamp { seat, state: Stamp { revision: own.revision, ..self.stamp() } },
            is_open: own.is_open(),
            seat,
            draft: own.plan.orders,
            time_left: own.time_left(now),
            can_undo: own.can_undo(),
            is_passing: own.plan.orders == Orders::default() && !self.raid().game.can_score(seat),
            tip: own.tip(),
            doubts: own.doubts,
        })
    }

    /// Carries out `command`. What takes time, such as a tip or the computers' orders, comes with a tick.
    pub(super) fn apply(&mut self, command: Command, now: Duration) -> Result<Events, Refusal> {
        let mut events = Events::default();
        match command {
            Command::Seat(stamp, command) => self.plan(stamp, command, Writing::Now, now, &mut events)?,
            Command::Phone(stamp, command) => self.plan(stamp, command, Writing::Soon, now, &mut events)?,
            Command::Table(stamp, _) if stamp != self.stamp() => return Err(Refusal::TooLate),
            Command::Table(_, command) => {
                self.run(command, now, &mut events)?;
                self.revision += 1;
            }
        }
        Ok(events)
    }

    fn run(&mut self, command: TableCommand, now: Duration, events: &mut Events) -> Result<(), Refusal> {
        match command {
            TableCommand::Signal => self.signal(),
            TableCommand::NextTurn => self.close_results(events),
            TableCommand::NextGame(next) => self.begin(*next, now, events),
            _ if self.is_guided() => Err(Refusal::Guided),
            TableCommand::PlayOut => self.play_out(now, events),
            TableCommand::Rename(seat, name) => self.rename(seat, name, now, events),
            TableCommand::Claim(seat, name) => self.claim(seat, &name, now, events),
            TableCommand::HandOver(seat, bot) => self.hand_over(seat, bot, now, events),
            TableCommand::Rematch => self.begin(self.rematch()?, now, events),
        }
    }

    /// Lets time pass. It is due after a command, at the deadline, and when a task has ended.
    pub(super) fn tick(&mut self, now: Duration) -> Events {
        let mut events = Events::default();
        self.computers.poll(&self.save.raid, self.seed, &self.workers);
        self.autosave.iter_mut().for_each(Autosave::poll);
        self.tick_seats(now, &mut events);
        self.tick_turn(now, &mut events);
        events
    }

    /// When the first of the running clocks reaches zero.
    pub(super) fn deadline(&self) -> Option<Duration> {
        self.seats.iter().filter_map(Seat::deadline).min()
    }

    pub(super) fn deadline_of(&self, seat: usize) -> Option<Duration> {
        self.seats.get(seat)?.deadline()
    }

    /// The time that a seat has for a turn.
    pub(super) fn clock(&self) -> Option<Duration> {
        self.save.clock
    }

    /// Whether `seat` has a seal that is not on disk yet.
    pub(super) fn is_sealing(&self, seat: usize) -> bool {
        self.seats[seat].sealing.is_some()
    }

    /// From here on, tasks are started by `workers`.
    pub(super) fn work_with(&mut self, workers: &Workers) {
        self.workers = workers.clone();
        self.autosave.iter_mut().for_each(|autosave| autosave.work_with(workers));
    }

    /// A warning about the game's file, or else about its board.
    pub(super) fn notice(&self) -> Option<String> {
        self.autosave.as_ref()?.notice().or_else(|| narrate::outlook::hopeless_board(&self.raid().game))
    }

    pub(super) fn folders(&self) -> &Folders {
        &self.folders
    }

    /// The game without its drafts and sealed orders.
    pub(super) fn played(&self) -> SavedGame {
        let save = Save::Raid(RaidSave { plans: vec![Plan::default(); self.seats.len()], ..self.save.clone() });
        match &self.autosave {
            Some(autosave) => autosave.holding(save).into(),
            None => Opened::unkept(save, self.seed).into(),
        }
    }

    /// Puts all that has happened on disk now.
    pub(super) fn save(&mut self, now: Duration) -> Result<(), Fault> {
        let save = self.to_save(now);
        self.autosave.as_mut().map_or(Ok(()), |autosave| autosave.keep(&save))
    }

    /// Keeps the game for the last time.
    pub(super) fn close(&mut self, now: Duration) -> Vec<SaveOutcome> {
        let save = self.to_save(now);
        self.autosave.take().map(|mut autosave| autosave.finish(&save)).unwrap_or_default()
    }

    /// The results of a turn still belong to it.
    fn stamp(&self) -> Stamp {
        let turn = self.raid().game.turns().len() - usize::from(matches!(self.phase, Phase::Results));
        Stamp { game: self.games, turn, revision: self.revision }
    }

    fn is_guided(&self) -> bool {
        matches!(self.computers, Computers::Scripted(_))
    }

    /// Whether a person has sealed orders in `seat`, though they may have left since.
    fn has_sealed(&self, seat: usize) -> bool {
        let raid = self.raid();
        self.seats[seat].plan.sealed
            && (raid.agents[seat].bot.is_none() || raid.computer(raid.game.turns().len(), seat).is_none())
    }

    fn shows_a_seal(&self, seat: usize) -> bool {
        self.has_sealed(seat) && !self.is_sealing(seat)
    }

    fn is_all_sealed(&self) -> bool {
        self.raid().agents.humans().all(|seat| self.shows_a_seal(seat))
    }

    fn to_save(&self, now: Duration) -> Save {
        Save::Raid(RaidSave { plans: self.seats.iter().map(|seat| seat.plan_at(now)).collect(), ..self.save.clone() })
    }

    /// The game goes on after a failure, under the notice.
    fn keep(&mut self, now: Duration) {
        let _ = self.save(now);
    }

    /// Returns the write to wait for, if there is one.
    fn write(&mut self, writing: Writing, now: Duration) -> Option<Ticket> {
        let save = self.to_save(now);
        let autosave = self.autosave.as_mut()?;
        match writing {
            Writing::Now => _ = autosave.keep(&save),
            Writing::Soon => return Some(autosave.keep_soon(save)),
        }
        None
    }
}

impl Phase {
    /// Computers alone need nobody to give the signal.
    fn before_a_turn(Raid { game, agents, .. }: &Raid) -> Self {
        match (game.is_over(), agents.has_people()) {
            (true, _) => Self::Over,
            (false, true) => Self::Planning,
            (false, false) => Self::Signalled,
        }
    }

    /// Whether the turn has yet to be played, or why not.
    fn check_unplayed(&self) -> Result<(), Refusal> {
        match self {
            Self::Planning | Self::Signalled => Ok(()),
            Self::Results => Err(Refusal::TurnIsPlayed),
            Self::PlayingOut(_) => Err(Refusal::PlayingOut),
            Self::Over => Err(Refusal::GameIsOver),
        }
    }
}
