//! One language's messages, as `build.rs` hands them over.

use std::collections::HashMap;

const BETWEEN_RECORDS: char = '\u{1e}';
const BETWEEN_FIELDS: char = '\u{1f}';

pub(super) struct Catalogue {
    /// The forms of each message, by its context and its English.
    forms: HashMap<(&'static str, &'static str), &'static str>,
    /// Which form goes with a number.
    plural_rule: fn(u64) -> usize,
}

impl Catalogue {
    /// Each record is a context, which may be empty, the English, and then the forms. They come as one
    /// string, because the system would have to relocate a table of thousands at every start, in any language.
    pub(super) fn new(records: &'static str, plural_rule: fn(u64) -> usize) -> Self {
        let forms = records.split(BETWEEN_RECORDS).filter_map(|record| {
            let (context, rest) = record.split_once(BETWEEN_FIELDS)?;
            let (english, forms) = rest.split_once(BETWEEN_FIELDS)?;
            Some(((context, english), forms))
        });
        Self { forms: forms.collect(), plural_rule }
    }

    pub(super) fn singular(&self, context: Option<&str>, english: &str) -> Option<&'static str> {
        self.form(context.unwrap_or_default(), english, 0)
    }

    pub(super) fn plural(&self, english_for_one: &str, count: u64) -> Option<&'static str> {
        self.form("", english_for_one, (self.plural_rule)(count))
    }

    fn form(&self, context: &str, english: &str, index: usize) -> Option<&'static str> {
        self.forms.get(&(context, english))?.split(BETWEEN_FIELDS).nth(index)
    }
}
