//! Piles and amounts as people type them. Digits may be grouped in threes, as in 1,500.

use super::position::{PileError, Position, parse_digits};
use super::rules::Rules;

/// Between groups: a comma, an apostrophe, an underscore, and the spaces that do not part words.
const GROUP_MARKS: [char; 7] = [',', '\'', '’', '_', '\u{a0}', '\u{202f}', '\u{2009}'];

fn is_a_space(c: char) -> bool {
    c.is_whitespace() && !GROUP_MARKS.contains(&c)
}

fn is_a_group(part: &str) -> bool {
    part.len() == 3 && part.bytes().all(|byte| byte.is_ascii_digit())
}

/// Nobody writes a number of its own as 000 or 050.
fn is_a_stray_group(part: &str) -> bool {
    is_a_group(part) && part.starts_with('0')
}

/// The digits of `text`, if it is a number in two groups or more.
fn ungrouped(text: &str) -> Option<String> {
    let groups: Vec<&str> = text.split(|c| GROUP_MARKS.contains(&c) || c == ' ').collect();
    let [first, rest @ ..] = &groups[..] else { return None };
    let is_grouped = (1..=3).contains(&first.len()) && !rest.is_empty() && rest.iter().all(|group| group.len() == 3);
    Some(groups.concat()).filter(|digits| is_grouped && digits.bytes().all(|byte| byte.is_ascii_digit()))
}

/// One number, where no second can be meant.
pub(crate) fn read_amount(text: &str) -> Result<u64, PileError> {
    parse_digits(ungrouped(text).as_deref().unwrap_or(text))
}

/// Each number of a list. Spaces, commas and semicolons part them. What could be one number or several is refused.
pub(crate) fn read_numbers(text: &str) -> Vec<Result<u64, PileError>> {
    let (has_semicolons, text) = (text.contains(';'), text.replace(", ", ";"));
    let items: Vec<&str> = text.split(';').map(str::trim).filter(|item| !item.is_empty()).collect();
    let is_alone = !has_semicolons && matches!(items[..], [item] if !item.contains(is_a_space));
    // Where something else parts the numbers, a space may group. A semicolon or a group of zeros makes that sure.
    let spaces_group = has_semicolons || text.split([' ', ';']).any(is_a_stray_group);
    let read_item = |item: &&str| match ungrouped(item).filter(|_| items.len() > 1 && item.contains(' ')) {
        Some(digits) if spaces_group => vec![parse_digits(&digits)],
        Some(_) => vec![Err(PileError::Unclear((*item).to_owned()))],
        None => item.split(is_a_space).flat_map(|word| read_word(word.trim_end_matches(','), is_alone)).collect(),
    };
    items.iter().flat_map(read_item).collect()
}

/// The position that `text` lists.
pub(crate) fn read_position(rules: Rules, text: &str) -> Result<Position, PileError> {
    Position::with_rules(rules, &read_numbers(text).into_iter().collect::<Result<Vec<_>, _>>()?)
}

fn read_word(word: &str, is_alone: bool) -> Vec<Result<u64, PileError>> {
    let parts: Vec<&str> = word.split(|c: char| c == ',' || c.is_whitespace()).filter(|it| !it.is_empty()).collect();
    let has_a_stray_group = parts.iter().copied().any(is_a_stray_group);
    let unclear = || vec![Err(PileError::Unclear(word.to_owned()))];
    match ungrouped(word) {
        Some(_) if is_alone && word.contains(',') && !has_a_stray_group => unclear(),
        Some(digits) => vec![parse_digits(&digits)],
        None if has_a_stray_group || !is_alone && parts.len() > 1 || parts.iter().copied().skip(1).any(is_a_group) => {
            unclear()
        }
        None => parts.into_iter().map(parse_digits).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<u64>, PileError> {
        read_numbers(text).into_iter().collect()
    }

    #[test]
    fn a_grouped_number_stays_whole() {
        let grouped = ["1,500 700", "1,500, 700", "1 500; 700", "1\u{a0}500 700", "1'500\t700,", "1_500  700"];
        grouped.iter().for_each(|text| assert_eq!(read(text), Ok(vec![1500, 700]), "{text}"));
        assert_eq!(read("1,000,000"), Ok(vec![1_000_000]));
        assert_eq!(read("1 000 000, 2 500"), Ok(vec![1_000_000, 2500]));
        assert_eq!(read("100,200;"), Ok(vec![100_200]));
        assert_eq!(read_amount("12 345"), Ok(12_345));
    }

    #[test]
    fn a_list_is_parted_by_whatever_is_at_hand() {
        for text in ["13 6 9", "13,6,9", "13, 6, 9", "13 , 6 9", " 13;6;  9 ", "13\u{a0}6\u{a0}9"] {
            assert_eq!(read(text), Ok(vec![13, 6, 9]), "{text}");
        }
        assert_eq!(read("100, 200, 300"), read("100 200 300"));
    }

    #[test]
    fn what_could_be_either_is_refused() {
        for text in ["100,200,300", "1,500", "1,500,7", "1,00,000 5", "10 000 20 000", "5 100, 7", "1,5000 7"] {
            assert!(matches!(read(text), Err(PileError::Unclear(_))), "{text}");
        }
    }
}
