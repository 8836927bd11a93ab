//! Shows the little Markdown that the manual's pages use, so the rules are written once.

use ratatui::text::{Line, Span};

use crate::narrate::markdown::{Block, Emphasis, blocks, spans};
use crate::text;
use crate::ui::kit::{Canvas, Ink, columns, wrap};

/// Headings, paragraphs, lists, tables and indented blocks, wrapped to `width`.
pub(crate) fn render(page: &str, width: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (block, _) in blocks(page) {
        match block {
            Block::Heading(heading) => lines.push(Ink::Accent.bold(heading).into()),
            Block::Table(rows) => lines.extend(table(&rows, width)),
            Block::Verbatim(rows) => lines.extend(rows.iter().map(|row| Line::from(format!("  {row}")))),
            Block::List(items) => lines.extend(items.iter().flat_map(|(marker, item)| list_item(marker, item, width))),
            Block::Paragraph(words) => lines.extend(wrap(inline(&words), width)),
        }
        lines.push(Line::default());
    }
    lines.pop();
    lines
}

/// `**bold**` and `` `code` ``.
pub(crate) fn inline(text: &str) -> Line<'static> {
    let styled = |(emphasis, words)| match emphasis {
        Emphasis::None => Ink::Plain.text(words),
        Emphasis::Bold => Ink::Plain.bold(words),
        Emphasis::Key => Ink::Accent.bold(words),
    };
    spans(text).map(styled).collect()
}

fn list_item(marker: &str, item: &str, width: u16) -> Vec<Line<'static>> {
    hanging(Ink::Accent.text(format!("{} ", if marker == "-" { "•" } else { marker })).into(), inline(item), width)
}

/// `body` wrapped beside `lead`.
pub(crate) fn hanging(lead: Line<'static>, body: Line, width: u16) -> Vec<Line<'static>> {
    let indent = Canvas::width_of(&lead);
    let leads = std::iter::once(lead).chain(std::iter::repeat(" ".repeat(indent.into()).into()));
    let join = |(lead, line): (Line<'static>, Line<'static>)| lead.into_iter().chain(line).collect();
    leads.zip(wrap(body, width.saturating_sub(indent))).map(join).collect()
}

/// Only the last column wraps.
fn table(rows: &[Vec<String>], width: u16) -> Vec<Line<'static>> {
    let mut rows: Vec<Vec<Line>> = rows.iter().map(|row| row.iter().map(|cell| inline(cell)).collect()).collect();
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
