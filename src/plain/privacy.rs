//! What a terminal can do to keep one person's orders from the next.

use std::io::{self, IsTerminal};

/// Home, erase the screen, erase the scrollback. Some terminals move an erased screen into the
/// scrollback, so that comes last.
pub(super) const ERASE_ALL: &str = "\x1b[H\x1b[2J\x1b[3J";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Privacy {
    /// The lines come from a program, so nobody is looking on.
    NotNeeded,
    Erases,
    CannotErase,
}

impl Privacy {
    pub(super) fn detect() -> Self {
        match (io::stdin().is_terminal(), io::stdout().is_terminal()) {
            (false, _) => Self::NotNeeded,
            (true, true) if erases_scrollback(|name| std::env::var(name).unwrap_or_default()) => Self::Erases,
            (true, _) => Self::CannotErase,
        }
    }
}

/// Only terminals known to obey `ERASE_ALL` are trusted with it.
fn erases_scrollback(variable: impl Fn(&str) -> String) -> bool {
    const FAMILIES: [&str; 12] = [
        "xterm",
        "tmux",
        "linux",
        "alacritty",
        "foot",
        "wezterm",
        "ghostty",
        "kitty",
        "konsole",
        "gnome",
        "vte",
        "putty",
    ];
    let (term, is_set) = (variable("TERM"), |name| !variable(name).is_empty());
    // GNU screen keeps its scrollback, and tmux may go by its name.
    !is_set("STY")
        && (FAMILIES.iter().any(|family| term.starts_with(family))
            || term.starts_with("screen") && is_set("TMUX")
            || term.is_empty() && is_set("WT_SESSION"))
}

/// Has the terminal show what is typed, or not. Returns whether it could.
pub(super) fn set_echo(is_on: bool) -> bool {
    #[cfg(unix)]
    {
        use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};
        let set = tcgetattr(io::stdin()).and_then(|mut modes| {
            modes.local_modes.set(LocalModes::ECHO, is_on);
            tcsetattr(io::stdin(), OptionalActions::Now, &modes)
        });
        set.is_ok()
    }
    #[cfg(not(unix))]
    is_on
}

/// Drops a line that is half typed.
pub(super) fn discard_typing() {
    #[cfg(unix)]
    let _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_known_terminals_are_trusted_to_erase() {
        let erases = |term: &str, other: &str| {
            erases_scrollback(|name| if name == "TERM" { term.to_owned() } else { "1".repeat((name == other).into()) })
        };
        assert!(erases("xterm-256color", "") && erases("screen", "TMUX") && erases("", "WT_SESSION"));
        assert!(!erases("dumb", "TMUX") && !erases("vt100", "") && !erases("xterm", "STY") && !erases("", ""));
    }
}
