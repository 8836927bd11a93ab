//! Draws the summary of a turn: every compartment's result in its place, and the story of one.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::areas::Areas;
use super::board::{BoardClick, BoardView, Pieces, Reveal};
use super::division::{Cue, Script};
use super::labels;
use super::scoreboard::Scoreboard;
use crate::language::tr;
use crate::narrate::{division as phrases, table};
use crate::raid::{CompartmentId, Division};
use crate::seats::{Agents, Raid};
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, wrap_fitting};
use crate::ui::widgets::lettering::Lettering;

/// The rows that the story keeps when the hauls stand over it in large letters.
const LEAST_STORY: u16 = 3;

/// A click chooses a compartment.
pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    raid: &Raid,
    script: &Script,
    cursor: Option<CompartmentId>,
) -> Clicks<CompartmentId> {
    let (Areas { board, mut desk, scoreboard }, before) = (Areas::new(raid, area), raid.game.state_after(script.turn));
    let mut scores = Scoreboard::after(raid, script.turn + 1);
    scores.earlier = before.holdings();
    scores.draw(canvas, scoreboard);

    let title = cursor.map(|id| tr!("{id} had {amount}", id, amount = id.resource().amount(before.stock(id))));
    canvas.fill(desk.row(0), "─", Ink::Faint);
    let mut rule = desk.cut_top(1);
    let title = canvas.title(rule, Ink::Accent.bold(title.unwrap_or_default()));
    rule.cut_left(title.right().saturating_sub(rule.x));
    let short = Raid { agents: raid.agents.abbreviated(3), ..raid.clone() };
    if let [Some(full), Some(short)] = [raid, &short].map(|it| table::tips(it, script.turn)) {
        let tips = Canvas::fitting(rule.width.saturating_sub(4), [full, short].map(|it| Ink::Good.text(it)));
        canvas.title(rule, tips.right_aligned());
    }
    let mut story = desk.padded(1);
    let lines = match (script.divisions.iter().find(|it| Some(it.id()) == cursor), cursor) {
        (Some(division), _) => {
            draw_hauls(canvas, &mut story, division, &raid.agents);
            story_lines(division, &raid.agents, story)
        }
        (None, Some(id)) => vec![Ink::Muted.text(tr!("Nobody came to {id}.", id)).into()],
        (None, None) => vec![tr!("Every robot stayed at home, so nothing has changed.").into()],
    };
    canvas.lines(&mut story, lines);

    let stock = |id| script.stock(&raid.game, Cue::END, id);
    let pieces = Pieces::Revealed { agents: &raid.agents, divisions: &script.divisions, reveal: Reveal::Paid };
    let view = BoardView { pieces, cursor, ..BoardView::new(raid.game.board(), &stock) };
    view.draw(canvas, board).map(|(BoardClick::Compartment(id) | BoardClick::Page(id))| id)
}

/// Cuts those who took something off `area`, if they fit in large letters.
fn draw_hauls(canvas: &mut Canvas, area: &mut Rect, division: &Division, agents: &Agents) {
    let hauls = labels::hauls(division);
    let room = Rect { height: area.height.saturating_sub(LEAST_STORY), ..*area }.as_size();
    let fits = |line: &Line| !hauls.is_empty() && Lettering::Large.fits(canvas, room, &line.to_string());
    if let Some(line) = labels::roll_call(agents, &hauls).into_iter().find(fits) {
        Lettering::Large.draw(canvas, area.cut_top(Lettering::Large.height()), line);
    }
}

/// The fullest telling that fits. The hauls are the last to go.
fn story_lines(division: &Division, agents: &Agents, room: Rect) -> Vec<Line<'static>> {
    let (arrivals, full) =
        (phrases::arrivals(division, agents).collect::<Vec<_>>(), phrases::retelling(division, agents));
    let outline = phrases::outline(division, agents);
    let tellings = [
        vec![full.join(" "), arrivals.join(" ")],
        full.clone(),
        outline.clone(),
        vec![full.join(" ")],
        vec![outline.join(" ")],
        vec![phrases::digest(division, agents)],
        vec![phrases::digest(division, &agents.abbreviated(3))],
        labels::roll_call(agents, &labels::hauls(division)).iter().rev().take(1).map(Line::to_string).collect(),
    ];
    wrap_fitting(tellings, Ink::Plain, room)
}
