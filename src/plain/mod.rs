//! Line mode: both games as lines of text, for screen readers, braille displays, plain terminals
//! and scripts. It turns lines into a table's commands, and the table's events into sentences.
//!
//! It is written for the ear: short sentences, the important thing first, and nothing twice.

#![warn(clippy::wildcard_enum_match_arm)]

mod console;
mod conversation;
mod lines;
mod nim;
mod privacy;
mod raid;
mod setup;

use std::io;

use self::console::Console;
use self::conversation::converse;
use crate::play::course::{Course, Entrance};
use crate::play::{Ending, Start, Table, Workers};
use crate::store::Folders;

/// Plays until `quit` or the end of the input.
pub(crate) fn run(start: Start, folders: &Folders, is_ascii: bool) -> io::Result<Ending> {
    let mut console = Console::open(is_ascii)?;
    let games = match setup::settle(start, folders, &mut console) {
        Some(Start::Play(game)) => match Table::open(*game, folders, &Workers::Inline) {
            Table::Raid(table) => converse(raid::RaidConversation::new(*table, folders.clone()), &mut console),
            Table::Nim(table) => converse(nim::NimConversation::new(*table, folders.clone()), &mut console),
        },
        Some(Start::Practice(Entrance { unit, seed })) => {
            converse(nim::CourseConversation::new(Course::open(folders, seed), unit), &mut console)
        }
        Some(Start::Menu | Start::Setup(_)) | None => Vec::new(),
    };
    Ok(Ending { games, failure: console.close() })
}
