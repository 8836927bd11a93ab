//! Which phone has which seat, and which are asking for one.

use std::fmt;

use crate::seats::Agents;

/// No two phones at a table ever have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PhoneId(u32);

impl fmt::Display for PhoneId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A phone that waits for the host to let it have a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    pub(crate) phone: PhoneId,
    pub(crate) seat: usize,
}

/// Where a seat's orders come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Computer,
    Keyboard,
    /// It waits for a phone.
    Free,
    Phone,
    /// Its phone has not been heard from for a while.
    OutOfTouch,
}

impl Place {
    pub(crate) fn has_a_phone(self) -> bool {
        matches!(self, Self::Phone | Self::OutOfTouch)
    }

    /// Whether a phone may ask for it.
    pub(crate) fn can_be_claimed(self) -> bool {
        matches!(self, Self::Keyboard | Self::Free | Self::OutOfTouch)
    }
}

#[derive(Clone, Copy)]
struct Seated {
    phone: PhoneId,
    seat: usize,
    is_in_touch: bool,
}

#[derive(Default)]
pub(in crate::play::raid) struct Seating {
    /// In the order of their joining.
    seated: Vec<Seated>,
    free: Vec<usize>,
    /// The oldest first.
    claims: Vec<Claim>,
    last_id: u32,
}

impl Seating {
    pub(super) fn place(&self, agents: &Agents, seat: usize) -> Place {
        match self.seated.iter().find(|it| it.seat == seat) {
            _ if agents[seat].bot.is_some() => Place::Computer,
            Some(Seated { is_in_touch: true, .. }) => Place::Phone,
            Some(_) => Place::OutOfTouch,
            None if self.free.contains(&seat) => Place::Free,
            None => Place::Keyboard,
        }
    }

    /// Whether `seat` has a phone, or waits for one.
    pub(in crate::play::raid) fn is_for_a_phone(&self, seat: usize) -> bool {
        self.free.contains(&seat) || self.seated.iter().any(|it| it.seat == seat)
    }

    pub(super) fn has_a_free_seat(&self) -> bool {
        !self.free.is_empty()
    }

    /// Each seated phone with its seat.
    pub(super) fn seated(&self) -> impl Iterator<Item = (PhoneId, usize)> {
        self.seated.iter().map(|it| (it.phone, it.seat))
    }

    pub(super) fn seat_of(&self, phone: PhoneId) -> Option<usize> {
        self.seated.iter().find(|it| it.phone == phone).map(|it| it.seat)
    }

    pub(super) fn claims(&self) -> &[Claim] {
        &self.claims
    }

    /// The seat of the first phone to have joined, of those that are in touch.
    pub(super) fn senior(&self) -> Option<usize> {
        self.seated.iter().find(|it| it.is_in_touch).map(|it| it.seat)
    }

    pub(super) fn ask_for(&mut self, seat: usize) -> Claim {
        self.last_id += 1;
        let claim = Claim { phone: PhoneId(self.last_id), seat };
        self.claims.push(claim);
        claim
    }

    /// Any other phone that has the seat, or asks for it, is dismissed.
    pub(super) fn admit(&mut self, Claim { phone, seat }: Claim) {
        self.clear(seat);
        self.seated.push(Seated { phone, seat, is_in_touch: true });
    }

    pub(super) fn withdraw(&mut self, phone: PhoneId) {
        self.claims.retain(|claim| claim.phone != phone);
    }

    /// `seat` has no more to do with any phone.
    pub(in crate::play::raid) fn clear(&mut self, seat: usize) {
        self.seated.retain(|it| it.seat != seat);
        self.claims.retain(|it| it.seat != seat);
        self.free.retain(|&it| it != seat);
    }

    pub(super) fn set_free(&mut self, seat: usize) {
        self.clear(seat);
        self.free.push(seat);
    }

    pub(super) fn give_free_seats_to_the_keyboard(&mut self) {
        self.free.clear();
    }

    pub(super) fn note_touch(&mut self, phone: PhoneId, is_in_touch: bool) {
        self.seated.iter_mut().filter(|it| it.phone == phone).for_each(|it| it.is_in_touch = is_in_touch);
        if !is_in_touch {
            self.withdraw(phone);
        }
    }

    /// Each phone follows its person from the `old` seats to the `new`. A newcomer's seat is free.
    pub(super) fn follow(&mut self, old: &Agents, new: &Agents) {
        let moved = |seat: usize| new.seat_of(&old[seat].name).filter(|&seat| new[seat].bot.is_none());
        self.seated = self.seated.iter().filter_map(|it| Some(Seated { seat: moved(it.seat)?, ..*it })).collect();
        self.claims = self.claims.iter().filter_map(|it| Some(Claim { seat: moved(it.seat)?, ..*it })).collect();
        let stayed: Vec<usize> = old.humans().filter_map(moved).collect();
        let newcomers = new.humans().filter(|seat| !stayed.contains(seat));
        self.free = self.free.iter().copied().filter_map(moved).chain(newcomers).collect();
    }
}
