//! The page of a raid: its match, the standings, the chances, the review and the turns.

use maud::{Markup, html};

use super::chart::chart;
use super::{document, player, race, series, turn};
use crate::analysis::review::verdicts;
use crate::analysis::winning_chances::WinningChances;
use crate::games::GameKind;
use crate::language::tr;
use crate::narrate::chances::{percents, shared_win, swing};
use crate::narrate::raid::{outcome, recipe, standings_title};
use crate::narrate::review::Hindsight;
use crate::narrate::table::{stage, verdict};
use crate::seats::{Raid, Series};

/// What a page knows beside its game.
pub(crate) struct Occasion<'a> {
    pub(crate) title: Option<String>,
    pub(crate) date: Option<String>,
    pub(crate) series: &'a Series,
    /// The games of the match before this one, each with its number from 0.
    pub(crate) earlier: Vec<(u32, Raid)>,
}

pub(crate) fn raid(raid: &Raid, Occasion { title, date, series, earlier }: Occasion) -> String {
    // The tally finds people by their names as they are.
    let champion = series.champion(raid).and(verdict(series, raid));
    let tally = series.tally(raid);
    let raid = &raid.with_isolated_names();
    let (game, board, about) = (&raid.game, raid.game.board(), GameKind::Raid.about());
    let chances = WinningChances::of_raid(raid);
    let body = html! {
        p.note { (about.gist) }
        @if series.is_a_match() { (series::section(raid, series.played, &tally, &earlier)) }
        section #game {
            h2 { @if series.is_a_match() { (stage(series)) ". " } (standings_title(game)) }
            (race(raid, None))
            p.note { (tr!("A set is {recipe}.", recipe = recipe(board))) @if let Some(twist) = board.twist() { " " (twist) } }
            (turn::highlights(raid, Some("#turn")))
        }
        @if !game.turns().is_empty() {
            section { h2 { (tr!("Who was winning")) } (who_was_winning(raid, &chances)) }
            section { h2 { (tr!("The review")) } (hindsight(raid)) }
            @for index in 0..game.turns().len() { (turn::section(raid, index, Some(&chances))) }
        }
    };
    let played = tr!("{game} on {board}", game = about.title, board = board.shown_name());
    let played = date.map_or(played.clone(), |date| format!("{played} · {date}"));
    document(title, &played, &champion.unwrap_or_else(|| outcome(raid)), body)
}

fn who_was_winning(Raid { agents, .. }: &Raid, chances: &WinningChances) -> Markup {
    let swing = swing(agents, chances);
    html! {
        p.note { (tr!("The thicker a band, the better that agent's chance of winning, as estimated from what was public then.")) " " (shared_win()) }
        p.legend { @for seat in 0..agents.len() { (player(seat, &agents.name(seat))) " " } }
        (chart(chances, GameKind::Raid, swing.as_deref().unwrap_or(tr!("The chances have not moved."))))
        details {
            summary { (tr!("The numbers")) }
            table.chances {
                tr { th.name { (tr!("After")) } @for seat in 0..agents.len() { th { (player(seat, &agents.name(seat))) } } }
                @for (turns, row) in chances.rows().iter().enumerate().skip(1) {
                    tr { td.name { (tr!("turn {turn}", turn = turns)) } @for percent in percents(row) { td { (percent) } } }
                }
            }
        }
    }
}

fn hindsight(raid: &Raid) -> Markup {
    html! {
        div.cards {
            @for (seat, verdict) in verdicts(raid, &|| true).into_iter().enumerate() {
                @let hindsight = Hindsight { raid, seat, verdict };
                article.card {
                    h3 { (player(seat, &raid.agents.name(seat))) }
                    p {
                        @match verdict.turn() {
                            Some(turn) => a href={ "#turn" (turn + 1) } { b { (hindsight.headline()) } },
                            None => b { (hindsight.headline()) },
                        }
                    }
                    @for change in hindsight.changes() {
                        p { mark { (change.robots) " → " (change.to) } " " (tr!("instead of {from}", from = change.from)) }
                    }
                    @for sentence in hindsight.remarks() { p { (sentence) } }
                }
            }
        }
    }
}
