//! What happens at a raid's table, and who may know.

use std::time::Duration;

use super::phones::Claim;
use crate::raid::Crew;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Viewer {
    Public,
    Seat(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Opened(usize),
    PutAway(usize),
    /// These robots of a draft have new targets.
    Moved(usize, Crew),
    TipReady(usize),
    /// Nothing was sealed, and the seat's view says why.
    SealInDoubt(usize),

    Sealed(usize),
    /// The clock has sealed this seat's draft.
    TimeUp(usize),
    Reopened(usize),
    Renamed(usize),
    /// The seat has been given the wins of an earlier name.
    Claimed(usize),
    HandedOver(usize),
    TurnPlayed(usize),
    /// The next turn begins, or the game is over.
    ResultsClosed,
    /// The turn just played has decided the winner, so the table offers to play out the rest.
    Decided,
    PlayedOut,
    NewGame,
    Phones(News),
}

/// What the room is told of the phones. It need not disturb whoever plans at the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum News {
    Asks(Claim),
    Refused(Claim),
    Joined(usize),
    Left(usize),
    Freed(usize),
    AtKeyboard(usize),
    ToComputer(usize),
    Added,
    /// Before the game, a seat has been taken away or has lost its typed name.
    Removed,
    /// The gathering is over.
    Begun,
    Sealed(usize),
    TimeUp(usize),
    Reopened(usize),
    /// This much is left on the phones' clock.
    TimeIsShort(Duration),
    AllSealed,
    /// The senior agent has cut the reveal short.
    Skipped,
}

impl News {
    pub(crate) fn moves_a_seat(self) -> bool {
        matches!(
            self,
            Self::Joined(_) | Self::Left(_) | Self::Freed(_) | Self::AtKeyboard(_) | Self::Added | Self::Removed
        )
    }

    pub(crate) fn rings_the_bell(self) -> bool {
        matches!(self, Self::TimeIsShort(_) | Self::AllSealed)
    }
}

impl Event {
    fn viewer(self) -> Viewer {
        match self {
            Self::Opened(seat)
            | Self::PutAway(seat)
            | Self::Moved(seat, _)
            | Self::TipReady(seat)
            | Self::SealInDoubt(seat) => Viewer::Seat(seat),
            Self::Sealed(_)
            | Self::TimeUp(_)
            | Self::Reopened(_)
            | Self::Renamed(_)
            | Self::Claimed(_)
            | Self::HandedOver(_)
            | Self::TurnPlayed(_)
            | Self::ResultsClosed
            | Self::Decided
            | Self::PlayedOut
            | Self::NewGame
            | Self::Phones(_) => Viewer::Public,
        }
    }
}

/// Events in their order. They can be read only by naming a viewer.
#[derive(Debug, Default)]
pub(super) struct Events(Vec<Event>);

impl Events {
    pub(super) fn push(&mut self, event: Event) {
        self.0.push(event);
    }

    pub(super) fn extend(&mut self, events: impl IntoIterator<Item = Event>) {
        self.0.extend(events);
    }

    /// The public ones, and the viewer's own.
    pub(super) fn seen_by(&self, viewer: Viewer) -> impl Iterator<Item = Event> {
        self.0.iter().copied().filter(move |event| [Viewer::Public, viewer].contains(&event.viewer()))
    }
}
