//! Piles that are typed into a field.

use crate::language::tr;
use crate::narrate::nim as phrases;
use crate::nim::{Position, Rules, read_position};
use crate::text;

pub(super) fn could_be_piles(typed: &str) -> bool {
    const LONGEST: usize = 800;
    typed.chars().count() <= LONGEST
}

/// It fails with a sentence.
pub(super) fn typed_position(rules: Rules, typed: &str) -> Result<Position, String> {
    read_position(rules, typed).map_err(|error| match error.suits_ordinary_nim() {
        true => tr!(
            "Return of the Nim takes a prime number of piles. For any number, change the rules to {title}.",
            title = phrases::title(Rules::Ordinary)
        ),
        false => text::sentence(error),
    })
}
