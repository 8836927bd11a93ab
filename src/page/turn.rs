//! One turn of a raid on the page: the board, the fights, and what each agent brought home.

use maud::{Markup, html};

use super::{player, seat_class, width};
use crate::analysis::winning_chances::WinningChances;
use crate::language::tr;
use crate::narrate::division as phrases;
use crate::narrate::raid::loot;
use crate::narrate::review::percent;
use crate::raid::{Compartment, Division, Resource};
use crate::seats::{Agents, MARKS, Raid};

pub(super) fn section(raid: &Raid, turn: usize, chances: &WinningChances) -> Markup {
    let (game, agents) = (&raid.game, &raid.agents);
    let divisions = game.divisions(turn);
    let (fights, others): (Vec<_>, Vec<_>) = divisions.iter().partition(|it| it.is_a_fight());
    html! {
        section id={ "turn" (turn + 1) } {
            h2 {
                (tr!("Turn {turn}", turn = turn + 1))
                @if chances.greatest_swing().is_some_and(|swing| swing.turn == turn) { " " mark { (tr!("swung most")) } }
            }
            div.board { @for resource in Resource::ALL { (vault(raid, turn, resource, &divisions)) } }
            @if turn == 0 {
                p.note { (tr!("A bar is a compartment's stock, in the colours of those who took it. ▲ is strength. A heavy frame is a fight.")) }
            }
            @if !fights.is_empty() { div.cards { @for division in fights { (fight(division, agents)) } } }
            @if !others.is_empty() {
                details {
                    summary { (tr!("Where there was no fight")) }
                    @for division in others { p { b { (division.id()) ". " } (story(division, agents)) } }
                }
            }
            table.hauls {
                tr { th.name { (tr!("Brought home")) } th { (tr!("Sets")) } th { (tr!("Chance")) } }
                @for (seat, haul) in game.hauls(turn).into_iter().enumerate() {
                    tr {
                        td.name { (player(seat, &agents.name(seat))) " " small { (loot(haul)) } }
                        td { (game.board().sets(game.state_after(turn + 1).holdings()[seat])) }
                        td { (percent(chances.rows()[turn + 1][seat])) }
                    }
                }
            }
        }
    }
}

fn vault(Raid { game, .. }: &Raid, turn: usize, resource: Resource, divisions: &[Division]) -> Markup {
    let compartments = game.board().vault(resource);
    let largest = compartments.clone().map(|it| it.stock).max().unwrap_or(0);
    html! {
        div.vault.(resource.key()) {
            h3 { (resource.vault_title()) }
            @for it in compartments {
                (compartment(it, game.state_after(turn).stock(it.id), largest, divisions.iter().find(|division| division.id() == it.id)))
            }
        }
    }
}

/// Within a vault the bars are to scale, and `largest` fills the width.
fn compartment(compartment: &Compartment, stock: u32, largest: u32, division: Option<&Division>) -> Markup {
    let bar = |units: u32| width(units.into(), largest.into());
    let sides = division.map(Division::by_strength).unwrap_or_default();
    let taken = |seat| division.map_or(0, |it| it.taken_by(seat));
    html! {
        div.cell.fight[division.is_some_and(Division::is_a_fight)].empty[stock == 0] {
            (compartment.id.cell()) " " b { (stock) }
            @if compartment.guards > 0 { " " small.guards { (tr!("guards {guards}", guards = compartment.guards)) } }
            @if compartment.refills { " " small { (tr!("refills")) } }
            div.bar {
                @for &(seat, _) in sides.iter().filter(|&&(seat, _)| taken(seat) > 0) {
                    i.(seat_class(seat)) style=(bar(taken(seat))) {}
                }
                i.left style=(bar(division.map_or(stock, |it| it.left))) {}
            }
            @for (seat, crew) in sides {
                span.side.(seat_class(seat)) { (MARKS[seat]) " ▲" (crew.strength()) " +" (taken(seat)) } " "
            }
        }
    }
}

fn fight(division: &Division, agents: &Agents) -> Markup {
    let guards = division.compartment.guards;
    let most = division.visitors().map(|(seat, _)| division.taken_by(seat)).max().unwrap_or(0);
    html! {
        article.card.(division.resource().key()) {
            h3 {
                (division.id()) " · " (division.resource().amount(division.stock))
                @if guards > 0 { " " small.guards { @if division.guards_passed { (tr!("guards {guards}", guards)) } @else { (tr!("guards {guards} held", guards)) } } }
            }
            @for (seat, crew) in division.by_strength() {
                @let taken = division.taken_by(seat);
                div.rung.(seat_class(seat)) {
                    (player(seat, &agents.name(seat)))
                    span {
                        b { "▲" (crew.strength()) }
                        small { " · " (tr!("{cargo} cargo", cargo = crew.carriers())) @if division.is_tied(seat) { ", " (tr!("tie")) } }
                    }
                    @match division.setback(seat) {
                        Some(setback) => small { (phrases::setback_label(setback)) },
                        None => div.haul { i style=(width(taken.into(), 3 * u64::from(most) / 2 + 1)) {} b { "+" (taken) } },
                    }
                }
            }
            details { summary { (tr!("How it was divided")) } p { (story(division, agents)) } }
        }
    }
}

fn story(division: &Division, agents: &Agents) -> String {
    phrases::story(division, agents).join(" ")
}
