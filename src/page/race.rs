//! The scoreboard as a race, on a page and on a pad. Each bar is the sets that a resource is worth.

use maud::{Markup, html};

use super::player;
use crate::language::tr;
use crate::narrate::count;
use crate::narrate::raid::shortfall;
use crate::narrate::table::seat_kind;
use crate::raid::{Resource, ranked};
use crate::seats::Raid;
use crate::text::capitalised;

/// A full bar is this many sets more than the leader has.
const HEADROOM: u32 = 4;

/// `own` is the reader's seat.
pub(crate) fn race(Raid { game, agents, .. }: &Raid, own: Option<usize>) -> Markup {
    let (board, ranked) = (game.board(), ranked(game.standings()));
    let full = ranked.first().map_or(0, |(_, standing)| standing.sets) + HEADROOM;
    html! {
        div.lanes.titles aria-hidden="true" { @for it in Resource::ALL { span.(it.key()) { (capitalised(it.medium_name())) } } }
        ol.race {
            @for (seat, standing) in ranked {
                @let held = game.state().holdings()[seat];
                li.own[own == Some(seat)] value=(standing.place) {
                    p {
                        @if let Some(level) = agents[seat].bot {
                            (player(seat, agents[seat].name.shown())) " " small { (seat_kind(Some(level))) }
                        } @else {
                            (player(seat, &agents.name(seat)))
                        }
                        " " b.sets.leads[standing.place == 1 && standing.sets > 0] { (count::sets(standing.sets)) } " "
                        small.needs {
                            @match shortfall(board, held) {
                                _ if board.shortfall(held).len() == Resource::ALL.len() => {},
                                loot if game.is_over() => (tr!("lacked {loot}", loot)),
                                loot => (tr!("needs {loot}", loot)),
                            }
                        }
                    }
                    div.lanes {
                        @for (resource, units) in held.iter() {
                            @let worth = board.worth(resource, units);
                            span.(resource.key()).lacking[worth == standing.sets] role="img" aria-label=(resource.amount(units)) {
                                // The pad's security policy allows no `style`.
                                svg viewBox={ "0 0 " (full) " 1" } preserveAspectRatio="none" { rect width=(worth.min(full)) height="1" {} }
                                (units)
                            }
                        }
                    }
                }
            }
        }
    }
}
