//! The table alone holds the drafts and the sealed orders, and moves the game on.

use std::time::Duration;

use super::command::{Command, Edit, Event, Refusal};
use super::computers::{Computers, Decisions};
use super::draft::Draft;
use super::view::{SeatView, View};
use crate::chance;
use crate::play::autosave::{Autosave, SaveOutcome};
use crate::play::task::Workers;
use crate::raid::Raid;
use crate::store::{Fault, Plan, RaidSave, Save};

enum Phase {
    Curtain(usize),
    Planning { draft: Draft, since: Duration },
    Signal { is_given: bool },
    Results,
    Over,
}

pub(crate) struct Table {
    save: RaidSave,
    phase: Phase,
    computers: Computers,
    seed: u64,
    workers: Workers,
    /// A scripted raid is not kept.
    autosave: Option<Autosave>,
}

impl Table {
    pub(in crate::play) fn open(save: RaidSave, autosave: Autosave, workers: Workers) -> Self {
        Self::new(save, Computers::Idle, workers, Some(autosave))
    }

    /// A raid whose computers give these orders, turn by turn.
    pub(crate) fn scripted(raid: Raid, script: Vec<Decisions>) -> Self {
        Self::new(RaidSave::new(raid, None, None), Computers::Scripted(script.into_iter()), Workers::Inline, None)
    }

    fn new(save: RaidSave, computers: Computers, workers: Workers, autosave: Option<Autosave>) -> Self {
        let seed = save.seed.unwrap_or_else(chance::fresh_seed);
        Self { phase: next_phase(&save), save, computers, seed, workers, autosave }
    }

    /// The public facts.
    pub(crate) fn raid(&self) -> &Raid {
        &self.save.raid
    }

    /// Whether anyone has orders to hide from anyone.
    pub(crate) fn has_secrets(&self) -> bool {
        self.raid().agents.humans().count() > 1
    }

    pub(crate) fn view(&self, now: Duration) -> View {
        match &self.phase {
            &Phase::Curtain(seat) => View::Curtain {
                seat,
                sealed: self.raid().agents.humans().filter(|&seat| self.save.plans[seat].sealed).collect(),
                time_left: self.time_left(seat, now),
            },
            Phase::Planning { draft, .. } => View::Planning(SeatView {
                seat: draft.seat,
                draft: draft.orders,
                time_left: self.time_left(draft.seat, now),
                tip: draft.tip(),
            }),
            &Phase::Signal { is_given } => View::Signal { is_given, may_reopen: self.reopenable_seat().is_some() },
            Phase::Results => View::Results { turn: self.raid().game.turns().len() - 1 },
            Phase::Over => View::Over,
        }
    }

    /// A warning about the game's file.
    pub(crate) fn notice(&self) -> Option<String> {
        self.autosave.as_ref()?.notice()
    }

    /// When the running clock reaches zero.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        let Phase::Planning { draft, since } = &self.phase else { return None };
        Some(*since + self.save.clock?.saturating_sub(self.save.plans[draft.seat].spent))
    }

    /// Lets time pass. It is due at the deadline, and when a task has ended.
    pub(crate) fn tick(&mut self, now: Duration) -> Vec<Event> {
        self.computers.poll(&self.save.raid, self.seed, &self.workers);
        self.autosave.iter_mut().for_each(Autosave::poll);
        let is_time_up = self.is_time_up(now);
        Vec::from_iter(match &mut self.phase {
            Phase::Planning { draft, .. } if is_time_up => {
                let seat = draft.seat;
                self.seal(seat, now);
                Some(Event::TimeUp(seat))
            }
            Phase::Planning { draft, .. } => draft.collect_tip().then_some(Event::TipReady),
            Phase::Signal { is_given: true } => self.play_turn(now),
            Phase::Signal { is_given: false } | Phase::Curtain(_) | Phase::Results | Phase::Over => None,
        })
    }

    /// Carries out `command`, and whatever follows from it at once.
    pub(crate) fn apply(&mut self, command: Command, now: Duration) -> Result<Vec<Event>, Refusal> {
        // A command that comes too late must not act for the next seat.
        if self.is_time_up(now) {
            return Ok(self.tick(now));
        }
        let curtain = if let Phase::Curtain(seat) = self.phase { Some(seat) } else { None };
        if let Some(seat) = curtain {
            if command == Command::DropCurtain {
                return Err(Refusal::CurtainIsDown);
            }
            self.phase = Phase::Planning { draft: Draft::new(seat, self.save.plans[seat].orders), since: now };
        }
        match self.carry_out(command, now) {
            Ok(event) => Ok(curtain.map(Event::CurtainLifted).into_iter().chain(event).chain(self.tick(now)).collect()),
            Err(refusal) => {
                if let Some(seat) = curtain {
                    self.phase = Phase::Curtain(seat);
                }
                Err(refusal)
            }
        }
    }

    /// Puts all that has happened on disk now.
    pub(crate) fn save(&mut self, now: Duration) -> Result<(), Fault> {
        let save = self.to_save(now);
        self.autosave.as_mut().map_or(Ok(()), |autosave| autosave.keep(&save))
    }

    /// Keeps the game for the last time.
    pub(crate) fn close(&mut self, now: Duration) -> Vec<SaveOutcome> {
        let save = self.to_save(now);
        self.autosave.take().map(|mut autosave| autosave.finish(&save)).unwrap_or_default()
    }

    fn carry_out(&mut self, command: Command, now: Duration) -> Result<Option<Event>, Refusal> {
        let event = match command {
            Command::LiftCurtain => return self.phase.draft().map(|_| None),
            Command::DropCurtain => {
                let seat = self.phase.draft()?.seat;
                self.save.plans[seat] = self.plan(seat, now);
                self.phase = Phase::Curtain(seat);
                Event::CurtainDropped(seat)
            }
            Command::Edit(Edit::Undo) if self.phase.signal().is_ok() => return self.carry_out(Command::Reopen, now),
            Command::Edit(edit) => {
                let moved = self.phase.draft()?.edit(edit, &self.save.raid.game)?;
                let save = self.to_save(now);
                if let Some(autosave) = &mut self.autosave {
                    autosave.keep_soon(save);
                }
                Event::Moved(moved)
            }
            Command::AskForTip => {
                self.phase.draft()?.ask_for_tip(&self.save.raid.game, self.seed, &self.workers);
                return Ok(None);
            }
            Command::Seal | Command::SealAnyway => {
                let draft = self.phase.draft()?;
                let (seat, at_home) = (draft.seat, draft.orders.crew(None));
                if command == Command::Seal && !at_home.is_empty() {
                    return Ok(Some(Event::SealInDoubt(at_home)));
                }
                self.seal(seat, now);
                Event::Sealed(seat)
            }
            Command::Reopen => {
                self.phase.signal()?;
                let seat = self.reopenable_seat().ok_or(Refusal::CannotReopen)?;
                self.save.plans[seat].sealed = false;
                self.phase = next_phase(&self.save);
                self.keep(now);
                Event::Reopened(seat)
            }
            Command::Signal => {
                *self.phase.signal()? = true;
                return Ok(None);
            }
            Command::NextTurn => {
                let Phase::Results = self.phase else { return Err(Refusal::TurnIsNotPlayed) };
                self.phase = next_phase(&self.save);
                Event::ResultsClosed
            }
            Command::Rematch => {
                let Phase::Over = self.phase else { return Err(Refusal::GameIsNotOver) };
                self.rematch(now);
                Event::NewGame
            }
        };
        Ok(Some(event))
    }

    /// The plan of `seat`, with its draft and its time if its curtain is up.
    fn plan(&self, seat: usize, now: Duration) -> Plan {
        let plan = self.save.plans[seat];
        let Phase::Planning { draft, since } = &self.phase else { return plan };
        let spent = (plan.spent + now.saturating_sub(*since)).min(self.save.clock.unwrap_or_default());
        if draft.seat == seat { Plan { orders: draft.orders, spent, ..plan } } else { plan }
    }

    fn time_left(&self, seat: usize, now: Duration) -> Option<Duration> {
        Some(self.save.clock?.saturating_sub(self.plan(seat, now).spent))
    }

    fn is_time_up(&self, now: Duration) -> bool {
        self.deadline().is_some_and(|deadline| now >= deadline)
    }

    /// The only person at the table, unless their time has run out.
    fn reopenable_seat(&self) -> Option<usize> {
        let seat = self.raid().agents.humans().next().filter(|_| !self.has_secrets())?;
        self.save.clock.is_none_or(|clock| self.save.plans[seat].spent < clock).then_some(seat)
    }

    fn seal(&mut self, seat: usize, now: Duration) {
        self.save.plans[seat] = Plan { sealed: true, ..self.plan(seat, now) };
        self.phase = next_phase(&self.save);
        self.keep(now);
    }

    /// `None` while the computers are still thinking.
    fn play_turn(&mut self, now: Duration) -> Option<Event> {
        let mut orders: Vec<_> = self.save.plans.iter().map(|plan| plan.orders).collect();
        for (seat, decision) in self.computers.take()? {
            orders[seat] = decision;
        }
        let turn = self.raid().game.turns().len();
        self.save.raid.game.play(&orders).ok()?;
        self.save.plans.fill(Plan::default());
        self.phase = Phase::Results;
        self.keep(now);
        self.computers.poll(&self.save.raid, self.seed, &self.workers);
        Some(Event::TurnPlayed(turn))
    }

    fn rematch(&mut self, now: Duration) {
        let next = RaidSave::new(self.raid().rewound(0), self.save.seed.map(chance::next_seed), self.save.clock);
        let last = self.to_save(now);
        if let Some(autosave) = &mut self.autosave {
            autosave.start_another(&last, Save::Raid(next.clone()));
        }
        *self = Self::new(next, Computers::Idle, self.workers.clone(), self.autosave.take());
    }

    fn to_save(&self, now: Duration) -> Save {
        let plans = (0..self.save.plans.len()).map(|seat| self.plan(seat, now)).collect();
        Save::Raid(RaidSave { plans, ..self.save.clone() })
    }

    /// The game goes on after a failure, under the notice.
    fn keep(&mut self, now: Duration) {
        let _ = self.save(now);
    }
}

/// Whoever is next. Computers alone need nobody to give the signal.
fn next_phase(RaidSave { raid, plans, .. }: &RaidSave) -> Phase {
    match raid.agents.humans().find(|&seat| !plans[seat].sealed) {
        _ if raid.game.is_over() => Phase::Over,
        Some(seat) => Phase::Curtain(seat),
        None => Phase::Signal { is_given: !raid.agents.has_people() },
    }
}

impl Phase {
    /// The open draft, or why there is none.
    fn draft(&mut self) -> Result<&mut Draft, Refusal> {
        match self {
            Self::Planning { draft, .. } => Ok(draft),
            Self::Curtain(_) => Err(Refusal::CurtainIsDown),
            Self::Signal { .. } => Err(Refusal::AllSealed),
            Self::Results => Err(Refusal::TurnIsPlayed),
            Self::Over => Err(Refusal::GameIsOver),
        }
    }

    /// Whether the signal has been given, or why it is not due.
    fn signal(&mut self) -> Result<&mut bool, Refusal> {
        match self {
            Self::Signal { is_given } => Ok(is_given),
            Self::Curtain(_) | Self::Planning { .. } => Err(Refusal::NotAllSealed),
            Self::Results => Err(Refusal::TurnIsPlayed),
            Self::Over => Err(Refusal::GameIsOver),
        }
    }
}
