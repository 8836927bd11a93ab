//! The scoreboard on a pad.

use maud::{Markup, html};

use super::parts::{Seat, player};
use crate::language::tr;
use crate::narrate;
use crate::raid::{Resource, ranked};

pub(super) fn board(seat: &Seat) -> Markup {
    let (game, room) = (seat.game(), seat.room);
    html! {
        h2 { (tr!("Scoreboard")) }
        table.scores {
            tr {
                th.name { (tr!("Agent")) } th { (tr!("Sets")) }
                @for it in Resource::ALL { th.(it.key()) aria-label=(it) { (it.short_name()) } }
            }
            @for (agent, standing) in ranked(game.standings()) {
                tr.own[agent == seat.own.seat] {
                    th.name scope="row" { (player(room, agent)) }
                    td { b { (standing.sets) } }
                    @for (_, units) in game.state().holdings()[agent].iter() { td { (units) } }
                }
            }
        }
        p.legend { (tr!("A set is {recipe}.", recipe = narrate::raid::recipe(game.board()))) }
        @if room.series.is_a_match() { p { (narrate::table::tally(&room.series, &room.raid)) } }
    }
}
