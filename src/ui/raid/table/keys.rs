//! The keys of each phase of a raid.

use std::time::Duration;

use super::super::keep::KeepBoard;
use super::super::planning::pass_help;
use super::super::scoreboard::figures;
use super::{Action, Popup, TableScreen};
use crate::language::tr;
use crate::play::raid::View;
use crate::play::raid::phones::{Claim, HostCommand, PhonesView};
use crate::ui::kit::{Key, Keymap, ScreenId, Step, share_help};

fn leave_help() -> &'static str {
    tr!("Back to the menu; the game is kept")
}

impl TableScreen {
    pub(super) fn keymap(&self, now: Duration) -> Keymap<Action> {
        let keys =
            self.table_keys(now).when(self.offers_figures(now), |keys| figures::key(keys, Action::ToggleFigures));
        let is_busy = self.is_aside(now) || self.planning.has_a_robot_in_hand();
        self.claim_keys(keys).when(self.curtains.public().is_guided && !is_busy, |keys| {
            keys.first(Key::Esc, Action::Leave, tr!("leave"), tr!("Leave the guided raid"))
        })
    }

    /// Whether the scoreboard is in sight, and at rest.
    pub(super) fn offers_figures(&self, now: Duration) -> bool {
        let is_at_rest = match &self.results {
            Some(results) => !results.is_showing(),
            None => !self.is_aside(now) && self.curtains.view(now) != View::Gathering,
        };
        is_at_rest && self.popup.is_none()
    }

    /// They work wherever nothing is typed, so that a claim interrupts nobody.
    fn claim_keys(&self, keys: Keymap<Action>) -> Keymap<Action> {
        let Some(Claim { phone, .. }) = self.curtains.public().claim().filter(|_| !keys.is_typing()) else {
            return keys;
        };
        keys.letter(
            'y',
            Action::Host(HostCommand::Admit(phone)),
            "",
            tr!("Let the phone have the seat that it asks for"),
        )
        .not_when_held()
        .letter('n', Action::Host(HostCommand::Refuse(phone)), "", tr!("Turn that phone away"))
    }

    fn address_key(&self, keys: Keymap<Action>) -> Keymap<Action> {
        keys.when(self.pads.as_ref().is_some_and(|pads| pads.can_move(&self.curtains)), |keys| {
            keys.key(
                Key::Tab,
                Action::NextAddress,
                tr!("next address"),
                tr!("Look at the network again, and try another address"),
            )
        })
    }

    fn table_keys(&self, now: Duration) -> Keymap<Action> {
        match (&self.popup, &self.results) {
            (Some(Popup::Seats(seats)), _) => seats.keys(&self.curtains.public()).map(Action::Seats),
            (Some(Popup::KeepBoard(keep)), _) => keep.keys().map(Action::KeepBoard),
            (Some(Popup::PlayOut(question)), _) => question.keys(ScreenId::PlayOut).map(Action::ReplyToOffer),
            (Some(Popup::Close(question)), _) => question.keys(ScreenId::CloseTable).map(Action::ReplyToClosing),
            (Some(Popup::Figures), _) => Keymap::new(ScreenId::Figures)
                .escape(Action::ToggleFigures, tr!("back"), tr!("Back to the game"))
                .or(Key::Char('d')),
            (Some(Popup::Code), _) => self.address_key(
                Keymap::new(ScreenId::Joining)
                    .escape(Action::HideCode, tr!("back"), tr!("Back to the game"))
                    .or(Key::Char(' ')),
            ),
            (None, Some(results)) if self.is_looking_back(now) => {
                results.keys(now, Action::Results, |keys| self.past_turn_keys(keys))
            }
            (None, Some(results)) => results.keys(now, Action::Results, |keys| {
                let hint = if self.raid().game.is_over() { tr!("final standings") } else { tr!("next turn") };
                self.seats_key(keys.enter(Action::GoOn, hint, tr!("Go on"))).escape(Action::Leave, "", leave_help())
            }),
            (None, None) => self.phase_keys(now),
        }
    }

    fn past_turn_keys(&self, keys: Keymap<Action>) -> Keymap<Action> {
        let played = self.raid().game.turns().len();
        let numbers = (0..played.min(9)).map(|turn| (turn as u8 + 1, Action::LookAtTurn(Step::To(turn))));
        let steps =
            [('[', Step::Previous), (']', Step::Next)].map(|(key, step)| (Key::Char(key), Action::LookAtTurn(step)));
        keys.escape(Action::StopLookingBack, tr!("back"), tr!("Back to the game"))
            .or(Key::Enter)
            .or(Key::Char('v'))
            .when(played > 1, |keys| {
                keys.digits(numbers, tr!("turn"), tr!("Show that turn")).keys(
                    steps,
                    "",
                    tr!("Show the turn before, or the next"),
                )
            })
    }

    fn phase_keys(&self, now: Duration) -> Keymap<Action> {
        // Space goes on here, and Enter never does, so that no held key gets past a curtain.
        let waiting = |screen, hint, help| Keymap::new(screen).letter(' ', Action::GoOn, hint, help).not_when_held();
        let table = self.curtains.public();
        let between_seats = |keys| {
            let keys = self.seats_key(self.finish_key(keys)).key(
                Key::Tab,
                Action::NextPage,
                "",
                tr!("Turn the page of a large board"),
            );
            self.look_back_key(keys)
        };
        match self.curtains.view(now) {
            View::Gathering => {
                let keys =
                    waiting(ScreenId::Joining, tr!("start"), tr!("Begin; whoever has no phone plays at the keyboard"));
                self.address_key(keys)
                    .when(table.phones.as_ref().is_some_and(PhonesView::can_add_a_seat), |keys| {
                        let help = tr!("Add a seat, for a phone or for the keyboard");
                        keys.letter('a', Action::Host(HostCommand::Add), tr!("add a seat"), help).or(Key::Right)
                    })
                    .letter('s', Action::OpenSeats, tr!("seats"), seats_help())
                    .or(Key::Char('0'))
                    .escape(Action::Leave, tr!("menu"), leave_help())
            }
            View::Waiting => {
                between_seats(Keymap::new(ScreenId::Waiting)).escape(Action::Leave, tr!("menu"), leave_help())
            }
            View::Curtain { .. } => {
                let keys =
                    waiting(ScreenId::Curtain, tr!("lift the curtain"), tr!("Lift the curtain and start planning"))
                        .when(self.curtains.can_pass(now), |keys| {
                            keys.letter('x', Action::Pass, tr!("pass"), pass_help()).not_when_held()
                        });
                between_seats(keys).escape(Action::Leave, tr!("menu"), leave_help())
            }
            View::Planning(seat) => {
                let keys = self.planning.keys(&table, seat).map(Action::Plan);
                keys.when(!table.has_secrets() && !table.is_guided && !self.is_aside(now), |keys| {
                    self.finish_key(keys).letter('s', Action::OpenSeats, "", seats_help())
                })
            }
            View::Signal { .. } => {
                let keys = waiting(ScreenId::Signal, tr!("give the signal"), tr!("Reveal all orders"));
                match self.curtains.lone_reopener(now) {
                    Some(seat) => between_seats(keys.escape(
                        Action::Reopen(seat),
                        tr!("change orders"),
                        tr!("Take your orders back"),
                    )),
                    None => between_seats(keys).escape(Action::Leave, tr!("menu"), leave_help()),
                }
            }
            View::Results { .. } | View::Over => {
                let keys =
                    waiting(ScreenId::Standings, "", tr!("Play on at the same table: the next game, or a new match"));
                let keys = keys.when(!table.is_guided, |keys| {
                    let help = tr!("Change the seats, the board or the match for the next game");
                    keys.letter('t', Action::ChangeTable, "", help).or(Key::Down)
                });
                let keys =
                    keys.with(self.ending.as_ref(), |keys, it| it.keys(keys, tr!("watch"), Action::WatchHighlight));
                let keys = keys
                    .when(table.is_shuffled, |keys| KeepBoard::key(keys, Action::AskToKeepBoard, tr!("keep board")));
                let swing = self.ending.as_ref().and_then(|ending| ending.chances.greatest_swing());
                let keys = keys
                    .with(swing, |keys, swing| {
                        keys.letter(
                            'g',
                            Action::Watch(swing.turn),
                            tr!("go to the swing"),
                            tr!("Watch the turn that swung most"),
                        )
                    })
                    .letter('w', Action::Watch(0), "", tr!("Watch the whole game again"))
                    .letter('r', Action::Review, "", tr!("See what each agent can learn from the game"))
                    .letter('x', Action::Share, "", share_help());
                self.look_back_key(self.seats_key(keys.escape(Action::Leave, tr!("menu"), leave_help())))
            }
        }
    }

    fn look_back_key(&self, keys: Keymap<Action>) -> Keymap<Action> {
        keys.when(!self.raid().game.turns().is_empty(), |keys| {
            keys.letter('v', Action::LookBack, tr!("last turn"), tr!("See the orders and the division of past turns"))
                .or(Key::Left)
        })
    }

    fn seats_key(&self, keys: Keymap<Action>) -> Keymap<Action> {
        keys.when(!self.curtains.public().is_guided, |keys| {
            keys.letter('s', Action::OpenSeats, tr!("seats"), seats_help()).or(Key::Char('0'))
        })
        .when(self.pads.is_some(), |keys| {
            keys.letter('p', Action::ShowCode, tr!("show the code"), tr!("Show the code by which phones join"))
        })
    }

    fn finish_key(&self, keys: Keymap<Action>) -> Keymap<Action> {
        keys.when(self.curtains.public().can_play_out(), |keys| {
            keys.letter(
                'f',
                Action::OfferToPlayOut,
                tr!("finish"),
                tr!("The winner is decided: have the computers play out the rest"),
            )
        })
    }
}

fn seats_help() -> &'static str {
    tr!("Rename a seat, hand it to the computer or take it back, or reopen its orders")
}
