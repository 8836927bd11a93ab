//! Says what has happened at a raid's table, and who is to act next.

use super::{RaidConversation, draft, facts};
use crate::analysis::highlights;
use crate::language::tr;
use crate::narrate;
use crate::narrate::markdown::spoken;
use crate::narrate::raid::recipe;
use crate::plain::console::Console;
use crate::plain::conversation::Conversation;
use crate::play::raid::{Event, Medium, SHORT_TIME, SeatView, TipState, View, guide};
use crate::text::seconds;

impl RaidConversation {
    pub(super) fn tell(&mut self, events: &[Event], console: &mut Console) {
        for &event in events {
            let (raid, seat) = (self.curtains.raid(), self.curtains.planner(console.now()));
            match event {
                Event::Opened(_) => {
                    let left = seat.and_then(|it| it.time_left).filter(|&left| left > SHORT_TIME);
                    self.warning = left.map(|left| console.now() + left - SHORT_TIME);
                }
                Event::Phones(news) => self.tell_news(news, console),
                Event::Moved(..) if console.is_typing_hidden() => console.confide([tr!("Done.")]),
                Event::Moved(_, robots) => console.confide(seat.map(|it| draft::change(&raid.game, it.draft, robots))),
                Event::TipReady(_) => {
                    if let Some(SeatView { tip: TipState::Ready(tip), .. }) = seat {
                        console.confide(draft::placements(tip.orders));
                        console.confide(narrate::tip::reasons(raid, tip));
                        console.confide([tr!("Type take to use this tip.")]);
                    }
                }
                Event::SealInDoubt(_) => match seat.filter(|_| !console.is_typing_hidden()) {
                    Some(SeatView { draft, doubts: Some(doubts), .. }) => {
                        console.confide(narrate::draft::doubts(draft, doubts));
                    }
                    _ => console.confide([tr!("Not every robot has somewhere useful to go.")]),
                },
                Event::PutAway(seat) => {
                    self.end_turn_of(tr!("{name}'s draft is put away.", name = self.name(seat)), console);
                    let is_only_away =
                        events.len() == 1 && matches!(self.curtains.view(console.now()), View::Curtain { .. });
                    console.say_all(is_only_away.then_some(tr!("Type ready to go on.")));
                }
                Event::Sealed(seat) => {
                    self.end_turn_of(tr!("{name}'s orders are sealed.", name = self.name(seat)), console);
                    self.call_next(console);
                }
                Event::TimeUp(seat) => {
                    // What is half typed must not become the next seat's order.
                    console.discard_typing();
                    self.end_turn_of(tr!("Time is up. {name}'s orders are sealed.", name = self.name(seat)), console);
                    self.call_next(console);
                }
                Event::Reopened(_) if self.curtains.public().has_secrets() => self.call_next(console),
                Event::Reopened(seat) => console.say(tr!("{name}'s orders are open again.", name = self.name(seat))),
                Event::Claimed(seat) => {
                    console.say(narrate::table::claimed(&raid.agents, seat));
                    console.say_all(facts::standing_of_match(&self.curtains.public()));
                }
                Event::Renamed(seat) => console.say(narrate::table::renamed(&raid.agents, seat)),
                Event::HandedOver(seat) => {
                    console.say(narrate::table::handed_over(&raid.agents, seat));
                    let is_a_stand_in = self.curtains.public().stand_ins.contains(&seat) && !raid.game.is_decided();
                    console.say_all(is_a_stand_in.then(narrate::table::terms_of_standing_in));
                    self.call_next(console);
                }
                Event::TurnPlayed(turn) => {
                    self.tell_turn(turn, console);
                    self.curtains.note_revealed();
                }
                Event::ResultsClosed => self.begin_turn(events.contains(&Event::Decided), console),
                // The turn's opening has made the offer, before it called the next person.
                Event::Decided => {}
                Event::PlayedOut => {
                    let outcome = narrate::raid::outcome(raid);
                    console.say(tr!("The computers have played the game out. {outcome}", outcome));
                    self.begin_turn(false, console);
                }
                // A real raid follows the guided one, and is introduced as any first game is.
                Event::NewGame if !std::mem::take(&mut self.last_advice).is_empty() => self.greet(console),
                Event::NewGame => {
                    console.say(tr!("A new game begins. The last one is kept."));
                    if self.curtains.public().is_shuffled {
                        let (twist, recipe) = (raid.game.board().shown_description(), recipe(raid.game.board()));
                        console.say(tr!("The board is new. {twist} A complete set is {recipe}.", twist, recipe));
                    }
                    self.begin_turn(false, console);
                }
            }
        }
    }

    fn end_turn_of(&self, sentence: String, console: &mut Console) {
        console.forget_secrets();
        console.say(sentence);
    }

    fn tell_turn(&self, turn: usize, console: &mut Console) {
        let raid = self.curtains.raid();
        if self.curtains.public().is_guided {
            console.say_all(spoken(guide::to_watch(turn)));
            console.say_all(facts::turn_in_full(raid, turn));
            console.say_all(spoken(guide::remark(raid, View::Results { turn })));
            console.say_all(raid.game.is_over().then(|| narrate::raid::outcome(raid)));
        } else {
            console.say_all(facts::turn_in_short(raid, turn));
            console
                .say_all((turn == 0 && raid.agents.has_people()).then_some(tr!("Type story to hear a turn in full.")));
            console.say_all(
                self.curtains.public().has_phones().then_some(tr!("The senior agent moves on, or type next.")),
            );
        }
    }

    pub(super) fn begin_turn(&mut self, offers_to_play_out: bool, console: &mut Console) {
        let (table, raid, game) = (self.curtains.public(), self.curtains.raid(), &self.curtains.raid().game);
        // Computers alone are a turn further by now.
        if matches!(self.curtains.view(console.now()), View::Results { .. }) {
            return;
        } else if self.curtains.view(console.now()) == View::Gathering {
            self.say_link(console);
            return self.call_next(console);
        } else if game.is_over() || game.turns().is_empty() {
            let highlights = highlights::of(game).into_iter().filter(|_| !table.is_guided);
            console.say_all(highlights.map(|it| narrate::raid::highlight(it, &raid.agents)));
            console.say_all(facts::standing_of_match(&table));
        }
        if !game.is_over() && raid.agents.has_people() {
            console.say(tr!("Turn {turn} of {turns}.", turn = game.turns().len() + 1, turns = game.board().turns()));
            let offer = |decision| tr!("{decision} Type finish to have the computers play out the rest.", decision);
            console.say_all(narrate::outlook::decision(raid).filter(|_| offers_to_play_out).map(offer));
        }
        self.call_next(console);
        let keeps_secrets = table.has_secrets() && !game.is_over() && console.medium() == Medium::TypedLines;
        let is_anyone_here = matches!(self.curtains.view(console.now()), View::Curtain { .. });
        if keeps_secrets
            && (is_anyone_here || !table.has_phones())
            && !std::mem::replace(&mut self.has_explained_secrecy, true)
        {
            console.say(tr!("Your orders are rubbed out as you go. If others can see or hear them, type hide."));
        }
    }

    pub(super) fn call_next(&self, console: &mut Console) {
        let (table, raid) = (self.curtains.public(), self.curtains.raid());
        console.say_all(narrate::table::reopened(&raid.agents, &table.reopened));
        match self.curtains.view(console.now()) {
            View::Curtain { seat, time_left, is_held } => {
                if table.has_secrets() {
                    console.say(tr!("Pass the keyboard to {name}.", name = self.name(seat)));
                }
                console.say_all(
                    narrate::outlook::fate(raid, seat).filter(|_| !raid.game.is_decided()).map(|[fate, _]| fate),
                );
                console.say_all(time_left.map(seconds).map(|time| match is_held {
                    true => tr!("Type ready to begin. You then have {time}.", time),
                    false => tr!("You have {time}, from your first order or from ready.", time),
                }));
            }
            View::Gathering => console.say(self.state_of_gathering()),
            View::Waiting => console.say(tr!("Waiting for {names}.", names = raid.agents.names(table.unsealed()))),
            // That comes with the bell.
            View::Signal { .. } if table.has_phones() => {}
            View::Signal { is_given: false } if self.curtains.lone_reopener(console.now()).is_some() => {
                console.say(tr!("Type signal to play the turn, or undo to change your orders."))
            }
            View::Signal { is_given: false } => console.say(tr!("Everyone has sealed. Type signal to play the turn.")),
            View::Over if table.is_guided => {}
            View::Over => console.say(tr!("Type scores, review, replay, share, rematch, change, record or quit.")),
            View::Signal { is_given: true, .. } | View::Planning(_) | View::Results { .. } => {}
        }
    }
}
