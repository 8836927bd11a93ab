//! The scoreboard on a pad.

use maud::{Markup, html};

use super::parts::Seat;
use crate::language::tr;
use crate::{narrate, page};

pub(super) fn board(seat: &Seat) -> Markup {
    let (game, room) = (seat.game(), seat.room);
    html! {
        h2 { (tr!("Scoreboard")) }
        (page::race(&room.raid, Some(seat.own.seat)))
        p.legend { (tr!("A set is {recipe}.", recipe = narrate::raid::recipe(game.board()))) }
        @if room.series.is_a_match() { p { (narrate::table::tally(&room.series, &room.raid)) } }
    }
}
