//! Lays out the reveal and the division.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::text::Line;

use super::super::board::{BoardClick, BoardLayout, BoardView};
use super::super::scoreboard::Scoreboard;
use super::ledger::{self, Ledger};
use super::panel;
use super::script::{Act, Cue, Part, Scene, Script};
use super::stage::Stage;
use crate::raid::{CompartmentId, Raid};
use crate::text::counted;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, columns, is_roomy};
use crate::ui::widgets::gauge;

/// Draws the turn at `cue`, in `area` under the header.
pub(crate) fn draw(canvas: &mut Canvas, mut area: Rect, raid: &Raid, script: &Script, cue: Cue) {
    let is_roomy = is_roomy(area);
    let holdings = script.holdings(cue);
    let mut scoreboard = Scoreboard::new(raid, &holdings);
    let Scene::Division(index, act) = cue.scene else {
        scoreboard.draw(canvas, &mut area);
        return draw_reveal(canvas, area, raid, script, cue);
    };

    let earlier = match act {
        Act::Tier(rank, Part::NewSets) => {
            scoreboard.sparkle = Some(cue.motion);
            script.holdings_before(index, Act::Tier(rank, Part::Take))
        }
        Act::Arrive | Act::Guards | Act::Tier(..) | Act::Close => script.holdings_before(index, Act::Arrive),
    };
    scoreboard.earlier = &earlier;
    scoreboard.draw(canvas, &mut area);

    let division = &script.divisions[index];
    let side_width = if is_roomy { area.width * 9 / 20 } else { ledger::NARROW };
    let [mut side, main] = area.layout(&Layout::horizontal([Length(side_width), Fill(1)]));
    if is_roomy {
        let rows = (columns(script.divisions.len()) + 3).min(side.height * 2 / 5);
        revealed_board(canvas, side.cut_top(side.height - rows), raid, script, cue, Some(division.id()));
    }
    Ledger { raid, script, cue, cursor: index }.draw(canvas, side, "This turn");
    panel::draw(canvas, &Stage { raid, script, index, division, act, cue }, main);
}

/// The board with everyone's robots on it, and its stocks as they are at `cue`.
pub(crate) fn revealed_board(
    canvas: &mut Canvas,
    area: Rect,
    raid: &Raid,
    script: &Script,
    cue: Cue,
    cursor: Option<CompartmentId>,
) -> Clicks<BoardClick> {
    let stock = |id| script.stock(&raid.game, cue, id);
    BoardView { cursor, ..with_all_orders(raid, script, &stock) }.draw(canvas, area)
}

fn with_all_orders<'a>(raid: &'a Raid, script: &Script, stock: &'a dyn Fn(CompartmentId) -> u32) -> BoardView<'a> {
    let orders = raid.game.turns()[script.turn].iter().copied().enumerate().collect();
    BoardView { orders, ..BoardView::new(raid.game.board(), stock) }
}

/// Every token leaves its owner's place at the foot of the board, and all land together.
fn draw_reveal(canvas: &mut Canvas, mut area: Rect, raid: &Raid, script: &Script, cue: Cue) {
    let contests = script.divisions.iter().filter(|division| division.is_contested()).count();
    let caption = match (script.divisions.len(), contests) {
        _ if cue.motion < 1.0 => "The signal!".to_owned(),
        (0, _) => "Every robot has stayed at home.".to_owned(),
        (visited, 0) => {
            format!("{} raided, and nobody meets a rival.", counted(visited, "compartment", "compartments"))
        }
        (visited, _) => {
            format!("{} raided, {contests} contested.", counted(visited, "compartment", "compartments"))
        }
    };
    let foot = area.cut_bottom(1).padded(1);
    gauge::progress(canvas, foot, cue.elapsed, Ink::Faint);
    let caption = canvas.title(foot, Line::from(Ink::Plain.bold(caption)).centered());
    canvas.focus(caption);

    let stock = |id| script.stock(&raid.game, cue, id);
    let layout = BoardLayout::new(raid.game.board(), area);
    let page = ((cue.elapsed * layout.pages() as f32) as usize).min(layout.pages() - 1);
    for token in with_all_orders(raid, script, &stock).draw_page(canvas, &layout, page).0 {
        let base = foot.column_of(token.seat, raid.agents.len());
        let start = Position::new(base.x + base.width / 2, foot.y.saturating_sub(token.area.height));
        token.in_flight(start, cue.motion).draw(canvas);
    }
}

impl Script {
    /// "Reveal" or "Division 3 of 7", for the header.
    pub(crate) fn status(&self, cue: Cue) -> String {
        match cue.scene {
            Scene::Reveal => "Reveal".to_owned(),
            Scene::Division(index, _) => {
                format!("Division {} of {}", index + 1, self.divisions.len())
            }
            Scene::End => "Summary".to_owned(),
        }
    }
}
