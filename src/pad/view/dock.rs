//! What stays under the thumb while a seat plans.

use maud::{Markup, html};

use super::board;
use super::parts::{Seat, button, main_button, note, picture};
use crate::language::tr;
use crate::narrate::{self, count};
use crate::pad::wire::{AT_THE_TIP, Word};
use crate::play::raid::TipState;
use crate::play::raid::phones::Scene;
use crate::raid::{Doubts, Forecast, Guess, Orders, Resource, Robot};

pub(super) fn tray(seat: &Seat) -> Markup {
    let (own, hand) = (seat.own, seat.pad.focus.hand);
    let is_blank = own.draft == Orders::default();
    let optional = |word: Word, label: &str, is_possible: bool| {
        html! { button id=(word.key()) data-word=(word.key()) disabled[!is_possible] { (label) } }
    };
    let tip = (own.tip == TipState::NotAsked).then(|| Word::Tip.key());
    html! {
        div.words {
            div aria-live="polite" {
                @match board::advice(seat) {
                    _ if !hand.is_empty() => p.advice { (tr!("Now tap a compartment, or more robots.")) },
                    Some(advice) => (advice),
                    None if is_blank => p.advice { (tr!("Tap robots, then their compartment.")) },
                    None => {},
                }
            }
            (prospects(seat))
        }
        div.tray { @for it in Robot::ALL { (robot(seat, it)) } }
        div.row.tools {
            (optional(Word::Undo, tr!("Undo"), own.can_undo))
            (optional(Word::Home, tr!("button" => "Home"), !is_blank))
            (optional(Word::Again, tr!("Again"), !seat.game().turns().is_empty()))
            @if seat.room.has_tips { button #Tip data-word=[tip] data-look=(AT_THE_TIP) { (tr!("button" => "Tip")) } }
            @if own.is_passing {
                button.main #Seal data-word=(Word::SealAnyway.key()) { (tr!("Seal: pass")) }
            } @else {
                (main_button(Word::Seal, tr!("Seal")))
            }
        }
    }
}

/// What the draft would bring, or why nothing can help.
fn prospects(seat: &Seat) -> Markup {
    let (game, own) = (seat.game(), seat.own);
    if own.draft == Orders::default() {
        let fate = narrate::outlook::fate(&seat.room.raid, own.seat);
        return html! { @if let Some([_, fate]) = fate { p { (fate) } } };
    }
    html! {
        table.forecasts {
            @for Forecast { guess, haul, new_sets } in game.forecasts(own.seat, own.draft) {
                tr {
                    th scope="row" {
                        @match guess {
                            Guess::NoRivals => (tr!("No rivals")),
                            Guess::RivalsRepeat => (tr!("Rivals repeat")),
                        }
                    }
                    @for (resource, units) in haul.iter() { td.(resource.key()).none[units == 0] aria-label=(resource.amount(units)) { (resource.short_amount(units)) } }
                    td { b { "+" (count::sets(new_sets)) } }
                }
            }
        }
    }
}

fn robot(seat: &Seat, robot: Robot) -> Markup {
    let (draft, focus) = (seat.own.draft, seat.pad.focus);
    let target = draft.target(robot);
    // A compartment that has just been given its robots is not where the next one goes.
    let here = target.or(focus.compartment.filter(|&id| draft.crew(Some(id)).is_empty()));
    // With nowhere in mind, each cargo robot shows what it is built for.
    let load = Resource::ALL.get(robot as usize).map(|&built_for| match here {
        Some(id) => (id.resource(), seat.game().load(draft, robot, id)),
        None => (built_for, robot.capacity(built_for)),
    });
    let place = target.map_or(tr!("home").to_owned(), |id| id.key());
    let ability = match load {
        Some((resource, units)) => tr!("lifts {amount}", amount = resource.amount(units)),
        None => tr!("strength {strength}", strength = robot.strength()),
    };
    html! {
        button.out[target.is_some()] id=(robot.key()) data-robot=(robot.key()) aria-label={ (robot) ", " (place) ", " (ability) }
            aria-pressed=(focus.hand.robots().any(|it| it == robot)) {
            (picture(robot))
            b { (robot) }
            @match load {
                Some((resource, units)) => span.(resource.key()).bad[units == 0] { (resource.short_amount(units)) },
                None => span.strength { (ability) },
            }
            small { (place) }
        }
    }
}

pub(super) fn doubts(seat: &Seat, doubts: Doubts) -> Markup {
    html! {
        div.words.question role="alert" {
            h2 { (narrate::draft::doubts_title(doubts)) }
            p { (narrate::draft::doubts(seat.own.draft, doubts).join(" ")) }
        }
        div.row { (button(Word::SealAnyway, tr!("Seal anyway"))) (main_button(Word::KeepPlanning, tr!("Keep planning"))) }
    }
}

pub(super) fn tip(seat: &Seat) -> Markup {
    let tip = if let TipState::Ready(tip) = seat.own.tip { Some(tip) } else { None };
    html! {
        div.words.question role="status" {
            h2 { (narrate::tip::title(&seat.room.raid)) }
            @match tip {
                Some(tip) => @for reason in narrate::tip::reasons(&seat.room.raid, tip) { p { (reason) } },
                None => p { (tr!("Thinking…")) },
            }
        }
        div.row {
            button.main #TakeTip data-word=(Word::TakeTip.key()) data-look="" disabled[tip.is_none()] { (tr!("Take it")) }
            button #leave-tip data-look="" { (tr!("Leave it")) }
        }
    }
}

pub(super) fn sealed(seat: &Seat) -> Markup {
    let room = seat.room;
    let planning = room.raid.agents.humans().filter(|it| !room.sealed.contains(it));
    html! {
        div.words { (board::advice(seat).unwrap_or_default()) (prospects(seat)) }
        div.row {
            @if seat.own.can_reopen { (button(Word::Reopen, tr!("Reopen"))) }
            @if room.scene == Scene::Signal {
                (seat.lead(Word::Signal, tr!("button" => "Signal"), |name| tr!("{name} gives the signal.", name)))
            } @else {
                (note(&tr!("Waiting for {names}.", names = room.raid.agents.names(planning))))
            }
        }
        div.row {
            @if seat.own.has_run_out {
                p.note.late role="alert" { (tr!("Time is up. Your orders are sealed as you see them here.")) }
            } @else {
                p.note.done { "✓ " (tr!("Your orders are sealed.")) }
            }
        }
    }
}
