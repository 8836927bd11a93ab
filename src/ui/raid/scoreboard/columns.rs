//! The scoreboard's columns. They depend on the board and the names alone, so nothing shifts during a game.

use ratatui::layout::Rect;

use crate::language::tr;
use crate::raid::Resource;
use crate::seats::Raid;
use crate::text;
use crate::ui::kit::{Canvas, Cut, Ink, columns, width};

/// The place's column, as "1" and as "1st", with the pointer before it.
pub(super) const NARROW_PLACE: u16 = 3;
const WIDE_PLACE: u16 = 6;
/// A seat's mark and the space after it.
const MARK: u16 = 2;
const SHORTEST_NAME: u16 = 6;
/// "↑147" and a space before it.
const AMOUNT: u16 = 5;
/// " (29)".
const WORTH: u16 = 5;
const SHORTEST_BAR: u16 = 4;
const LEAST_SETS: u16 = 6;

const GAP_BEFORE_NOTE: u16 = 2;
/// Room for "out", and for what is usually said.
const SHORTEST_NOTE: u16 = 4;
const USUAL_NOTE: u16 = 16;
/// Spare width is cut into this many shares. Each resource takes one, and the note the rest.
const SHARES: u16 = 9;

pub(super) struct Columns {
    place: u16,
    name: u16,
    headings: [String; 5],
    worths: [u16; 5],
    bar: u16,
    widths: [u16; 5],
    most: String,
}

/// The cells of one row.
pub(super) struct Cells {
    pub(super) place: Rect,
    pub(super) name: Rect,
    pub(super) holdings: [Holding; 5],
    pub(super) sets: Rect,
    pub(super) most: Rect,
    pub(super) note: Rect,
}

#[derive(Clone, Copy)]
pub(super) struct Holding {
    whole: Rect,
    pub(super) amount: Rect,
    /// Empty where a set takes one unit.
    pub(super) worth: Rect,
    pub(super) bar: Rect,
}

impl Columns {
    pub(super) fn new(raid: &Raid, total: u16, is_roomy: bool) -> Self {
        let recipe = raid.game.board().recipe();
        let worths = Resource::ALL.map(|resource| if recipe[resource] == 1 { 0 } else { WORTH });
        let place = if is_roomy { WIDE_PLACE } else { NARROW_PLACE };
        let name = columns(raid.agents.name_width()).max(SHORTEST_NAME) + MARK;
        let with = |heading: fn(Resource) -> String, most: &str| {
            // A set that takes 12 microchips is shown as "Chips/12".
            let headings = Resource::ALL
                .map(|it| if recipe[it] == 1 { heading(it) } else { format!("{}/{}", heading(it), recipe[it]) });
            let widths = std::array::from_fn(|index| (width(&headings[index]) + 1).max(AMOUNT + worths[index]));
            Self { place, name, headings, worths, bar: 0, widths, most: most.to_owned() }
        };
        let [worded, terse] = [format!(" {}", tr!("At most")), tr!("Max").to_owned()];
        let forms = [(Resource::title as fn(_) -> _, &worded), (medium_name, &worded), (medium_name, &terse)];
        let fitting =
            forms.into_iter().map(|(heading, most)| with(heading, most)).find(|it| it.used() + USUAL_NOTE <= total);
        let mut chosen = fitting.unwrap_or_else(|| with(short_name, &terse));
        chosen.name = name.saturating_sub((chosen.used() + SHORTEST_NOTE).saturating_sub(total));

        let share = total.saturating_sub(chosen.used() + USUAL_NOTE) / SHARES;
        chosen.widths = chosen.widths.map(|least| least + share);
        let spare = (0..5).map(|index| chosen.widths[index] - AMOUNT - worths[index]).min().unwrap_or(0);
        chosen.bar = if is_roomy && spare > SHORTEST_BAR { spare } else { 0 };
        chosen
    }

    /// All but the note.
    fn used(&self) -> u16 {
        self.place
            + self.name
            + self.widths.iter().sum::<u16>()
            + sets_width()
            + width(&self.most)
            + 1
            + GAP_BEFORE_NOTE
    }

    pub(super) fn cells(&self, mut row: Rect) -> Cells {
        let (place, name) = (row.cut_left(self.place), row.cut_left(self.name));
        let holdings = std::array::from_fn(|index| {
            let whole = row.cut_left(self.widths[index]);
            let mut amount = whole;
            let (mut bar, worth) = (amount.cut_right(self.bar), amount.cut_right(self.worths[index]));
            bar.cut_left(1);
            Holding { whole, amount, worth, bar }
        });
        let (sets, most) = (row.cut_left(sets_width()), row.cut_left(width(&self.most) + 1));
        row.cut_left(GAP_BEFORE_NOTE);
        Cells { place, name, holdings, sets, most, note: row }
    }

    /// Each heading brings the space before and after it, to stand out from a rule.
    pub(super) fn draw_headings(&self, canvas: &mut Canvas, row: Rect) {
        let (cells, widened) = (self.cells(row), |cell: Rect| Rect { width: cell.width + 1, ..cell });
        canvas.line(Rect { x: cells.name.x + 1, ..cells.name }, Ink::Muted.text(format!(" {} ", tr!("Agent"))));
        for ((resource, heading), holding) in Resource::ALL.into_iter().zip(&self.headings).zip(cells.holdings) {
            let heading = Ink::Loot(resource).text(format!(" {heading} "));
            match self.bar {
                0 => canvas.right(widened(holding.whole), heading),
                // It starts over the amount, unless it would then reach into the next column.
                _ => {
                    let last_start = widened(holding.whole).right() - width(&heading.content);
                    canvas
                        .line(Rect { x: last_start.min(holding.amount.right() - 3), ..widened(holding.whole) }, heading)
                }
            };
        }
        canvas.right(widened(cells.sets), Ink::Muted.text(format!(" {} ", tr!("Sets"))));
        canvas.right(widened(cells.most), Ink::Muted.text(format!(" {} ", self.most)));
        let note = Rect { x: cells.note.x - 1, ..widened(cells.note) };
        canvas.line(
            note,
            Canvas::fitting(
                note.width,
                [format!(" {} ", tr!("Short of")), String::new()].map(|it| Ink::Muted.text(it)),
            ),
        );
    }
}

fn sets_width() -> u16 {
    LEAST_SETS.max(width(tr!("Sets")) + 1)
}

fn short_name(resource: Resource) -> String {
    text::capitalised(resource.short_name())
}

fn medium_name(resource: Resource) -> String {
    match resource {
        Resource::Microchips | Resource::Chemicals => short_name(resource),
        Resource::Helium => tr!("Helium").to_owned(),
        Resource::Thorium | Resource::Graphene => resource.title(),
    }
}
