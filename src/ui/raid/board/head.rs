//! A compartment's first row: its cell, its stock, its guards and its refill.

use ratatui::text::Line;

use super::super::labels::GUARD;
use crate::language::tr;
use crate::raid::Compartment;
use crate::ui::kit::{Canvas, Ink};

/// How a compartment stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Emphasis {
    None,
    Fight,
    Cursor,
}

/// In words if `width` allows, else in signs. With `before`, it also says what the stock was.
pub(super) fn head_line(
    compartment: &Compartment,
    before: Option<u32>,
    stock: u32,
    emphasis: Emphasis,
    width: u16,
) -> Line<'static> {
    let cell = compartment.id.cell();
    let lead = |amount: &str| match emphasis {
        Emphasis::Cursor => vec![Ink::Accent.chip(format!("►{cell} {amount}"))],
        Emphasis::Fight => vec![Ink::Plain.chip(format!(" {cell} {amount}"))],
        Emphasis::None => {
            vec![Ink::Muted.text(format!(" {cell} ")), if stock == 0 { Ink::Muted } else { Ink::Plain }.bold(amount)]
        }
    };
    let head = |amount: &str, in_words| lead(amount).into_iter().chain(traits(compartment, in_words)).collect::<Line>();
    let now = stock.to_string();
    let change = before.filter(|&before| before != stock).map_or(now.clone(), |before| format!("{before}→{stock}"));
    let forms = [(&change, true), (&change, false), (&now, false)];
    Canvas::fitting(width.saturating_sub(1), forms.into_iter().map(|(amount, in_words)| head(amount, in_words)))
}

/// The least width of the row, with the compartment full.
pub(super) fn head_width(compartment: &Compartment) -> u16 {
    Canvas::width_of(&head_line(compartment, None, compartment.stock, Emphasis::None, 0))
}

/// " guards 5 refills", or " ╬5 ↻".
fn traits(compartment: &Compartment, in_words: bool) -> Line<'static> {
    let mut line = Line::default();
    if compartment.guards > 0 {
        let guards = compartment.guards;
        let words = if in_words { tr!("guards {guards}", guards) } else { format!("{GUARD}{guards}") };
        line.push_span(Ink::Bad.bold(format!(" {words}")));
    }
    if compartment.refills {
        line.push_span(Ink::Good.bold(format!(" {}", if in_words { tr!("refills") } else { "↻" })));
    }
    line
}
