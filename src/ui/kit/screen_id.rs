//! Which screen has the keyboard. Each state with keys of its own counts as a screen.

use crate::games::GameKind;
use crate::language::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScreenId {
    Menu,
    Help,
    Settings,
    Library,
    Record,
    Filter,
    Delete,
    Title,
    Whereabouts,
    LeaveUnsaved,
    Setup(GameKind),
    Review(GameKind),
    Replay(GameKind),
    TakeOver(GameKind),

    Joining,
    Waiting,
    CloseTable,
    Curtain,
    Planning,
    SealAnyway,
    Tip,
    Capacities,
    Signal,
    Division,
    Summary,
    Standings,
    Figures,
    Seats,
    Rename,
    KeepBoard,
    PlayOut,

    WhoStarts,
    NimTable,
    Practice,
    WonOrLost,
    FindTheMove,
    Split,
    Map,
    Answer,
    Trial,
    Pairs,
    WhoPractises,
    Study,
    Position,
}

impl ScreenId {
    /// Whether words that are typed ahead here may be meant for a text field.
    pub(crate) fn may_lead_to_typing(self) -> bool {
        matches!(
            self,
            Self::Menu
                | Self::Setup(_)
                | Self::Library
                | Self::Filter
                | Self::Title
                | Self::Rename
                | Self::KeepBoard
                | Self::Practice
                | Self::WhoPractises
                | Self::Position
        )
    }

    /// Its title in the help, and the game whose rules the help leads to.
    pub(crate) fn about(self) -> (&'static str, Option<GameKind>) {
        let (raid, nim) = (Some(GameKind::Raid), Some(GameKind::Nim));
        match self {
            Self::Menu => (tr!("Menu"), None),
            Self::Help => (tr!("Help"), None),
            Self::Settings => (tr!("Settings"), None),
            Self::Library => (tr!("Saved games"), None),
            Self::Record => (tr!("Record"), None),
            Self::Filter => (tr!("Filter"), None),
            Self::Delete => (tr!("Delete"), None),
            Self::Title => (tr!("Title"), None),
            Self::Whereabouts => (tr!("File"), None),
            Self::LeaveUnsaved => (tr!("Leave without saving?"), None),
            Self::Setup(game) => (tr!("Set-up"), Some(game)),
            Self::Review(game) => (tr!("Review"), Some(game)),
            Self::Replay(game) => (tr!("Replay"), Some(game)),
            Self::TakeOver(game) => (tr!("Take over"), Some(game)),
            Self::Joining => (tr!("Joining"), raid),
            Self::Waiting => (tr!("Planning on phones"), raid),
            Self::CloseTable => (tr!("Close the table?"), raid),
            Self::Curtain => (tr!("Curtain"), raid),
            Self::Planning => (tr!("Planning"), raid),
            Self::SealAnyway => (tr!("Seal anyway?"), raid),
            Self::Tip => (tr!("Tip"), raid),
            Self::Capacities => (tr!("Capacities"), raid),
            Self::Signal => (tr!("Signal"), raid),
            Self::Division => (tr!("Division"), raid),
            Self::Summary => (tr!("Summary"), raid),
            Self::Standings => (tr!("Final standings"), raid),
            Self::Figures => (tr!("Figures"), raid),
            Self::Seats => (tr!("Seats"), raid),
            Self::Rename => (tr!("Rename"), raid),
            Self::KeepBoard => (tr!("Keep this board"), raid),
            Self::PlayOut => (tr!("Play it out?"), raid),
            Self::WhoStarts => (tr!("Who starts?"), nim),
            Self::NimTable => (tr!("Nim"), nim),
            Self::Practice => (tr!("Practice"), nim),
            Self::WonOrLost => (tr!("title" => "Won or lost?"), nim),
            Self::FindTheMove => (tr!("Find a winning move"), nim),
            Self::Split => (tr!("Powers of two"), nim),
            Self::Map => (tr!("The map"), nim),
            Self::Answer => (tr!("Answer"), nim),
            Self::Trial => (tr!("Try a move"), nim),
            Self::Pairs => (tr!("Build the pairs"), nim),
            Self::WhoPractises => (tr!("Who is practising?"), nim),
            Self::Study => (tr!("Study board"), nim),
            Self::Position => (tr!("A position to study"), nim),
        }
    }
}
