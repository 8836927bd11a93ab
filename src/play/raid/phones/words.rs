//! The phones as sentences, for the screens, line mode and the pads alike.

use super::seating::{Claim, Place};
use crate::language::tr;
use crate::play::raid::event::News;
use crate::seats::Agents;
use crate::{narrate, text};

/// It stands beside a name.
pub(crate) fn place(place: Place) -> &'static str {
    match place {
        Place::Computer => tr!("place" => "computer"),
        Place::Keyboard => tr!("at the keyboard"),
        Place::Free => tr!("no phone yet"),
        Place::Phone => tr!("on a phone"),
        Place::OutOfTouch => tr!("out of touch"),
    }
}

/// `None` for what is seen without being said.
pub(crate) fn news(agents: &Agents, news: News) -> Option<String> {
    let name = |seat| agents.name(seat);
    Some(match news {
        News::Asks(Claim { phone, seat }) => {
            tr!("Phone {phone} asks for the seat of {name}.", phone, name = name(seat))
        }
        News::Refused(Claim { phone, .. }) => tr!("Phone {phone} is turned away.", phone),
        News::Joined(seat) => tr!("{name} has joined on a phone.", name = name(seat)),
        News::Left(seat) => tr!("The phone of {name} has left, and the seat is free.", name = name(seat)),
        News::Freed(seat) => tr!("The seat of {name} is free for another phone.", name = name(seat)),
        News::AtKeyboard(seat) => tr!("{name} now plays at the keyboard.", name = name(seat)),
        News::ToComputer(seat) => narrate::table::handed_over(agents, seat),
        News::Added => tr!("A seat is added.").to_owned(),
        News::Removed => tr!("A name is taken off the table.").to_owned(),
        News::Sealed(seat) => tr!("{name}'s orders are sealed.", name = name(seat)),
        News::TimeUp(seat) => tr!("Time is up. {name}'s orders are sealed.", name = name(seat)),
        News::Reopened(seat) => tr!("{name}'s orders are open again.", name = name(seat)),
        News::TimeIsShort(left) => tr!("The phones have {time} left.", time = text::seconds(left)),
        News::AllSealed => tr!("Everyone has sealed.").to_owned(),
        News::Begun | News::Skipped => return None,
    })
}
