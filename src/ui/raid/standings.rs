//! Draws the final standings.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::BorderType;

use super::chances::{self, Chart};
use super::scoreboard::Scoreboard;
use super::{labels, tally};
use crate::analysis::highlights::{self, Highlight};
use crate::analysis::winning_chances::WinningChances;
use crate::language::tr;
use crate::narrate::raid::ordinal;
use crate::narrate::table::headlines;
use crate::narrate::{self, count};
use crate::raid::{Robot, ranked};
use crate::seats::{Raid, Series};
use crate::text;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, Keymap, columns, is_roomy};
use crate::ui::widgets::art::{self, LARGE_ROBOTS};
use crate::ui::widgets::lettering::Lettering;
use crate::ui::widgets::{bars, dialog, markdown};

/// With fewer rows than this, the headline goes without its frame.
const ROOM_FOR_A_BANNER: u16 = 17;

/// What is worked out once, when a game is over.
pub(super) struct Ending {
    pub(super) chances: WinningChances,
    pub(super) highlights: Vec<Highlight>,
}

#[derive(Clone, Copy)]
pub(super) enum Click<A> {
    Prompt(A),
    Turn(usize),
    Highlight(Highlight),
}

impl Ending {
    pub(super) fn of(raid: &Raid) -> Self {
        Self { chances: WinningChances::of_raid(raid), highlights: highlights::of(&raid.game) }
    }

    pub(super) fn keys<A: Copy + 'static>(
        &self,
        keys: Keymap<A>,
        hint: &'static str,
        watch: impl Fn(Highlight) -> A,
    ) -> Keymap<A> {
        keys.when(!self.highlights.is_empty(), |keys| {
            let digits = (1..).zip(self.highlights.iter().map(|&it| watch(it)));
            keys.digits(digits, hint, tr!("Watch that moment of the final standings"))
        })
    }

    /// It draws the header too. `prompts` are the ways to go on.
    pub(super) fn draw<A: Copy>(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        raid: &Raid,
        series: &Series,
        prompts: &[(&str, &str, A)],
    ) -> Clicks<Click<A>> {
        let (mut header, is_roomy) = (area.cut_top(1), is_roomy(area));
        Scoreboard::of(raid).draw(canvas, Scoreboard::cut(raid, &mut area));
        // A screen reader cannot read drawn letters.
        let drawn = draw_headlines(canvas, &mut area, raid, series).unwrap_or_default();
        let (title, board) = (labels::title(), raid.game.board().shown_name());
        bars::header(canvas, &mut header, &title, board, Ink::Muted.text(drawn), tr!("Final standings"));
        let foot = area.cut_bottom(u16::from(!prompts.is_empty()));
        let mut clicks = self.draw_highlights(canvas, &mut area, raid).map(Click::Highlight);

        if is_roomy {
            let inside = canvas.panel(area.cut_left(area.width / 2), tr!("Places"));
            draw_podium(canvas, inside, raid);
        }
        if series.is_a_match() {
            tally::draw(canvas, area, series, raid);
        } else {
            let inside = canvas.panel(area, chances::title());
            let chart = Chart { chances: &self.chances, agents: &raid.agents, cursor: None };
            clicks.extend(chart.draw(canvas, inside).map(Click::Turn));
        }
        clicks.extend(dialog::prompts(canvas, foot, Ink::Accent, prompts).map(Click::Prompt));
        clicks
    }

    /// Cuts them off the top of `area`, each after its key.
    fn draw_highlights(&self, canvas: &mut Canvas, area: &mut Rect, raid: &Raid) -> Clicks<Highlight> {
        let (mut clicks, width) = (Clicks::none(), area.width - 2);
        for (key, &highlight) in (1..).zip(&self.highlights) {
            let forms = [&raid.agents, &raid.agents.abbreviated(6)].map(|it| narrate::raid::highlight(highlight, it));
            let key = vec![Ink::Accent.chip(format!(" {key} ")), " ".into()];
            let lines = markdown::hanging(key.into(), Canvas::fitting(width - 4, forms), width);
            let rows = area.cut_top(columns(lines.len()));
            clicks.add(rows, highlight);
            canvas.lines(&mut rows.padded(1), lines);
        }
        clicks
    }
}

/// Returns the first, if it is in drawn letters.
fn draw_headlines(canvas: &mut Canvas, area: &mut Rect, raid: &Raid, series: &Series) -> Option<String> {
    let champion = series.champion(raid);
    let ink = match (&champion, &raid.game.leaders()[..]) {
        (Some(champion), _) => champion.seat.map_or(Ink::Accent, Ink::Seat),
        (None, &[winner]) => Ink::Seat(winner),
        (None, _) => Ink::Accent,
    };
    let headlines = headlines(series, raid);
    let (first, lettering) = (&headlines[0], Lettering::Large);
    // Where the sentence is too long to draw, the names are drawn over it.
    let names = champion.map_or_else(|| raid.agents.names(raid.game.leaders()), |it| it.to_string());
    let has_room = area.height > ROOM_FOR_A_BANNER + 4;
    let drawn = [first, &names].into_iter().find(|it| has_room && lettering.fits(canvas, area.as_size(), it));
    if let Some(drawn) = drawn {
        area.cut_top(1);
        lettering.draw(canvas, area.cut_top(lettering.height()), Line::from(ink.bold(drawn)).centered());
        if drawn != first {
            canvas.paragraph(area, Line::from(ink.bold(first)).centered());
        }
    } else if area.height >= ROOM_FOR_A_BANNER {
        dialog::banner(canvas, area, first, ink);
    } else {
        canvas.paragraph(area, Line::from(ink.chip(format!(" {first} "))).centered());
    }
    if let Some(second) = headlines.get(1) {
        canvas.centred(area.cut_top(1), Ink::Plain.bold(text::shortened(second, area.width.into())));
    }
    drawn.filter(|&drawn| drawn == first).cloned()
}

fn draw_podium(canvas: &mut Canvas, area: Rect, raid: &Raid) {
    let ranked = ranked(raid.game.standings());
    let lowest = columns(ranked.last().map_or(1, |(_, standing)| standing.place));
    let mut floor = area.middle(columns(ranked.len()) * 20, area.height);
    let width = floor.width / columns(ranked.len());
    let scale = if width >= 15 && area.height >= 20 { 2 } else { 1 };
    let rise = (area.height.saturating_sub(3 * scale + 8) / lowest.max(2).saturating_sub(1)).min(5);
    for (seat, standing) in ranked {
        let (mut column, ink) = (floor.cut_left(width), Ink::Seat(seat));
        let block = column.cut_bottom(7 + rise * (lowest - columns(standing.place)));
        let mut face =
            canvas.block(block, ink.border(if standing.place == 1 { BorderType::Double } else { BorderType::Plain }));
        if face.height >= 5 {
            Lettering::draw_largest(canvas, face.cut_top(3), Line::from(ink.bold(standing.place)).centered());
        }
        let words = [
            Ink::Muted.text(tr!("{ordinal} place", ordinal = ordinal(standing.place))),
            Ink::Plain.bold(Canvas::fitting(face.width, [count::sets(standing.sets), standing.sets.to_string()])),
        ];
        canvas.lines(&mut face, words.into_iter().skip(usize::from(width < 11)).map(|it| Line::from(it).centered()));
        let robot = LARGE_ROBOTS.sprite(Robot::Thor1 as usize).scaled(scale);
        art::draw_row(canvas, column.cut_bottom(3 * scale), 0, &[(robot, ink)]);
        canvas.centred(column.cut_bottom(1), labels::short_agent(&raid.agents, seat, width - 1));
    }
}
