//! The part of a raid's page that is about its match: the tally, and the games before this one.

use maud::{Markup, html};

use super::{player, race, turn};
use crate::language::tr;
use crate::narrate::count;
use crate::narrate::raid::outcome;
use crate::seats::{Raid, Score};

/// Only the latest of the earlier games have their turns, so that a long match stays a small file.
const MOST_RETOLD: usize = 8;

/// `raid` came after `played` games. Each of the `earlier` ones has its number, from 0.
pub(super) fn section(raid: &Raid, played: u32, tally: &[Score], earlier: &[(u32, Raid)]) -> Markup {
    html! {
        section {
            h2 { (tr!("The match")) }
            table.tally {
                @for score in tally {
                    tr {
                        td.name { @match score.seat { Some(seat) => (player(seat, &score.to_string())), None => b { bdi { (score) } } } }
                        td { b { (count::wins(score.wins)) } }
                    }
                }
            }
            @for (index, (number, game)) in earlier.iter().enumerate() {
                @let game = &game.with_isolated_names();
                details.earlier {
                    summary { (line(*number, game)) }
                    (race(game, None))
                    (turn::highlights(game, None))
                    @if index + MOST_RETOLD >= earlier.len() {
                        @for turn in 0..game.game.turns().len() { (turn::section(game, turn, None)) }
                    }
                }
            }
            p { a href="#game" { (line(played, raid)) } }
            @let missing = (played as usize).saturating_sub(earlier.len());
            @if missing > 0 {
                p.note { (tr!("{n} earlier game counts in the tally, but was not among the saved games." | "{n} earlier games count in the tally, but were not among the saved games." % missing)) }
            }
        }
    }
}

fn line(number: u32, raid: &Raid) -> String {
    let (game, board) = (number.saturating_add(1), raid.game.board().shown_name());
    tr!("Game {game}, on {board}. {outcome}", game, board, outcome = outcome(raid))
}
