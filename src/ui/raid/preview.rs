//! A raid at a glance, for the library.

use ratatui::layout::Rect;

use super::board::BoardView;
use super::chart;
use super::scoreboard::Scoreboard;
use crate::language::tr;
use crate::narrate::raid::{loot, outcome};
use crate::seats::Raid;
use crate::text;
use crate::ui::kit::{Canvas, Cut, Ink};

/// The scoreboard, and with room the chart or the board above it.
pub(crate) fn preview(canvas: &mut Canvas, mut area: Rect, raid: &Raid) {
    let game = &raid.game;
    Scoreboard::of(raid).draw(canvas, &mut area);
    let about = vec![
        Ink::Plain.bold(outcome(raid)),
        Ink::Muted.text(format!(" {}", tr!("Board: {board}", board = game.board().shown_name()))),
    ];
    canvas.line(area.cut_top(1).padded(1), about);
    match area.height {
        0..=7 => {
            let hauls = game.turns().len().checked_sub(1).map(|turn| game.hauls(turn)).unwrap_or_default();
            let took = |(seat, haul)| {
                let sentence = tr!("Last turn {name} took {loot}.", name = raid.agents.name(seat), loot = loot(haul));
                Ink::Muted.text(text::shortened(&sentence, usize::from(area.width) - 2))
            };
            if hauls.len() <= usize::from(area.height) {
                canvas.lines(&mut area.padded(1), hauls.into_iter().enumerate().map(took));
            }
        }
        _ if game.is_over() => chart::draw(canvas, area.middle(area.width, area.height.min(26) - 1), game),
        _ => _ = BoardView::new(game.board(), &|id| game.state().stock(id)).draw(canvas, area),
    }
}
