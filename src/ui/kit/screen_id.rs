//! Which screen has the keyboard. Each state with keys of its own counts as a screen.

use crate::games::GameKind;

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

    Curtain,
    Planning,
    SealAnyway,
    Tip,
    Capacities,
    Signal,
    Division,
    Summary,
    Standings,
    Seats,
    Rename,
    PlayOut,

    WhoStarts,
    NimTable,
    Practice,
    WonOrLost,
    FindTheMove,
    Split,
    Map,
    Answer,
}

impl ScreenId {
    /// Whether it shows a game, which is a long way from any text field.
    pub(crate) fn is_in_a_game(self) -> bool {
        self.about().1.is_some() && !matches!(self, Self::Setup(_) | Self::Rename)
    }

    /// Its title in the help, and the game whose rules the help leads to.
    pub(crate) fn about(self) -> (&'static str, Option<GameKind>) {
        let (raid, nim) = (Some(GameKind::Raid), Some(GameKind::Nim));
        match self {
            Self::Menu => ("Menu", None),
            Self::Help => ("Help", None),
            Self::Settings => ("Settings", None),
            Self::Library => ("Saved games", None),
            Self::Record => ("Record", None),
            Self::Filter => ("Filter", None),
            Self::Delete => ("Delete", None),
            Self::Title => ("Title", None),
            Self::Whereabouts => ("File", None),
            Self::LeaveUnsaved => ("Leave without saving?", None),
            Self::Setup(game) => ("Set-up", Some(game)),
            Self::Review(game) => ("Review", Some(game)),
            Self::Replay(game) => ("Replay", Some(game)),
            Self::TakeOver(game) => ("Take over", Some(game)),
            Self::Curtain => ("Curtain", raid),
            Self::Planning => ("Planning", raid),
            Self::SealAnyway => ("Seal anyway?", raid),
            Self::Tip => ("Tip", raid),
            Self::Capacities => ("Capacities", raid),
            Self::Signal => ("Signal", raid),
            Self::Division => ("Division", raid),
            Self::Summary => ("Summary", raid),
            Self::Standings => ("Final standings", raid),
            Self::Seats => ("Seats", raid),
            Self::Rename => ("Rename", raid),
            Self::PlayOut => ("Play it out?", raid),
            Self::WhoStarts => ("Who starts?", nim),
            Self::NimTable => ("Nim", nim),
            Self::Practice => ("Practice", nim),
            Self::WonOrLost => ("Won or lost?", nim),
            Self::FindTheMove => ("Find a winning move", nim),
            Self::Split => ("Powers of two", nim),
            Self::Map => ("The map", nim),
            Self::Answer => ("Answer", nim),
        }
    }
}
