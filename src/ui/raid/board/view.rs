//! Draws the vaults and their compartments.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::BorderType;

use super::super::labels;
use super::head::head_line;
use super::layout::{BoardLayout, VaultLayout};
use super::tokens::{Token, TokenStyle, arrange};
use crate::raid::{Board, Compartment, CompartmentId, Crew, Orders, Resource};
use crate::ui::kit::{Canvas, Clicks, Cut, Ink};
use crate::ui::widgets::gauge::Heap;

#[derive(Clone, Copy)]
pub(crate) enum BoardClick {
    Compartment(CompartmentId),
    /// On the signpost to the page that has this compartment.
    Page(CompartmentId),
}

pub(crate) struct BoardView<'a> {
    pub(crate) board: &'a Board,
    pub(crate) stock: &'a dyn Fn(CompartmentId) -> u32,
    /// The seats whose robots are shown.
    pub(crate) orders: Vec<(usize, Orders)>,
    pub(crate) cursor: Option<CompartmentId>,
    /// The vaults to flag as what the next set lacks.
    pub(crate) needed: Vec<Resource>,
}

impl<'a> BoardView<'a> {
    pub(crate) fn new(board: &'a Board, stock: &'a dyn Fn(CompartmentId) -> u32) -> Self {
        Self { board, stock, orders: Vec::new(), cursor: None, needed: Vec::new() }
    }

    /// Draws the page that the cursor is on, with its tokens at rest.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) -> Clicks<BoardClick> {
        let layout = BoardLayout::new(self.board, area);
        let page = self.cursor.map_or(0, |id| layout.page_of(id));
        let (tokens, clicks) = self.draw_page(canvas, &layout, page);
        tokens.iter().for_each(|token| token.draw(canvas));
        clicks
    }

    /// Draws a page without its tokens, and returns them where they will rest.
    pub(crate) fn draw_page(
        &self,
        canvas: &mut Canvas,
        layout: &BoardLayout,
        page: usize,
    ) -> (Vec<Token>, Clicks<BoardClick>) {
        let shown = || layout.vaults.iter().filter(|vault| vault.page == page);
        let tokens = shown().flat_map(|vault| self.draw_vault(canvas, vault, layout.is_spacious())).collect();
        let mut clicks = Clicks::none();
        for (compartment, area) in shown().flat_map(|vault| &vault.cells) {
            clicks.add(*area, BoardClick::Compartment(compartment.id));
        }
        let foot = shown().map(|vault| vault.frame).reduce(Rect::union).unwrap_or_default().cut_bottom(1);
        for is_before in [true, false] {
            let others: Vec<_> =
                layout.vaults.iter().filter(|vault| vault.page != page && (vault.page < page) == is_before).collect();
            let names = others.iter().map(|vault| format!("R{}", vault.resource.vault())).collect::<Vec<_>>().join(" ");
            let (nearest, signpost) = match is_before {
                true => (others.last(), Line::from(Ink::Accent.bold(format!("◄ {names}")))),
                false => (others.first(), Line::from(Ink::Accent.bold(format!("{names} ►"))).right_aligned()),
            };
            if let Some((first, _)) = nearest.and_then(|vault| vault.cells.first()) {
                let place = canvas.title(foot, signpost);
                clicks.add(place, BoardClick::Page(first.id));
            }
        }
        (tokens, clicks)
    }

    fn draw_vault(&self, canvas: &mut Canvas, vault: &VaultLayout, is_spacious: bool) -> Vec<Token> {
        let ink = Ink::Loot(vault.resource);
        let is_current = self.cursor.is_some_and(|id| id.resource() == vault.resource);
        let border = match (is_current, vault.cells.len()) {
            (true, 1) => Ink::Accent.border(BorderType::Thick),
            (true, _) => ink.border(BorderType::Rounded),
            (false, _) => Ink::Faint.border(BorderType::Rounded),
        };
        let title =
            Canvas::spaced(ink.bold(format!("R{} {}", vault.resource.vault(), labels::resource(vault.resource))));
        let flag = Canvas::spaced(Ink::Accent.text("needed")).right_aligned();
        let is_flagged = self.needed.contains(&vault.resource)
            && vault.frame.width >= Canvas::width_of(&title) + Canvas::width_of(&flag) + 2;
        canvas.widget(vault.frame, if is_flagged { border.title(flag) } else { border }.title(title));
        vault
            .cells
            .iter()
            .flat_map(|(compartment, area)| self.draw_cell(canvas, vault, compartment, *area, is_spacious))
            .collect()
    }

    fn draw_cell(
        &self,
        canvas: &mut Canvas,
        vault: &VaultLayout,
        compartment: &Compartment,
        mut area: Rect,
        is_spacious: bool,
    ) -> Vec<Token> {
        let id = compartment.id;
        let is_current = self.cursor == Some(id);
        let crews = self.orders.iter().map(|(seat, orders)| (*seat, orders.crew(Some(id))));
        let sides: Vec<(usize, Crew)> = crews.filter(|(_, crew)| !crew.is_empty()).collect();

        let draw_head = |canvas: &mut Canvas, head: Rect, ending: &'static str| {
            let mut line = head_line(compartment, (self.stock)(id), is_current, head.width);
            line.push_span(ending);
            canvas.line(head, line);
            if is_current {
                canvas.focus(head);
            }
        };
        // Several sides need more than one row inside a frame.
        let least_framed = if self.orders.len() > 1 { 4 } else { 3 };
        let has_frame = vault.cells.len() > 1 && area.height >= least_framed && area.width >= vault.head_width + 3;
        if has_frame {
            let head = area.padded(1).row(0);
            let (kind, ink) =
                if is_current { (BorderType::Thick, Ink::Accent) } else { (BorderType::Rounded, Ink::Faint) };
            area = canvas.block(area, ink.border(kind)).padded(u16::from(area.width > 17));
            draw_head(canvas, head, " ");
        } else {
            draw_head(canvas, area.cut_top(1), "");
            area.cut_left(1);
            area.cut_right(u16::from(area.width > 8));
        }
        let heap = self.heap(compartment);
        let heap_rows = match area.height {
            0..=1 if !sides.is_empty() => 0,
            height if is_spacious => height.saturating_sub(4).clamp(1, heap.rows(area.width).min(5)),
            _ => 1,
        };
        match heap.units {
            0 => _ = canvas.line(area.cut_top(heap_rows), Ink::Faint.text("empty")),
            _ => heap.draw(canvas, area.cut_top(heap_rows)),
        }
        arrange(area, &sides, TokenStyle { marked: self.orders.len() > 1, drawn: is_spacious })
    }

    fn heap(&self, compartment: &Compartment) -> Heap {
        let (resource, units) = (compartment.id.resource(), (self.stock)(compartment.id));
        let largest = self.board.vault(resource).map(|it| it.stock).max().unwrap_or(0);
        Heap { units, slots: compartment.stock, largest, ink: Ink::Loot(resource) }
    }
}
