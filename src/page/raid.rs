//! The page of a raid: the standings, the chances, the review and the turns.

use maud::{Markup, html};

use super::chart::chart;
use super::{document, player, turn};
use crate::bots::advice;
use crate::games::GameKind;
use crate::narrate::raid::{ordinal, outcome, recipe};
use crate::narrate::review::{self, Hindsight, percent};
use crate::raid::{Raid, Resource, ranked};
use crate::text::{capitalised, counted};
use crate::winning_chances::WinningChances;

pub(crate) fn raid(raid: &Raid, title: Option<String>) -> String {
    let (game, board, about) = (&raid.game, raid.game.board(), GameKind::Raid.about());
    let chances = WinningChances::of_raid(game);
    let body = html! {
        section {
            h2 {
                @if game.is_over() { "Final standings" }
                @else { "Standings after " (game.turns().len()) " of " (counted(board.turns(), "turn", "turns")) }
            }
            (standings(raid))
            p.note { (about.gist) " A set is " (recipe(board)) "." }
        }
        @if !game.turns().is_empty() {
            section { h2 { "Who was winning" } (who_was_winning(raid, &chances)) }
            section { h2 { "The review" } (hindsight(raid)) }
            @for index in 0..game.turns().len() { (turn::section(raid, index, &chances)) }
        }
    };
    document(title, &format!("{} on {}", about.title, board.name()), &outcome(raid), body)
}

fn standings(Raid { game, agents }: &Raid) -> Markup {
    html! {
        table.standings {
            tr {
                th {} th.name { "Agent" } th { "Sets" }
                @for resource in Resource::ALL {
                    th.(resource.key()) {
                        span.wide { (capitalised(&resource.to_string())) }
                        abbr.narrow title=(resource) { (resource.short_name()) }
                    }
                }
            }
            @for (seat, standing) in ranked(game.standings()) {
                tr {
                    td { (ordinal(standing.place)) }
                    td.name {
                        (player(seat, agents.name(seat)))
                        @if let Some(level) = agents[seat].bot { " " small.level { (level) " bot" } }
                    }
                    td { b { (standing.sets) } }
                    @for (_, units) in game.state().holdings()[seat].iter() { td { (units) } }
                }
            }
        }
    }
}

fn who_was_winning(Raid { agents, .. }: &Raid, chances: &WinningChances) -> Markup {
    let swing = chances.greatest_swing().map(|swing| review::swing(agents, swing));
    html! {
        p.note { "The thicker a band, the better that agent's chance of winning, as estimated from what was public then. " (review::SHARED_WIN) }
        p.legend { @for seat in 0..agents.len() { (player(seat, agents.name(seat))) " " } }
        (chart(chances, "turn", swing.as_deref().unwrap_or("The chances have not moved.")))
        details {
            summary { "The numbers" }
            table {
                tr { th.name { "After" } @for seat in 0..agents.len() { th { (player(seat, "")) } } }
                @for (turns, row) in chances.rows().iter().enumerate().skip(1) {
                    tr { td.name { "turn " (turns) } @for &chance in row { td { (percent(chance)) } } }
                }
            }
        }
    }
}

fn hindsight(Raid { game, agents }: &Raid) -> Markup {
    html! {
        div.cards {
            @for (seat, regret) in advice::regrets(game, &|| true).into_iter().enumerate() {
                @let hindsight = Hindsight { game, seat, regret };
                article.card {
                    h3 { (player(seat, agents.name(seat))) }
                    p {
                        @match regret {
                            Some(regret) => a href={ "#turn" (regret.turn + 1) } { b { (hindsight.headline()) } },
                            None => b { (hindsight.headline()) },
                        }
                    }
                    @for change in hindsight.changes() {
                        p { mark { (change.robots) " → " (change.to) } " instead of " (change.from) }
                    }
                    @for sentence in hindsight.consequences() { p { (sentence) } }
                }
            }
        }
    }
}
