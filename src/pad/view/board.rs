//! The vaults on a pad. Each compartment is a button, and keeps its size whatever is sent to it.

use maud::{Markup, html};

use super::parts::{Seat, picture};
use crate::language::tr;
use crate::narrate;
use crate::raid::{Compartment, Orders, Resource};
use crate::text::{listed, with_figure};

/// Unless it `takes_robots`, a tap on a compartment only looks at it.
pub(super) fn vaults(seat: &Seat, orders: Orders, takes_robots: bool) -> Markup {
    let (game, held) = (seat.game(), seat.game().state().holdings()[seat.own.seat]);
    let lacking = game.board().shortfall(held);
    html! {
        @for resource in Resource::ALL {
            section.vault.(resource.key()) {
                h2 {
                    (resource.vault_title()) " "
                    small {
                        (tr!("you have {units}", units = held[resource]))
                        @for &(_, units) in lacking.iter().filter(|(it, _)| *it == resource) {
                            ", " b { (tr!("need {units} more", units)) }
                        }
                    }
                }
                div.cells.two-rows[game.board().vault(resource).count() == 6] {
                    @for it in game.board().vault(resource) { (compartment(seat, it, orders, takes_robots)) }
                }
            }
        }
    }
}

fn compartment(seat: &Seat, compartment: &Compartment, orders: Orders, takes_robots: bool) -> Markup {
    let (game, id, focus) = (seat.game(), compartment.id, seat.pad.focus);
    let (crew, stock) = (orders.crew(Some(id)), game.state().stock(id));
    let with_hand = orders.with_crew(focus.hand, Some(id)).crew(Some(id));
    let lift = (takes_robots && focus.hand.carriers() > 0)
        .then(|| tr!("lift {units}", units = with_hand.capacity(id.resource()).min(game.takeable(compartment))));
    let guards = (compartment.guards > 0).then(|| tr!("guards {guards}", guards = compartment.guards));
    let refills = compartment.refills.then(|| tr!("refills").to_owned());
    let own = (!crew.is_empty()).then(|| tr!("your {robots}", robots = listed(crew.robots())));
    let said = [Some(id.key()), Some(id.resource().amount(stock)), guards.clone(), refills.clone(), own, lift.clone()];
    let label = said.into_iter().flatten().collect::<Vec<_>>().join(", ");
    html! {
        button.cell.empty[stock == 0].looked-at[focus.compartment == Some(id)].taken[!crew.is_empty()]
            id=(id) aria-label=(label) data-look=(id) data-takes-hand[takes_robots] {
            span.head {
                small { (id.cell()) } b { (stock) }
                @if let Some(guards) = guards { small.guards { (guards) } }
                @if let Some(refills) = refills { small { (refills) } }
            }
            span.crew {
                @if let Some(lift) = lift { mark { (lift) } } @else { @for robot in crew.robots() { (picture(robot)) } }
            }
        }
    }
}

/// What the seat can do at the compartment that it looks at.
pub(super) fn advice(seat: &Seat) -> Option<Markup> {
    let id = seat.pad.focus.compartment?;
    let advice = narrate::draft::Advice::new(seat.game(), seat.own.draft, id)?;
    let (agents, rivals) = (&seat.room.raid.agents, seat.game().last_rivals(seat.own.seat, id));
    let strengths: Vec<_> =
        rivals.iter().map(|&(rival, strength)| with_figure(&agents.name(rival), &format!(" {strength}"))).collect();
    Some(html! {
        p.advice.bad[advice.tone == narrate::draft::Tone::Bad] { (advice.in_full()) }
        @if !rivals.is_empty() { p { (tr!("Rivals' strength here last turn: {rivals}", rivals = strengths.join(", "))) } }
    })
}
