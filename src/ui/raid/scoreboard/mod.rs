//! The scoreboard at the foot of every screen of a raid.

mod columns;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use self::columns::{Cells, Columns, Holding, NARROW_PLACE};
use super::labels;
use crate::language::tr;
use crate::narrate::count;
use crate::narrate::outlook::limit;
use crate::narrate::raid::{ordinal, recipe};
use crate::raid::{Board, Fate, Limit, Loot, Outlook, Resource, Standing, ranked, standings};
use crate::seats::Raid;
use crate::ui::kit::{self, Canvas, Cut, Ink, is_roomy};
use crate::ui::widgets::gauge;

const LONGEST_SPARKLE: u16 = 24;
const SPARKS: [&str; 5] = ["✦", " ", "✧", "·", " "];
/// How often the sparks change while they run, and how far apart in `SPARKS` neighbours are.
const TWINKLES: f32 = 12.0;
const SPARK_STRIDE: usize = 3;

/// It shows the holdings that it is given, which during a division are not yet the game's.
pub(super) struct Scoreboard<'a> {
    raid: &'a Raid,
    /// The ceilings are those after this many turns.
    turns: usize,
    pub(super) holdings: &'a [Loot],
    /// What to mark as gained is measured from here.
    pub(super) earlier: &'a [Loot],
    /// The seat to point at.
    pub(super) focus: Option<usize>,
    /// How far the sparkle for new sets has run.
    pub(super) sparkle: Option<f32>,
}

impl<'a> Scoreboard<'a> {
    /// The scoreboard when `turns` turns had been played.
    pub(super) fn after(raid: &'a Raid, turns: usize) -> Self {
        let holdings = raid.game.state_after(turns).holdings();
        Self { raid, turns, holdings, earlier: holdings, focus: None, sparkle: None }
    }

    /// The scoreboard between turns.
    pub(super) fn of(raid: &'a Raid) -> Self {
        Self::after(raid, raid.game.turns().len())
    }

    fn board(&self) -> &Board {
        self.raid.game.board()
    }

    /// Cuts its rows off the bottom of `area`.
    pub(super) fn cut(raid: &Raid, area: &mut Rect) -> Rect {
        let (headings, borders) = (1, if is_roomy(*area) { 2 } else { 0 });
        area.cut_bottom(kit::columns(raid.agents.len()) + headings + borders)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: &mut Rect) {
        let is_roomy = is_roomy(*area);
        let mut rows = Self::cut(self.raid, area);
        if is_roomy {
            let frame = rows;
            rows = canvas.panel(frame, tr!("Scoreboard"));
            canvas.title(
                frame,
                Line::from(Ink::Muted.text(tr!("a set is {recipe}", recipe = recipe(self.board())))).right_aligned(),
            );
        }
        let (columns, top) = (Columns::new(self.raid, rows.width, is_roomy), rows.cut_top(1));
        if !is_roomy {
            canvas.fill(top, "─", Ink::Faint);
        }
        columns.draw_headings(canvas, top);
        let outlooks = self.raid.game.outlooks_after(self.turns);
        for (seat, standing) in ranked(standings(self.board(), self.holdings)) {
            self.draw_agent(canvas, &columns.cells(rows.cut_top(1)), seat, standing, outlooks[seat]);
        }
    }

    fn draw_agent(&self, canvas: &mut Canvas, cells: &Cells, seat: usize, standing: Standing, outlook: Outlook) {
        let place = if cells.place.width > NARROW_PLACE { ordinal(standing.place) } else { standing.place.to_string() };
        let pointer = if self.focus == Some(seat) { "►" } else { " " };
        canvas.line(cells.place, vec![Ink::Accent.bold(pointer), Ink::Plain.text(place)]);
        canvas.line(cells.name, labels::short_agent(&self.raid.agents, seat, cells.name.width));
        for (resource, cell) in Resource::ALL.into_iter().zip(cells.holdings) {
            self.draw_holding(canvas, cell, seat, resource);
        }

        let new_sets = standing.sets - self.board().sets(self.earlier[seat]);
        let sets =
            if new_sets > 0 { Ink::Good.bold(format!("↑{}", standing.sets)) } else { Ink::Plain.bold(standing.sets) };
        canvas.right(cells.sets, sets);
        canvas.right(cells.most, Ink::Muted.text(outlook.most_sets));
        let fate = fate(outlook, cells.note.width).filter(|_| self.turns < self.board().turns());
        match self.sparkle.filter(|_| new_sets > 0) {
            Some(progress) => draw_sparkle(canvas, cells.note, seat, new_sets, progress),
            None => _ = canvas.line(cells.note, fate.unwrap_or_else(|| self.short_of(seat, cells.note.width))),
        }
    }

    fn draw_holding(&self, canvas: &mut Canvas, cell: Holding, seat: usize, resource: Resource) {
        let (held, recipe) = (self.holdings[seat][resource], self.board().recipe()[resource]);
        // Bars share one scale, in sets, so the shortest is what limits the score.
        let most_sets = self.holdings.iter().map(|&held| self.board().sets(held)).max().unwrap_or(0);
        gauge::progress(
            canvas,
            cell.bar,
            held as f32 / (recipe * sets_in_a_full_bar(most_sets)) as f32,
            Ink::Loot(resource),
        );
        let amount = match held {
            0 => Ink::Muted.text(0),
            _ if held > self.earlier[seat][resource] => Ink::Loot(resource).bold(format!("↑{held}")),
            _ => Ink::Plain.text(held),
        };
        canvas.right(cell.amount, amount);
        let worths = [format!(" ({})", held / recipe), format!("({})", held / recipe)];
        canvas.line(cell.worth, Canvas::fitting(cell.worth.width, worths.map(|it| Ink::Muted.text(it))));
    }

    fn short_of(&self, seat: usize, width: u16) -> Line<'static> {
        let missing = self.board().shortfall(self.holdings[seat]);
        if missing.len() == Resource::ALL.len() {
            return Canvas::fitting(width, [tr!("everything"), tr!("short of" => "all")].map(|it| Ink::Muted.text(it)));
        }
        let list = |separator: &'static str, name: fn(Resource, u32) -> String| -> Line<'static> {
            let names = missing.iter().map(|&(resource, units)| Ink::Loot(resource).text(name(resource, units)));
            names.flat_map(|name| [Span::raw(separator), name]).skip(1).collect()
        };
        let short = |resource: Resource, _| resource.short_name().to_owned();
        Canvas::fitting(
            width,
            [
                list(", ", Resource::amount),
                list(", ", |resource, _| resource.to_string()),
                list(", ", short),
                list(" ", short),
                Ink::Muted.text(tr!("{n} kind" | "{n} kinds" % missing.len())).into(),
                Ink::Muted.text("…").into(),
            ],
        )
    }
}

/// Half as much again as the leader has, and a few more so that the first haul does not fill it.
fn sets_in_a_full_bar(most_sets: u32) -> u32 {
    const HEADROOM: u32 = 4;
    most_sets + most_sets / 2 + HEADROOM
}

/// That the agent is out, or cannot score, and why, as far as `width` allows.
fn fate(outlook: Outlook, width: u16) -> Option<Line<'static>> {
    let (ink, verdict, word) = match outlook.fate {
        Fate::Open => return None,
        Fate::HasWon if outlook.sets > 0 => {
            return Some(Canvas::fitting(
                width,
                [tr!("cannot be overtaken"), tr!("wins")].map(|it| Ink::Good.bold(it)),
            ));
        }
        Fate::CannotWin => (Ink::Bad, tr!("cannot win"), tr!("out")),
        Fate::CannotScore | Fate::HasWon => (Ink::Accent, tr!("no more sets"), tr!("scoreboard" => "done")),
    };
    let [brief, briefest] = match outlook.limit {
        Limit::Supply(resource, 0) => {
            [&*resource.to_string(), resource.short_name()].map(|resource| tr!("{resource} gone", resource))
        }
        Limit::Supply(resource, left) => {
            [resource.amount(left), resource.short_amount(left)].map(|amount| tr!("{amount} left", amount))
        }
        Limit::Guards(resource) => [tr!("{resource} guarded", resource), tr!("guards").to_owned()],
        Limit::Time => [tr!("too few turns").to_owned(), tr!("no time").to_owned()],
    };
    let why = limit(outlook.limit);
    let forms = [
        format!("{verdict}: {why}"),
        format!("{word}: {why}"),
        format!("{word}: {brief}"),
        format!("{word}: {briefest}"),
        word.to_owned(),
    ];
    Some(Canvas::fitting(width, forms.map(|form| ink.text(form))))
}

fn draw_sparkle(canvas: &mut Canvas, mut room: Rect, seat: usize, new_sets: u32, progress: f32) {
    room.cut_left(canvas.line(room, Ink::Seat(seat).chip(format!(" +{} ", count::sets(new_sets)))).width + 1);
    let reach = (f32::from(room.width.min(LONGEST_SPARKLE)) * progress.sqrt()) as u16;
    for offset in 0..reach {
        let twinkle = (usize::from(offset) * SPARK_STRIDE + (progress * TWINKLES) as usize) % SPARKS.len();
        canvas.glyph(room.x + offset, room.y, SPARKS[twinkle], Ink::Accent);
    }
}
