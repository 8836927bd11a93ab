//! What the room may know of the phones, and do about them.

use super::seating::{Claim, PhoneId, Place};
use crate::play::raid::event::News;
use crate::raid::{MAX_SEATS, MIN_SEATS};

/// What is done about phones at the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HostCommand {
    /// Ends the gathering. Whoever has no phone plays at the keyboard.
    Begin,
    Admit(PhoneId),
    Refuse(PhoneId),
    /// The seat loses its phone, and waits for another.
    Free(usize),
    ToKeyboard(usize),
    /// Before the game begins, there is one more seat, for a person.
    Add,
    /// Before the game begins, the seat is taken away.
    Remove(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PhonesView {
    /// One for each seat.
    pub(crate) places: Vec<Place>,
    pub(crate) senior: Option<usize>,
    /// The oldest first.
    pub(crate) claims: Vec<Claim>,
    pub(crate) is_gathering: bool,
    /// Whether seats may still come and go.
    pub(crate) is_open_house: bool,
    /// Whether a name that no seat has can be given one.
    pub(crate) takes_names: bool,
    /// The last move of a seat in this turn.
    pub(crate) announcement: Option<News>,
}

impl PhonesView {
    /// Whether any phone is in touch with the table.
    pub(crate) fn is_found(&self) -> bool {
        self.places.contains(&Place::Phone) || !self.claims.is_empty()
    }

    /// Whether any phone has a seat or asks for one, though it may be locked just now.
    pub(crate) fn has_come(&self) -> bool {
        self.is_found() || self.places.contains(&Place::OutOfTouch)
    }

    /// Whether there is no seat left that a phone might ask for.
    pub(crate) fn is_settled(&self) -> bool {
        !self.places.iter().any(|place| place.can_be_claimed())
    }

    pub(crate) fn can_add_a_seat(&self) -> bool {
        self.is_open_house && self.places.len() < MAX_SEATS
    }

    /// What the host can do with `seat`.
    pub(crate) fn moves_of(&self, seat: usize) -> Vec<HostCommand> {
        let (place, claim) = (self.places[seat], self.claims.iter().find(|claim| claim.seat == seat));
        let moves = [
            claim.map(|it| HostCommand::Admit(it.phone)),
            claim.map(|it| HostCommand::Refuse(it.phone)),
            place.has_a_phone().then_some(HostCommand::Free(seat)),
            (place.has_a_phone() || place == Place::Free).then_some(HostCommand::ToKeyboard(seat)),
            (self.is_open_house && self.places.len() > MIN_SEATS).then_some(HostCommand::Remove(seat)),
        ];
        moves.into_iter().flatten().collect()
    }

    pub(crate) fn seats(&self, place: Place) -> Vec<usize> {
        (0..self.places.len()).filter(|&seat| self.places[seat] == place).collect()
    }
}
