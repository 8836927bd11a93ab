//! A phone's view as HTML. `maud` escapes every value, so names stay text.
//!
//! The script knows buttons only by their `data-` attributes, and has no rule or sentence of its own.

mod board;
mod dock;
mod joining;
mod parts;
mod planning;
mod results;
mod scores;
mod shell;

use maud::Markup;

pub(super) use self::parts::Pad;
use self::parts::Seat;
pub(super) use self::shell::{SCRIPT, STYLE, shell};
use crate::play::raid::phones::{PadView, Role, Scene};

pub(super) fn pad(pad: &Pad) -> Markup {
    let room = &*pad.view.room;
    let own = match pad.view.role {
        Role::Guest => return joining::guest(pad),
        Role::Asking(claim) => return joining::asking(pad, claim),
        Role::Seated(own) => own,
    };
    let seat = &Seat { pad, room, own };
    match room.scene {
        Scene::Gathering => joining::gathering(seat),
        Scene::Planning | Scene::Signal => planning::page(seat),
        Scene::Thinking | Scene::Reveal => results::reveal(seat),
        Scene::Haul => results::haul(seat),
        Scene::Over => results::ending(seat),
    }
}

/// What stays the same for as long as a tap means the same.
pub(super) fn scene(PadView { room, role }: &PadView) -> String {
    match role {
        Role::Guest => "guest".to_owned(),
        Role::Asking(_) => "asking".to_owned(),
        Role::Seated(own) => {
            let scene = if room.scene == Scene::Signal { Scene::Planning } else { room.scene };
            format!("{scene:?} {:?}", own.stamp.turn())
        }
    }
}
