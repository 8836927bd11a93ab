//! A table for people who share one keyboard: they plan in seat order, each behind a curtain.
//!
//! It stamps a front end's commands for the seat whose turn it is, and passes on only what that seat may know.
//! The seats that are for phones take no turn here. What those do is in `phones/`.

use std::time::Duration;

use super::command::{Command, Edit, Refusal, SeatCommand, TableCommand};
use super::event::{Event, Events, Viewer};
use super::phones::Phones;
use super::setup::Preset;
use super::table::Table;
use super::view::{PublicView, SeatView, Stage};
use crate::play::{SaveOutcome, SavedGame, Workers};
use crate::seats::Raid;
use crate::store::{Fault, Folders};

/// How long the results stay on a screen when only computers play.
const RESULTS_PAUSE: Duration = Duration::from_secs(5);

/// A pass that comes sooner than this after another is the same key again, and not the next seat's.
const BETWEEN_PASSES: Duration = Duration::from_millis(700);

/// How the table is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    /// Results stay until they have been seen.
    Screens,
    /// What has been said stays to be read, so without phones the next turn begins at once.
    TypedLines,
    /// The same, from a program, which is never late for the wrong seat.
    PipedLines,
}

/// What the keyboard's people may see. Only `Planning` holds orders, and only those of the seat whose curtain is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum View {
    /// Phones are joining, and nobody plans yet.
    Gathering,
    Curtain {
        seat: usize,
        time_left: Option<Duration>,
        /// Whether only `Open` lifts it.
        is_held: bool,
    },
    Planning(SeatView),
    /// All who have yet to seal are on phones.
    Waiting,
    Signal {
        /// Once given, the signal waits only for the computers.
        is_given: bool,
    },
    Results {
        turn: usize,
    },
    Over,
}

pub(crate) struct Curtains {
    pub(super) table: Table,
    pub(super) phones: Option<Phones>,
    medium: Medium,
    /// What has happened since the front end last asked.
    pub(super) events: Vec<Event>,
    /// After a clock has run out, whoever types may still be the late person.
    is_held: bool,
    /// Whether the last thing that anyone did was to type a seal, which may come twice.
    follows_a_seal: bool,
    /// When the results give way by themselves.
    results_end: Option<Duration>,
    last_pass: Option<Duration>,
}

impl Curtains {
    pub(in crate::play) fn new(table: Table, medium: Medium) -> Self {
        Self {
            table,
            phones: None,
            medium,
            events: Vec::new(),
            is_held: false,
            follows_a_seal: false,
            results_end: None,
            last_pass: None,
        }
    }

    pub(crate) fn raid(&self) -> &Raid {
        self.table.raid()
    }

    pub(crate) fn public(&self) -> PublicView<'_> {
        let mut view = PublicView { phones: self.phones(), ..self.table.public_view() };
        if !view.has_secrets() {
            view.reopened.clear();
        }
        view
    }

    pub(crate) fn view(&self, now: Duration) -> View {
        let public = self.table.public_view();
        match (public.stage, self.next_seat(now)) {
            _ if self.is_gathering() => View::Gathering,
            (Stage::Planning, Some(seat)) if seat.is_open => View::Planning(seat),
            (Stage::Planning, Some(SeatView { seat, time_left, .. })) => {
                View::Curtain { seat, time_left, is_held: self.is_held }
            }
            (Stage::Planning, None) => View::Waiting,
            (Stage::Signal, _) => View::Signal { is_given: false },
            (Stage::Thinking | Stage::PlayingOut, _) => View::Signal { is_given: true },
            (Stage::Results, _) => View::Results { turn: public.stamp.turn },
            (Stage::Over, _) => View::Over,
        }
    }

    /// Whether a clock has run out, and nobody has begun since.
    pub(crate) fn is_held(&self) -> bool {
        self.is_held
    }

    /// The seat whose curtain is up.
    pub(crate) fn planner(&self, now: Duration) -> Option<SeatView> {
        self.next_seat(now).filter(|seat| seat.is_open)
    }

    /// A command for the seat whose turn it is. One that plans or seals also lifts its curtain.
    /// Once all have sealed, the last change is the seal, so a lone person's undo reopens.
    pub(crate) fn plan(&mut self, command: SeatCommand, now: Duration) -> Result<(), Refusal> {
        match self.view(now) {
            View::Gathering => Err(Refusal::Gathering),
            View::Waiting => Err(Refusal::NotAtKeyboard),
            View::Planning(seat) => self.apply_for(seat.seat, command, now),
            View::Curtain { .. } if command == SeatCommand::PutAway => Err(Refusal::PutAway),
            View::Curtain { is_held: true, .. } if command != SeatCommand::Open => Err(Refusal::CurtainHeld),
            View::Curtain { .. }
                if self.follows_a_seal && matches!(command, SeatCommand::Seal | SeatCommand::SealAnyway) =>
            {
                Err(Refusal::NotBegun)
            }
            View::Curtain { seat, .. } => self.lift_for(seat, command, now),
            View::Signal { .. } if command == SeatCommand::Edit(Edit::Undo) => {
                self.reopen(self.lone_person().ok_or(Refusal::WhoseOrders)?, now)
            }
            View::Signal { .. } => Err(Refusal::AllSealed),
            View::Results { .. } => Err(Refusal::TurnIsPlayed),
            View::Over => Err(Refusal::GameIsOver),
        }
    }

    /// The draft of the seat whose turn it is. To look at it lifts the curtain, as planning does.
    pub(crate) fn look(&mut self, now: Duration) -> Result<SeatView, Refusal> {
        if self.planner(now).is_none() {
            self.plan(SeatCommand::KeepPlanning, now)?;
        }
        self.planner(now).ok_or(Refusal::PutAway)
    }

    /// `seat` takes its sealed orders back, and they wait behind its curtain.
    pub(crate) fn reopen(&mut self, seat: usize, now: Duration) -> Result<(), Refusal> {
        let stamp = self.table.seat_view(seat, now).ok_or(Refusal::NoSuchSeat)?.stamp;
        if !self.is_at_the_keyboard(seat) {
            return Err(Refusal::OnAPhone);
        }
        self.interrupt(Command::Seat(stamp, SeatCommand::Reopen), now)
    }

    pub(crate) fn run(&mut self, command: TableCommand, now: Duration) -> Result<(), Refusal> {
        let is_a_rename = matches!(command, TableCommand::Rename(..) | TableCommand::Claim(..));
        if self.is_gathering() && !is_a_rename && !matches!(command, TableCommand::HandOver(..)) {
            return Err(Refusal::Gathering);
        }
        self.note_phones_clock(now);
        let is_a_new_game = matches!(command, TableCommand::Rematch | TableCommand::NextGame(_));
        let (command, agents) = (Command::Table(self.table.public_view().stamp, command), self.raid().agents.clone());
        if is_a_rename {
            self.apply(command, Viewer::Public, now)?
        } else {
            self.interrupt(command, now)?
        }
        if let Some(phones) = self.phones.as_mut().filter(|_| is_a_new_game) {
            phones.begin_game(&agents, &self.table.raid().agents);
        }
        Ok(())
    }

    /// Nothing covers the game. A lone person then needs no curtain, and on the screens no signal.
    pub(crate) fn show(&mut self, now: Duration) {
        match self.lone_person().map(|_| self.view(now)) {
            Some(View::Curtain { .. }) => _ = self.plan(SeatCommand::Open, now),
            Some(View::Signal { is_given: false }) if self.medium == Medium::Screens => {
                let _ = self.run(TableCommand::Signal, now);
                self.tick(now);
            }
            _ => {}
        }
    }

    /// Whether the seat whose turn it is cannot score, which all can see.
    pub(crate) fn can_pass(&self, now: Duration) -> bool {
        matches!(self.view(now), View::Curtain { seat, .. } if !self.raid().game.can_score(seat))
    }

    /// That seat keeps its robots at home, without its curtain being seen to lift.
    pub(crate) fn pass(&mut self, now: Duration) -> Result<(), Refusal> {
        if !self.can_pass(now) || self.last_pass.is_some_and(|last| now < last + BETWEEN_PASSES) {
            return Err(Refusal::TooLate);
        }
        self.last_pass = Some(now);
        let steps = [SeatCommand::Open, SeatCommand::Edit(Edit::RecallAll), SeatCommand::SealAnyway];
        steps.into_iter().try_for_each(|command| self.plan(command, now))
    }

    /// The results have been shown to their end. Where only computers play, the game then soon goes on.
    pub(crate) fn results_shown(&mut self, now: Duration) {
        let is_unattended = matches!(self.view(now), View::Results { .. }) && !self.raid().agents.has_people();
        self.results_end = is_unattended.then_some(now + RESULTS_PAUSE);
    }

    /// Someone is looking at the results after all.
    pub(crate) fn keep_results(&mut self) {
        self.results_end = None;
    }

    /// Lets time pass. It is due after a command, at the deadline, and when a task has ended.
    pub(crate) fn tick(&mut self, now: Duration) {
        // A front end tells a turn from the game as it stands, so it must have had the last one.
        if self.events.is_empty() && self.results_end.take_if(|end| now >= *end).is_some() {
            let _ = self.run(TableCommand::NextTurn, now);
        }
        let viewer = self.planner(now).map_or(Viewer::Public, |it| Viewer::Seat(it.seat));
        self.note_phones_clock(now);
        let events = self.table.tick(now);
        self.note(&events, viewer, now);
        self.tick_phones(now);
    }

    pub(crate) fn deadline(&self) -> Option<Duration> {
        self.bell_deadline().into_iter().chain(self.table.deadline()).min().or(self.results_end)
    }

    /// From here on, tasks are started by `workers`.
    pub(crate) fn work_with(&mut self, workers: &Workers) {
        self.table.work_with(workers);
    }

    pub(crate) fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// The only person at the table, if they can take their orders back.
    pub(crate) fn lone_reopener(&self, now: Duration) -> Option<usize> {
        self.lone_person().filter(|&seat| self.table.check_seat_command(seat, SeatCommand::Reopen, now).is_ok())
    }

    /// What the next game's set-up starts from, once this one is over.
    pub(crate) fn next_preset(&self) -> Result<Preset, Refusal> {
        self.table.next_preset()
    }

    /// The turns played so far, to replay or to share.
    pub(crate) fn played(&self) -> SavedGame {
        self.table.played()
    }

    /// Where its match is kept.
    pub(crate) fn folders(&self) -> &Folders {
        self.table.folders()
    }

    /// A warning about the game's file, or else about its board.
    pub(crate) fn notice(&self) -> Option<String> {
        self.table.notice()
    }

    /// Puts all that has happened on disk now.
    pub(crate) fn save(&mut self, now: Duration) -> Result<(), Fault> {
        self.table.save(now)
    }

    /// Keeps the game for the last time.
    pub(crate) fn close(&mut self, now: Duration) -> Vec<SaveOutcome> {
        self.table.close(now)
    }

    pub(super) fn is_gathering(&self) -> bool {
        self.phones.as_ref().is_some_and(|phones| phones.gathering.is_some())
    }

    pub(super) fn is_at_the_keyboard(&self, seat: usize) -> bool {
        self.phones.as_ref().is_none_or(|phones| !phones.seating.is_for_a_phone(seat))
    }

    fn people_at_the_keyboard(&self) -> impl Iterator<Item = usize> {
        self.raid().agents.humans().filter(|&seat| self.is_at_the_keyboard(seat))
    }

    /// The first of them who has not sealed.
    fn next_seat(&self, now: Duration) -> Option<SeatView> {
        let sealed = self.table.public_view().sealed;
        self.table.seat_view(self.people_at_the_keyboard().find(|seat| !sealed.contains(seat))?, now)
    }

    fn lone_person(&self) -> Option<usize> {
        self.people_at_the_keyboard().next().filter(|_| !self.table.public_view().has_secrets())
    }

    /// A refused command leaves the curtain down, and the clock as it was.
    fn lift_for(&mut self, seat: usize, command: SeatCommand, now: Duration) -> Result<(), Refusal> {
        let (told, follows_a_seal) = (self.events.len(), self.follows_a_seal);
        self.apply_for(seat, SeatCommand::Open, now)?;
        self.apply_for(seat, command, now).inspect_err(|_| {
            let _ = self.apply_for(seat, SeatCommand::PutAway, now);
            self.events.truncate(told);
            self.follows_a_seal = follows_a_seal;
        })
    }

    /// Carries out a command that may change whose turn it is, and so brings down a curtain that is up.
    fn interrupt(&mut self, command: Command, now: Duration) -> Result<(), Refusal> {
        let planner = self.planner(now);
        if planner.is_some_and(|it| it.time_left == Some(Duration::ZERO)) {
            return Err(Refusal::TooLate);
        }
        let events = self.table.apply(command, now)?;
        if let Some(SeatView { seat, stamp, .. }) = planner {
            // The command itself may have put that draft away.
            let _ = self.table.apply(Command::Seat(stamp, SeatCommand::PutAway), now);
            self.events.push(Event::PutAway(seat));
        }
        self.note(&events, Viewer::Public, now);
        Ok(())
    }

    fn apply_for(&mut self, seat: usize, command: SeatCommand, now: Duration) -> Result<(), Refusal> {
        let stamp = self.table.seat_view(seat, now).ok_or(Refusal::NoSuchSeat)?.stamp;
        self.apply(Command::Seat(stamp, command), Viewer::Seat(seat), now)
    }

    pub(super) fn apply(&mut self, command: Command, viewer: Viewer, now: Duration) -> Result<(), Refusal> {
        let events = self.table.apply(command, now)?;
        self.note(&events, viewer, now);
        Ok(())
    }

    fn note(&mut self, events: &Events, viewer: Viewer, now: Duration) {
        for event in events.seen_by(viewer) {
            if let Some(news) = self.as_news_of_a_phone(event) {
                self.events.push(Event::Phones(news));
                continue;
            }
            self.note_for_phones(event);
            self.follows_a_seal = matches!(event, Event::Sealed(_)) && self.medium == Medium::TypedLines;
            match event {
                Event::TimeUp(_) => self.is_held = self.medium != Medium::PipedLines,
                Event::Opened(_) | Event::NewGame => self.is_held = false,
                Event::TurnPlayed(_) => {
                    // The phones' clock must not start while the results are being read.
                    let goes_on = self.medium != Medium::Screens && !self.public().has_phones();
                    (self.is_held, self.results_end) = (false, goes_on.then_some(now));
                }
                Event::ResultsClosed | Event::PlayedOut => self.results_end = None,
                Event::PutAway(_)
                | Event::Moved(..)
                | Event::TipReady(_)
                | Event::SealInDoubt(_)
                | Event::Sealed(_)
                | Event::Reopened(_)
                | Event::Renamed(_)
                | Event::Claimed(_)
                | Event::HandedOver(_)
                | Event::Decided
                | Event::Phones(_) => {}
            }
            self.events.push(event);
        }
    }
}
