//! The page on which a seat plans, and waits for the signal.

use maud::{Markup, html};

use super::parts::{Seat, button, player};
use super::{board, dock, scores};
use crate::language::tr;
use crate::narrate;
use crate::pad::wire::Word;
use crate::play::raid::TipState;
use crate::play::raid::phones::{RoomView, Scene, words};

pub(super) fn page(seat: &Seat) -> Markup {
    let shows_tip = seat.pad.focus.shows_tip && seat.own.tip != TipState::NotAsked && !seat.has_sealed();
    let orders = match seat.own.tip {
        TipState::Ready(tip) if shows_tip => tip.orders,
        TipState::Ready(_) | TipState::NotAsked | TipState::Thinking => seat.own.draft,
    };
    let dock = match seat.own.doubts {
        _ if seat.has_sealed() => dock::sealed(seat),
        Some(doubts) => dock::doubts(seat, doubts),
        None if shows_tip => dock::tip(seat),
        None => dock::tray(seat),
    };
    let body = html! {
        @if let Some(twist) = narrate::table::new_board(&seat.room.raid) { p.legend { (twist) } }
        (board::vaults(seat, orders, !seat.has_sealed() && !shows_tip && seat.own.doubts.is_none()))
        (scores::board(seat))
        @if let Some(decision) = narrate::outlook::decision(&seat.room.raid) {
            p { (decision) }
            @if seat.is_senior() && seat.room.can_play_out {
                div.extras { (button(Word::PlayOut, tr!("Have the computers play out the rest"))) }
            }
        }
        (last_turn(seat))
        (seat.extras())
    };
    seat.page(seat.stage(), status(seat.room), body, html! { (news(seat.room)) (dock) })
}

/// It stands in the dock, which can grow without moving a compartment from under a thumb.
fn news(RoomView { raid, phones, reopened, .. }: &RoomView) -> Markup {
    let moved = phones.announcement.and_then(|news| words::news(&raid.agents, news));
    let news: Vec<String> = moved.into_iter().chain(narrate::table::reopened(&raid.agents, reopened)).collect();
    html! { p.news role="status" { (news.join(" ")) } }
}

fn status(room: &RoomView) -> Markup {
    let agents = &room.raid.agents;
    let sealed = match &room.sealed[..] {
        _ if room.scene == Scene::Signal => tr!("Everyone has sealed.").to_owned(),
        [] => tr!("Nobody has sealed yet.").to_owned(),
        sealed => tr!("Sealed: {names}.", names = agents.names(sealed.iter().copied())),
    };
    html! {
        @match room.planner {
            Some(planner) => mark { (tr!("Look away from the table: {name} plans there.", name = agents.name(planner))) },
            None => (sealed),
        }
    }
}

/// What each rival sent where.
fn last_turn(seat: &Seat) -> Markup {
    let Some(orders) = seat.game().turns().last() else { return html! {} };
    html! {
        h2 { (tr!("What rivals sent last turn")) }
        @for (rival, &orders) in orders.iter().enumerate().filter(|&(rival, _)| rival != seat.own.seat) {
            p.sent {
                (player(seat.room, rival))
                @for id in seat.game().board().compartments().iter().map(|it| it.id) {
                    @let crew = orders.crew(Some(id));
                    @if !crew.is_empty() {
                        " " span { b.(id.resource().key()) { (id) } @for robot in crew.robots() { " " (robot) } }
                    }
                }
                @if orders.placements().next().is_none() { " " span { (tr!("nothing")) } }
            }
        }
    }
}
