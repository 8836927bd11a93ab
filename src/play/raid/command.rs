//! What can be asked of a raid's table, and why it may refuse.

use serde::{Deserialize, Serialize};

use super::setup::NewRaid;
use crate::language::tr;
use crate::raid::{CompartmentId, Crew, Level};
use crate::seats::Name;

/// A command comes with the stamp of the view that it answers, so one that is late or doubled is refused.
#[derive(Clone, Debug)]
pub(super) enum Command {
    Seat(SeatStamp, SeatCommand),
    /// The same, without a wait for the disk, since others are planning meanwhile. A seal counts once it is there.
    Phone(SeatStamp, SeatCommand),
    Table(Stamp, TableCommand),
}

/// One state of the table, or of one seat, in one turn of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Stamp {
    pub(super) game: u32,
    pub(super) turn: usize,
    /// A seat's counts the changes to that seat alone, so it tells nothing of the others. The table's counts its own
    /// commands and the reopenings, which all can see.
    pub(super) revision: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SeatStamp {
    pub(super) seat: usize,
    pub(super) state: Stamp,
}

/// What a person does with their own orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SeatCommand {
    /// Starts the clock. Only an open draft can be changed or sealed.
    Open,
    /// Stops the clock.
    PutAway,
    Edit(Edit),
    AskForTip,
    /// Seals, or asks first if the orders look like a slip.
    Seal,
    SealAnyway,
    /// Says no to that question, as any other command does too.
    KeepPlanning,
    /// Takes the seal back, with the time that was left.
    Reopen,
}

/// A change to a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    /// `None` calls the robots home.
    Send(Crew, Option<CompartmentId>),
    RecallAll,
    RepeatLastTurn,
    TakeTip,
    Undo,
}

/// What is done in sight of all.
#[derive(Clone, Debug)]
pub(crate) enum TableCommand {
    Signal,
    /// The results have been seen.
    NextTurn,
    /// Once the winner is decided, computers play all seats to the end.
    PlayOut,
    /// The seat's wins in this match go with it.
    Rename(usize, Name),
    /// In earlier games of the match, this name was a slip for the one that the seat has now.
    Claim(usize, Name),
    /// A computer plays this seat from here on, or with `None` a person. Orders that are sealed stand.
    HandOver(usize, Option<Level>),
    Rematch,
    NextGame(Box<NewRaid>),
}

/// Why a command cannot be carried out. It has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{}", tr!("That came too late, and counts for nobody."))]
    TooLate,
    #[error("{}", tr!("This board has no {id}.", id = .0))]
    OffBoard(CompartmentId),
    #[error("{}", tr!("There is nothing to undo."))]
    NothingToUndo,
    #[error("{}", tr!("There is no last turn to repeat."))]
    NoLastTurn,
    #[error("{}", tr!("Ask for a tip first."))]
    NoTip,
    #[error("{}", tr!("This table plays without tips."))]
    NoHelp,
    #[error("{}", tr!("The curtain is already down."))]
    PutAway,
    #[error("{}", tr!("A clock has run out, so the curtain stays down until it is lifted."))]
    CurtainHeld,
    #[error("{}", tr!("That seat has not begun to plan."))]
    NotBegun,
    #[error("{}", tr!("Those orders are sealed."))]
    Sealed,
    #[error("{}", tr!("A computer plays that seat."))]
    ComputersSeat,
    #[error("{}", tr!("The guide has a task for you first."))]
    TaskLeft,
    #[error("{}", tr!("That is for a real raid, not the guided one."))]
    Guided,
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
    #[error("{}", tr!("Those two have played in one game, so they are two people."))]
    TwoPeople,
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

    #[error("{}", tr!("Time ran out before that tap reached the table, so it does not count."))]
    TimeRanOut,
    #[error("{}", tr!("The table is still gathering."))]
    Gathering,
    #[error("{}", tr!("The game has begun."))]
    HasBegun,
    #[error("{}", tr!("No phones have been invited."))]
    NoPhones,
    #[error("{}", tr!("That is done on the seat's own phone."))]
    OnAPhone,
    #[error("{}", tr!("That seat has no phone."))]
    NotOnAPhone,
    #[error("{}", tr!("Nobody is left to plan at the keyboard."))]
    NotAtKeyboard,
    #[error("{}", tr!("Another phone has that seat."))]
    SeatIsTaken,
    #[error("{}", tr!("There is no seat for another name."))]
    NoRoom,
    #[error("{}", tr!("A table needs two agents, and one of them a person."))]
    SeatIsNeeded,
    #[error("{}", tr!("Too many phones are asking for seats. Try again when the host has answered them."))]
    TooManyClaims,
    #[error("{}", tr!("No such phone is asking for a seat."))]
    NoClaim,
    #[error("{}", tr!("This phone has no seat."))]
    NotSeated,
    #[error("{}", tr!("That is for the senior agent."))]
    NotSenior,
    #[error("{}", tr!("The host has something else on the screen."))]
    TableIsBusy,
}
