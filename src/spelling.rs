//! Which differences between two spellings count.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::unprintable::is_invisible;

/// What is left of a name without its letter case, its encoding (NFKC), its invisible characters and its extra spaces.
/// Russians write ё as е at will. Other accents count.
pub(crate) fn folded(name: &str) -> String {
    let letters: String = match name.is_ascii() {
        true => name.to_ascii_lowercase(),
        false => name.chars().filter(|&c| !is_invisible(c)).nfkd().default_case_fold().nfkc().collect(),
    };
    letters.replace('ё', "е").split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(crate) fn is_same(a: &str, b: &str) -> bool {
    folded(a) == folded(b)
}

/// As `folded`, and without accents too, since whoever searches may have no key for them.
pub(crate) fn searchable(text: &str) -> String {
    let mut bare = String::with_capacity(text.len());
    for c in folded(text).nfd().filter(|&c| !is_combining_mark(c)) {
        match deunicode::deunicode_char(c) {
            // Letters such as ł and ø have no accent to take off.
            Some(plain) if ('À'..='ɏ').contains(&c) => bare += plain,
            _ => bare.push(c),
        }
    }
    bare
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_encoding_do_not_count_but_accents_do() {
        let same = [
            ["Ann", "aNN"],
            ["Пётр", "ПЕТР"],
            ["Пе\u{308}тр", "Петр"],
            ["Ann", "Ａnn\u{fe0f}\u{200b}"],
            ["Zoë", "zoe\u{308}"],
            ["Al B", "Al \u{a0}B"],
            ["Οδυσσέας", "ΟΔΥΣΣΈΑΣ"],
            ["Strauß", "STRAUSS"],
        ];
        same.iter().for_each(|[a, b]| assert!(is_same(a, b), "{a} and {b}"));
        [["José", "Jose"], ["Zoë", "Zoe"], ["Май", "Маи"]].iter().for_each(|[a, b]| assert!(!is_same(a, b), "{a}"));
    }

    #[test]
    fn a_search_needs_no_accents() {
        assert_eq!(searchable("José, Пётр, Łukasz, Søren, 王"), "jose, петр, lukasz, soren, 王");
    }
}
