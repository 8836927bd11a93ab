//! Fields that this version does not know. They may be a later version's or a person's, so they
//! are carried from a game's old text into its new one.

use std::ops::Range;

use super::json::{Json, UnknownFields};
use super::node::{Node, Read};
use crate::language::tr;
use crate::raid::CompartmentId;
use crate::store::error::Fault;
use crate::text;

/// `unknown` is sorted.
fn within(unknown: &[usize], span: Range<usize>) -> &[usize] {
    &unknown[unknown.partition_point(|&start| start < span.start)..unknown.partition_point(|&start| start < span.end)]
}

/// A note on the unknown keys in a board, where they are probably slips that change the game.
pub(super) fn note_on_board(document: &str, board: Json, unknown: &[usize]) -> Option<String> {
    const MOST_NAMED: usize = 5;
    let starts = within(unknown, board.span());
    let mut keys = Vec::new();
    for key in starts.iter().filter_map(|&start| document[..start].rsplit('"').nth(1)) {
        keys.extend((keys.len() < MOST_NAMED && !keys.contains(&key)).then_some(key));
    }
    let named = text::listed(keys.iter().map(|key| text::quoted(key)));
    let cause =
        tr!("the unknown key {named} has no effect" | "the unknown keys {named} have no effect" % keys.len(), named);
    Some(Fault::after(&document.as_bytes()[..*starts.first()?], cause).within("board").to_string())
}

/// `new`, with each of the `unknown` fields of `old` whose object is still there.
pub(super) fn carried_over(old: &str, unknown: &[usize], new: &str) -> Read<String> {
    let (unused, mut insertions) = (UnknownFields::default(), Vec::new());
    collect(Json::parse(old, &unused)?, Json::parse(new, &unused)?, unknown, &mut insertions)?;
    insertions.sort_by_key(|&(place, _)| place);
    let (mut merged, mut copied) = (String::new(), 0);
    for (place, field) in insertions {
        merged += &new[std::mem::replace(&mut copied, place)..place];
        merged += if merged.ends_with('{') { "" } else { "," };
        merged += &field;
    }
    Ok(merged + &new[copied..])
}

/// Finds what to insert where in the new document, for one value that both have.
fn collect(old: Json, new: Json, unknown: &[usize], insertions: &mut Vec<(usize, String)>) -> Read<()> {
    if within(unknown, old.span()).is_empty() {
        return Ok(());
    }
    let new_text = new.source().1;
    let Some(inside) = new_text.strip_suffix('}') else {
        let items = new.each("item", Ok)?;
        let is_by_id = items.first().is_some_and(|&first| id(first).is_some());
        return old.for_each_item(|index, item| {
            // Compartments are written in the order of their ids, whatever order they were read in.
            let twin = if is_by_id { items.iter().find(|&&it| id(it) == id(item)) } else { items.get(index) };
            twin.map_or(Ok(()), |&twin| collect(item, twin, unknown, insertions))
        });
    };
    let mut fields = Vec::new();
    new.for_each_entry(|key, value| {
        fields.push((key.to_owned(), value));
        Ok(())
    })?;
    let (end, margin) = (new.span().start + inside.trim_end().len(), &inside[inside.trim_end().len()..]);
    let indent = if margin.is_empty() { String::new() } else { format!("{margin}  ") };
    old.for_each_entry(|key, value| {
        let twin = fields.iter().find(|(known, _)| known.eq_ignore_ascii_case(key));
        if twin.is_none() && unknown.binary_search(&value.span().start).is_ok() {
            insertions.push((end, format!("{indent}{}: {}", serde_json::Value::from(key), value.source().1)));
            return Ok(());
        }
        twin.map_or(Ok(()), |&(_, twin)| collect(value, twin, unknown, insertions))
    })
}

fn id(item: Json) -> Option<CompartmentId> {
    let [id, stock] = item.fields(["id", "stock"]).ok()?;
    stock.value.and(id.value)?.parsed().ok()
}
