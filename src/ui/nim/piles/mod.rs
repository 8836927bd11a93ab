//! The piles, each with its name and its size.

mod lane;
mod stones;

use ratatui::layout::Rect;
use ratatui::text::Line;

pub(super) use self::lane::PileClick;
use self::lane::{Lane, Wins};
use self::stones::Look;
use super::labels;
use crate::language::{tr, written};
use crate::narrate::nim::nth;
use crate::nim::{Move, Position, Source};
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, columns, width};
use crate::ui::widgets::list;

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
    /// Whether to group the stones into powers of two, where there is room to label those.
    pub(super) shows_parts: bool,
    /// Whether each stone says if its move wins. Taking from every pile then has stones of its own.
    pub(super) shows_verdicts: bool,
}

impl<'a> Piles<'a> {
    pub(super) fn new(position: &'a Position) -> Self {
        let (cursor, marked, leaving, shows_parts, shows_verdicts) = Default::default();
        Self { position, started_at: position.largest(), cursor, marked, leaving, shows_parts, shows_verdicts }
    }

    fn name_width(&self) -> u16 {
        width(nth(self.position.piles().len() - 1)).max(width(tr!("all")))
    }

    fn number_width(&self) -> u16 {
        width(written(self.position.largest())).max(2)
    }

    /// The narrowest frame that is still of use.
    pub(super) fn least_width(&self) -> u16 {
        (self.number_width() + 17).max(34)
    }

    fn lanes(&self) -> Vec<Lane> {
        let wins = if self.shows_verdicts { self.position.winning_moves() } else { Vec::new() };
        let lane = |source: Source| {
            let marked = self.marked.filter(|(play, _)| play.source == source || play.source == Source::All);
            let (taken, mover) = marked.map_or((0, Ink::Accent), |(play, ink)| (play.take, ink));
            let wins = match wins.iter().find(|play| play.source == source) {
                Some(play) => Wins::Taking(play.take),
                None if self.shows_verdicts => Wins::Nothing,
                None => Wins::NotShown,
            };
            Lane { source, stones: self.position.most(source), taken, mover, leaving: self.leaving, wins }
        };
        let all = (self.shows_verdicts && self.position.rules().takes_from_all()).then_some(Source::All);
        (0..self.position.piles().len()).map(Source::Pile).chain(all).map(lane).collect()
    }

    /// `None` if stones do not fit at all.
    fn look(&self, room: Rect, lanes: u16) -> Option<Look> {
        let sized = |has_parts| {
            [self.started_at, self.position.largest()]
                .into_iter()
                .find_map(|it| Look::fitting(room, lanes, it, has_parts))
        };
        self.shows_parts.then(|| sized(true)).flatten().or_else(|| sized(false))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, frame: Rect) -> Clicks<PileClick> {
        let mut area = canvas.panel(frame, tr!("Piles"));
        let lanes = self.lanes();
        let count = columns(lanes.len());
        // Without a lane of its own, the move from every pile is a line of words below the others.
        let foot_rows =
            if self.shows_verdicts { 0 } else { 1 + u16::from(area.height > count + 1 && !self.shows_parts) };
        let label_width = self.name_width() + self.number_width() + 4;
        let room = Rect::new(0, 0, area.width.saturating_sub(label_width), area.height.saturating_sub(foot_rows));
        let look = self.look(room, count);
        let rows = look.map_or(1, Look::rows);
        let widest_gap = if rows > 3 { 3 } else { 2 };
        let gap = ((room.height + widest_gap - 1) / count).saturating_sub(rows).min(widest_gap);

        let source = self.marked.map(|(play, _)| play.source).or(self.cursor).unwrap_or(Source::Pile(0));
        let focus = lanes.iter().position(|lane| lane.source == source).unwrap_or(lanes.len());
        let shown = list::window(focus, lanes.len(), (room.height + gap) / (rows + gap));
        list::scrollbar(canvas, frame, &shown, lanes.len());
        let height = (columns(shown.len()) * (rows + gap)).saturating_sub(gap);
        area = area.middle(area.width, height + if self.shows_verdicts { 0 } else { 1 + gap.max(1) });
        let mut clicks = Clicks::none();
        if !self.shows_verdicts {
            self.draw_all(canvas, &mut clicks, area.cut_bottom(1));
        }

        for &lane in &lanes[shown] {
            let mut place = area.cut_top(rows + gap).cut_top(rows);
            let middle = look.map_or(0, |look| (look.height() - 1) / 2);
            self.draw_label(canvas, &mut clicks, place.cut_left(label_width).row(middle), lane);
            canvas.clipped(place, |canvas| match look {
                _ if lane.stones == 0 => {
                    let word = if lane.source == Source::All { tr!("gone") } else { tr!("empty") };
                    canvas.line(place.row(middle), Ink::Faint.text(word));
                }
                Some(look) => clicks.extend(lane.draw_stones(canvas, place, look)),
                None => clicks.extend(lane.draw_bar(canvas, place, self.position.largest())),
            });
        }
        clicks
    }

    fn draw_label(&self, canvas: &mut Canvas, clicks: &mut Clicks<PileClick>, mut row: Rect, lane: Lane) {
        let Lane { source, stones, taken, .. } = lane;
        if stones > 0 {
            clicks.add(row, PileClick::Aim(Move { source, take: 1 }));
        }
        let is_chosen = self.cursor == Some(source);
        list::pointer(canvas, &mut row, is_chosen);
        let name = if let Source::Pile(index) = source { nth(index) } else { tr!("all").to_owned() };
        canvas.right(row.cut_left(self.name_width()), if is_chosen { Ink::Accent } else { Ink::Muted }.text(name));
        row.cut_right(1);
        if source != Source::All {
            let gone = if self.leaving >= 0.5 { taken } else { 0 };
            canvas.right(row, labels::number(stones - gone, if stones == 0 { Ink::Muted } else { Ink::Plain }));
        }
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
