//! The keys of each phase of a raid.

use std::time::Duration;

use super::{Action, TableScreen};
use crate::play::raid::{Command, View};
use crate::ui::kit::{Key, Keymap, ScreenId};

const LEAVE: &str = "Back to the menu; the game is kept";

impl TableScreen {
    pub(super) fn keymap(&self, now: Duration) -> Keymap<Action> {
        let played = self.raid().game.turns().len();
        if let Some(results) = &self.results {
            return results.keys(now, Action::Results, |keys| {
                if self.is_looking_back(now) {
                    let keys = keys
                        .escape(Action::StopLookingBack, "back", "Back to the game")
                        .or(Key::Enter)
                        .or(Key::Char('v'));
                    return keys.when(played > 1, |keys| {
                        keys.left_right(Action::LookAtTurn, "turn", "Show the turn before, or the next")
                    });
                }
                let hint = if self.raid().game.is_over() { "final standings" } else { "next turn" };
                keys.enter(Action::Command(Command::NextTurn), hint, "Go on").escape(Action::Leave, "", LEAVE)
            });
        }
        // Space goes on here, and Enter never does, so that no held key gets past a curtain.
        let waiting = |screen, command, hint, help| {
            Keymap::new(screen).letter(' ', Action::Command(command), hint, help).not_when_held().when(
                played > 0,
                |keys| {
                    keys.letter('v', Action::LookBack, "last turn", "See the orders and the division of past turns")
                        .or(Key::Left)
                },
            )
        };
        match self.table.view(now) {
            View::Curtain { .. } => waiting(
                ScreenId::Curtain,
                Command::LiftCurtain,
                "lift the curtain",
                "Lift the curtain and start planning",
            )
            .escape(Action::Leave, "menu", LEAVE),
            View::Planning(seat) => self.planning.keys(self.raid(), seat).map(Action::Plan),
            View::Signal { may_reopen, .. } => {
                let keys = waiting(ScreenId::Signal, Command::Signal, "give the signal", "Reveal all orders");
                match may_reopen {
                    true => keys.escape(Action::Command(Command::Reopen), "change orders", "Take your orders back"),
                    false => keys.escape(Action::Leave, "menu", LEAVE),
                }
            }
            View::Results { .. } | View::Over => {
                waiting(ScreenId::Standings, Command::Rematch, "play again", "A new game at the same table")
                    .letter('w', Action::WatchReplay, "replay", "Watch the whole game again")
                    .letter('r', Action::Review, "review", "See which turn cost each agent the most")
                    .escape(Action::Leave, "menu", LEAVE)
            }
        }
    }
}
