//! Gathering phones, and moving seats between them and the keyboard.

use std::time::Duration;

use super::invitation::Guests;
use super::public::HostCommand;
use super::seating::{Claim, PhoneId, Place};
use super::state::Phones;
use crate::play::raid::command::{Refusal, SeatCommand};
use crate::play::raid::curtains::Curtains;
use crate::play::raid::event::{Event, News};
use crate::play::raid::view::SeatView;
use crate::raid::MAX_SEATS;
use crate::seats::Name;

const MOST_WAITING_PHONES: usize = 2 * MAX_SEATS;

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
        if self.invited()?.seating.claims().len() >= MOST_WAITING_PHONES {
            return Err(Refusal::TooManyClaims);
        }
        let seat = self.raid().agents.seat_of(&name).map_or_else(|| self.make_room_for(name, now), Ok)?;
        let place = self.place(seat);
        let phones = self.invited()?;
        match place {
            Place::Computer => return Err(Refusal::ComputersSeat),
            Place::Phone => return Err(Refusal::SeatIsTaken),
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
                self.resume_phones_clock(now);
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
            HostCommand::Free(seat) if self.place(seat).has_a_phone() => self.free(seat, News::Freed(seat), now)?,
            HostCommand::ToKeyboard(seat) if !self.is_at_the_keyboard(seat) => {
                self.move_seat(seat, News::AtKeyboard(seat), now)?.seating.clear(seat);
            }
            HostCommand::Free(_) | HostCommand::ToKeyboard(_) => return Err(Refusal::NotOnAPhone),
            HostCommand::Add => {
                self.add_seat(now)?;
                self.announce(News::Added);
            }
            HostCommand::Remove(seat) => {
                self.remove_seat(seat, now)?;
                self.announce(News::Removed);
            }
        }
        self.tick_phones(now);
        Ok(())
    }

    pub(crate) fn note_touch(&mut self, phone: PhoneId, is_in_touch: bool) {
        self.phones.iter_mut().for_each(|phones| phones.seating.note_touch(phone, is_in_touch));
    }

    /// The turn just played is no longer news to the room, so the phones may speak of it.
    pub(crate) fn note_revealed(&mut self) {
        self.phones.iter_mut().for_each(|phones| phones.is_revealed = true);
    }

    /// While the host has something else in front of the game, no phone can move it on unseen.
    pub(crate) fn note_busy(&mut self, is_busy: bool) {
        self.phones.iter_mut().for_each(|phones| phones.is_table_busy = is_busy);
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
            Event::TurnPlayed(_) | Event::NewGame => {
                (phones.is_revealed, phones.announcement, phones.least_time_left) = (false, None, None);
            }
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

    pub(super) fn invited(&mut self) -> Result<&mut Phones, Refusal> {
        self.phones.as_mut().ok_or(Refusal::NoPhones)
    }

    pub(super) fn free(&mut self, seat: usize, news: News, now: Duration) -> Result<(), Refusal> {
        let name = self.raid().agents[seat].name.clone();
        self.move_seat(seat, news, now)?.seating.set_free(seat);
        let _ = self.forget_typed_name(seat, now);
        // What has yet to be told names seats that may have gone, or moved up.
        if self.raid().agents.seat_of(&name).is_none() {
            self.events.retain(|event| !matches!(event, Event::Phones(_)));
            self.announce(News::Removed);
        }
        Ok(())
    }

    /// The next holder of `seat` gets its draft, and none of its undo. The caller then says who that is.
    pub(super) fn move_seat(&mut self, seat: usize, news: News, now: Duration) -> Result<&mut Phones, Refusal> {
        // A seat that comes to the keyboard may be next in turn there.
        if self.planner(now).is_some_and(|planner| planner.seat == seat || news == News::AtKeyboard(seat)) {
            self.plan(SeatCommand::PutAway, now)?;
        }
        self.note_phones_clock(now);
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
}
