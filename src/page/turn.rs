//! One turn of a raid on the page: the board, the fights, and what each agent brought home.

use maud::{Markup, html};

use super::{player, seat_class, width};
use crate::analysis::highlights;
use crate::analysis::winning_chances::WinningChances;
use crate::language::tr;
use crate::narrate;
use crate::narrate::chances::percents;
use crate::narrate::division as phrases;
use crate::narrate::raid::{highlight, loot};
use crate::raid::{Compartment, Division, Resource};
use crate::seats::{Agents, Raid};
use crate::text::with_figure;

/// With an `anchor`, each leads to its turn.
pub(super) fn highlights(raid: &Raid, anchor: Option<&str>) -> Markup {
    html! {
        ul.highlights {
            @for it in highlights::of(&raid.game) {
                li { a href=[anchor.map(|anchor| format!("{anchor}{}", it.turn + 1))] { (highlight(it, &raid.agents)) } }
            }
        }
    }
}

/// Only the page's own game has `chances`, and turns that can be linked to.
pub(super) fn section(raid: &Raid, turn: usize, chances: Option<&WinningChances>) -> Markup {
    let (game, agents) = (&raid.game, &raid.agents);
    let divisions = game.divisions(turn);
    let (fights, others): (Vec<_>, Vec<_>) = divisions.iter().partition(|it| it.is_a_fight());
    html! {
        section id=[chances.map(|_| format!("turn{}", turn + 1))] {
            h2 {
                (tr!("Turn {turn}", turn = turn + 1))
                @if chances.and_then(WinningChances::greatest_swing).is_some_and(|swing| swing.turn == turn) { " " mark { (tr!("swung most")) } }
            }
            @if let Some(tips) = narrate::table::tips(raid, turn) { p.note { (tips) } }
            div.board { @for resource in Resource::ALL { (vault(raid, turn, resource, &divisions)) } }
            @if !fights.is_empty() { div.cards { @for division in fights { (fight(division, agents)) } } }
            @if !others.is_empty() {
                details {
                    summary { (tr!("Where there was no fight")) }
                    @for division in others { p { b { (division.id()) ". " } (story(division, agents)) } }
                }
            }
            table.hauls {
                tr { th.name { (tr!("Brought home")) } th { (tr!("Sets")) } @if chances.is_some() { th { (tr!("Chance")) } } }
                @for (seat, haul) in game.hauls(turn).into_iter().enumerate() {
                    tr {
                        td.name { (player(seat, &agents.name(seat))) " " small { (loot(haul)) } }
                        td { (game.board().sets(game.state_after(turn + 1).holdings()[seat])) }
                        @if let Some(chances) = chances { td { (percents(&chances.rows()[turn + 1])[seat]) } }
                    }
                }
            }
        }
    }
}

fn vault(Raid { game, agents, .. }: &Raid, turn: usize, resource: Resource, divisions: &[Division]) -> Markup {
    html! {
        div.vault.(resource.key()) {
            h3 { (resource.vault_title()) }
            @for it in game.board().vault(resource) {
                (compartment(it, game.state_after(turn).stock(it.id), agents, divisions.iter().find(|division| division.id() == it.id)))
            }
        }
    }
}

fn compartment(compartment: &Compartment, stock: u32, agents: &Agents, division: Option<&Division>) -> Markup {
    let is_a_fight = division.is_some_and(Division::is_a_fight);
    html! {
        div.cell.fight[is_a_fight].empty[stock == 0] {
            small { (compartment.id.cell()) } " " b.stock { (stock) }
            @if compartment.guards > 0 { " " small.guards { (tr!("guards {guards}", guards = compartment.guards)) } }
            @if compartment.refills { " " small { (tr!("refills")) } }
            @if is_a_fight { " " mark { (tr!("fight")) } }
            @if let Some(division) = division {
                div {
                    @for (seat, _) in division.by_strength() {
                        span.side.(seat_class(seat)) { (with_figure(&agents.name(seat), &format!(" +{}", division.taken_by(seat)))) } " "
                    }
                }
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
                    small { (tr!("strength {strength}", strength = crew.strength())) @if division.is_tied(seat) { ", " (tr!("tie")) } }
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
