//! The page of a game of Nim: who was winning, and the piles move by move.

use maud::{Markup, html};

use super::chart::chart;
use super::{document, player, seat_class, width};
use crate::analysis::winning_chances::WinningChances;
use crate::games::GameKind;
use crate::language::{Piece, pieces, tr, tr_template};
use crate::narrate::nim::{self as phrases, review};
use crate::nim::{Help, JudgedMove, Position, Verdict};
use crate::seats::Duel;
use crate::text::capitalised;

/// Larger piles are drawn as bars.
const MOST_STONES: u64 = 40;
/// Of a longer game, about half as many are drawn from its start and from its end.
const MOST_PILES_DRAWN: usize = 2000;
const MOST_MOVES: usize = 300;

pub(crate) fn nim(duel: &Duel, help: Option<[Help; 2]>, title: Option<String>) -> String {
    let duel = &Duel { game: duel.game.clone(), players: duel.players.with_isolated_names() };
    let (game, start) = (&duel.game, duel.game.position_after(0));
    let (moves, half) = (game.moves().len(), MOST_MOVES.min(MOST_PILES_DRAWN / start.piles().len()) / 2);
    let (left_out, turning_point) = (half..moves.saturating_sub(half), game.last_blunder());
    let is_drawn = |it: &JudgedMove| !left_out.contains(&it.index) || Some(it.index) == turning_point;
    let body = html! {
        section {
            h2 { (tr!("Who was winning")) }
            p.legend { @for seat in 0..2 { (player(seat, &phrases::player(duel, seat))) " " } }
            @if moves > 0 { div.low { (chart(&WinningChances::of_nim(game), GameKind::Nim, &review::swing(duel))) } }
            @if let Some(help) = phrases::help_had(duel, help) { p { (help) } }
            p.note { (phrases::gist(start.rules())) }
        }
        section {
            h2 { (tr!("Move by move")) }
            @if !left_out.is_empty() {
                p.note { (tr!("Of {moves} moves, these are the first and the last {half}, and any that turned the game for good.", moves, half)) }
            }
            div.cards {
                @for it in game.judged_moves().filter(is_drawn) { (card(duel, &it, start.largest())) }
                @if !game.position().is_over() {
                    article.card { h3 { (phrases::outcome(duel)) } (piles(game.position(), game.position(), start.largest())) }
                }
            }
        }
    };
    document(title, phrases::title(start.rules()), &phrases::outcome(duel), body)
}

fn card(duel: &Duel, JudgedMove { index, before, play, after, verdict }: &JudgedMove, largest: u64) -> Markup {
    let name = player(index % 2, &duel.author_name(*index));
    let parts = [("name", name), ("taking", html! { (phrases::taking(*play)) })];
    html! {
        article.card.(seat_class(index % 2)).blunder[*verdict == Verdict::Blunder] id={ "move" (index + 1) } {
            h3 { (index + 1) ". " @for piece in pieces(tr_template!("{name} takes {taking}"), &parts) {
                @match piece { Piece::Words(words) => (words), Piece::Argument(part) => (part) }
            } }
            (piles(before, after, largest))
            p { b.(verdict.key()) { (capitalised(phrases::verdict(*verdict))) "." } " " (phrases::comment(before, *play, *verdict)) }
        }
    }
}

/// The stones that leave are in the mover's colour. `largest` is the largest pile of the game.
fn piles(before: &Position, after: &Position, largest: u64) -> Markup {
    let are_stones = largest <= MOST_STONES;
    let scale = if are_stones { largest.max(12) } else { before.largest() };
    html! {
        div.piles.stones[are_stones] style=[are_stones.then(|| format!("--across:{scale}"))] {
            @for (index, (&before, &after)) in before.piles().iter().zip(after.piles()).enumerate() {
                small { (tr!("{nth} pile", nth = phrases::nth(index))) }
                span { (before) @if after < before { " → " (after) } }
                div {
                    @for (units, class) in [(after, "stay"), (before - after, "go")] {
                        @if units > 0 {
                            i.(class) style=(if are_stones { format!("--n:{units}") } else { width(units, scale) }) {}
                        }
                    }
                }
            }
        }
    }
}
