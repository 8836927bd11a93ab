//! The little Markdown that the rules and the lessons are written in, so that each is written once for the eye and the ear.

use crate::text;

/// The line before a block that speaks of keys or signs. Before a heading, it covers all under that.
const FOR_SCREENS: &str = "<!-- screens -->\n";

/// Its text may have `**bold**` and `` `code` ``.
pub(crate) enum Block {
    Heading(String),
    /// The first row has the headings.
    Table(Vec<Vec<String>>),
    Verbatim(Vec<String>),
    /// Each item with its dash or its number.
    List(Vec<(String, String)>),
    Paragraph(String),
}

/// A heading and what stands under it, as sentences.
pub(crate) struct Part {
    pub(crate) heading: String,
    pub(crate) sentences: Vec<String>,
}

#[derive(Clone, Copy)]
pub(crate) enum Emphasis {
    None,
    Bold,
    /// Something to press or type.
    Key,
}

/// A block's text in runs of one emphasis.
pub(crate) fn spans(text: &str) -> impl Iterator<Item = (Emphasis, &str)> {
    let outer = text.split("**").zip([Emphasis::None, Emphasis::Bold].into_iter().cycle());
    outer.flat_map(|(part, emphasis)| [emphasis, Emphasis::Key].into_iter().cycle().zip(part.split('`')))
}

/// Each block, and whether it is for the screens alone.
pub(crate) fn blocks(page: &str) -> Vec<(Block, bool)> {
    let marked = |source: &str| match source.strip_prefix(FOR_SCREENS) {
        Some(source) => (Block::of(source), true),
        None => (Block::of(source), false),
    };
    page.replace("\r\n", "\n").trim_matches('\n').split("\n\n").map(marked).collect()
}

/// A page with headings, for the ear.
pub(crate) fn parts(page: &str) -> Vec<Part> {
    let (mut parts, mut is_skipping) = (Vec::<Part>::new(), false);
    for (block, is_for_screens) in blocks(page) {
        if let Block::Heading(heading) = block {
            is_skipping = is_for_screens;
            parts.extend((!is_skipping).then_some(Part { heading, sentences: Vec::new() }));
        } else if let Some(part) = parts.last_mut().filter(|_| !is_skipping && !is_for_screens) {
            part.sentences.extend(block.spoken());
        }
    }
    parts
}

/// A few blocks for the ear: a paragraph, an item or a table's entry to a line.
pub(crate) fn spoken(page: &str) -> Vec<String> {
    blocks(page).into_iter().flat_map(|(block, _)| block.spoken()).collect()
}

impl Block {
    fn of(source: &str) -> Self {
        if source.starts_with('#') {
            Self::Heading(source.trim_start_matches(['#', ' ']).to_owned())
        } else if source.starts_with('|') {
            let cells = |row: &str| row.trim_matches('|').split('|').map(|cell| cell.trim().to_owned()).collect();
            Self::Table(source.lines().filter(|row| !row.starts_with("| ---")).map(cells).collect())
        } else if source.starts_with("    ") {
            Self::Verbatim(source.lines().map(|line| line.strip_prefix("    ").unwrap_or(line).to_owned()).collect())
        } else if source.starts_with("- ") || source.starts_with("1. ") {
            let item = |line: &str| line.split_once(' ').map(|(marker, item)| (marker.to_owned(), item.to_owned()));
            Self::List(source.replace("\n   ", " ").replace("\n  ", " ").lines().filter_map(item).collect())
        } else {
            Self::Paragraph(source.replace('\n', " "))
        }
    }

    fn spoken(self) -> Vec<String> {
        let numbered = |(marker, item): (String, String)| match &*marker {
            "-" => text::capitalised(&item),
            number => format!("{number} {item}"),
        };
        let lines = match self {
            Self::Heading(words) | Self::Paragraph(words) => vec![words],
            Self::Verbatim(lines) => lines,
            Self::List(items) => items.into_iter().map(numbered).collect(),
            Self::Table(rows) => entries(rows),
        };
        let plain = |line: &String| line.replace(['*', '`'], "").split_whitespace().collect::<Vec<_>>().join(" ");
        // A line that ends in a colon would sound like a prompt.
        let stopped = |line: String| line.strip_suffix([':', ';']).map_or(line.clone(), |start| format!("{start}."));
        lines.iter().map(plain).filter(|line| !line.is_empty()).map(stopped).collect()
    }
}

/// Each entry of a table as a sentence, with every value after its heading. In a table of two rows, the entries are its columns.
fn entries(mut rows: Vec<Vec<String>>) -> Vec<String> {
    if let [top, bottom] = &rows[..] {
        rows = top.iter().zip(bottom).map(|(top, bottom)| vec![top.clone(), bottom.clone()]).collect();
    }
    let Some((headings, entries)) = rows.split_first() else { return Vec::new() };
    let entry = |values: &Vec<String>| {
        let cells: Vec<_> = headings.iter().zip(values).map(|(heading, value)| format!("{heading} {value}")).collect();
        text::sentence(cells.join(", "))
    };
    entries.iter().map(entry).collect()
}
