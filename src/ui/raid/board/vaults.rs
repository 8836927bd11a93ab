//! Draws the vaults in one look, and the signposts between their pages.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::cell::{Cell, Look};
use super::layout::{BoardLayout, VaultLayout, fits};
use super::tokens::{Form, Token};
use super::view::{BoardView, Pieces, Reveal};
use crate::language::tr;
use crate::raid::CompartmentId;
use crate::ui::kit::{Canvas, Clicks, Cut, Ink};
use crate::ui::widgets::art::{LARGE_ROBOTS, SMALL_ROBOTS};
use crate::ui::widgets::lettering::Lettering;

/// The sizes of the stocks with the forms of the tokens, the best first.
const LOOKS: [(Lettering, Form); 8] = [
    (Lettering::Huge, Form::Figures(LARGE_ROBOTS)),
    (Lettering::Huge, Form::Figures(SMALL_ROBOTS)),
    (Lettering::Large, Form::Figures(LARGE_ROBOTS)),
    (Lettering::Large, Form::Figures(SMALL_ROBOTS)),
    (Lettering::Huge, Form::Counters),
    (Lettering::Large, Form::Counters),
    (Lettering::Plain, Form::Counters),
    (Lettering::Plain, Form::Tight),
];

#[derive(Clone, Copy)]
pub(crate) enum BoardClick {
    Compartment(CompartmentId),
    /// On the signpost to the page that has this compartment.
    Page(CompartmentId),
}

/// A page that has been drawn, but for its tokens.
pub(crate) struct Page {
    /// Where they will rest.
    pub(crate) tokens: Vec<Token>,
    pub(crate) form: Form,
    pub(crate) clicks: Clicks<BoardClick>,
}

impl BoardView<'_> {
    /// Draws the page that the cursor is on, with its tokens at rest.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) -> Clicks<BoardClick> {
        self.draw_around(canvas, area, self.cursor)
    }

    /// Draws the page that has `id`.
    pub(crate) fn draw_around(&self, canvas: &mut Canvas, area: Rect, id: Option<CompartmentId>) -> Clicks<BoardClick> {
        let layout = BoardLayout::new(self.board, area);
        let page = self.draw_page(canvas, &layout, id.map_or(0, |id| layout.page_of(id)));
        page.tokens.iter().for_each(|token| token.draw(canvas));
        page.clicks
    }

    pub(crate) fn draw_page(&self, canvas: &mut Canvas, layout: &BoardLayout, page: usize) -> Page {
        let shown = || layout.vaults.iter().filter(|vault| vault.page == page);
        let places = shown().flat_map(|vault| &vault.cells);
        let cells: Vec<_> = places.map(|(compartment, area)| Cell { view: self, compartment, area: *area }).collect();
        let (look, tokens) = self.best_look(canvas, &cells, layout.has_room_for_frames());
        let mut clicks = Clicks::none();
        for (cell, tokens) in cells.iter().zip(&tokens) {
            cell.draw(canvas, look, tokens);
            clicks.add(cell.area, BoardClick::Compartment(cell.compartment.id));
        }
        for vault in shown() {
            clicks.extend(self.draw_title(canvas, layout, vault));
        }
        Page { tokens: tokens.concat(), form: look.form, clicks }
    }

    /// The first look that suits every compartment, and the tokens of each.
    fn best_look(&self, canvas: &Canvas, cells: &[Cell], has_frames: bool) -> (Look, Vec<Vec<Token>>) {
        let [better @ .., last] = LOOKS.map(|(stock, form)| Look { has_frames, stock, form });
        // After the signal the people matter more than the stocks, and at the end what they took.
        let is_wanted = |look: &Look| match (self.pieces, look.form) {
            (Pieces::Revealed { reveal: Reveal::Paid, .. }, Form::Figures(_)) => false,
            (Pieces::Revealed { .. }, _) => look.stock != Lettering::Huge,
            (_, Form::Figures(sheet)) => fits(sheet.sprite(0).size(), self.largest_figure),
            (_, Form::Counters | Form::Tight) => true,
        };
        let mut suitable =
            better.into_iter().filter(|&it| is_wanted(&it) && cells.iter().all(|cell| cell.suits(canvas, it)));
        suitable
            .find_map(|look| Some((look, cells.iter().map(|cell| cell.tokens(look)).collect::<Option<_>>()?)))
            .unwrap_or_else(|| (last, cells.iter().map(|cell| cell.tokens(last).unwrap_or_default()).collect()))
    }

    /// The first and the last vault of a page also have the signposts to the pages beside it.
    fn draw_title(&self, canvas: &mut Canvas, layout: &BoardLayout, vault: &VaultLayout) -> Clicks<BoardClick> {
        let (ink, index, mut row) = (Ink::Loot(vault.resource), vault.resource as usize, vault.frame.row(0));
        let mut clicks = Clicks::none();
        let mut signpost = |place: Rect, to: &VaultLayout, sign: String| {
            let place = canvas.line(place, Ink::Accent.bold(sign));
            to.cells.iter().take(1).for_each(|(first, _)| clicks.add(place, BoardClick::Page(first.id)));
        };
        let is_elsewhere = |other: &&VaultLayout| other.page != vault.page;
        if let Some(before) = layout.vaults[..index].last().filter(is_elsewhere) {
            signpost(row.cut_left(3), before, format!("◄R{}", before.resource.vault()));
        }
        if let Some(next) = layout.vaults.get(index + 1).filter(is_elsewhere) {
            signpost(row.cut_right(3), next, format!("R{}►", next.resource.vault()));
        }
        let flag = |words: String| self.needed.contains(&vault.resource).then(|| Ink::Accent.chip(words));
        let titles = [
            (vault.resource.vault_title(), flag(format!(" {} ", tr!("needed")))),
            (vault.resource.vault_title(), flag(tr!("needed").to_owned())),
            (format!("R{} {}", vault.resource.vault(), vault.resource.short_name()), flag(tr!("needed").to_owned())),
            (vault.resource.vault_title(), None),
        ];
        let titles =
            titles.map(|(name, flag)| Canvas::spaced(ink.bold(name)).into_iter().chain(flag).collect::<Line>());
        row.cut_left(canvas.line(row, Canvas::fitting(row.width, titles)).width);
        row.cut_right(1);
        canvas.fill(row, "━", ink);
        clicks
    }
}
