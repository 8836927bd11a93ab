//! The moves of a game.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::labels;
use crate::language::{tr, written};
use crate::narrate::nim as phrases;
use crate::nim::{Move, Source};
use crate::seats::Duel;
use crate::text;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, Step, width, wrap_fitting};
use crate::ui::widgets::list;

/// The columns of a verdict as a word and as a sign, and of the pointer that comes with either.
const VERDICT_WORD: u16 = 8;
const VERDICT_SIGN: u16 = 2;
const POINTER: u16 = 2;

#[derive(Clone, Copy)]
pub(super) struct MoveList<'a> {
    pub(super) duel: &'a Duel,
    /// How many moves are listed.
    pub(super) length: usize,
    /// The move being reviewed. Only a review shows verdicts.
    pub(super) reviewed: Option<usize>,
}

impl MoveList<'_> {
    pub(super) fn draw(&self, canvas: &mut Canvas, frame: Rect) -> Clicks<Step> {
        self.draw_from(canvas, frame, if self.reviewed.is_some() { tr!("Review") } else { tr!("Moves") }, 0)
    }

    /// Leaves out the moves before the one with index `first`.
    pub(super) fn draw_from(&self, canvas: &mut Canvas, frame: Rect, title: &str, first: usize) -> Clicks<Step> {
        let mut area = canvas.panel(frame, title);
        if self.length == 0 {
            let rules = [phrases::gist(self.duel.game.position().rules()), tr!("None yet.")];
            let lines = wrap_fitting(rules.map(|text| vec![text.to_owned()]), Ink::Muted, area);
            canvas.lines(&mut area, lines);
        }
        let cursor = self.reviewed.unwrap_or(self.length).saturating_sub(first);
        let shown = list::window(cursor, self.length - first, area.height);
        let mut clicks = list::scrollbar(canvas, frame, &shown, self.length - first);
        let number_width = usize::from(width(self.length));
        let rows: Vec<_> = self.duel.game.history_from(first + shown.start).take(shown.len()).collect();

        // The move comes first. A verdict's word gives way to it, and then the name, whose colour stays on the number.
        let longest = rows.iter().map(|(_, play, _)| width(taking(*play).trim_end())).max().unwrap_or(0);
        let review_width = if self.reviewed.is_some() { POINTER + VERDICT_SIGN } else { 0 };
        let spare = usize::from(area.width.saturating_sub(review_width + width(self.length) + 2 + longest));
        let name_width = self.duel.players.name_width().min(usize::from(area.width / 4).max(8));
        let has_names = spare > name_width;
        let has_words = area.width >= 32 && spare > name_width + usize::from(VERDICT_WORD - VERDICT_SIGN);

        for (index, play, after) in rows {
            let mut row = area.cut_top(1);
            if let Some(reviewed) = self.reviewed {
                clicks.add(row, Step::To(index));
                list::pointer(canvas, &mut row, index == reviewed);
                let verdict = self.duel.game.verdicts()[index];
                let (sign, ink) = labels::verdict(verdict);
                let (label, columns) =
                    if has_words { (phrases::verdict(verdict), VERDICT_WORD) } else { (sign, VERDICT_SIGN) };
                canvas.right(row.cut_right(columns), ink.bold(label.to_owned()));
            }
            let (number, seat_ink) = (format!("{:>number_width$}. ", index + 1), labels::seat_ink(index));
            let lead = if has_names {
                let name = text::padded(&self.duel.players.short_name(index % 2, name_width), name_width);
                vec![Ink::Muted.text(number), seat_ink.text(name + " ")]
            } else {
                vec![seat_ink.text(number)]
            };
            row.cut_left(canvas.line(row, lead).width);

            let taking = taking(play);
            // A space alone would not end an amount whose digits are grouped.
            let gap = if written(play.take) == play.take.to_string() { " " } else { " → " };
            let forms = [
                Line::from(vec![taking.clone().into(), Ink::Muted.text(format!("{gap}{}", phrases::piles(&after)))]),
                text::shortened(taking.trim_end(), row.width.into()).into(),
            ];
            canvas.line(row, Canvas::fitting(row.width, forms));
        }
        clicks
    }
}

fn taking(play: Move) -> String {
    let source = match play.source {
        Source::Pile(pile) => phrases::nth(pile),
        Source::All => tr!("all").to_owned(),
    };
    format!("{} -{:<2}", text::padded(&source, text::width(tr!("all"))), written(play.take))
}
