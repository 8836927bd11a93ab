//! What can be asked of a raid's table, and what it answers.

use crate::language::tr;
use crate::raid::{CompartmentId, Crew, Level};

/// A command is for whoever is to act. One that plans or seals also lifts their curtain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// Starts the clock.
    LiftCurtain,
    /// Stops the clock, and puts the draft out of sight.
    DropCurtain,
    Edit(Edit),
    AskForTip,
    /// Seals, unless the orders look like a slip.
    Seal,
    SealAnyway,
    /// This seat takes its sealed orders back, behind its curtain, with the time that it had left.
    Reopen(usize),
    /// A computer plays this seat from here on, or with `None` a person. Orders that are sealed stand.
    HandOver(usize, Option<Level>),
    Signal,
    /// Once the winner is decided, computers play all seats to the end.
    PlayOut,
    /// The results have been seen.
    NextTurn,
    Rematch,
}

impl Command {
    pub(super) fn is_planning(self) -> bool {
        matches!(self, Self::LiftCurtain | Self::Edit(_) | Self::AskForTip | Self::Seal | Self::SealAnyway)
    }
}

/// What makes orders look like a slip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Doubts {
    pub(crate) at_home: Crew,
    /// The robots sent to an empty compartment.
    pub(crate) in_vain: Crew,
}

/// A change to a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    /// `None` calls the robots home.
    Send(Crew, Option<CompartmentId>),
    RecallAll,
    RepeatLastTurn,
    TakeTip,
    /// Once all have sealed, the last change is the seal, so this reopens for a lone person.
    Undo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    CurtainLifted(usize),
    CurtainDropped(usize),
    /// These robots of the draft have new targets.
    Moved(Crew),
    TipReady,
    /// Nothing was sealed.
    SealInDoubt(Doubts),
    Sealed(usize),
    /// The clock has sealed this seat's draft.
    TimeUp(usize),
    Reopened(usize),
    Renamed(usize),
    HandedOver(usize),
    TurnPlayed(usize),
    /// The next turn begins, or the game is over.
    ResultsClosed,
    /// The turn just played has decided the winner, so the rest can be played out.
    Decided,
    PlayedOut,
    NewGame,
}

/// Why a command cannot be carried out. It has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{}", tr!("This board has no {id}.", id = .0))]
    OffBoard(CompartmentId),
    #[error("{}", tr!("There is nothing to undo."))]
    NothingToUndo,
    #[error("{}", tr!("There is no last turn to repeat."))]
    NoLastTurn,
    #[error("{}", tr!("Ask for a tip first."))]
    NoTip,
    #[error("{}", tr!("The curtain is already down."))]
    CurtainIsDown,
    #[error("{}", tr!("All orders are sealed."))]
    AllSealed,
    #[error("{}", tr!("Not everyone has sealed their orders."))]
    NotAllSealed,
    #[error("{}", tr!("Say whose orders to reopen."))]
    WhoseOrders,
    #[error("{}", tr!("No person has sealed orders in that seat."))]
    NotSealed,
    #[error("{}", tr!("That seat's time has run out, so its orders stand."))]
    NoTimeLeft,
    #[error("{}", tr!("There is no such seat."))]
    NoSuchSeat,
    #[error("{}", tr!("That seat is already played so."))]
    SamePlayer,
    #[error("{}", tr!("Another agent has that name."))]
    NameTaken,
    #[error("{}", tr!("The winner is not decided yet."))]
    NotDecided,
    #[error("{}", tr!("The computers are playing the game out."))]
    PlayingOut,
    #[error("{}", tr!("This turn has been played."))]
    TurnIsPlayed,
    #[error("{}", tr!("This turn has not been played yet."))]
    TurnIsNotPlayed,
    #[error("{}", tr!("The game is over."))]
    GameIsOver,
    #[error("{}", tr!("The game is not over yet."))]
    GameIsNotOver,
}
