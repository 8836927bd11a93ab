//! Which screen has the keyboard. Each state with keys of its own counts as a screen.

use crate::games::GameKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScreenId {
    Menu,
    Help,
    Settings,
    Library,
    Filter,
    Delete,
    LeaveUnsaved,
    Setup(GameKind),
    Review(GameKind),
    Replay(GameKind),
    TakeOver(GameKind),

    Curtain,
    Planning,
    RobotsAtHome,
    Tip,
    Capacities,
    Signal,
    Division,
    Summary,
    Standings,

    WhoStarts,
    NimTable,
    Practice,
    WonOrLost,
    FindTheMove,
    Answer,
}

impl ScreenId {
    /// Whether it shows a game, from which no key but Esc can lead to a text field.
    pub(crate) fn is_in_a_game(self) -> bool {
        self.about().1.is_some() && !matches!(self, Self::Setup(_))
    }

    /// Its title in the help, and the game whose rules the help leads to.
    pub(crate) fn about(self) -> (&'static str, Option<GameKind>) {
        let (raid, nim) = (Some(GameKind::Raid), Some(GameKind::Nim));
        match self {
            Self::Menu => ("Menu", None),
            Self::Help => ("Help", None),
            Self::Settings => ("Settings", None),
            Self::Library => ("Saved games", None),
            Self::Filter => ("Filter", None),
            Self::Delete => ("Delete", None),
            Self::LeaveUnsaved => ("Leave without saving?", None),
            Self::Setup(game) => ("Set-up", Some(game)),
            Self::Review(game) => ("Review", Some(game)),
            Self::Replay(game) => ("Replay", Some(game)),
            Self::TakeOver(game) => ("Take over", Some(game)),
            Self::Curtain => ("Curtain", raid),
            Self::Planning => ("Planning", raid),
            Self::RobotsAtHome => ("Robots at home", raid),
            Self::Tip => ("Tip", raid),
            Self::Capacities => ("Capacities", raid),
            Self::Signal => ("Signal", raid),
            Self::Division => ("Division", raid),
            Self::Summary => ("Summary", raid),
            Self::Standings => ("Final standings", raid),
            Self::WhoStarts => ("Who starts?", nim),
            Self::NimTable => ("Nim", nim),
            Self::Practice => ("Practice", nim),
            Self::WonOrLost => ("Won or lost?", nim),
            Self::FindTheMove => ("Find a winning move", nim),
            Self::Answer => ("Answer", nim),
        }
    }
}
