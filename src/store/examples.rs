//! The example games, which are built into the program.

/// A saved game with a title.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Example {
    /// It is kept in English, and translated where it is shown.
    pub(crate) title: &'static str,
    pub(super) text: &'static str,
}

pub(super) static EXAMPLES: &[Example] = &[
    Example { title: "A close raid of four", text: include_str!("../../saves/close-raid.json") },
    Example { title: "The rulebook's sample turn", text: include_str!("../../saves/rulebook-sample-turn.json") },
    Example { title: "A tie, and what passes down", text: include_str!("../../saves/rulebook-tie-and-surplus.json") },
    Example {
        title: "The weakest gets the most",
        text: include_str!("../../saves/rulebook-weakest-gets-remainder.json"),
    },
    Example { title: "Nobody gets any", text: include_str!("../../saves/rulebook-nobody-gets-any.json") },
    Example { title: "A Wythoff duel", text: include_str!("../../saves/wythoff-duel.json") },
    Example { title: "Five piles and one blunder", text: include_str!("../../saves/five-pile-blunder.json") },
];

/// Whether a file with this text is an example, which playing on must leave as it is.
pub(super) fn is_example(text: &str) -> bool {
    EXAMPLES.iter().any(|example| example.text == text)
}
