//! Phones at a table that is played in lines.

use super::RaidConversation;
use crate::language::tr;
use crate::pad::{Code, Pads};
use crate::plain::console::Console;
use crate::plain::conversation::Objection;
use crate::play::raid::phones::{Guests, HostCommand, Listen, Place, words};
use crate::play::raid::{News, Refusal, View};
use crate::text;

/// A line about phones that names no seat.
#[derive(Clone, Copy)]
pub(super) enum PhoneRequest {
    /// Invites them, or says the link again.
    Link,
    Code,
    NextAddress,
    /// To the oldest claim.
    Answer(bool),
}

pub(super) fn help() -> [&'static str; 4] {
    [
        tr!("code draws the link as a QR code, and address tries this computer's next address."),
        tr!("Before the start, add makes one more seat, and remove 1 takes one away."),
        tr!("start begins without those who have no phone. next goes on after a turn's results."),
        tr!(
            "admit and refuse answer a phone that asks for a seat. free 1 frees a seat, and keyboard 1 brings it here."
        ),
    ]
}

impl RaidConversation {
    pub(crate) fn invite(&mut self, listen: Listen, guests: Option<Guests>, console: &mut Console) {
        self.pads = Some(Pads::open(&mut self.curtains, listen, guests, &console.workers()));
    }

    pub(super) fn grant_to_phones(&mut self, request: PhoneRequest, console: &mut Console) -> Result<(), Objection> {
        let Some(pads) = &mut self.pads else {
            let PhoneRequest::Link = request else {
                return Err(tr!("{refusal} Type phones.", refusal = Refusal::NoPhones));
            };
            self.invite(Listen::default(), None, console);
            return self.grant_to_phones(request, console);
        };
        match request {
            PhoneRequest::Link => {
                let advice = if pads.can_move(&self.curtains) { pads.what_to_check() } else { Vec::new() };
                self.say_link(console);
                console.say_all(advice);
            }
            PhoneRequest::Code => console.draw(Code::of(pads.link().map_err(text::sentence)?)),
            PhoneRequest::NextAddress if !pads.can_move(&self.curtains) => {
                return Err(tr!("The table stays on this address, since it was named or a phone has found it.").into());
            }
            PhoneRequest::NextAddress => {
                pads.try_next_address(&self.curtains);
                self.say_link(console);
            }
            PhoneRequest::Answer(agrees) => {
                let claim = self.curtains.public().claim();
                let phone = claim.ok_or_else(|| Refusal::NoClaim.to_string())?.phone;
                let answer = if agrees { HostCommand::Admit(phone) } else { HostCommand::Refuse(phone) };
                self.curtains.host(answer, console.now()).map_err(|refusal| refusal.to_string())?;
            }
        }
        Ok(())
    }

    pub(super) fn say_link(&self, console: &mut Console) {
        match self.pads.as_ref().map(Pads::link) {
            Some(Ok(link)) => {
                console
                    .say(tr!("To join, open this link on a phone. Type code to scan it, or phones if nobody comes."));
                console.say(link);
            }
            Some(Err(cause)) => {
                console.say(tr!("No phone can find the table: {cause}. Type address to look again.", cause));
            }
            None => {}
        }
    }

    pub(super) fn tell_news(&mut self, news: News, console: &mut Console) {
        let table = self.curtains.public();
        if news.rings_the_bell() {
            console.ring();
        }
        // Only the oldest claim can be answered, so each is said in its turn.
        if !matches!(news, News::Asks(_)) {
            console.say_all(words::news(&table.raid.agents, news));
        }
        let oldest = table.claim();
        if std::mem::replace(&mut self.claim_said, oldest) != oldest {
            let question = oldest.and_then(|claim| words::news(&table.raid.agents, News::Asks(claim)));
            console.say_all(question.map(|question| tr!("{question} Type admit or refuse.", question)));
        }
        match news {
            News::Begun => self.begin_turn(table.can_play_out(), console),
            News::AllSealed => console.say(tr!("The senior agent gives the signal, or type signal.")),
            News::AtKeyboard(_) => self.call_next(console),
            News::Joined(_) | News::Added | News::Removed if self.curtains.view(console.now()) == View::Gathering => {
                self.call_next(console)
            }
            News::Asks(_)
            | News::Refused(_)
            | News::Joined(_)
            | News::Left(_)
            | News::Freed(_)
            | News::ToComputer(_)
            | News::Added
            | News::Removed
            | News::Sealed(_)
            | News::TimeUp(_)
            | News::Reopened(_)
            | News::TimeIsShort(_)
            | News::Skipped => {}
        }
    }

    /// Whom the gathering waits for, and how to go on.
    pub(super) fn state_of_gathering(&self) -> String {
        let free = self.curtains.public().phones.map(|phones| phones.seats(Place::Free)).unwrap_or_default();
        match free.is_empty() {
            true => tr!("Type start when everyone is here.").to_owned(),
            false => tr!(
                "No phone yet: {names}. Type start to have them play at the keyboard.",
                names = self.curtains.raid().agents.names(free)
            ),
        }
    }
}
