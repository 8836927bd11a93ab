//! Draws the vaults, and the signposts between their pages.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::BorderType;

use super::super::labels::GUARD;
use super::cell::Cell;
use super::head::Emphasis;
use super::layout::{BoardLayout, VaultLayout};
use super::stock::Scale;
use super::tokens::Token;
use super::view::BoardView;
use crate::language::tr;
use crate::raid::CompartmentId;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink};

#[derive(Clone, Copy)]
pub(crate) enum BoardClick {
    Compartment(CompartmentId),
    /// On the signpost to the page that has this compartment.
    Page(CompartmentId),
}

impl BoardView<'_> {
    /// Draws the page that the cursor is on, with its tokens at rest.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) -> Clicks<BoardClick> {
        self.draw_around(canvas, area, self.cursor)
    }

    /// Draws the page that has `id`.
    pub(crate) fn draw_around(&self, canvas: &mut Canvas, area: Rect, id: Option<CompartmentId>) -> Clicks<BoardClick> {
        let layout = BoardLayout::new(self.board, area);
        let page = id.map_or(0, |id| layout.page_of(id));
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
        let cells: Vec<Cell> = vault
            .cells
            .iter()
            .map(|(compartment, area)| Cell { view: self, vault, compartment, area: *area })
            .collect();
        let border = match &cells[..] {
            [only] => only.emphasis().border(),
            _ if self.cursor.is_some_and(|id| id.resource() == vault.resource) => ink.border(BorderType::Rounded),
            _ => Emphasis::None.border(),
        };
        let title = Canvas::spaced(ink.bold(vault.resource.vault_title()));
        let flag = Canvas::spaced(Ink::Accent.text(tr!("needed"))).right_aligned();
        let is_flagged = self.needed.contains(&vault.resource)
            && vault.frame.width >= Canvas::width_of(&title) + Canvas::width_of(&flag) + 2;
        canvas.widget(vault.frame, if is_flagged { border.title(flag) } else { border }.title(title));

        let largest = cells.iter().map(|cell| cell.compartment.stock).max().unwrap_or(0);
        let room =
            cells.iter().map(Cell::stock_room).reduce(|a, b| Size::new(a.width.min(b.width), a.height.min(b.height)));
        let scale = Scale::new(largest, room.unwrap_or_default());
        draw_legend(canvas, vault, scale);
        cells.iter().flat_map(|cell| cell.draw(canvas, scale, is_spacious)).collect()
    }
}

/// What a square is worth, and what the sign for guards means where it is needed.
fn draw_legend(canvas: &mut Canvas, vault: &VaultLayout, scale: Scale) {
    const GUARDS_IN_WORDS: u16 = 20;
    let worth = vec![
        Ink::Loot(vault.resource).text("■"),
        Ink::Muted.text(format!(" {}", tr!("is {worth}", worth = scale.worth))),
    ];
    let has_sign = vault.cells.iter().any(|(compartment, area)| compartment.guards > 0 && area.width < GUARDS_IN_WORDS);
    let sign = vec![Ink::Bad.text(format!("  {GUARD}")), Ink::Muted.text(format!(" {}", tr!("guards")))];
    let forms = has_sign.then(|| [worth.clone(), sign].concat()).into_iter().chain([worth]);
    canvas.title({ vault.frame }.cut_bottom(1), Canvas::fitting(vault.frame.width.saturating_sub(4), forms).centered());
}
