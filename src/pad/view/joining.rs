//! The pages before play: choosing a seat, waiting for the host, and waiting for the others.

use maud::{Markup, html};

use super::parts::{Pad, Page, Seat, button, keepsake, note, picture, player};
use crate::games::GameKind;
use crate::language::tr;
use crate::pad::wire::Word;
use crate::page::seat_class;
use crate::play::raid::phones::{Claim, Place, RoomView, words};
use crate::raid::Robot;
use crate::seats::Name;

fn unseated(status: &str, body: Markup, dock: Markup) -> Markup {
    let title = html! { (GameKind::Raid.about().title) };
    Page::of(None, false, Page { title, stage: String::new(), status: html! { (status) }, body, dock })
}

pub(super) fn guest(pad: &Pad) -> Markup {
    let (room, phones) = (&*pad.view.room, &pad.view.room.phones);
    let has_a_seat = !phones.is_settled();
    let invitation = match (has_a_seat, phones.takes_names) {
        (true, true) => tr!("Tap your name, or type it."),
        (true, false) if !phones.is_gathering => tr!("If one of these seats is yours, tap it."),
        (true, false) => tr!("Tap your name."),
        (false, true) => tr!("Type your name to join."),
        (false, false) => tr!("Every seat is taken. The host can free one at the table."),
    };
    let body = html! {
        h2.large { (tr!("Who are you?")) }
        p { (invitation) }
        div.seats {
            @for (seat, &place) in phones.places.iter().enumerate() {
                @let name = &room.raid.agents[seat].name;
                @if place.can_be_claimed() {
                    button.seat.(seat_class(seat)) id={ "seat" (seat) } data-name=(name.key()) {
                        (picture(Robot::Thor1)) b { (name) } " "
                        @if place != Place::Free { small { (words::place(place)) } }
                    }
                } @else {
                    (seat_line(room, seat))
                }
            }
        }
        @if phones.takes_names {
            form #typed {
                input #name aria-label=(tr!("Your name")) placeholder=(tr!("Your name")) required
                    maxlength=(2 * Name::MAX_WIDTH) autocomplete="nickname" autocapitalize="words" enterkeyhint="go";
                button.main #join { (tr!("Join")) }
            }
        } @else if !phones.is_open_house {
            p.legend { (tr!("For a seat of your own, ask the host to change the table between games.")) }
        }
    };
    let dock = html! { @if pad.has_a_keepsake { div.row { (keepsake(tr!("Take the last game home"))) } } };
    unseated(if pad.had_a_seat { tr!("This phone has no seat now.") } else { "" }, body, dock)
}

pub(super) fn asking(pad: &Pad, Claim { phone, seat }: Claim) -> Markup {
    let name = pad.view.room.raid.agents.name(seat);
    let body = html! {
        div.middle {
            h2.huge { (tr!("Phone {phone}", phone)) }
            p { (tr!("You have asked for the seat of {name}. The host confirms that at the table.", name)) }
        }
    };
    unseated(
        tr!("Waiting for the host."),
        body,
        html! { div.row { (button(Word::Leave, tr!("Choose another seat"))) } },
    )
}

pub(super) fn gathering(seat: &Seat) -> Markup {
    let (room, free) = (seat.room, seat.room.phones.seats(Place::Free));
    let body = html! {
        h2.large { (tr!("You are in")) }
        p { (GameKind::Raid.about().gist) }
        @if seat.is_senior() { p { (tr!("You are the senior agent, so the signal is yours to give.")) } }
        div.seats { @for seat in 0..room.raid.agents.len() { (seat_line(room, seat)) } }
        p.legend { (tr!("{game} on {board}", game = GameKind::Raid.about().title, board = room.raid.game.board().shown_name())) }
        @if seat.pad.has_a_keepsake { div.extras { (keepsake(tr!("Take the last game home"))) } }
    };
    let status = (!free.is_empty()).then(|| tr!("Waiting for {names}.", names = room.raid.agents.names(free.clone())));
    let dock = html! {
        div.row {
            @if free.is_empty() {
                (seat.lead(Word::Begin, tr!("Start: everyone is here"), |name| tr!("{name} starts the game.", name)))
            } @else {
                (note(tr!("Space at the table starts the game. Whoever has no phone plays there.")))
            }
        }
        div.row { (button(Word::Leave, tr!("Change name or seat"))) }
    };
    seat.page(String::new(), html! { (status.unwrap_or_default()) }, body, dock)
}

fn seat_line(room: &RoomView, seat: usize) -> Markup {
    let place = room.phones.places[seat];
    html! {
        p.seat.(seat_class(seat)).absent[place == Place::Free] {
            (picture(Robot::Thor1)) (player(room, seat)) " " small { (words::place(place)) }
        }
    }
}
