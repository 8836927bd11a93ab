//! What every page of the pad is made of.

use maud::{Markup, html};

use crate::language::tr;
use crate::pad::wire::{AT_THE_DOOR, Focus, Word};
use crate::page;
use crate::play::raid::phones::{OwnView, PadView, RoomView};
use crate::raid::{Game, Robot};

/// All that a pad is drawn from.
pub(in crate::pad) struct Pad<'a> {
    pub(in crate::pad) view: &'a PadView,
    pub(in crate::pad) focus: Focus,
    pub(in crate::pad) has_a_clock: bool,
    pub(in crate::pad) has_a_keepsake: bool,
    pub(in crate::pad) had_a_seat: bool,
}

/// The same, for a phone that has a seat.
pub(super) struct Seat<'a> {
    pub(super) pad: &'a Pad<'a>,
    pub(super) room: &'a RoomView,
    pub(super) own: OwnView,
}

/// The parts of a page, from the top. Only `body` scrolls.
pub(super) struct Page {
    pub(super) title: Markup,
    pub(super) stage: String,
    /// What is true now. A screen reader says it when it changes.
    pub(super) status: Markup,
    pub(super) body: Markup,
    pub(super) dock: Markup,
}

impl Page {
    pub(super) fn of(seat: Option<usize>, has_a_clock: bool, page: Self) -> Markup {
        html! {
            div.pad.(seat.map_or("guest".to_owned(), page::seat_class)) {
                header {
                    h1 { (page.title) }
                    span.stage { (page.stage) }
                    @if has_a_clock { span #clock role="timer" {} }
                    button #open-rules data-open="rules" { (tr!("Rules")) }
                }
                p #status role="status" { span { (page.status) } }
                main { (page.body) }
                footer tabindex="-1" { (page.dock) }
            }
        }
    }
}

impl Seat<'_> {
    pub(super) fn game(&self) -> &Game {
        &self.room.raid.game
    }

    pub(super) fn has_sealed(&self) -> bool {
        self.room.sealed.contains(&self.own.seat)
    }

    pub(super) fn page(&self, stage: String, status: Markup, body: Markup, dock: Markup) -> Markup {
        let title = player(self.room, self.own.seat);
        let dock = if self.pad.focus.is_leaving { leaving() } else { dock };
        Page::of(Some(self.own.seat), self.pad.has_a_clock, Page { title, stage, status, body, dock })
    }

    /// "Turn 2 of 5", of the turn that is being planned or shown.
    pub(super) fn stage(&self) -> String {
        let ((_, turn), turns) = (self.own.stamp.turn(), self.game().board().turns());
        tr!("Turn {turn} of {turns}", turn = turns.min(turn + 1), turns)
    }

    pub(super) fn is_senior(&self) -> bool {
        self.room.phones.senior == Some(self.own.seat)
    }

    /// The senior agent's button. The others are told whose it is, in `waiting`.
    pub(super) fn lead(&self, word: Word, label: &str, waiting: impl Fn(&str) -> String) -> Markup {
        match self.room.phones.senior {
            _ if self.room.is_table_busy => note(tr!("The host has something else on the screen.")),
            _ if self.is_senior() => main_button(word, label),
            Some(senior) => note(&waiting(&self.room.raid.agents.name(senior))),
            None => note(""),
        }
    }

    /// What is seldom needed, at the end of the page.
    pub(super) fn extras(&self) -> Markup {
        html! {
            div.extras {
                @if self.pad.has_a_keepsake && !self.game().is_over() { (keepsake(tr!("Take the last game home"))) }
                button #ask-to-leave data-look=(AT_THE_DOOR) { (tr!("Give up this seat")) }
            }
        }
    }
}

fn leaving() -> Markup {
    html! {
        div.words.question role="alert" { p { (tr!("Your orders stay with the seat. Only the host can let you back in.")) } }
        div.row { (button(Word::Leave, tr!("Give it up"))) button.main #stay data-look="" { (tr!("Stay")) } }
    }
}

pub(super) fn player(room: &RoomView, seat: usize) -> Markup {
    page::player(seat, &room.raid.agents.name(seat))
}

pub(super) fn button(word: Word, label: &str) -> Markup {
    html! { button id=(word.key()) data-word=(word.key()) { (label) } }
}

pub(super) fn main_button(word: Word, label: &str) -> Markup {
    html! { button.main id=(word.key()) data-word=(word.key()) { (label) } }
}

pub(super) fn keepsake(label: &str) -> Markup {
    html! { button #keepsake data-download="game.html" { (label) } }
}

/// Words where a button might have been.
pub(super) fn note(words: &str) -> Markup {
    html! { p.note { (words) } }
}

pub(super) fn picture(robot: Robot) -> Markup {
    html! { svg.robot aria-hidden="true" { use href={ "#art-" (robot.key()) } {} } }
}
