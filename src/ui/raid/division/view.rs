//! Lays out the reveal and the division. The board stays where it was, and each fight opens over it.

use ratatui::layout::{Position, Rect};
use ratatui::text::Line;

use super::super::areas::Areas;
use super::super::board::{BoardClick, BoardLayout, BoardView, Pieces};
use super::super::scoreboard::Scoreboard;
use super::script::{Act, Cue, Part, Scene, Script};
use super::stage::Stage;
use super::{fights, hauls, panel};
use crate::language::tr;
use crate::raid::{CompartmentId, Loot};
use crate::seats::Raid;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, columns, is_roomy};
use crate::ui::widgets::gauge;

const NARROWEST_FIGHT: u16 = 68;

/// Draws the turn at `cue`, in `area` under the header.
pub(crate) fn draw(canvas: &mut Canvas, area: Rect, raid: &Raid, script: &Script, cue: Cue) {
    let areas = Areas::new(raid, area);
    let (since, is_paying) = match cue.scene {
        Scene::Reveal | Scene::End => return draw_reveal(canvas, areas, raid, script, cue),
        Scene::Together | Scene::Fight(_, Act::Tier(_, Part::Take)) => (cue.scene, true),
        Scene::Fight(index, _) => (Scene::Fight(index, Act::Guards), false),
    };
    let (holdings, earlier) = (script.holdings(cue), script.holdings_before(since));
    let mut scoreboard = Scoreboard::after(raid, script.turn);
    (scoreboard.holdings, scoreboard.earlier) = (&holdings, &earlier);
    scoreboard.sparkle = (is_paying && cue.motion >= 1.0).then_some(cue.rest);
    scoreboard.draw(canvas, &mut { area });

    if let Scene::Fight(index, act) = cue.scene {
        draw_fight(canvas, &areas, &Stage { raid, script, index, division: &script.divisions[index], act, cue });
    } else {
        draw_together(canvas, areas, raid, script, cue);
    }
}

/// The board with everyone on it, and its stocks as they are at `cue`.
pub(crate) fn revealed_board(
    canvas: &mut Canvas,
    area: Rect,
    raid: &Raid,
    script: &Script,
    cue: Cue,
    cursor: Option<CompartmentId>,
) -> Clicks<BoardClick> {
    let stock = |id| script.stock(&raid.game, cue, id);
    BoardView { cursor, ..with_everyone(raid, script, cue, &stock) }.draw(canvas, area)
}

fn with_everyone<'a>(
    raid: &'a Raid,
    script: &'a Script,
    cue: Cue,
    stock: &'a dyn Fn(CompartmentId) -> u32,
) -> BoardView<'a> {
    let pieces = Pieces::Revealed { agents: &raid.agents, divisions: &script.divisions, paid: script.paid(cue) };
    BoardView { pieces, ..BoardView::new(raid.game.board(), stock) }
}

/// Draws the board's pages one after another. In the reveal, every token flies in from its owner's place at the foot.
fn draw_pages(canvas: &mut Canvas, area: Rect, raid: &Raid, script: &Script, cue: Cue) {
    let stock = |id| script.stock(&raid.game, cue, id);
    let layout = BoardLayout::new(raid.game.board(), area);
    let page = ((cue.elapsed * layout.pages() as f32) as usize).min(layout.pages() - 1);
    for token in with_everyone(raid, script, cue, &stock).draw_page(canvas, &layout, page).0 {
        let base = area.column_of(token.seat, raid.agents.len());
        let start = Position::new(base.x + base.width / 2, area.bottom().saturating_sub(token.area.height));
        token.in_flight(start, if cue.scene == Scene::Reveal { cue.motion } else { 1.0 }).draw(canvas);
    }
}

/// Cuts a row off `desk`, for the first of `captions` that fits and for the time that has passed.
fn draw_caption(canvas: &mut Canvas, desk: &mut Rect, cue: Cue, captions: [Line<'static>; 2]) {
    let row = desk.cut_top(1).padded(1);
    gauge::progress(canvas, row, cue.elapsed, Ink::Faint);
    let caption = canvas.title(row, Canvas::fitting(row.width.saturating_sub(4), captions).centered());
    canvas.focus(caption);
}

fn draw_reveal(
    canvas: &mut Canvas,
    Areas { board, mut desk, mut whole }: Areas,
    raid: &Raid,
    script: &Script,
    cue: Cue,
) {
    // No score changes yet, so in a small window the fights may have the scoreboard's rows.
    let fights = script.fights().len();
    if columns(fights) < desk.height || is_roomy(whole) {
        Scoreboard::after(raid, script.turn).draw(canvas, &mut whole);
    } else {
        desk.height = whole.bottom() - desk.y;
    }
    let caption = Ink::Plain.bold(match (script.divisions.len(), fights) {
        _ if cue.motion < 1.0 => tr!("The signal!").to_owned(),
        (0, _) => tr!("Every robot has stayed at home.").to_owned(),
        (_, 0) => tr!("No fights this turn.").to_owned(),
        _ => format!("{}!", tr!("{n} fight" | "{n} fights" % fights)),
    });
    let legend = (cue.motion >= 1.0 && !script.divisions.is_empty())
        .then(|| Ink::Muted.text(format!("   {}", fights::legend())));
    draw_caption(canvas, &mut desk, cue, [[caption.clone()].into_iter().chain(legend).collect(), caption.into()]);
    if cue.motion >= 1.0 {
        fights::draw(canvas, desk, raid, script, cue);
    }
    draw_pages(canvas, board, raid, script, cue);
}

fn draw_together(canvas: &mut Canvas, Areas { board, mut desk, .. }: Areas, raid: &Raid, script: &Script, cue: Cue) {
    let none = tr!("No fight in {n} compartment" | "No fight in {n} compartments" % script.first_fight);
    let captions = [tr!("{none}: each side takes what it can.", none), format!("{none}.")];
    draw_caption(canvas, &mut desk, cue, captions.map(|caption| Ink::Plain.bold(caption).into()));
    let paid = script.holdings(Cue { motion: 1.0, ..cue }).into_iter().zip(script.holdings_before(cue.scene));
    let hauls: Vec<Loot> = paid.map(|(after, before)| after.since(before)).collect();
    hauls::draw(canvas, desk.middle(desk.width.saturating_sub(2).min(100), columns(hauls.len())), raid, &hauls);
    draw_pages(canvas, board, raid, script, cue);
}

/// A small window shows the fight alone. A large one opens it on the side away from its compartment.
fn draw_fight(canvas: &mut Canvas, areas: &Areas, stage: &Stage) {
    let (&Stage { raid, script, cue, division, .. }, mut room) = (stage, areas.board.union(areas.desk));
    if !is_roomy(areas.whole) {
        return panel::draw(canvas, stage, room);
    }
    let place = BoardLayout::new(raid.game.board(), areas.board).place_of(division.id());
    let (width, is_on_the_left) =
        ((room.width * 9 / 20).max(NARROWEST_FIGHT), place.x + place.width / 2 < room.x + room.width / 2);
    let card = if is_on_the_left { room.cut_right(width) } else { room.cut_left(width) };
    let card = Rect { height: card.height.min(panel::full_height(division).max(areas.board.height)), ..card };
    canvas.clipped(room, |canvas| revealed_board(canvas, areas.board, raid, script, cue, Some(division.id())));
    let list = if card.height > areas.board.height { areas.desk.intersection(room) } else { areas.desk };
    fights::draw(canvas, list, raid, script, cue);
    panel::draw(canvas, stage, card);
}

impl Script {
    /// "Reveal" or "Fight 3 of 7", for the header.
    pub(crate) fn status(&self, cue: Cue) -> String {
        match cue.scene {
            Scene::Reveal => tr!("Reveal").to_owned(),
            Scene::Together => tr!("Division").to_owned(),
            Scene::Fight(index, _) => {
                tr!("Fight {fight} of {fights}", fight = index - self.first_fight + 1, fights = self.fights().len())
            }
            Scene::End => tr!("Summary").to_owned(),
        }
    }
}
