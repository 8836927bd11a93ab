//! The keys of each phase of a raid.

use std::time::Duration;

use super::{Phase, Table};
use crate::ui::kit::{Action, Key, Keymap, Rulebook};

const LEAVE: &str = "Back to the menu; the game is kept";

impl Table {
    pub(super) fn keymap(&self, now: Duration) -> Keymap {
        let played = self.raid().game.turns().len();
        if let Some(results) = &self.looking_back {
            return results.keys(now, |keys| {
                keys.escape("back", "Back to the game")
                    .alias(Key::Enter, Action::Back)
                    .alias(Key::Char('v'), Action::Back)
                    .when(played > 1, |keys| keys.left_right("turn", "Show the turn before, or the next"))
            });
        }
        let waiting = |title, hint, help| {
            Keymap::new(title, Rulebook::Raid).letter(' ', Action::Proceed, hint, help).when(played > 0, |keys| {
                keys.letter('v', Action::LookBack, "last turn", "See the orders and the division of past turns")
                    .alias(Key::Left, Action::LookBack)
            })
        };
        match &self.phase {
            Phase::Curtain(_) => {
                waiting("Curtain", "lift the curtain", "Lift the curtain and start planning").escape("menu", LEAVE)
            }
            Phase::Planning { planning, .. } => planning.keys(self.raid()),
            Phase::Signal { .. } => {
                let (hint, help) =
                    self.may_reopen(now).map_or(("menu", LEAVE), |_| ("change orders", "Take your orders back"));
                waiting("Signal", "give the signal", "Reveal all orders").escape(hint, help)
            }
            Phase::Results(results) => {
                let hint = if self.raid().game.is_over() { "final standings" } else { "next turn" };
                results.keys(now, |keys| keys.enter(hint, "Go on").escape("", LEAVE))
            }
            Phase::Standings => waiting("Final standings", "play again", "A new game at the same table")
                .letter('w', Action::Replay, "replay", "Watch the whole game again")
                .letter('r', Action::Review, "review", "See which turn cost each agent the most")
                .escape("menu", LEAVE),
        }
    }
}
