//! Looking a message up, and filling in its arguments.

use std::fmt::Display;

use super::Language;
use super::catalogue::Catalogue;

/// A message in the current language.
///
/// | written | gives |
/// | --- | --- |
/// | `tr!("Quit")` | a `&'static str` |
/// | `tr!("{name} is in seat {seat}", name, seat = seat + 1)` | a `String` |
/// | `tr!("{n} set" \| "{n} sets" % sets)` | the plural form for `sets`; other arguments may follow |
/// | `tr!("verb" => "move")` | one of two meanings of the same English |
macro_rules! tr {
    ($text:literal) => {
        $crate::language::translated(None, $text)
    };
    ($context:literal => $text:literal) => {
        $crate::language::translated(Some($context), $text)
    };
    ($text:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $crate::language::filled(tr!($text), &[$($crate::language::argument!($name $(= $value)?)),+])
    };
    ($one:literal | $many:literal % $count:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::plural($one, $many, $count, &[$($crate::language::argument!($name $(= $value)?)),*])
    };
}

/// A message whose `{names}` are left standing, to be filled with styled text.
macro_rules! tr_template {
    ($text:literal) => {
        $crate::language::translated(None, $text)
    };
}

/// Marks a message in a constant, which stays English until it is [`translated`].
macro_rules! tr_later {
    ($text:literal) => {
        $text
    };
}

macro_rules! argument {
    ($name:ident) => {
        (stringify!($name), &$name)
    };
    ($name:ident = $value:expr) => {
        (stringify!($name), &$value)
    };
}

pub(crate) use {argument, tr, tr_later, tr_template};

type Argument<'a> = (&'a str, &'a dyn Display);

fn catalogue() -> Option<&'static Catalogue> {
    Some(&Language::current().translation()?.catalogue)
}

/// `text` itself, if the catalogue does not have it.
pub(crate) fn translated<'a>(context: Option<&'a str>, text: &'a str) -> &'a str {
    catalogue().and_then(|catalogue| catalogue.singular(context, text)).unwrap_or(text)
}

pub(crate) fn plural(one: &str, many: &str, count: impl TryInto<u64>, arguments: &[Argument]) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    let english = if count == 1 { one } else { many };
    let form = catalogue().and_then(|catalogue| catalogue.plural(one, count)).unwrap_or(english);
    filled(form, &[arguments, &[("n", &count)]].concat())
}

pub(crate) enum Piece<'a, T> {
    Words(&'a str),
    Argument(&'a T),
}

/// `template`, with `arguments` in place of their `{names}`. It is read once, so braces in an argument stay text.
pub(crate) fn pieces<'a, T>(template: &'a str, arguments: &'a [(&str, T)]) -> impl Iterator<Item = Piece<'a, T>> {
    template.split(['{', '}']).enumerate().map(|(index, piece)| {
        let argument = arguments.iter().find(|&&(name, _)| index % 2 == 1 && name == piece);
        argument.map_or(Piece::Words(piece), |(_, value)| Piece::Argument(value))
    })
}

pub(crate) fn filled(template: &str, arguments: &[Argument]) -> String {
    let mut text = String::with_capacity(2 * template.len());
    for piece in pieces(template, arguments) {
        match piece {
            Piece::Words(words) => text += words,
            Piece::Argument(value) => text += &written(value),
        }
    }
    text
}

/// `value` as a sentence has it: a long number gets its digits grouped, and text stays as it is.
pub(crate) fn written(value: impl Display) -> String {
    const LONGEST_UNGROUPED: usize = 4;
    let text = value.to_string();
    let is_long = text.len() > LONGEST_UNGROUPED && text.bytes().all(|byte| byte.is_ascii_digit());
    // Only a number takes a sign, which tells it from a name or a title made of digits.
    if !is_long || !format!("{value:+}").starts_with('+') {
        return text;
    }
    let groups: Vec<_> = text.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(tr!("between groups of digits" => ","))
}
