//! A compartment's first row: its cell, its stock, its guards and its refill.

use ratatui::text::Line;

use crate::raid::Compartment;
use crate::ui::kit::{Canvas, Ink};

/// In words if `width` allows, else in signs.
pub(super) fn head_line(compartment: &Compartment, stock: u32, is_current: bool, width: u16) -> Line<'static> {
    let cell = compartment.id.cell();
    let lead = match is_current {
        true => vec![Ink::Accent.chip(format!("►{cell} {stock}"))],
        false => {
            vec![Ink::Muted.text(format!(" {cell} ")), if stock == 0 { Ink::Muted } else { Ink::Plain }.bold(stock)]
        }
    };
    let head = |in_words| lead.iter().cloned().chain(traits(compartment, in_words)).collect::<Line>();
    Canvas::fitting(width.saturating_sub(1), [head(true), head(false)])
}

/// The least width of the row, with the compartment full.
pub(super) fn head_width(compartment: &Compartment) -> u16 {
    Canvas::width_of(&head_line(compartment, compartment.stock, false, 0))
}

/// " guards 5 refills", or " ▲5 ↻".
fn traits(compartment: &Compartment, in_words: bool) -> Line<'static> {
    let mut line = Line::default();
    if compartment.guards > 0 {
        line.push_span(Ink::Bad.bold(format!(" {}{}", if in_words { "guards " } else { "▲" }, compartment.guards)));
    }
    if compartment.refills {
        line.push_span(Ink::Good.bold(if in_words { " refills" } else { " ↻" }));
    }
    line
}
