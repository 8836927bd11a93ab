//! Draws one compartment: its frame, its stock, and room for whoever is in it.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType};

use super::head::{Emphasis, head_line};
use super::layout::VaultLayout;
use super::sides::{Detail, Sides};
use super::stock::Scale;
use super::tokens::{Token, counters, figures};
use super::view::{BoardView, Pieces};
use crate::language::tr;
use crate::raid::{Compartment, Crew};
use crate::text::listed;
use crate::ui::kit::{Canvas, Cut, Ink, columns, width};
use crate::ui::widgets::art::SMALL_ROBOTS;

/// The rows of a drawn robot and its name.
const FIGURE_ROWS: u16 = 4;
const MOST_STOCK_ROWS: u16 = 6;
/// "●▲4".
const NARROWEST_SIDE: u16 = 3;

pub(super) struct Cell<'a> {
    pub(super) view: &'a BoardView<'a>,
    pub(super) vault: &'a VaultLayout,
    pub(super) compartment: &'a Compartment,
    pub(super) area: Rect,
}

impl Emphasis {
    pub(super) fn border(self) -> Block<'static> {
        match self {
            Self::None => Ink::Faint.border(BorderType::Rounded),
            Self::Fight => Ink::Plain.border(BorderType::Double),
            Self::Cursor => Ink::Accent.border(BorderType::Thick),
        }
    }
}

impl Cell<'_> {
    fn has_frame(&self) -> bool {
        self.vault.cells.len() > 1 && self.area.height >= 3 && self.area.width >= self.vault.head_width + 3
    }

    /// What lies under the first row.
    fn inside(&self) -> Rect {
        let mut inside = self.area;
        inside.cut_top(1);
        inside.cut_left(1);
        inside.cut_right(u16::from(self.has_frame() || inside.width > 8));
        inside.cut_bottom(self.has_frame().into());
        inside.padded(u16::from(self.has_frame() && self.area.width > 21))
    }

    /// The room for the stock. It depends on the layout alone, so a vault keeps its scale.
    pub(super) fn stock_room(&self) -> Size {
        let inside = self.inside();
        Size::new(inside.width, inside.height.saturating_sub(FIGURE_ROWS).clamp(1, MOST_STOCK_ROWS))
    }

    fn sides(&self) -> Option<Sides<'_>> {
        let Pieces::Revealed { agents, divisions, paid } = self.view.pieces else { return None };
        let index = divisions.iter().position(|it| it.id() == self.compartment.id)?;
        Some(Sides { division: &divisions[index], agents, is_paid: index < paid })
    }

    fn marked(&self) -> Crew {
        self.view.marked.crew(Some(self.compartment.id))
    }

    pub(super) fn emphasis(&self) -> Emphasis {
        match self.sides() {
            _ if self.view.cursor == Some(self.compartment.id) => Emphasis::Cursor,
            _ if !self.marked().is_empty() => Emphasis::Cursor,
            Some(sides) if sides.division.is_a_fight() => Emphasis::Fight,
            Some(_) | None => Emphasis::None,
        }
    }

    /// Returns the tokens, where they will rest.
    pub(super) fn draw(&self, canvas: &mut Canvas, scale: Scale, is_spacious: bool) -> Vec<Token> {
        let (id, mut inside) = (self.compartment.id, self.inside());
        self.draw_head(canvas);
        let own =
            if let Pieces::Own(seat, orders) = self.view.pieces { Some((seat, orders.crew(Some(id)))) } else { None };
        let own = own.filter(|(_, crew)| !crew.is_empty());
        let needed = self.sides().map_or(own.iter().len(), |sides| sides.division.visitors().count());

        // The stock is drawn whole or not at all, and gives way to the figures of a fight.
        let is_fight = self.sides().is_some_and(|sides| sides.division.is_a_fight());
        let figure = SMALL_ROBOTS.sprite(0).size();
        let has_figures = is_fight
            && inside.height >= columns(needed) + figure.height
            && inside.width + 1 >= columns(needed) * (figure.width + 1);
        let figure_rows = if has_figures { figure.height } else { 0 };
        if inside.height >= scale.rows + columns(needed) + figure_rows {
            let (room, units) = (inside.cut_top(scale.rows), (self.view.stock)(id));
            match units {
                0 => _ = canvas.line(room, Ink::Faint.text(tr!("empty"))),
                _ => scale.draw(canvas, room, units, self.compartment.stock, Ink::Loot(id.resource())),
            }
        }
        if let Some(sides) = self.sides() {
            // Sides that need the room may cover the frame.
            if columns(needed) > inside.height {
                inside.height += u16::from(self.has_frame());
                if columns(needed) > inside.height * (inside.width / NARROWEST_SIDE) {
                    (inside.x, inside.width) = (self.area.x, self.area.width);
                }
            }
            inside.cut_top(u16::from(inside.height > columns(needed) + 3));
            return sides.arrange(inside);
        }
        let Some((seat, crew)) = own else {
            self.draw_last_turn(canvas, inside);
            return Vec::new();
        };
        figures(inside, seat, crew).filter(|_| is_spacious).unwrap_or_else(|| counters(inside, seat, crew))
    }

    fn draw_head(&self, canvas: &mut Canvas) {
        let (emphasis, has_frame) = (self.emphasis(), self.has_frame());
        let row = self.area.padded(has_frame.into()).row(0);
        let before = self.sides().filter(|sides| sides.is_paid).map(|sides| sides.division.stock);
        let mut line = head_line(self.compartment, before, (self.view.stock)(self.compartment.id), emphasis, row.width);
        if has_frame {
            canvas.widget(self.area, emphasis.border());
            line.push_span(" ");
        }
        let mut rest = row;
        rest.cut_left(canvas.line(row, line).width);
        let flag = Line::from(Ink::Plain.bold(format!(" {} ", tr!("fight"))));
        let marked = Line::from(Ink::Accent.chip(format!(" {} ", listed(self.marked().robots()))));
        if !self.marked().is_empty() && Canvas::width_of(&marked) <= rest.width {
            canvas.right(rest, marked);
        } else if self.sides().is_some_and(|it| it.division.is_a_fight() && !it.is_paid)
            && Canvas::width_of(&flag) <= rest.width
        {
            canvas.right(rest, flag);
        }
        if emphasis == Emphasis::Cursor {
            canvas.focus(row);
        }
    }

    /// Who came last time, at the foot of a large compartment.
    fn draw_last_turn(&self, canvas: &mut Canvas, mut area: Rect) {
        let Some(raid) = self.view.past.filter(|_| area.height >= FIGURE_ROWS) else { return };
        let Some((_, Some(division))) = raid.game.history(self.compartment.id).next() else { return };
        let sides = Sides { division: &division, agents: &raid.agents, is_paid: false };
        let fits = |labels: &Vec<(usize, String)>| {
            columns(labels.len()) < area.height && labels.iter().all(|(_, words)| width(words) <= area.width)
        };
        let Some(labels) = Detail::ALL.into_iter().map(|detail| sides.labels(detail)).find(fits) else { return };
        let mut rows = area.cut_bottom(columns(labels.len()) + 1);
        canvas.line(rows.cut_top(1), Canvas::fitting(area.width, [tr!("last turn"), ""].map(|it| Ink::Faint.text(it))));
        canvas.lines(&mut rows, labels.into_iter().map(|(_, words)| Ink::Muted.text(words)));
    }
}
