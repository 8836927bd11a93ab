//! Draws the summary of a turn: every compartment's result in its place, and the story of one.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::areas::Areas;
use super::board::BoardClick;
use super::division::{Cue, Script, hauls, revealed_board};
use super::scoreboard::Scoreboard;
use crate::language::tr;
use crate::narrate::division as phrases;
use crate::raid::{CompartmentId, Division};
use crate::seats::{Agents, Raid};
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, columns, is_roomy, wrap_fitting};

/// With fewer rows than this, the story goes without a frame.
const FRAMED_STORY: u16 = 6;

/// A click chooses a compartment.
pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    raid: &Raid,
    script: &Script,
    cursor: Option<CompartmentId>,
) -> Clicks<CompartmentId> {
    let Areas { board, mut desk, mut whole } = Areas::new(raid, area);
    let mut scoreboard = Scoreboard::after(raid, script.turn + 1);
    scoreboard.earlier = raid.game.state_after(script.turn).holdings();
    scoreboard.draw(canvas, &mut whole);

    if is_roomy(area) && desk.height >= columns(raid.agents.len()) + 2 {
        let inside = canvas
            .panel(desk.cut_right(desk.width * 2 / 5), &tr!("Brought home in turn {turn}", turn = script.turn + 1));
        hauls::draw(canvas, inside, raid, &raid.game.hauls(script.turn));
    }
    let division = script.divisions.iter().find(|it| Some(it.id()) == cursor);
    let title = cursor.map_or(String::new(), |id| {
        tr!("{id} had {amount}", id, amount = id.resource().amount(raid.game.state_after(script.turn).stock(id)))
    });
    let mut story = if desk.height >= FRAMED_STORY { canvas.panel(desk, &title) } else { desk.padded(1) };
    let lines = match (division, cursor) {
        (Some(division), _) => story_lines(division, &raid.agents, story),
        (None, Some(id)) => vec![Ink::Muted.text(tr!("Nobody came to {id}.", id)).into()],
        (None, None) => vec![tr!("Every robot stayed at home, so nothing has changed.").into()],
    };
    canvas.lines(&mut story, lines);
    revealed_board(canvas, board, raid, script, Cue::END, cursor)
        .map(|(BoardClick::Compartment(id) | BoardClick::Page(id))| id)
}

/// The fullest telling that fits. The reasons for getting nothing are the last to go.
fn story_lines(division: &Division, agents: &Agents, room: Rect) -> Vec<Line<'static>> {
    let marks = agents.with_marks();
    let setbacks = |agents| phrases::setbacks(division, division.visitors().map(|(seat, _)| seat), agents);
    let full = phrases::retelling(division, agents);
    let arrivals: Vec<String> = phrases::arrivals(division, agents).collect();
    let hauls = phrases::hauls(division, agents);
    let tellings = [
        [arrivals.clone(), vec![String::new()], full.clone()].concat(),
        [vec![arrivals.join(" ")], full.clone()].concat(),
        vec![arrivals.join(" "), full.join(" ")],
        full.clone(),
        vec![full.join(" ")],
        phrases::outline(division, agents),
        vec![[hauls, setbacks(agents)].concat().join(" ")],
        vec![[phrases::hauls(division, &marks), setbacks(&marks)].concat().join(" ")],
        vec![setbacks(&marks).join(" ")],
    ];
    wrap_fitting(tellings, Ink::Plain, room)
}
