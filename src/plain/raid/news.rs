//! Says what has happened at a raid's table, and who is to act next.

use super::{Question, RaidConversation, WARNING, draft, facts};
use crate::language::tr;
use crate::narrate;
use crate::plain::console::Console;
use crate::plain::privacy::{self, Privacy};
use crate::play::raid::{Command, Doubts, Event, SeatView, TipState, View};
use crate::text::seconds;

impl RaidConversation {
    pub(super) fn tell(&mut self, events: Vec<Event>, console: &mut Console) {
        let is_alone = events.len() == 1;
        for event in events {
            let (raid, seat) = (self.table.raid(), self.seat_view(console.now()));
            match event {
                Event::CurtainLifted(_) => self.is_warning_due = seat.is_some_and(|it| it.time_left > Some(WARNING)),
                Event::Moved(_) if self.is_discreet(console) => console.say(tr!("Done.")),
                Event::Moved(robots) => console.say_all(seat.map(|it| draft::change(&raid.game, it.draft, robots))),
                Event::TipReady => {
                    if let Some(SeatView { tip: TipState::Ready(tip), .. }) = seat {
                        console.say_all(draft::placements(tip.orders));
                        console.say_all(narrate::tip::reasons(raid, tip));
                        console.say(tr!("Type take to use this tip."));
                    }
                }
                Event::SealInDoubt(Doubts { at_home, in_vain }) => {
                    self.question = Some(Question::SealAnyway);
                    match seat.filter(|_| !self.is_discreet(console)) {
                        Some(seat) => console.say_all(narrate::raid::doubts(seat.draft, at_home, in_vain)),
                        None => console.say(tr!("Not every robot has somewhere useful to go.")),
                    }
                }
                Event::CurtainDropped(seat) => {
                    self.end_turn_of(tr!("{name}'s draft is put away.", name = self.name(seat)), console);
                    console.say_all(is_alone.then_some(tr!("Type ready to go on.")));
                }
                Event::Sealed(seat) => {
                    self.end_turn_of(tr!("{name}'s orders are sealed.", name = self.name(seat)), console);
                    self.call_next(console);
                }
                Event::TimeUp(seat) => {
                    // What is half typed must not become the next seat's order.
                    privacy::discard_typing();
                    self.time_up = Some(console.now());
                    self.end_turn_of(tr!("Time is up. {name}'s orders are sealed.", name = self.name(seat)), console);
                    self.call_next(console);
                }
                Event::Reopened(_) if self.table.has_secrets() => self.call_next(console),
                Event::Reopened(seat) => console.say(tr!("{name}'s orders are open again.", name = self.name(seat))),
                Event::Renamed(seat) => console.say(narrate::table::renamed(&raid.agents, seat)),
                Event::HandedOver(seat) => {
                    console.say(narrate::table::handed_over(&raid.agents, seat));
                    self.call_next(console);
                }
                // Each turn of a decided game begins with the offer.
                Event::Decided => {}
                Event::PlayedOut => {
                    console.say(tr!(
                        "The computers have played the game out. {outcome}",
                        outcome = narrate::raid::outcome(raid)
                    ));
                    self.begin_turn(false, console);
                }
                Event::TurnPlayed(turn) => {
                    console.say_all(facts::turn_in_short(raid, turn));
                    console.say_all(
                        (turn == 0 && raid.agents.has_people()).then_some(tr!("Type story to hear a turn in full.")),
                    );
                    // What has been said stays to be read, so there is nothing to wait for.
                    let _ = self.command(Command::NextTurn, console);
                }
                Event::ResultsClosed | Event::NewGame => self.begin_turn(event == Event::NewGame, console),
            }
        }
    }

    fn end_turn_of(&mut self, sentence: String, console: &mut Console) {
        self.question = None;
        console.erase_secrets();
        console.say(sentence);
    }

    pub(super) fn begin_turn(&mut self, is_new_game: bool, console: &mut Console) {
        let (raid, game) = (self.table.raid(), &self.table.raid().game);
        console.say_all(is_new_game.then_some(tr!("A new game begins. The last one is kept.")));
        if game.is_over() || game.turns().is_empty() {
            console.say_all(facts::standing_of_match(&self.table));
        }
        if !game.is_over() && self.table.raid().agents.has_people() {
            console.say(tr!("Turn {turn} of {turns}.", turn = game.turns().len() + 1, turns = game.board().turns()));
            let offer = |decision| tr!("{decision} Type finish to have the computers play out the rest.", decision);
            console.say_all(narrate::outlook::decision(raid).map(offer));
        }
        let has_secrets = self.table.has_secrets() && !game.is_over();
        self.call_next(console);
        if has_secrets && !std::mem::replace(&mut self.has_explained_secrecy, true) {
            self.explain_secrecy(console);
        }
    }

    fn explain_secrecy(&mut self, console: &mut Console) {
        match console.privacy {
            Privacy::Erases => console.say(tr!("Each seal erases the screen and its scrollback.")),
            Privacy::CannotErase if !console.is_typing_hidden() => {
                console.say(tr!("This terminal cannot erase, so the next person could read your orders."));
                self.offers_to_hide = true;
            }
            Privacy::CannotErase | Privacy::NotNeeded => {}
        }
    }

    fn call_next(&self, console: &mut Console) {
        let raid = self.table.raid();
        console.say_all(narrate::table::reopened(&raid.agents, &self.table.seals().reopened));
        match self.table.view(console.now()) {
            View::Curtain { seat, time_left, .. } => {
                if self.table.has_secrets() {
                    console.say(tr!("Pass the keyboard to {name}.", name = self.name(seat)));
                }
                console.say_all(
                    narrate::outlook::fate(raid, seat).filter(|_| !raid.game.is_decided()).map(|[fate, _]| fate),
                );
                console
                    .say_all(time_left.map(|left| {
                        tr!("You have {time}, from your first order or from ready.", time = seconds(left))
                    }));
            }
            View::Signal { is_given: false } if self.table.lone_reopener().is_some() => {
                console.say(tr!("Type signal to play the turn, or undo to change your orders."))
            }
            View::Signal { is_given: false } => console.say(tr!("Everyone has sealed. Type signal to play the turn.")),
            View::Over => console.say(tr!("Type scores, review, share, rematch, change, record or quit.")),
            View::Signal { is_given: true, .. } | View::Planning(_) | View::Results { .. } => {}
        }
    }
}
