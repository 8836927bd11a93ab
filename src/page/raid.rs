//! The page of a raid: the standings, the chances, the review and the turns.

use maud::{Markup, html};

use super::chart::chart;
use super::{document, player, turn};
use crate::analysis::winning_chances::WinningChances;
use crate::bots::advice;
use crate::games::GameKind;
use crate::language::tr;
use crate::narrate::raid::standings_title;
use crate::narrate::raid::{ordinal, outcome, recipe};
use crate::narrate::review::{self, Hindsight, percent};
use crate::narrate::table::seat_kind;
use crate::raid::{Resource, ranked};
use crate::seats::Raid;

pub(crate) fn raid(raid: &Raid, title: Option<String>) -> String {
    let raid = &Raid { game: raid.game.clone(), agents: raid.agents.with_isolated_names() };
    let (game, board, about) = (&raid.game, raid.game.board(), GameKind::Raid.about());
    let chances = WinningChances::of_raid(game);
    let body = html! {
        section {
            h2 { (standings_title(game)) }
            (standings(raid))
            p.note { (about.gist) " " (tr!("A set is {recipe}.", recipe = recipe(board))) }
        }
        @if !game.turns().is_empty() {
            section { h2 { (tr!("Who was winning")) } (who_was_winning(raid, &chances)) }
            section { h2 { (tr!("The review")) } (hindsight(raid)) }
            @for index in 0..game.turns().len() { (turn::section(raid, index, &chances)) }
        }
    };
    document(title, &tr!("{game} on {board}", game = about.title, board = board.shown_name()), &outcome(raid), body)
}

fn standings(Raid { game, agents }: &Raid) -> Markup {
    html! {
        table.standings {
            tr {
                th {} th.name { (tr!("Agent")) } th { (tr!("Sets")) }
                @for resource in Resource::ALL {
                    th.(resource.key()) {
                        span.wide { (resource.title()) }
                        abbr.narrow title=(resource) { (resource.short_name()) }
                    }
                }
            }
            @for (seat, standing) in ranked(game.standings()) {
                tr {
                    td { (ordinal(standing.place)) }
                    td.name {
                        @if let Some(level) = agents[seat].bot {
                            (player(seat, agents[seat].name.shown())) " " small.level { (seat_kind(Some(level))) }
                        } @else {
                            (player(seat, &agents.name(seat)))
                        }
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
        p.note { (tr!("The thicker a band, the better that agent's chance of winning, as estimated from what was public then.")) " " (review::shared_win()) }
        p.legend { @for seat in 0..agents.len() { (player(seat, &agents.name(seat))) " " } }
        (chart(chances, GameKind::Raid, swing.as_deref().unwrap_or(tr!("The chances have not moved."))))
        details {
            summary { (tr!("The numbers")) }
            table.chances {
                tr { th.name { (tr!("After")) } @for seat in 0..agents.len() { th { (player(seat, &agents.name(seat))) } } }
                @for (turns, row) in chances.rows().iter().enumerate().skip(1) {
                    tr { td.name { (tr!("turn {turn}", turn = turns)) } @for &chance in row { td { (percent(chance)) } } }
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
                    h3 { (player(seat, &agents.name(seat))) }
                    p {
                        @match regret {
                            Some(regret) => a href={ "#turn" (regret.turn + 1) } { b { (hindsight.headline()) } },
                            None => b { (hindsight.headline()) },
                        }
                    }
                    @for change in hindsight.changes() {
                        p { mark { (change.robots) " → " (change.to) } " " (tr!("instead of {from}", from = change.from)) }
                    }
                    @for sentence in hindsight.consequences() { p { (sentence) } }
                }
            }
        }
    }
}
