//! Draws the summary of a turn: every compartment's result, and the story of one.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::board::BoardClick;
use super::division::ledger::{self, Ledger};
use super::division::{Cue, Script, revealed_board};
use super::labels;
use super::scoreboard::Scoreboard;
use crate::narrate::division as phrases;
use crate::raid::{Agents, Division, Raid};
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, Step, columns, is_roomy, wrap_fitting};

/// The story gets at least this, and a frame only if it gets more.
const LEAST_STORY: u16 = 3;

/// A click chooses a division.
pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, raid: &Raid, script: &Script, cursor: usize) -> Clicks<Step> {
    let is_roomy = is_roomy(area);
    let mut scoreboard = Scoreboard::new(raid, raid.game.state_after(script.turn + 1).holdings());
    scoreboard.earlier = raid.game.state_after(script.turn).holdings();
    scoreboard.draw(canvas, &mut area);

    let title = format!("What happened in turn {}", script.turn + 1);
    let Some(division) = script.divisions.get(cursor) else {
        let inside = canvas.panel(area, &title);
        canvas.centred(inside.middle(inside.width, 1), "Every robot stayed at home, so nothing has changed.");
        return Clicks::none();
    };
    let most_rows = if is_roomy { area.height * 9 / 20 } else { area.height.saturating_sub(LEAST_STORY) };
    let [table, below] =
        area.layout(&Layout::vertical([Length((columns(script.divisions.len()) + 3).min(most_rows)), Fill(1)]));
    let [board, area] =
        below.layout(&Layout::horizontal([Length(if is_roomy { below.width * 3 / 5 } else { 0 }), Fill(1)]));
    let mut clicks = Clicks::none();
    if is_roomy {
        let nearest = |(BoardClick::Compartment(id) | BoardClick::Page(id))| {
            script.divisions.iter().position(|it| it.id() >= id).map(Step::To)
        };
        clicks = revealed_board(canvas, board, raid, script, Cue::END, Some(division.id())).filter_map(nearest);
    }
    clicks.extend(Ledger { raid, script, cue: Cue::END, cursor }.draw(canvas, table, &title));

    let title = format!("{} · {}", division.id(), division.resource().amount(division.stock));
    let mut story = if area.height > LEAST_STORY + 2 { canvas.panel(area, &title) } else { area.padded(2) };
    if !ledger::names_all_robots(division, raid.agents.len(), table.width) {
        let crews = |gap| {
            let crew =
                |(seat, crew)| Ink::Seat(seat).text(format!("{} {}  ", labels::mark(seat), labels::digits(crew, gap)));
            division.visitors().map(crew).collect::<Line>()
        };
        canvas.line(story.cut_top(1), Canvas::fitting(story.width, ["·", ""].map(crews)));
    }
    let lines = story_lines(division, &raid.agents, story);
    canvas.lines(&mut story, lines);
    clicks
}

/// The fullest telling that fits. The reasons for getting nothing are the last to go.
fn story_lines(division: &Division, agents: &Agents, room: Rect) -> Vec<Line<'static>> {
    let marks = agents.renamed(labels::mark);
    let setbacks = |agents| phrases::setbacks(division, division.visitors().map(|(seat, _)| seat), agents);
    let full = phrases::retelling(division, agents);
    let arrivals: Vec<String> = phrases::arrivals(division, agents).collect();
    let hauls = phrases::hauls(division, agents);
    let tellings = [
        [arrivals, vec![String::new()], full.clone()].concat(),
        full.clone(),
        vec![full.join(" ")],
        phrases::outline(division, agents),
        vec![[hauls, setbacks(agents)].concat().join(" ")],
        vec![[phrases::hauls(division, &marks), setbacks(&marks)].concat().join(" ")],
        vec![setbacks(&marks).join(" ")],
    ];
    wrap_fitting(tellings, Ink::Plain, room)
}
