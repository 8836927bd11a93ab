//! One move of a game on show, with its verdict and what would have won.

use ratatui::layout::Rect;

use super::coach::Role;
use super::move_list::MoveList;
use super::piles::Piles;
use super::{chances, labels, layout};
use crate::language::tr_template;
use crate::narrate::nim::{self as phrases, Terms};
use crate::seats::Duel;
use crate::ui::kit::{Canvas, Clicks, Cut, Step};

/// Draws move `index` marked, its stones `leaving` from 0 to 1.
pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    duel: &Duel,
    index: usize,
    leaving: f32,
    has_coach: bool,
) -> Clicks<Step> {
    let game = &duel.game;
    let (position, play) = (game.position_after(index), game.moves().get(index).copied());
    let words = match play.zip(game.verdicts().get(index)) {
        Some((play, &verdict)) => {
            let (sign, ink) = labels::verdict(verdict);
            let mut headline = labels::about_move(tr_template!("{name} takes {taking}"), duel, index);
            headline.extend(["  ".into(), ink.chip(format!(" {sign} {} ", phrases::verdict(verdict)))]);
            vec![headline, phrases::comment(&position, play, verdict).into()]
        }
        None => vec![phrases::outcome(duel).into()],
    };
    let marked = play.map(|play| (play, labels::seat_ink(index)));
    let piles = Piles { started_at: game.position_after(0).largest(), marked, leaving, ..Piles::new(&position) };
    let mut side = layout::draw(canvas, area, piles, has_coach.then_some((Terms::All, Role::Adviser)), words).side;
    let mut clicks = Clicks::none();
    if side.height >= 2 * chances::HEIGHT {
        clicks = chances::draw(canvas, side.cut_top(chances::HEIGHT), duel, index);
    }
    clicks.extend(MoveList { duel, length: game.moves().len(), reviewed: Some(index) }.draw(canvas, side));
    clicks
}
