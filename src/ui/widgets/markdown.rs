//! Shows the little Markdown that the manual's pages use, so the rules are written once.

use ratatui::text::{Line, Span};

use crate::text;
use crate::ui::kit::{Canvas, Ink, columns, wrap};

/// Headings, paragraphs, lists, tables and indented blocks, wrapped to `width`.
pub(crate) fn render(page: &str, width: u16) -> Vec<Line<'static>> {
    let page = page.replace("\r\n", "\n");
    let mut lines = Vec::new();
    for block in page.trim_matches('\n').split("\n\n") {
        if block.starts_with('#') {
            lines.push(Ink::Accent.bold(block.trim_start_matches(['#', ' '])).into());
        } else if block.starts_with('|') {
            lines.extend(table(block, width));
        } else if block.starts_with("    ") {
            lines.extend(block.lines().map(|line| Line::from(line.strip_prefix("  ").unwrap_or(line).to_owned())));
        } else if block.starts_with("- ") || block.starts_with("1. ") {
            lines.extend(
                block.replace("\n   ", " ").replace("\n  ", " ").lines().flat_map(|item| list_item(item, width)),
            );
        } else {
            lines.extend(wrap(inline(&block.replace('\n', " ")), width));
        }
        lines.push(Line::default());
    }
    lines.pop();
    lines
}

/// `**bold**` and `` `code` ``.
pub(crate) fn inline(text: &str) -> Line<'static> {
    let mut line = Line::default();
    for (index, part) in text.split("**").enumerate() {
        for (inner, piece) in part.split('`').enumerate() {
            line.push_span(match (index % 2, inner % 2) {
                (_, 1) => Ink::Accent.bold(piece),
                (1, _) => Ink::Plain.bold(piece),
                _ => Ink::Plain.text(piece),
            });
        }
    }
    line
}

fn list_item(item: &str, width: u16) -> Vec<Line<'static>> {
    let (marker, rest) = item.split_once(' ').unwrap_or(("", item));
    hanging(Ink::Accent.text(format!("{} ", if marker == "-" { "•" } else { marker })).into(), inline(rest), width)
}

/// `body` wrapped beside `lead`.
pub(crate) fn hanging(lead: Line<'static>, body: Line, width: u16) -> Vec<Line<'static>> {
    let indent = Canvas::width_of(&lead);
    let leads = std::iter::once(lead).chain(std::iter::repeat(" ".repeat(indent.into()).into()));
    let join = |(lead, line): (Line<'static>, Line<'static>)| lead.into_iter().chain(line).collect();
    leads.zip(wrap(body, width.saturating_sub(indent))).map(join).collect()
}

/// Only the last column wraps.
fn table(block: &str, width: u16) -> Vec<Line<'static>> {
    let cells = |row: &str| row.trim_matches('|').split('|').map(|cell| inline(cell.trim())).collect::<Vec<_>>();
    let mut rows: Vec<_> = block.lines().filter(|row| !row.starts_with("| ---")).map(cells).collect();
    for heading in rows.iter_mut().take(1).flatten() {
        *heading = Ink::Muted.text(&heading).into();
    }
    let widest = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(Canvas::width_of).max().unwrap_or(0);
    let mut lines = Vec::new();
    for (last, others) in rows.iter().filter_map(|row| row.split_last()) {
        let mut lead = Line::from("  ");
        for (column, cell) in others.iter().enumerate() {
            let gap = widest(column) + 2 - columns(text::width(&cell.to_string()));
            lead.spans.extend(cell.iter().cloned().chain([Span::raw(" ".repeat(gap.into()))]));
        }
        lines.extend(hanging(lead, last.clone(), width));
    }
    lines
}
