//! Draws the final standings.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::BorderType;

use super::chances::{self, Chart};
use super::scoreboard::Scoreboard;
use super::{chart, labels, tally};
use crate::analysis::winning_chances::WinningChances;
use crate::language::tr;
use crate::narrate::count;
use crate::narrate::raid::{ordinal, outcome};
use crate::narrate::table::verdict;
use crate::raid::{Robot, ranked};
use crate::seats::{Raid, Series};
use crate::text::{self};
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, columns, is_roomy};
use crate::ui::widgets::art::{self, LARGE_ROBOTS};
use crate::ui::widgets::{bars, dialog};

/// The rows in which the podium leaves room for the chart of sets.
const PODIUM_AND_SETS: u16 = 33;

/// Cuts the header off `area` too. `prompts` are the ways to go on.
pub(super) fn draw<A: Copy>(
    canvas: &mut Canvas,
    mut area: Rect,
    raid: &Raid,
    series: &Series,
    chances: &WinningChances,
    prompts: &[(&str, &str, A)],
    watch_turn: fn(usize) -> A,
) -> Clicks<A> {
    bars::header(canvas, &mut area, &labels::title(), raid.game.board().shown_name(), "", tr!("Final standings"));
    let is_roomy = is_roomy(area);
    Scoreboard::of(raid).draw(canvas, &mut area);

    let champion = series.champion(raid);
    let ink = match (&champion, &raid.game.leaders()[..]) {
        (Some(champion), _) => champion.seat.map_or(Ink::Accent, Ink::Seat),
        (None, &[winner]) => Ink::Seat(winner),
        (None, _) => Ink::Accent,
    };
    let mut headlines: Vec<String> = [outcome(raid)].into_iter().chain(verdict(series, raid)).collect();
    headlines.rotate_left(champion.is_some().into());
    dialog::banner(canvas, &mut area, &headlines[0], ink);
    if let Some(second) = headlines.get(1) {
        canvas.centred(area.cut_top(1), Ink::Plain.bold(text::shortened(second, area.width.into())));
    }

    let prompt_rows = if prompts.is_empty() { 0 } else { 1 + u16::from(area.height > 12) };
    let [top, foot] = area.layout(&Layout::vertical([Fill(1), Length(prompt_rows)]));
    let [mut podium, mut story] =
        top.layout(&Layout::horizontal([Length(if is_roomy { top.width * 2 / 5 } else { 0 }), Fill(1)]));
    if is_roomy {
        if podium.height >= PODIUM_AND_SETS {
            let inside = canvas.panel(podium.cut_bottom(podium.height / 3), tr!("Sets, turn by turn"));
            chart::draw(canvas, inside, &raid.game);
        }
        let inside = canvas.panel(podium, tr!("Places"));
        draw_podium(canvas, inside, raid);
    }
    if series.is_a_match() {
        let size = tally::size(series, raid);
        let frame =
            if is_roomy { story.cut_top(size.height.min(story.height / 2)) } else { story.cut_left(size.width) };
        tally::draw(canvas, frame, series, raid);
    }
    let inside = canvas.panel(story, chances::title());
    let mut clicks = Chart { chances, agents: &raid.agents, cursor: None }.draw(canvas, inside).map(watch_turn);
    if !prompts.is_empty() {
        clicks.extend(dialog::prompts(canvas, foot, Ink::Accent, prompts));
    }
    clicks
}

fn draw_podium(canvas: &mut Canvas, area: Rect, raid: &Raid) {
    let ranked = ranked(raid.game.standings());
    let lowest = columns(ranked.last().map_or(1, |(_, standing)| standing.place));
    let mut floor = area.middle(columns(ranked.len()) * 20, area.height);
    let width = floor.width / columns(ranked.len());
    let scale = if width >= 16 && area.height >= 20 { 2 } else { 1 };
    let rise = (area.height.saturating_sub(3 * scale + 9) / lowest.max(2).saturating_sub(1)).min(5);
    for (seat, standing) in ranked {
        let (mut column, ink) = (floor.cut_left(width), Ink::Seat(seat));
        let block = column.cut_bottom(7 + rise * (lowest - columns(standing.place)));
        let mut face =
            canvas.block(block, ink.border(if standing.place == 1 { BorderType::Double } else { BorderType::Plain }));
        if face.height >= 5 {
            art::big_number(canvas, face.cut_top(3), &standing.place.to_string(), ink);
        }
        let words = [
            Ink::Muted.text(tr!("{ordinal} place", ordinal = ordinal(standing.place))),
            Ink::Plain.bold(Canvas::fitting(face.width, [count::sets(standing.sets), standing.sets.to_string()])),
        ];
        canvas.lines(&mut face, words.into_iter().skip(usize::from(width < 11)).map(|it| Line::from(it).centered()));
        art::draw_row(
            canvas,
            column.cut_bottom(3 * scale),
            0,
            &[(LARGE_ROBOTS.sprite(Robot::Thor1 as usize).scaled(scale), ink)],
        );
        canvas.centred(column.cut_bottom(1), labels::short_agent(&raid.agents, seat, width - 1));
    }
}
