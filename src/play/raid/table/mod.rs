//! The table alone holds the drafts and the sealed orders, and moves the game on.

mod phase;
mod repairs;

use std::time::Duration;

use self::phase::Phase;
use super::command::{Command, Doubts, Edit, Event, Refusal};
use super::computers::{self, Computers, Decisions};
use super::draft::Draft;
use super::preset::Preset;
use super::view::{Seals, SeatView, View};
use crate::play::autosave::{Autosave, SaveOutcome};
use crate::play::task::Workers;
use crate::raid::{Raid, Series};
use crate::store::{Fault, Opened, Plan, RaidSave, Save};
use crate::{chance, narrate};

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
        Self { phase: Phase::next(&save), save, computers, seed, workers, autosave }
    }

    /// The public facts.
    pub(crate) fn raid(&self) -> &Raid {
        &self.save.raid
    }

    /// Whether anyone has orders to hide from anyone. Whoever has left their seat to a computer may still be looking on.
    pub(crate) fn has_secrets(&self) -> bool {
        self.raid().agents.humans().count() + self.stand_ins().len() > 1
    }

    pub(crate) fn is_scripted(&self) -> bool {
        matches!(self.computers, Computers::Scripted(_))
    }

    pub(crate) fn series(&self) -> &Series {
        &self.save.series
    }

    pub(crate) fn seals(&self) -> Seals {
        let seats = || 0..self.save.plans.len();
        Seals {
            sealed: seats().filter(|&seat| self.has_sealed(seat)).collect(),
            reopened: seats().filter(|&seat| self.save.plans[seat].reopened && self.has_secrets()).collect(),
        }
    }

    /// Whether the rest of the game can be left to the computers.
    pub(crate) fn can_play_out(&self) -> bool {
        let game = &self.raid().game;
        !game.is_over() && !matches!(self.phase, Phase::PlayingOut(_)) && game.is_decided()
    }

    /// What the next game's set-up starts from, once this one is over.
    pub(crate) fn next_preset(&self) -> Result<Preset, Refusal> {
        if let Phase::Over = self.phase { Ok(Preset::after(&self.save)) } else { Err(Refusal::GameIsNotOver) }
    }

    /// Leaves this game in its file, and goes on with `next` in a new one.
    pub(crate) fn begin(&mut self, next: RaidSave, now: Duration) -> Vec<Event> {
        let last = self.to_save(now);
        if let Some(autosave) = &mut self.autosave {
            autosave.start_another(&last, Save::Raid(next.clone()));
        }
        *self = Self::new(next, Computers::Idle, self.workers.clone(), self.autosave.take());
        self.keep(now);
        vec![Event::NewGame]
    }

    pub(crate) fn view(&self, now: Duration) -> View {
        match &self.phase {
            &Phase::Curtain(seat) => View::Curtain { seat, time_left: self.time_left(seat, now) },
            Phase::Planning { draft, .. } => View::Planning(SeatView {
                seat: draft.seat,
                draft: draft.orders,
                time_left: self.time_left(draft.seat, now),
                tip: draft.tip(),
            }),
            &Phase::Signal { is_given } => View::Signal { is_given },
            Phase::PlayingOut(_) => View::Signal { is_given: true },
            Phase::Results => View::Results { turn: self.raid().game.turns().len() - 1 },
            Phase::Over => View::Over,
        }
    }

    /// A warning about the game's file, or else about its board.
    pub(crate) fn notice(&self) -> Option<String> {
        self.autosave.as_ref()?.notice().or_else(|| narrate::outlook::hopeless_board(&self.raid().game))
    }

    /// The game without its drafts and sealed orders.
    pub(crate) fn to_share(&self) -> Opened {
        let save = Save::Raid(RaidSave::new(self.raid().clone(), None, None));
        match &self.autosave {
            Some(autosave) => autosave.titled(save),
            None => save.into(),
        }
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
            Phase::PlayingOut(task) => task.take().map(|game| {
                self.save.raid.game = game;
                self.end_turn(Phase::Over, now);
                Event::PlayedOut
            }),
            Phase::Signal { is_given: false } | Phase::Curtain(_) | Phase::Results | Phase::Over => None,
        })
    }

    /// Carries out `command`, and whatever follows from it at once.
    pub(crate) fn apply(&mut self, command: Command, now: Duration) -> Result<Vec<Event>, Refusal> {
        // A command that comes too late must not act for the next seat.
        if self.is_time_up(now) {
            return Ok(self.tick(now));
        }
        let curtain = if let Phase::Curtain(seat) = self.phase { command.is_planning().then_some(seat) } else { None };
        if let Some(seat) = curtain {
            self.phase = Phase::Planning { draft: Draft::new(seat, self.save.plans[seat].orders), since: now };
        }
        match self.carry_out(command, now) {
            Ok(events) => {
                Ok(curtain.map(Event::CurtainLifted).into_iter().chain(events).chain(self.tick(now)).collect())
            }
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

    fn carry_out(&mut self, command: Command, now: Duration) -> Result<Vec<Event>, Refusal> {
        let event = match command {
            Command::LiftCurtain => return self.phase.draft().map(|_| Vec::new()),
            Command::DropCurtain => {
                self.phase.draft()?;
                return Ok(Vec::from_iter(self.drop_curtain(now)));
            }
            Command::Edit(Edit::Undo) if self.phase.signal().is_ok() => {
                return self.reopen(self.lone_person().ok_or(Refusal::WhoseOrders)?, now);
            }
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
                return Ok(Vec::new());
            }
            Command::Seal | Command::SealAnyway => {
                let draft = self.phase.draft()?;
                let (seat, doubts) = (draft.seat, draft.doubts(&self.save.raid.game));
                if command == Command::Seal && doubts != Doubts::default() {
                    return Ok(vec![Event::SealInDoubt(doubts)]);
                }
                self.seal(seat, now);
                Event::Sealed(seat)
            }
            Command::Reopen(seat) => return self.reopen(seat, now),
            Command::HandOver(seat, bot) => return self.hand_over(seat, bot, now),
            Command::Signal => {
                *self.phase.signal()? = true;
                return Ok(Vec::new());
            }
            Command::PlayOut => return self.play_out(now),
            Command::NextTurn => {
                let Phase::Results = self.phase else { return Err(Refusal::TurnIsNotPlayed) };
                self.phase = Phase::next(&self.save);
                let Raid { game, agents } = self.raid();
                let is_news =
                    self.can_play_out() && agents.has_people() && !game.was_decided_after(game.turns().len() - 1);
                return Ok([Event::ResultsClosed].into_iter().chain(is_news.then_some(Event::Decided)).collect());
            }
            Command::Rematch => {
                let next = self.next_preset()?.game(self.raid().game.board().clone(), self.raid().agents.clone());
                return Ok(next.map(|next| self.begin(next, now)).unwrap_or_default());
            }
        };
        Ok(vec![event])
    }

    /// Does nothing unless a curtain is up.
    fn drop_curtain(&mut self, now: Duration) -> Option<Event> {
        let seat = self.phase.draft().ok()?.seat;
        self.save.plans[seat] = self.plan(seat, now);
        self.phase = Phase::Curtain(seat);
        Some(Event::CurtainDropped(seat))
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

    fn lone_person(&self) -> Option<usize> {
        self.raid().agents.humans().next().filter(|_| !self.has_secrets())
    }

    /// Whether a person has sealed orders in `seat`, though they may have left since.
    fn has_sealed(&self, seat: usize) -> bool {
        let RaidSave { raid: Raid { game, agents }, plans, handovers, .. } = &self.save;
        plans[seat].sealed
            && (agents[seat].bot.is_none() || handovers.computer(agents, game.turns().len(), seat).is_none())
    }

    fn seal(&mut self, seat: usize, now: Duration) {
        self.save.plans[seat] = Plan { sealed: true, ..self.plan(seat, now) };
        self.phase = Phase::next(&self.save);
        self.keep(now);
    }

    /// `None` while the computers are still thinking.
    fn play_turn(&mut self, now: Duration) -> Option<Event> {
        let mut orders: Vec<_> = self.save.plans.iter().map(|plan| plan.orders).collect();
        for (seat, decision) in self.computers.take()?.into_iter().filter(|&(seat, _)| !self.has_sealed(seat)) {
            orders[seat] = decision;
        }
        let turn = self.raid().game.turns().len();
        self.save.raid.game.play(&orders).ok()?;
        self.end_turn(Phase::Results, now);
        self.computers.poll(&self.save.raid, self.seed, &self.workers);
        Some(Event::TurnPlayed(turn))
    }

    fn play_out(&mut self, now: Duration) -> Result<Vec<Event>, Refusal> {
        if !self.can_play_out() {
            self.phase.check_open()?;
            return Err(Refusal::NotDecided);
        }
        let dropped = self.drop_curtain(now);
        let sealed = self.seals().sealed.into_iter().map(|seat| (seat, self.save.plans[seat].orders)).collect();
        let (raid, seed) = (self.raid().clone(), self.seed);
        self.phase =
            Phase::PlayingOut(self.workers.start(move |is_wanted| computers::play_out(raid, sealed, seed, is_wanted)));
        Ok(Vec::from_iter(dropped))
    }

    fn end_turn(&mut self, next: Phase, now: Duration) {
        self.save.plans.fill(Plan::default());
        self.phase = next;
        self.keep(now);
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
