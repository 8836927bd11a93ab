//! A phone's taps, and its view. A tap names no seat, so it can only be for the phone's own.

use std::time::Duration;

use super::public::{HostCommand, PhonesView};
use super::seating::PhoneId;
use super::view::{OwnView, PadStamp, PadViews, Role, RoomView, Scene};
use crate::play::raid::command::{Command, Refusal, SeatCommand, SeatStamp, Stamp, TableCommand};
use crate::play::raid::curtains::Curtains;
use crate::play::raid::event::{News, Viewer};
use crate::play::raid::view::{SeatView, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tap {
    Plan(PadStamp, SeatCommand),
    Lead(PadStamp, Lead),
    /// The phone gives up its seat, or its claim to one.
    Leave,
}

/// What the senior agent does for the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lead {
    Begin,
    Signal,
    /// The table goes straight to the turn's summary.
    Skip,
    NextTurn,
    PlayOut,
    Rematch,
}

impl Curtains {
    pub(crate) fn tap(&mut self, phone: PhoneId, tap: Tap, now: Duration) -> Result<(), Refusal> {
        let seat = self.invited()?.seating.seat_of(phone);
        match (tap, seat) {
            (Tap::Plan(stamp, command), Some(seat)) => self.plan_on_phone(seat, stamp, command, now)?,
            (Tap::Lead(stamp, lead), Some(seat)) => self.lead(seat, stamp, lead, now)?,
            (Tap::Leave, Some(seat)) => self.free(seat, News::Left(seat), now)?,
            (Tap::Leave, None) => self.invited()?.seating.withdraw(phone),
            (Tap::Plan(..) | Tap::Lead(..), None) => return Err(Refusal::NotSeated),
        }
        self.tick_phones(now);
        Ok(())
    }

    /// `None` until phones have been invited.
    pub(in crate::play::raid) fn phones(&self) -> Option<PhonesView> {
        let phones = self.phones.as_ref()?;
        Some(PhonesView {
            places: (0..self.raid().agents.len()).map(|seat| self.place(seat)).collect(),
            senior: phones.seating.senior(),
            claims: phones.seating.claims().to_vec(),
            is_gathering: phones.gathering.is_some(),
            is_open_house: phones.is_open_house(),
            takes_names: self.takes_names(),
            announcement: phones.announcement,
        })
    }

    pub(crate) fn pad_views(&self, now: Duration) -> Option<PadViews> {
        let (phones, table, scene) = (self.phones.as_ref()?, self.table.public_view(), self.scene());
        let room = RoomView {
            raid: if scene == Scene::Reveal { table.raid.rewound(table.stamp.turn) } else { table.raid.clone() },
            series: table.series.clone(),
            scene,
            phones: self.phones()?,
            planner: self.planner(now).map(|it| it.seat),
            can_play_out: scene == Scene::Planning && table.can_play_out(),
            has_tips: table.has_tips,
            is_table_busy: phones.is_table_busy,
            sealed: table.sealed,
            reopened: table.reopened,
        };
        let own = |view: SeatView| OwnView {
            stamp: PadStamp { table: table.stamp, seat: view.stamp.state.revision },
            seat: view.seat,
            draft: view.draft,
            tip: view.tip,
            doubts: view.doubts,
            can_undo: view.can_undo,
            is_passing: view.is_passing,
            can_reopen: self.time_left_to_reopen(view.seat, now) != Some(Duration::ZERO),
            has_run_out: has_run_out(view),
            is_sealing: self.table.is_sealing(view.seat),
        };
        let seated = phones.seating.seated().zip(self.seats_with_phones(now));
        let seated = seated.map(|((phone, _), view)| (phone, Role::Seated(own(view))));
        let asking = phones.seating.claims().iter().map(|&claim| (claim.phone, Role::Asking(claim)));
        Some(PadViews { room: room.into(), roles: seated.chain(asking).collect() })
    }

    fn scene(&self) -> Scene {
        match self.table.public_view().stage {
            _ if self.is_gathering() => Scene::Gathering,
            Stage::Planning => Scene::Planning,
            Stage::Signal => Scene::Signal,
            Stage::Thinking | Stage::PlayingOut => Scene::Thinking,
            Stage::Results if self.phones.as_ref().is_some_and(|phones| phones.is_revealed) => Scene::Haul,
            Stage::Results => Scene::Reveal,
            Stage::Over => Scene::Over,
        }
    }

    fn plan_on_phone(
        &mut self,
        seat: usize,
        stamp: PadStamp,
        command: SeatCommand,
        now: Duration,
    ) -> Result<(), Refusal> {
        match command {
            _ if self.is_gathering() => return Err(Refusal::Gathering),
            // These would start and stop a clock that is not the phone's alone.
            SeatCommand::Open | SeatCommand::PutAway => return Err(Refusal::NotAtKeyboard),
            SeatCommand::Reopen => match self.time_left_to_reopen(seat, now) {
                Some(Duration::ZERO) => return Err(Refusal::NoTimeLeft),
                left => self.table.set_clock(seat, left),
            },
            _ if self.table.seat_view(seat, now).is_some_and(has_run_out) => return Err(Refusal::TimeRanOut),
            SeatCommand::Edit(_)
            | SeatCommand::AskForTip
            | SeatCommand::Seal
            | SeatCommand::SealAnyway
            | SeatCommand::KeepPlanning => {}
        }
        self.note_phones_clock(now);
        let stamp = SeatStamp { seat, state: Stamp { revision: stamp.seat, ..stamp.table } };
        self.apply(Command::Phone(stamp, command), Viewer::Public, now)
    }

    fn lead(&mut self, seat: usize, stamp: PadStamp, lead: Lead, now: Duration) -> Result<(), Refusal> {
        let (scene, current) = (self.scene(), self.table.public_view().stamp);
        let phones = self.invited()?;
        if phones.seating.senior() != Some(seat) {
            return Err(Refusal::NotSenior);
        } else if phones.is_table_busy {
            return Err(Refusal::TableIsBusy);
        }
        match (lead, scene) {
            _ if stamp.table != current => Err(Refusal::TooLate),
            // To go on without someone is for the keyboard, since that is where they would play.
            (Lead::Begin, Scene::Gathering) if phones.seating.has_a_free_seat() => Err(Refusal::Gathering),
            (Lead::Begin, Scene::Gathering) => self.host(HostCommand::Begin, now),
            (Lead::Signal, Scene::Planning | Scene::Signal) => self.run(TableCommand::Signal, now),
            (Lead::Skip, Scene::Reveal) => {
                phones.is_revealed = true;
                self.announce(News::Skipped);
                Ok(())
            }
            (Lead::NextTurn, Scene::Haul) => self.run(TableCommand::NextTurn, now),
            (Lead::PlayOut, Scene::Planning) => self.run(TableCommand::PlayOut, now),
            (Lead::Rematch, Scene::Over) => self.run(TableCommand::Rematch, now),
            _ => Err(Refusal::TooLate),
        }
    }
}

fn has_run_out(seat: SeatView) -> bool {
    seat.time_left == Some(Duration::ZERO)
}
