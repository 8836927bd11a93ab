//! The chances of winning as bands that run down the turns, each as wide as its agent's chance.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::labels::mark;
use crate::analysis::winning_chances::WinningChances;
use crate::language::tr;
use crate::narrate::chances::{self as words, percents};
use crate::seats::Agents;
use crate::text;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, columns, wrap};

pub(super) fn title() -> &'static str {
    tr!("Chance of winning")
}

/// It marks the turn that swung most, here and on the timeline.
pub(super) const SWING: &str = "!";
/// A game with this many rows of chances keeps them all before it has a caption. A longer one skips turns.
const MOST_ROWS_BEFORE_WORDS: usize = 8;
const MOST_ROWS_A_TURN: u16 = 7;

pub(super) struct Chart<'a> {
    pub(super) chances: &'a WinningChances,
    pub(super) agents: &'a Agents,
    /// The turn to point at.
    pub(super) cursor: Option<usize>,
}

impl Chart<'_> {
    /// The rows that it needs to show every turn.
    pub(super) fn height(&self) -> u16 {
        columns(self.chances.rows().len()) + 1
    }

    /// A click chooses a turn.
    pub(super) fn draw(&self, canvas: &mut Canvas, mut area: Rect) -> Clicks<usize> {
        let (rows, swing) = (self.chances.rows(), self.chances.greatest_swing());
        let mut clicks = Clicks::none();
        if let Some((swing, sentence)) = swing.zip(words::swing(self.agents, self.chances)) {
            let caption = vec![Ink::Accent.bold(format!("{SWING} ")), sentence.into()];
            let lines = wrap(caption, area.width);
            if usize::from(area.height) >= rows.len().min(MOST_ROWS_BEFORE_WORDS) + lines.len() {
                let mut foot = area.cut_bottom(columns(lines.len()));
                clicks.add(foot, swing.turn);
                canvas.lines(&mut foot, lines);
            }
        }
        let note = wrap(Ink::Muted.text(words::shared_win()), area.width);
        if self.chances.end_level() && usize::from(area.height) >= rows.len() + note.len() {
            canvas.lines(&mut area.cut_bottom(columns(note.len())), note);
        }
        let shown = self.shown(area.height.into());
        let steps = columns(shown.len().saturating_sub(1));
        let pitch = (area.height.saturating_sub(1) / steps.max(1)).clamp(1, MOST_ROWS_A_TURN);
        area = area.middle(area.width, steps * pitch + 1);
        for (index, &turns) in shown.iter().enumerate() {
            let mut block = area.cut_top(if index == 0 { 1 } else { pitch });
            clicks.add(block, turns.saturating_sub(1));
            let label = block.cut_left(10).cut_bottom(1);
            canvas.line(label, self.label(turns, swing.is_some_and(|it| it.turn + 1 == turns)));
            bar(canvas, block.cut_bottom(1), &rows[turns], Some(self.agents));
            for (row, step) in block.rows().zip(1..) {
                let share = f64::from(step) / f64::from(pitch);
                let between =
                    rows[shown[index - 1]].iter().zip(&rows[turns]).map(|(from, to)| from + share * (to - from));
                bar(canvas, row, &between.collect::<Vec<_>>(), None);
            }
        }
        clicks
    }

    /// The rows of chances that fit. The last, and those around the swing, are the last to go.
    fn shown(&self, room: usize) -> Vec<usize> {
        let (count, swing) = (self.chances.rows().len(), self.chances.greatest_swing().map(|it| it.turn));
        let mut shown: Vec<usize> = (0..count).collect();
        shown.sort_by_key(|&turns| {
            let is_beside_the_swing = swing.is_some_and(|turn| (turn..=turn + 1).contains(&turns));
            (turns + 1 < count, !is_beside_the_swing, turns == 0, turns.reverse_bits())
        });
        shown.truncate(room);
        shown.sort_unstable();
        shown
    }

    fn label(&self, turns: usize, is_the_swing: bool) -> Line<'static> {
        let words = if turns == 0 { tr!("chart" => "start").to_owned() } else { tr!("turn {turn}", turn = turns) };
        let is_pointed_at = turns > 0 && self.cursor == Some(turns - 1);
        let pointer = Ink::Accent.bold(if is_pointed_at { "►" } else { " " });
        let words = if is_the_swing { Ink::Accent.bold(format!("{words} {SWING}")) } else { Ink::Muted.text(words) };
        vec![pointer, words].into()
    }
}

/// One row of chances. With `agents`, each part says whose it is, and how much.
pub(super) fn bar(canvas: &mut Canvas, mut row: Rect, chances: &[f64], agents: Option<&Agents>) {
    let (start, width, mut sum) = (row.x, f64::from(row.width), 0.0);
    for (seat, (chance, percent)) in chances.iter().zip(percents(chances)).enumerate() {
        sum += chance;
        let mut part = row.cut_left((start + (sum * width).round() as u16).saturating_sub(row.x));
        // The gap tells the parts apart where colour does not.
        part.cut_right(u16::from(part.width > 1 && row.width > 0));
        let mark = mark(seat);
        let forms = agents.into_iter().flat_map(|agents| {
            let named = format!("{} {percent}", agents.name(seat));
            [format!(" {named}"), named, format!("{mark} {percent}"), format!("{mark}{percent}"), mark.to_owned()]
        });
        let words = forms.into_iter().find(|it| text::width(it) <= part.width.into()).unwrap_or_default();
        canvas.line(part, Ink::Seat(seat).chip(text::padded(&words, part.width.into())));
    }
}
