//! One compartment: its name, its stock, its guards, and room for whoever is in it.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::BorderType;

use super::layout::traits;
use super::sides::Sides;
use super::tokens::{self, Form, Token};
use super::view::{BoardView, Pieces, Reveal};
use crate::language::tr;
use crate::raid::{Compartment, Crew, Robot};
use crate::ui::kit::{Canvas, Cut, Ink};
use crate::ui::widgets::lettering::Lettering;

/// How all compartments of a board are drawn.
#[derive(Clone, Copy)]
pub(super) struct Look {
    pub(super) has_frames: bool,
    pub(super) stock: Lettering,
    pub(super) form: Form,
}

pub(super) struct Cell<'a> {
    pub(super) view: &'a BoardView<'a>,
    pub(super) compartment: &'a Compartment,
    pub(super) area: Rect,
}

impl Cell<'_> {
    /// The place of a drawn stock, and the rooms for tokens: under it, and then beside it.
    fn parts(&self, look: Look) -> (Rect, [Rect; 2]) {
        let mut inside = self.area;
        if look.has_frames {
            inside = inside.inner(Margin::new(1 + u16::from(inside.width > 24), 1));
        } else {
            inside.cut_top(if traits(self.compartment).spans.is_empty() { 1 } else { 2 });
            inside.cut_left(1);
        }
        let mut beside = inside.cut_top(if look.stock == Lettering::Plain { 0 } else { look.stock.height() });
        let stock = beside.cut_left(look.stock.width(&self.compartment.stock.to_string()));
        beside.cut_left(1);
        (stock, [inside, beside])
    }

    /// Whether its stock fits, and a usual crew, so that the look does not change with each robot that is sent.
    pub(super) fn suits(&self, canvas: &Canvas, look: Look) -> bool {
        let ((stock, rooms), usual) = (self.parts(look), Crew::of(|robot| robot < Robot::Graf5));
        let has_room = look.stock.fits(canvas, stock.as_size(), &self.compartment.stock.to_string());
        (has_room || look.stock == Lettering::Plain) && tokens::robots(&rooms, 0, usual, look.form).is_some()
    }

    /// Its tokens where they will rest, if they fit. Those that need the room cover the guards' row, or the frame.
    pub(super) fn tokens(&self, look: Look) -> Option<Vec<Token>> {
        let arrange = |rooms: &[Rect], form| match (self.view.pieces, self.sides()) {
            (Pieces::Own(seat, orders), _) => tokens::robots(rooms, seat, orders.crew(Some(self.compartment.id)), form),
            (_, Some(sides)) => sides.arrange(rooms, form),
            (_, None) => Some(Vec::new()),
        };
        let (rooms, mut all) = (self.parts(look).1, self.area);
        all.cut_top(1);
        all.cut_left(1);
        all.cut_right(look.has_frames.into());
        match (look.form, self.view.pieces) {
            (Form::Tight, Pieces::Revealed { .. }) => {
                arrange(&rooms, Form::Counters).or_else(|| arrange(&[all], Form::Tight))
            }
            (Form::Tight, _) => arrange(&rooms, Form::Tight).or_else(|| arrange(&[all], Form::Tight)),
            (Form::Counters, Pieces::Revealed { .. }) if look.has_frames => arrange(&rooms, Form::Counters)
                .or_else(|| arrange(&[rooms[0], rooms[1], all.cut_bottom(1)], Form::Counters)),
            (form, _) => arrange(&rooms, form),
        }
    }

    fn sides(&self) -> Option<Sides<'_>> {
        let Pieces::Revealed { agents, divisions, reveal } = self.view.pieces else { return None };
        Some(Sides { division: divisions.iter().find(|it| it.id() == self.compartment.id)?, agents, reveal })
    }

    /// Draws all but `tokens`.
    pub(super) fn draw(&self, canvas: &mut Canvas, look: Look, tokens: &[Token]) {
        let (id, units) = (self.compartment.id, (self.view.stock)(self.compartment.id));
        let is_chosen = self.view.cursor == Some(id) || !self.view.marked.crew(Some(id)).is_empty();
        let is_a_fight = self.sides().is_some_and(|it| it.reveal != Reveal::Arriving && it.division.is_a_fight());
        let ink = if units == 0 { Ink::Faint } else { Ink::Loot(id.resource()) };
        let amount = if look.stock == Lettering::Plain { format!(" {units}") } else { String::new() };
        let (edge, kind) = match (is_chosen, is_a_fight) {
            (true, _) => (Ink::Accent, BorderType::Thick),
            (false, true) => (Ink::Plain, BorderType::Double),
            (false, false) => (Ink::Faint, BorderType::Rounded),
        };
        let head = match is_chosen {
            true => vec![Ink::Accent.chip(format!("►{}{amount}", id.cell()))],
            false => vec![Ink::Muted.text(format!(" {}", id.cell())), ink.bold(amount)],
        };
        let (mut top, mut traits_row) = (self.area.row(0), self.area.row(1));
        if look.has_frames {
            canvas.widget(self.area, edge.border(kind));
            (top, traits_row) = (top.padded(1), { self.area }.cut_bottom(1).padded(1));
        }
        if is_chosen {
            canvas.focus(top);
        }
        let margin = || look.has_frames.then(|| " ".into());
        top.cut_left(canvas.line(top, head.into_iter().chain(margin()).collect::<Line>()).width);
        if is_a_fight && look.has_frames {
            canvas.right(top, Canvas::fitting(top.width, [Canvas::spaced(Ink::Plain.bold(tr!("fight"))), "".into()]));
        }
        let have_held = self.sides().is_some_and(|it| it.reveal == Reveal::Paid && !it.division.guards_passed);
        let held = have_held.then(|| Line::from(Ink::Bad.bold(format!(" {}", tr!("guards held")))));
        let room = traits_row.width.saturating_sub(look.has_frames.into());
        let traits = Canvas::fitting(room, held.into_iter().chain([traits(self.compartment)]));
        if !traits.spans.is_empty() && !tokens.iter().any(|token| token.area.intersects(traits_row)) {
            canvas.line(traits_row, traits.into_iter().chain(margin()).collect::<Line>());
        }
        if !look.has_frames {
            // The left side of a frame fits in the margin, and the cursor's arrow stands for its corner.
            let side = Rect { width: 1, ..self.area };
            let shown = Rect { y: side.y + u16::from(is_chosen), ..side }.intersection(side);
            canvas.clipped(shown, |canvas| canvas.widget(self.area, edge.border(kind)));
        }
        if look.stock != Lettering::Plain {
            let (stock, [below, _]) = self.parts(look);
            look.stock.draw(canvas, Rect { width: below.width, ..stock }, ink.bold(units));
        }
    }
}
