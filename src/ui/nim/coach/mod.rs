//! The coach: the mathematics of a position, drawn.

mod binary;
mod two_piles;

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::piles::Piles;
use crate::language::tr;
use crate::narrate::nim::{self as phrases, Terms, working};
use crate::nim::{Explanation, Move, Position};
use crate::ui::kit::{Canvas, Clicks, Cut, Ink, columns, width, wrap};

const VERDICT_ROWS: u16 = 2;

#[derive(Clone, Copy)]
pub(super) struct Coach<'a> {
    pub(super) position: &'a Position,
    /// A move whose outcome to show beside the position.
    pub(super) play: Option<Move>,
    pub(super) terms: Terms,
    role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// A picture, and a verdict under it.
    Adviser,
    /// The picture alone, beside words that give the verdict.
    Illustrator,
    /// The binary columns alone, even where they do not decide.
    Columns,
}

impl<'a> Coach<'a> {
    pub(super) fn of(piles: &Piles<'a>, terms: Terms, role: Role) -> Self {
        Self { position: piles.position, play: piles.marked.map(|(play, _)| play), terms, role }
    }

    /// Whether it shows the binary columns, whose colours the stones then take.
    pub(super) fn shows_columns(&self) -> bool {
        self.role == Role::Columns
            || matches!(self.position.explain(), Explanation::Columns { .. }) && self.terms != Terms::Twins
    }

    /// The size of its frame, if `room` were all its own.
    pub(super) fn wanted(&self, room: Size) -> Size {
        let margins = Size::new(4, if self.role == Role::Adviser { 2 + VERDICT_ROWS } else { 2 });
        let inside = Size::new(room.width.saturating_sub(margins.width), room.height.saturating_sub(margins.height));
        let inside = match self.position.explain() {
            _ if self.shows_columns() => binary::wanted(self.position, inside),
            Explanation::Gap { .. } => Size::new(width(self.position.largest()) + 18, room.height),
            Explanation::Columns { .. } | Explanation::Singles { .. } | Explanation::OneLargePile { .. } => {
                Size::new(0, 5)
            }
        };
        Size::new(inside.width.saturating_add(margins.width), inside.height.saturating_add(margins.height))
    }

    /// A click aims a move.
    pub(super) fn draw(&self, canvas: &mut Canvas, frame: Rect) -> Clicks<Move> {
        let mut area = canvas.panel(frame, tr!("Coach"));
        let after = self.play.and_then(|play| self.position.after(play).ok());
        let is_gap = matches!(self.position.explain(), Explanation::Gap { .. }) && !self.shows_columns();
        let mut lines = wrap(self.verdict(after.as_ref()), area.width);
        if after.is_some() && !self.shows_columns() {
            lines.splice(0..0, wrap(working::analysis(self.position, self.terms), area.width));
        }
        if !is_gap && !self.shows_columns() {
            canvas.lines(&mut area, lines);
            return Clicks::none();
        } else if self.role == Role::Adviser {
            // The picture keeps its place whichever verdict is under it.
            let rows = columns(lines.len()).max(VERDICT_ROWS + u16::from(is_gap && area.width < 50));
            canvas.lines(&mut area.cut_bottom(rows), lines);
        }
        if is_gap {
            return two_piles::draw(canvas, frame, area, self.position, after.as_ref());
        }
        binary::draw(canvas, frame, area, self.position, after.as_ref());
        Clicks::none()
    }

    /// Won and lost are said of a position and its player, never of a move.
    fn verdict(&self, after: Option<&Position>) -> Line<'static> {
        let taking = self.play.map(phrases::taking).unwrap_or_default();
        match (after, self.shows_columns()) {
            (None, true) => Ink::Plain.text(phrases::reason(self.position)),
            (None, false) => Ink::Plain.text(working::analysis(self.position, self.terms)),
            (Some(after), _) if after.is_over() && after.mover_wins() => Ink::Bad.bold(tr!("That last stone loses.")),
            (Some(after), _) if after.is_over() => Ink::Good.bold(tr!("That is the last stone.")),
            (Some(after), true) if matches!(after.explain(), Explanation::Columns { .. }) => match after.mover_wins() {
                false => Ink::Good.bold(tr!("Every column is then even, so the next player is lost.")),
                true => Ink::Muted.text(tr!("A column is then odd, so the next player can win.")),
            },
            (Some(after), _) if after.mover_wins() => {
                Ink::Muted.text(tr!("After {taking}, the next player can win.", taking))
            }
            (Some(_), _) => Ink::Good.bold(tr!("After {taking}, the next player is lost.", taking)),
        }
        .into()
    }
}
