//! The way to a value in a document, and how a player is told it.

use crate::language::tr;
use crate::text;

/// One step of the way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Key(String),
    /// Counted from 0.
    Item(usize),
}

impl From<&str> for Step {
    fn from(key: &str) -> Self {
        Self::Key(key.to_owned())
    }
}

impl From<usize> for Step {
    fn from(index: usize) -> Self {
        Self::Item(index)
    }
}

/// `turns[1].orders[0]` is "turn 2", "seat 1". A last key that `cause` names itself is not said twice.
pub(super) fn in_words(place: &[Step], cause: &str) -> Vec<String> {
    let is_named = |key: &str| cause.split([' ', '"']).any(|word| word.eq_ignore_ascii_case(key));
    let place = match place {
        [outer @ .., Step::Key(key)] if is_named(key) => outer,
        whole => whole,
    };
    let mut words: Vec<String> = Vec::new();
    for step in place {
        let word = match step {
            Step::Key(key) => text::excerpt(key, 40),
            Step::Item(index) => {
                let list = words.pop().unwrap_or_default();
                format!("{} {}", item_of(&list), index + 1)
            }
        };
        words.push(word);
    }
    words
}

fn item_of(list: &str) -> String {
    let noun = match list.to_ascii_lowercase().as_str() {
        "turns" => tr!("turn"),
        "orders" => tr!("seat"),
        "moves" => tr!("move"),
        "piles" => tr!("before its number" => "pile"),
        "compartments" => tr!("compartment"),
        "handovers" => tr!("handover"),
        "corrections" => tr!("correction"),
        "players" | "hauls" | "help" => return format!("{list}, {}", tr!("seat")),
        _ => list,
    };
    noun.to_owned()
}
