//! What happens at a raid's table, and who may know.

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
            | Self::NewGame => Viewer::Public,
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

    /// The public ones, and the viewer's own.
    pub(super) fn seen_by(&self, viewer: Viewer) -> impl Iterator<Item = Event> {
        self.0.iter().copied().filter(move |event| [Viewer::Public, viewer].contains(&event.viewer()))
    }
}
