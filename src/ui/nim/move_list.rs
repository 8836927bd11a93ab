//! The moves of a game.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::labels;
use crate::language::{tr, written};
use crate::narrate::nim as phrases;
use crate::nim::Source;
use crate::seats::Duel;
use crate::text;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, Step, width, wrap_fitting};
use crate::ui::widgets::list;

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
        let mut area = canvas.panel(frame, if self.reviewed.is_some() { tr!("Review") } else { tr!("Moves") });
        if self.length == 0 {
            let rules = [phrases::gist(self.duel.game.position().rules()), tr!("None yet.")];
            let lines = wrap_fitting(rules.map(|text| vec![text.to_owned()]), Ink::Muted, area);
            canvas.lines(&mut area, lines);
        }
        let shown = list::window(self.reviewed.unwrap_or(self.length), self.length, area.height);
        let mut clicks = list::scrollbar(canvas, frame, &shown, self.length);
        let number_width = usize::from(width(self.length));
        let name_width = self.duel.players.name_width().min(usize::from(area.width / 4).max(8));

        for (index, play, after) in self.duel.game.history_from(shown.start).take(shown.len()) {
            let mut row = area.cut_top(1);
            if let Some(reviewed) = self.reviewed {
                clicks.add(row, Step::To(index));
                list::pointer(canvas, &mut row, index == reviewed);
                let verdict = self.duel.game.verdicts()[index];
                let (sign, ink) = labels::verdict(verdict);
                let wide = row.width >= 30;
                canvas.right(
                    row.cut_right(if wide { 8 } else { 2 }),
                    ink.bold(if wide { phrases::verdict(verdict).to_owned() } else { sign.to_owned() }),
                );
            }
            let name = text::padded(&self.duel.players.short_name(index % 2, name_width), name_width);
            let lead =
                [Ink::Muted.text(format!("{:>number_width$}. ", index + 1)), labels::seat_ink(index).text(name + " ")];
            row.cut_left(canvas.line(row, lead.to_vec()).width);

            let source = match play.source {
                Source::Pile(pile) => tr!("pile {pile}", pile = pile + 1),
                Source::All => tr!("all").to_owned(),
            };
            let taking = format!(
                "{} -{:<2}",
                text::padded(&source, text::width(&tr!("pile {pile}", pile = 1))),
                written(play.take)
            );
            // A space alone would not end an amount whose digits are grouped by spaces.
            let gap = if written(play.take).is_ascii() { " " } else { " → " };
            let forms = [
                Line::from(vec![taking.clone().into(), Ink::Muted.text(format!("{gap}{}", phrases::piles(&after)))]),
                text::shortened(taking.trim_end(), row.width.into()).into(),
            ];
            canvas.line(row, Canvas::fitting(row.width, forms));
        }
        clicks
    }
}
