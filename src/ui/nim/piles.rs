//! The piles: stones as large as the room allows, or bars when there are too many.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::labels;
use crate::language::{tr, written};
use crate::nim::{Move, Position, Source};
use crate::raid::Resource;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, columns, width};
use crate::ui::widgets::list;

/// A way to draw one stone.
struct Stone {
    solid: &'static [&'static str],
    marked: &'static [&'static str],
    pitch: u16,
}

const STONES: [Stone; 6] = [
    Stone {
        solid: &[" ▄██████▄ ", "██████████", "██████████", "██████████", " ▀██████▀ "],
        marked: &["╭────────╮", "│        │", "│        │", "│        │", "╰────────╯"],
        pitch: 12,
    },
    Stone {
        solid: &["▄████▄", "██████", "▀████▀"], marked: &["╭────╮", "│    │", "╰────╯"], pitch: 7
    },
    Stone { solid: &["▟██▙", "▜██▛"], marked: &["╭──╮", "╰──╯"], pitch: 5 },
    Stone { solid: &["▟█▙", "▜█▛"], marked: &["╭─╮", "╰─╯"], pitch: 4 },
    Stone { solid: &["●"], marked: &["○"], pitch: 2 },
    Stone { solid: &["●"], marked: &["○"], pitch: 1 },
];

impl Stone {
    /// Drawn stones have a blank row between two lines of them.
    fn line_height(&self) -> u16 {
        columns(self.solid.len()) + u16::from(self.solid.len() > 1)
    }
}

/// More rows of stones than this cannot be taken in at a glance.
const MOST_LINES: u64 = 4;
const STONE_INK: Ink = Ink::Loot(Resource::Microchips);

#[derive(Clone, Copy)]
pub(super) enum PileClick {
    /// On a label or a bar, which is too coarse to make a move.
    Aim(Move),
    /// On a stone.
    Take(Move),
}

#[derive(Clone, Copy)]
pub(super) struct Piles<'a> {
    pub(super) position: &'a Position,
    /// The largest pile at the start. Stones keep their size while a game shrinks.
    pub(super) started_at: u64,
    pub(super) cursor: Option<Source>,
    /// The stones about to be taken, and the ink of whoever takes them.
    pub(super) marked: Option<(Move, Ink)>,
    /// How far the marked stones have gone, from 0 to 1.
    pub(super) leaving: f32,
    /// Whether to colour stones by the power of two that they belong to.
    pub(super) shows_parts: bool,
}

impl<'a> Piles<'a> {
    pub(super) fn new(position: &'a Position) -> Self {
        Self { position, started_at: position.largest(), cursor: None, marked: None, leaving: 0.0, shows_parts: false }
    }

    fn index_width(&self) -> u16 {
        if self.position.piles().len() > 9 { 3 } else { 2 }
    }

    fn number_width(&self) -> u16 {
        width(written(self.position.largest())).max(2)
    }

    /// The narrowest frame that is still of use.
    pub(super) fn least_width(&self) -> u16 {
        (self.number_width() + 16).max(34)
    }

    /// The stone to draw and the rows that a pile needs, if stones fit at all.
    fn stone(&self, lane: Rect) -> Option<(&'static Stone, u16)> {
        let count = columns(self.position.piles().len());
        let fitting = |largest: u64| {
            STONES.iter().find_map(|stone| {
                let lines = largest.div_ceil(u64::from(lane.width / stone.pitch).max(1)).max(1);
                let rows = (lines <= MOST_LINES)
                    .then(|| (lines as u16 - 1) * stone.line_height() + columns(stone.solid.len()))?;
                // Two piles must lie further apart than two lines of one.
                let gap = if lines > 1 && stone.solid.len() > 1 { 2 } else { 1 };
                (rows == 1 || (rows + gap) * count <= lane.height + gap).then_some((stone, rows))
            })
        };
        fitting(self.started_at).or_else(|| fitting(self.position.largest()))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, frame: Rect) -> Clicks<PileClick> {
        let mut area = canvas.panel(frame, tr!("Piles"));
        let mut whole = area;
        area.cut_bottom(1);
        let piles = self.position.piles();
        let count = columns(piles.len());
        area.cut_bottom(u16::from(area.height > count));

        let label_width = self.index_width() + self.number_width() + 4;
        let stone = self.stone(Rect { width: area.width.saturating_sub(label_width), ..area });
        let rows = stone.map_or(1, |(_, rows)| rows);
        let gap = ((area.height + if rows > 3 { 2 } else { 1 }) / count).saturating_sub(rows).min(if rows > 3 {
            3
        } else {
            2
        });
        let focus = match self.marked.map(|(play, _)| play.source).or(self.cursor) {
            Some(Source::Pile(pile)) => pile,
            Some(Source::All) => piles.len(),
            None => 0,
        };
        let shown = list::window(focus, piles.len(), (area.height + gap) / (rows + gap));
        list::scrollbar(canvas, frame, &shown, piles.len());
        // The piles stand in the middle, with the move from all of them just below.
        let height = (columns(shown.len()) * (rows + gap)).saturating_sub(gap);
        whole = whole.middle(whole.width, height + 1 + gap.max(1));
        let mut clicks = Clicks::none();
        self.draw_all(canvas, &mut clicks, whole.cut_bottom(1));
        area = whole;

        for index in shown {
            let mut lane = area.cut_top(rows + gap).cut_top(rows);
            let middle = stone.map_or(0, |(stone, _)| columns(stone.solid.len() - 1) / 2);
            self.draw_label(canvas, &mut clicks, lane.cut_left(label_width).row(middle), index);
            canvas.clipped(lane, |canvas| match stone {
                _ if piles[index] == 0 => _ = canvas.line(lane.row(middle), Ink::Faint.text(tr!("empty"))),
                Some((stone, _)) => self.draw_stones(canvas, &mut clicks, lane, index, stone),
                None => self.draw_bar(canvas, &mut clicks, lane, index),
            });
        }
        clicks
    }

    fn taken_from(&self, pile: usize) -> (u64, Ink) {
        self.marked.map_or((0, Ink::Accent), |(play, ink)| (play.taken_from(pile), ink))
    }

    fn draw_label(&self, canvas: &mut Canvas, clicks: &mut Clicks<PileClick>, mut row: Rect, index: usize) {
        let (source, stones) = (Source::Pile(index), self.position.piles()[index]);
        if stones > 0 {
            clicks.add(row, PileClick::Aim(Move { source, take: 1 }));
        }
        let is_chosen = self.cursor == Some(source);
        list::pointer(canvas, &mut row, is_chosen);
        canvas.right(
            row.cut_left(self.index_width()),
            if is_chosen { Ink::Accent } else { Ink::Muted }.text(format!("{}:", index + 1)),
        );
        row.cut_right(1);
        let gone = if self.leaving >= 0.5 { self.taken_from(index).0 } else { 0 };
        canvas.right(row, labels::number(stones - gone, if stones == 0 { Ink::Muted } else { Ink::Plain }));
    }

    fn draw_stones(
        &self,
        canvas: &mut Canvas,
        clicks: &mut Clicks<PileClick>,
        lane: Rect,
        index: usize,
        stone: &Stone,
    ) {
        let (stones, (taken, mover)) = (self.position.piles()[index], self.taken_from(index));
        let (per_line, height) = (u64::from(lane.width / stone.pitch).max(1), columns(stone.solid.len()));
        let drift = (self.leaving.powi(2) * f32::from(lane.width)) as u16;
        for place in 0..stones {
            let mut spot = Rect::new(
                lane.x + (place % per_line) as u16 * stone.pitch,
                lane.y + (place / per_line) as u16 * stone.line_height(),
                stone.pitch,
                height,
            );
            clicks.add(spot, PileClick::Take(Move { source: Source::Pile(index), take: stones - place }));
            let (picture, ink) = match place < stones - taken {
                // The highest bit in which a stone's place differs from the count that remains names its part.
                true if self.shows_parts => (stone.solid, labels::column_ink((place ^ (stones - taken)).ilog2())),
                true => (stone.solid, STONE_INK),
                false => {
                    spot.x += drift;
                    (stone.marked, mover)
                }
            };
            canvas.lines(&mut spot, picture.iter().map(|row| ink.text(row)));
        }
    }

    fn draw_bar(&self, canvas: &mut Canvas, clicks: &mut Clicks<PileClick>, mut lane: Rect, index: usize) {
        let (stones, (taken, mover)) = (self.position.piles()[index], self.taken_from(index));
        let (largest, width) = (u128::from(self.position.largest()), u128::from(lane.width));
        let cells = |stones: u64| (u128::from(stones) * width).div_ceil(largest) as u16;
        for cell in 0..cells(stones) {
            let kept = (u128::from(cell) * largest / width) as u64;
            clicks.add(
                Rect { x: lane.x + cell, width: 1, ..lane },
                PileClick::Aim(Move { source: Source::Pile(index), take: stones - kept }),
            );
        }
        // However little is taken, some of the bar shows it.
        let marked = (cells(stones) - cells(stones - taken)).max(u16::from(taken > 0));
        canvas.fill(lane.cut_left(cells(stones).saturating_sub(marked)), "■", STONE_INK);
        lane.cut_left((self.leaving.powi(2) * f32::from(lane.width)) as u16);
        canvas.fill(lane.cut_left(marked), "□", mover);
    }

    fn draw_all(&self, canvas: &mut Canvas, clicks: &mut Clicks<PileClick>, mut row: Rect) {
        if !self.position.rules().takes_from_all() {
            return;
        }
        let (most, is_chosen) = (self.position.most(Source::All), self.cursor == Some(Source::All));
        if most > 0 {
            clicks.add(row, PileClick::Aim(Move { source: Source::All, take: 1 }));
        }
        list::pointer(canvas, &mut row, is_chosen);
        let line = |ink: Ink, words: String| {
            Line::from(vec![
                ink.text(format!("{}  ", tr!("all"))),
                if most > 0 && !is_chosen { Ink::Plain } else { ink }.text(words),
            ])
        };
        let forms = match (most, is_chosen) {
            (0, _) => {
                [tr!("gone, since a pile is empty"), tr!("gone"), ""].map(|words| line(Ink::Faint, words.to_owned()))
            }
            _ => [
                tr!("up to {most} from every pile", most),
                tr!("up to {most}", most),
                tr!("from every pile").to_owned(),
            ]
            .map(|words| line(if is_chosen { Ink::Accent } else { Ink::Muted }, words)),
        };
        canvas.line(row, Canvas::fitting(row.width, forms));
    }
}
