//! What can be asked of a raid's table, and what it answers.

use crate::raid::{CompartmentId, Crew};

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
    /// The only person at the table takes their sealed orders back.
    Reopen,
    Signal,
    /// The results have been seen.
    NextTurn,
    Rematch,
}

/// A change to a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    /// `None` calls the robots home.
    Send(Crew, Option<CompartmentId>),
    RecallAll,
    RepeatLastTurn,
    TakeTip,
    /// Once all have sealed, the last change is the seal, so this reopens.
    Undo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    CurtainLifted(usize),
    CurtainDropped(usize),
    /// These robots of the draft have new targets.
    Moved(Crew),
    TipReady,
    /// Nothing was sealed, because these robots would stay at home.
    SealInDoubt(Crew),
    Sealed(usize),
    /// The clock has sealed this seat's draft.
    TimeUp(usize),
    Reopened(usize),
    TurnPlayed(usize),
    /// The next turn begins, or the game is over.
    ResultsClosed,
    NewGame,
}

/// Why a command cannot be carried out. It has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("This board has no {0}.")]
    OffBoard(CompartmentId),
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("There is no last turn to repeat.")]
    NoLastTurn,
    #[error("Ask for a tip first.")]
    NoTip,
    #[error("The curtain is already down.")]
    CurtainIsDown,
    #[error("All orders are sealed.")]
    AllSealed,
    #[error("Not everyone has sealed their orders.")]
    NotAllSealed,
    #[error("Sealed orders cannot be taken back.")]
    CannotReopen,
    #[error("This turn has been played.")]
    TurnIsPlayed,
    #[error("This turn has not been played yet.")]
    TurnIsNotPlayed,
    #[error("The game is over.")]
    GameIsOver,
    #[error("The game is not over yet.")]
    GameIsNotOver,
}
