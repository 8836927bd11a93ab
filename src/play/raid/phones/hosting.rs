//! Gathering phones, moving seats between them and the keyboard, and the clock that they share.

use std::time::Duration;

use super::invitation::Guests;
use super::public::HostCommand;
use super::seating::{Claim, PhoneId, Place};
use super::state::{Bell, Phones};
use crate::play::raid::command::{Command, Refusal, SeatCommand, TableCommand};
use crate::play::raid::curtains::Curtains;
use crate::play::raid::event::{Event, News};
use crate::play::raid::view::{SeatView, Stage};
use crate::raid::{Level, MAX_SEATS, MIN_SEATS};
use crate::seats::{Name, Player, Raid, Roster};
use crate::store::boards;

/// With this much left on the phones' clock, the bell rings.
const SHORT_TIME: Duration = Duration::from_secs(10);
const MOST_CLAIMS: usize = 2 * MAX_SEATS;

impl Curtains {
    /// With `guests` the table waits for them. Without, it plays on, and phones may ask for its seats.
    pub(crate) fn invite(&mut self, guests: Option<Guests>) {
        let people: Vec<usize> = self.raid().agents.humans().collect();
        let phones = self.phones.get_or_insert_with(|| Phones { is_revealed: true, ..Phones::default() });
        if guests.is_some() && !people.is_empty() {
            phones.gathering = guests;
            people.into_iter().for_each(|seat| phones.seating.set_free(seat));
        }
    }

    /// A phone asks for the seat of `name`, or for a new one under that name.
    pub(crate) fn join(&mut self, name: Name, now: Duration) -> Result<PhoneId, Refusal> {
        let seat = self.raid().agents.seat_of(&name).map_or_else(|| self.make_room_for(name, now), Ok)?;
        let place = self.place(seat);
        let phones = self.invited()?;
        match place {
            Place::Computer => return Err(Refusal::ComputersSeat),
            Place::Phone => return Err(Refusal::SeatIsTaken),
            _ if phones.seating.claims().len() >= MOST_CLAIMS => return Err(Refusal::TooManyClaims),
            Place::Keyboard | Place::Free | Place::OutOfTouch => {}
        }
        let claim = phones.seating.ask_for(seat);
        if place == Place::Free && phones.is_open_house() {
            self.host(HostCommand::Admit(claim.phone), now)?;
        } else {
            self.announce(News::Asks(claim));
        }
        Ok(claim.phone)
    }

    pub(crate) fn host(&mut self, command: HostCommand, now: Duration) -> Result<(), Refusal> {
        match command {
            HostCommand::Begin => {
                let phones = self.invited()?;
                phones.gathering.take().ok_or(Refusal::HasBegun)?;
                phones.seating.give_free_seats_to_the_keyboard();
                self.announce(News::Begun);
            }
            HostCommand::Admit(phone) => {
                let claim = self.claim_of(phone)?;
                self.move_seat(claim.seat, News::Joined(claim.seat), now)?.seating.admit(claim);
            }
            HostCommand::Refuse(phone) => {
                let claim = self.claim_of(phone)?;
                self.invited()?.seating.withdraw(phone);
                self.announce(News::Refused(claim));
            }
            HostCommand::Free(seat) if self.place(seat).has_a_phone() => {
                self.move_seat(seat, News::Freed(seat), now)?.seating.set_free(seat);
            }
            HostCommand::ToKeyboard(seat) if !self.is_at_the_keyboard(seat) => {
                self.move_seat(seat, News::AtKeyboard(seat), now)?.seating.clear(seat);
            }
            HostCommand::Free(_) | HostCommand::ToKeyboard(_) => return Err(Refusal::NotOnAPhone),
            HostCommand::Remove(seat) => {
                let mut players = self.raid().agents.to_vec();
                players.get(seat).ok_or(Refusal::NoSuchSeat)?;
                players.remove(seat);
                if players.len() < MIN_SEATS || players.iter().all(|player| player.bot.is_some()) {
                    return Err(Refusal::SeatIsNeeded);
                }
                self.reseat(players, now)?;
                self.announce(News::Removed);
            }
        }
        self.tick_phones(now);
        Ok(())
    }

    pub(crate) fn note_touch(&mut self, phone: PhoneId, is_in_touch: bool) {
        self.phones.iter_mut().for_each(|phones| phones.seating.note_touch(phone, is_in_touch));
    }

    /// While the host has something else in front of the game, no phone can move it on unseen.
    pub(crate) fn note_busy(&mut self, is_busy: bool) {
        self.phones.iter_mut().for_each(|phones| phones.is_table_busy = is_busy);
    }

    /// What the phones' clock says, while it runs. It does so until the last of them has sealed.
    pub(crate) fn time_left_on_phones(&self, now: Duration) -> Option<Duration> {
        self.seats_with_phones(now).into_iter().filter(|seat| seat.is_open).filter_map(|seat| seat.time_left).min()
    }

    /// Does what follows by itself from the way that things stand.
    pub(in crate::play::raid) fn tick_phones(&mut self, now: Duration) {
        let Some(phones) = &self.phones else { return };
        match phones.gathering {
            Some(Guests::Listed | Guests::Returning) if !phones.seating.has_a_free_seat() => {
                let _ = self.host(HostCommand::Begin, now);
            }
            Some(_) => {}
            None => {
                self.open_drafts(now);
                self.ring(now);
            }
        }
    }

    /// What a phone's seat does is told apart, so that it ends nobody's turn at the keyboard.
    #[expect(clippy::wildcard_enum_match_arm, reason = "few events concern the phones")]
    pub(in crate::play::raid) fn as_news_of_a_phone(&self, event: Event) -> Option<News> {
        let (seat, news) = match event {
            Event::Sealed(seat) => (seat, News::Sealed(seat)),
            Event::TimeUp(seat) => (seat, News::TimeUp(seat)),
            Event::Reopened(seat) => (seat, News::Reopened(seat)),
            _ => return None,
        };
        (!self.is_at_the_keyboard(seat)).then_some(news)
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "few events concern the phones")]
    pub(in crate::play::raid) fn note_for_phones(&mut self, event: Event) {
        let (Some(phones), agents) = (&mut self.phones, &self.table.raid().agents) else { return };
        match event {
            Event::TurnPlayed(_) => (phones.is_revealed, phones.announcement) = (false, None),
            Event::NewGame => phones.announcement = None,
            Event::HandedOver(seat) if agents[seat].bot.is_some() => {
                phones.seating.clear(seat);
                phones.announcement = Some(News::ToComputer(seat));
                phones.gathering.take_if(|_| !agents.has_people());
            }
            Event::HandedOver(seat) if phones.gathering.is_some() => phones.seating.set_free(seat),
            Event::HandedOver(seat) => phones.announcement = Some(News::AtKeyboard(seat)),
            _ => {}
        }
    }

    /// When the bell is due for the phones' clock.
    pub(in crate::play::raid) fn bell_deadline(&self) -> Option<Duration> {
        let phones = self.phones.as_ref().filter(|phones| phones.rung_for.is_none() && self.has_a_long_clock())?;
        let deadline = phones.seating.seated().filter_map(|(_, seat)| self.table.deadline_of(seat)).min()?;
        Some(deadline.saturating_sub(SHORT_TIME))
    }

    pub(super) fn place(&self, seat: usize) -> Place {
        match &self.phones {
            Some(phones) if seat < self.raid().agents.len() => phones.seating.place(&self.raid().agents, seat),
            _ => Place::Keyboard,
        }
    }

    pub(super) fn seats_with_phones(&self, now: Duration) -> Vec<SeatView> {
        let seated = self.phones.iter().flat_map(|phones| phones.seating.seated());
        seated.filter_map(|(_, seat)| self.table.seat_view(seat, now)).collect()
    }

    /// Whether a name that no seat has can still be given one.
    pub(super) fn takes_names(&self) -> bool {
        self.phones.as_ref().is_some_and(Phones::is_open_house)
            && (self.unnamed_seat().is_some() || self.raid().agents.len() < MAX_SEATS)
    }

    pub(super) fn invited(&mut self) -> Result<&mut Phones, Refusal> {
        self.phones.as_mut().ok_or(Refusal::NoPhones)
    }

    /// The next holder of `seat` gets its draft, and none of its undo. The caller then says who that is.
    pub(super) fn move_seat(&mut self, seat: usize, news: News, now: Duration) -> Result<&mut Phones, Refusal> {
        // A seat that comes to the keyboard may be next in turn there.
        if self.planner(now).is_some_and(|planner| planner.seat == seat || news == News::AtKeyboard(seat)) {
            self.plan(SeatCommand::PutAway, now)?;
        }
        self.table.change_hands(seat, now);
        self.announce(news);
        let phones = self.invited()?;
        phones.announcement = Some(news).filter(|_| phones.gathering.is_none());
        Ok(phones)
    }

    pub(super) fn announce(&mut self, news: News) {
        self.events.push(Event::Phones(news));
    }

    fn claim_of(&mut self, phone: PhoneId) -> Result<Claim, Refusal> {
        self.invited()?.seating.claims().iter().find(|it| it.phone == phone).copied().ok_or(Refusal::NoClaim)
    }

    fn unnamed_seat(&self) -> Option<usize> {
        let agents = &self.raid().agents;
        agents.humans().find(|&seat| self.place(seat) == Place::Free && agents[seat].name.is_built_in())
    }

    fn make_room_for(&mut self, name: Name, now: Duration) -> Result<usize, Refusal> {
        if !self.takes_names() {
            return Err(Refusal::NoRoom);
        }
        if let Some(seat) = self.unnamed_seat() {
            // Its joining is the news, and the renaming none.
            let rename = Command::Table(self.table.public_view().stamp, TableCommand::Rename(seat, name));
            return self.table.apply(rename, now).map(|_| seat);
        }
        let players: Vec<_> = self.raid().agents.iter().cloned().chain([Player { name, bot: None }]).collect();
        let seat = players.len() - 1;
        self.reseat(players, now).map(|()| seat)
    }

    fn reseat(&mut self, players: Vec<Player<Level>>, now: Duration) -> Result<(), Refusal> {
        let gathering = Some(self.invited()?).filter(|it| it.is_open_house()).ok_or(Refusal::HasBegun)?.gathering;
        let usual = boards::built_in_board(boards::recommended(players.len()));
        let usual = usual.filter(|_| gathering == Some(Guests::Anyone { is_board_usual: true }));
        let (old, new) = (self.raid().clone(), Roster::new(players).map_err(|_| Refusal::NameTaken)?);
        let raid = Raid::new(usual.unwrap_or(old.game.board().clone()), new.clone()).map_err(|_| Refusal::NoRoom)?;
        self.table.reseat(raid, now);
        let phones = self.invited()?;
        phones.seating.follow(&old.agents, &new);
        phones.announcement = None;
        Ok(())
    }

    /// A phone has no curtain. Its draft is open whenever it can be, on the clock that the other phones have.
    fn open_drafts(&mut self, now: Duration) {
        for SeatView { seat, stamp, is_open, .. } in self.seats_with_phones(now) {
            if !is_open && self.table.check_seat_command(seat, SeatCommand::Open, now).is_ok() {
                self.table.set_clock(seat, self.time_left_on_phones(now));
                let _ = self.table.apply(Command::Phone(stamp, SeatCommand::Open), now);
            }
        }
    }

    fn has_a_long_clock(&self) -> bool {
        self.table.clock() > Some(SHORT_TIME)
    }

    fn ring(&mut self, now: Duration) {
        let short_time = self.time_left_on_phones(now).filter(|&left| left <= SHORT_TIME && self.has_a_long_clock());
        let table = self.public();
        let due = match table.stage {
            _ if !table.has_phones() => None,
            Stage::Signal => Some((Bell::AllSealed, News::AllSealed)),
            Stage::Planning => short_time.map(|left| (Bell::TimeIsShort, News::TimeIsShort(left))),
            Stage::Thinking | Stage::Results | Stage::PlayingOut | Stage::Over => None,
        };
        let Some(phones) = &mut self.phones else { return };
        let last = std::mem::replace(&mut phones.rung_for, due.map(|(bell, _)| bell));
        if let Some((_, news)) = due.filter(|&(bell, _)| last != Some(bell)) {
            self.announce(news);
        }
    }
}
