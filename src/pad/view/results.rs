//! The pages after the signal: the reveal, which is the table's to show, the seat's own haul, and the end.

use maud::{Markup, html};

use super::parts::{Seat, button, keepsake, note, picture};
use super::scores;
use crate::analysis::highlights;
use crate::language::tr;
use crate::narrate::raid::{highlight, loot, ordinal, outcome};
use crate::narrate::{self, count};
use crate::pad::wire::Word;
use crate::play::raid::phones::Scene;
use crate::raid::Robot;

pub(super) fn reveal(seat: &Seat) -> Markup {
    let body = html! {
        div.middle {
            div.parade { @for robot in Robot::ALL { (picture(robot)) } }
            h2.large { (tr!("Watch the table")) }
        }
    };
    let can_skip = seat.is_senior() && seat.room.scene == Scene::Reveal;
    let dock = html! { @if can_skip { div.row { (button(Word::Skip, tr!("Skip to the summary"))) } } };
    seat.page(seat.stage(), html! { (tr!("The signal is given.")) }, body, dock)
}

pub(super) fn haul(seat: &Seat) -> Markup {
    let (game, own, (_, turn)) = (seat.game(), seat.own.seat, seat.own.stamp.turn());
    let (haul, sets_after) =
        (game.hauls(turn)[own], |turns| game.board().sets(game.state_after(turns).holdings()[own]));
    let new_sets = sets_after(turn + 1) - sets_after(turn);
    let body = html! {
        h2.large.good[new_sets > 0] { (count::new_sets(new_sets)) }
        table.haul {
            @for visit in game.divisions(turn).iter().filter(|it| it.visitors().any(|(visitor, _)| visitor == own)) {
                tr.(visit.resource().key()) {
                    th scope="row" { (visit.id()) }
                    td.crew { @for robot in game.turns()[turn][own].crew(Some(visit.id())).robots() { (picture(robot)) } }
                    @match visit.setback(own) {
                        Some(setback) => td.lost { (narrate::division::setback_label(setback)) },
                        None => td { b { "+" (visit.resource().amount(visit.taken_by(own))) } },
                    }
                }
            }
        }
        @if let Some(tips) = narrate::table::tips(&seat.room.raid, turn) { p { (tips) } }
        @if !game.is_over() {
            @let [advice, _] = narrate::outlook::fate(&seat.room.raid, own).unwrap_or_else(|| narrate::draft::needs(game, own));
            p { (advice) }
        }
        (scores::board(seat))
    };
    let next = if game.is_over() { tr!("Final standings") } else { tr!("Next turn") };
    let dock = html! {
        div.row { (seat.lead(Word::NextTurn, next, |name| tr!("{name} moves on when all are ready.", name))) }
        div.row { (note(&outcome(&seat.room.raid))) }
    };
    seat.page(seat.stage(), html! { (tr!("You bring home {loot}.", loot = loot(haul))) }, body, dock)
}

pub(super) fn ending(seat: &Seat) -> Markup {
    let (raid, series) = (&seat.room.raid, &seat.room.series);
    let (standing, headlines) = (raid.game.standings()[seat.own.seat], narrate::table::headlines(series, raid));
    let body = html! {
        h2.large { (headlines[0]) }
        @for more in &headlines[1..] { p { (more) } }
        @for it in highlights::of(&raid.game) { p { (highlight(it, &raid.agents)) } }
        (scores::board(seat))
        (seat.extras())
    };
    let status =
        tr!("You are {ordinal}, with {sets}.", ordinal = ordinal(standing.place), sets = count::sets(standing.sets));
    let dock = html! {
        div.row {
            (keepsake(tr!("Take the game home")))
            (seat.lead(Word::Rematch, tr!("Rematch"), |name| tr!("{name} can start a rematch.", name)))
        }
    };
    seat.page(tr!("Game over").to_owned(), html! { (status) }, body, dock)
}
