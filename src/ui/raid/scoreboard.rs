//! The scoreboard at the foot of every screen of a raid.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::labels;
use crate::narrate::raid::{ordinal, recipe};
use crate::raid::{Board, Loot, Raid, Resource, Standing, ranked, standings};
use crate::text;
use crate::ui::kit::{Canvas, Cut, Ink, columns, is_roomy, width};
use crate::ui::widgets::gauge;

/// The place's column, as "1" and as "1st", with the pointer before it.
const NARROW_PLACE: u16 = 3;
const WIDE_PLACE: u16 = 6;
/// A seat's mark and the space after it.
const MARK: u16 = 2;
const SHORTEST_NAME: u16 = 6;
/// Four digits.
const SHORTEST_AMOUNT: u16 = 4;
/// An amount's column has a bar from this width, after this many columns for its number.
const GAUGED_AMOUNT: u16 = 14;
const AMOUNT_BEFORE_GAUGE: u16 = 7;
/// What a roomy amount's column grows from.
const ROOMY_AMOUNT: u16 = 9;
const SETS: u16 = 5;
const GAP_AFTER_SETS: u16 = 2;
const SHORTEST_SHORT_OF: u16 = 16;
/// All but the name and the amounts.
const OTHER_COLUMNS: u16 = NARROW_PLACE + SETS + GAP_AFTER_SETS + SHORTEST_SHORT_OF;
/// Spare width is cut into this many shares. Each amount takes one, and "Short of" the rest.
const SHARES: u16 = 6;
const ROOMY_SHARES: u16 = 8;

const LONGEST_SPARKLE: u16 = 24;
const SPARKS: [&str; 5] = ["✦", " ", "✧", "·", " "];
/// How often the sparks change while they run, and how far apart in `SPARKS` neighbours are.
const TWINKLES: f32 = 12.0;
const SPARK_STRIDE: usize = 3;

/// It shows the holdings that it is given, which during a division are not yet the game's.
pub(super) struct Scoreboard<'a> {
    raid: &'a Raid,
    holdings: &'a [Loot],
    /// What to mark as gained is measured from here.
    pub(super) earlier: &'a [Loot],
    /// The seat to point at.
    pub(super) focus: Option<usize>,
    /// How far the sparkle for new sets has run.
    pub(super) sparkle: Option<f32>,
}

/// The cells of one row.
struct Cells {
    place: Rect,
    name: Rect,
    amounts: [Rect; 5],
    sets: Rect,
    short_of: Rect,
}

impl<'a> Scoreboard<'a> {
    pub(super) fn new(raid: &'a Raid, holdings: &'a [Loot]) -> Self {
        Self { raid, holdings, earlier: holdings, focus: None, sparkle: None }
    }

    /// The scoreboard between turns.
    pub(super) fn of(raid: &'a Raid) -> Self {
        Self::new(raid, raid.game.state().holdings())
    }

    fn board(&self) -> &Board {
        self.raid.game.board()
    }

    /// Cuts its rows off the bottom of `area`.
    pub(super) fn cut(raid: &Raid, area: &mut Rect) -> Rect {
        let (headings, borders) = (1, if is_roomy(*area) { 2 } else { 0 });
        area.cut_bottom(columns(raid.agents.len()) + headings + borders)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: &mut Rect) {
        let is_roomy = is_roomy(*area);
        let mut rows = Self::cut(self.raid, area);
        if is_roomy {
            let frame = rows;
            rows = canvas.panel(frame, "Scoreboard");
            canvas.title(
                frame,
                Line::from(Ink::Muted.text(format!("a set is {}", recipe(self.board())))).right_aligned(),
            );
        }
        let headings = self.headings(rows.width, is_roomy);
        let cells = |row| self.cells(row, &headings, is_roomy);
        let top = rows.cut_top(1);
        if !is_roomy {
            canvas.fill(top, "─", Ink::Faint);
        }
        draw_headings(canvas, &cells(top), &headings, is_roomy);
        for (seat, standing) in ranked(standings(self.board(), self.holdings)) {
            self.draw_agent(canvas, &cells(rows.cut_top(1)), seat, standing);
        }
    }

    fn name_width(&self) -> u16 {
        columns(self.raid.agents.name_width()).max(SHORTEST_NAME) + MARK
    }

    /// The longest names of the resources that leave room for the other columns.
    /// A set that takes 12 microchips is shown as "Chips/12".
    fn headings(&self, width: u16, is_roomy: bool) -> [String; 5] {
        let recipe = self.board().recipe();
        let per_set = |resource| {
            if recipe[resource] == 1 || is_roomy { String::new() } else { format!("/{}", recipe[resource]) }
        };
        let short = |resource: Resource| text::capitalised(resource.short_name());
        let medium = |resource| match resource {
            Resource::Microchips | Resource::Chemicals => short(resource),
            Resource::Helium => "Helium".to_owned(),
            Resource::Thorium | Resource::Graphene => labels::resource(resource),
        };
        let forms: [&dyn Fn(Resource) -> String; 2] = [&labels::resource, &medium];
        let named = |name: &dyn Fn(Resource) -> String| Resource::ALL.map(|it| name(it) + &per_set(it));
        let room = width.saturating_sub(self.name_width() + OTHER_COLUMNS);
        let fits = |names: &[String; 5]| names.iter().map(|name| amount_width(name)).sum::<u16>() <= room;
        forms.into_iter().map(named).find(fits).unwrap_or_else(|| named(&short))
    }

    fn cells(&self, mut row: Rect, headings: &[String; 5], is_roomy: bool) -> Cells {
        let least = headings.each_ref().map(|name| amount_width(name));
        let spare = row.width.saturating_sub(self.name_width() + OTHER_COLUMNS + least.iter().sum::<u16>());
        let place = row.cut_left(if is_roomy { WIDE_PLACE } else { NARROW_PLACE });
        let name = row.cut_left(self.name_width());
        let amounts = least.map(|least| {
            row.cut_left(if is_roomy {
                (ROOMY_AMOUNT + spare / ROOMY_SHARES).max(GAUGED_AMOUNT)
            } else {
                least + spare / SHARES
            })
        });
        let sets = row.cut_left(SETS + spare.min(1));
        row.cut_right(u16::from(spare > 1));
        row.cut_left(GAP_AFTER_SETS);
        Cells { place, name, amounts, sets, short_of: row }
    }

    fn draw_agent(&self, canvas: &mut Canvas, cells: &Cells, seat: usize, standing: Standing) {
        let place = if cells.place.width > NARROW_PLACE { ordinal(standing.place) } else { standing.place.to_string() };
        let pointer = if self.focus == Some(seat) { "►" } else { " " };
        canvas.line(cells.place, vec![Ink::Accent.bold(pointer), Ink::Plain.text(place)]);
        canvas.line(cells.name, labels::agent(&self.raid.agents, seat));
        for (resource, cell) in Resource::ALL.into_iter().zip(cells.amounts) {
            self.draw_amount(canvas, cell, seat, resource);
        }

        let new_sets = standing.sets - self.board().sets(self.earlier[seat]);
        let sets =
            if new_sets > 0 { Ink::Good.bold(format!("↑{}", standing.sets)) } else { Ink::Plain.bold(standing.sets) };
        canvas.right(cells.sets, sets);
        match self.sparkle.filter(|_| new_sets > 0) {
            Some(progress) => draw_sparkle(canvas, cells, seat, new_sets, progress),
            None => _ = canvas.line(cells.short_of, self.short_of(seat, cells.short_of.width)),
        }
    }

    fn draw_amount(&self, canvas: &mut Canvas, mut cell: Rect, seat: usize, resource: Resource) {
        let held = self.holdings[seat][resource];
        if cell.width >= GAUGED_AMOUNT {
            // Bars share one scale, in sets, so the shortest is what limits the score.
            let worth = |held: Loot, resource| held[resource] as f32 / self.board().recipe()[resource] as f32;
            let most_sets = self.holdings.iter().map(|&held| self.board().sets(held)).max().unwrap_or(0);
            let bar = cell.cut_right(cell.width - AMOUNT_BEFORE_GAUGE);
            let share = worth(self.holdings[seat], resource) / sets_in_a_full_bar(most_sets) as f32;
            gauge::progress(canvas, bar, share, Ink::Loot(resource));
            cell.cut_right(1);
        }
        let amount = match held {
            0 => Ink::Muted.text(0),
            _ if held > self.earlier[seat][resource] => Ink::Loot(resource).bold(format!("↑{held}")),
            _ => Ink::Plain.text(held),
        };
        canvas.right(cell, amount);
    }

    fn short_of(&self, seat: usize, width: u16) -> Line<'static> {
        let missing = self.board().shortfall(self.holdings[seat]);
        if missing.len() == Resource::ALL.len() {
            return Ink::Muted.text("everything").into();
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
                Ink::Muted.text(text::counted(missing.len(), "kind", "kinds")).into(),
            ],
        )
    }
}

/// Half as much again as the leader has, and a few more so that the first haul does not fill it.
fn sets_in_a_full_bar(most_sets: u32) -> u32 {
    const HEADROOM: u32 = 4;
    most_sets + most_sets / 2 + HEADROOM
}

fn amount_width(heading: &str) -> u16 {
    width(heading).max(SHORTEST_AMOUNT) + 1
}

/// Each heading brings the space before and after it, to stand out from a rule.
fn draw_headings(canvas: &mut Canvas, cells: &Cells, headings: &[String; 5], is_roomy: bool) {
    let widened = |cell: Rect| Rect { width: cell.width + 1, ..cell };
    canvas.line(Rect { x: cells.name.x + 1, ..cells.name }, Ink::Muted.text(" Agent "));
    for ((resource, heading), cell) in Resource::ALL.into_iter().zip(headings).zip(cells.amounts) {
        let heading = Ink::Loot(resource).text(format!(" {heading} "));
        if is_roomy {
            canvas.line(cell.padded(1), heading)
        } else {
            canvas.right(widened(cell), heading)
        };
    }
    canvas.right(widened(cells.sets), Ink::Muted.text(if cells.sets.width > SETS { "  Sets " } else { " Sets " }));
    canvas.line(Rect { x: cells.short_of.x - 1, ..cells.short_of }, Ink::Muted.text(" Short of "));
}

fn draw_sparkle(canvas: &mut Canvas, cells: &Cells, seat: usize, new_sets: u32, progress: f32) {
    let mut room = cells.short_of;
    room.cut_left(
        canvas.line(room, Ink::Seat(seat).chip(format!(" +{} ", text::counted(new_sets, "set", "sets")))).width + 1,
    );
    let reach = (f32::from(room.width.min(LONGEST_SPARKLE)) * progress.sqrt()) as u16;
    for offset in 0..reach {
        let twinkle = (usize::from(offset) * SPARK_STRIDE + (progress * TWINKLES) as usize) % SPARKS.len();
        canvas.glyph(room.x + offset, room.y, SPARKS[twinkle], Ink::Accent);
    }
}
