//! What the pad's script sends, and what it is sent. Both come in one binary, so this is no interface.

use serde::{Deserialize, Serialize};

use crate::play::raid::phones::{Lead, PadStamp, Tap};
use crate::play::raid::{Edit, SeatCommand};
use crate::raid::{CompartmentId, Crew};

/// The `look` of a pad that shows its tip.
pub(super) const AT_THE_TIP: &str = "tip";
/// The `look` of one that asks whether to give up its seat.
pub(super) const AT_THE_DOOR: &str = "leave";

/// Any request can be sent again, and is answered with the whole view.
#[derive(Deserialize)]
pub(super) struct Question {
    /// The robots that have been tapped, and are to go where the next tap falls.
    #[serde(default)]
    hand: Vec<String>,
    /// The compartment that was tapped last, or a box that is open.
    #[serde(default)]
    look: String,
    pub(super) wish: Wish,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Wish {
    /// An answer once the view is no longer the one with this mark.
    Wait(String),
    /// `nonce` is the same in each try of one claim, so that a lost answer costs no seat.
    Join {
        name: String,
        nonce: String,
    },
    Tap {
        word: Word,
        stamp: Option<PadStamp>,
    },
}

/// What a button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantArray))]
pub(super) enum Word {
    Send,
    Home,
    Undo,
    Again,
    Tip,
    TakeTip,
    Seal,
    SealAnyway,
    KeepPlanning,
    Reopen,
    Begin,
    Signal,
    Skip,
    NextTurn,
    PlayOut,
    Rematch,
    Leave,
}

/// Where a pad's thumb is, which the table need not know.
#[derive(Clone, Copy, Default)]
pub(super) struct Focus {
    pub(super) hand: Crew,
    pub(super) compartment: Option<CompartmentId>,
    pub(super) shows_tip: bool,
    pub(super) is_leaving: bool,
}

#[derive(Serialize)]
pub(super) struct Answer {
    /// It follows from the view alone, so it counts nothing that another seat does.
    pub(super) mark: String,
    /// `None` if the phone has it already.
    pub(super) html: Option<String>,
    /// Taps that were made in one scene are not carried into the next.
    pub(super) scene: String,
    pub(super) stamp: Option<PadStamp>,
    /// The milliseconds left on the clock.
    pub(super) clock: Option<u128>,
    /// The secret of a seat that has just been claimed.
    pub(super) seat: Option<String>,
    pub(super) refusal: Option<String>,
}

impl Question {
    pub(super) fn focus(&self) -> Focus {
        Focus {
            hand: self.hand.iter().filter_map(|robot| robot.parse().ok()).collect(),
            compartment: self.look.parse().ok(),
            shows_tip: self.look == AT_THE_TIP,
            is_leaving: self.look == AT_THE_DOOR,
        }
    }
}

impl Word {
    pub(super) fn key(self) -> &'static str {
        self.into()
    }

    /// `None` if it lacks a stamp, or a place to send to.
    pub(super) fn tap(self, stamp: Option<PadStamp>, Focus { hand, compartment, .. }: Focus) -> Option<Tap> {
        let (plan, lead) = (|command| Some(Tap::Plan(stamp?, command)), |lead| Some(Tap::Lead(stamp?, lead)));
        let edit = |edit| plan(SeatCommand::Edit(edit));
        match self {
            Self::Send => edit(Edit::Send(hand, Some(compartment?))),
            Self::Home if hand.is_empty() => edit(Edit::RecallAll),
            Self::Home => edit(Edit::Send(hand, None)),
            Self::Undo => edit(Edit::Undo),
            Self::Again => edit(Edit::RepeatLastTurn),
            Self::TakeTip => edit(Edit::TakeTip),
            Self::Tip => plan(SeatCommand::AskForTip),
            Self::Seal => plan(SeatCommand::Seal),
            Self::SealAnyway => plan(SeatCommand::SealAnyway),
            Self::KeepPlanning => plan(SeatCommand::KeepPlanning),
            Self::Reopen => plan(SeatCommand::Reopen),
            Self::Begin => lead(Lead::Begin),
            Self::Signal => lead(Lead::Signal),
            Self::Skip => lead(Lead::Skip),
            Self::NextTurn => lead(Lead::NextTurn),
            Self::PlayOut => lead(Lead::PlayOut),
            Self::Rematch => lead(Lead::Rematch),
            Self::Leave => Some(Tap::Leave),
        }
    }
}
