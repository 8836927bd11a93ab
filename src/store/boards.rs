//! The built-in boards, and boards in files.

use std::path::Path;

use super::text_file::{self, MIB};
use super::{Fault, FileError, format};
use crate::raid::Board;
use crate::text;

pub(crate) const DEFAULT: &str = "classic";

/// The default comes first.
const BUILT_IN: &[&str] = &[
    include_str!("../../assets/boards/classic.toml"),
    include_str!("../../assets/boards/balanced.toml"),
    include_str!("../../assets/boards/duel.toml"),
];

pub(crate) fn built_in() -> impl Iterator<Item = Board> {
    BUILT_IN.iter().filter_map(|document| format::board_from_toml(document).ok())
}

/// The board of the guided raid.
pub(crate) fn training() -> Option<Board> {
    format::board_from_toml(include_str!("../../assets/boards/training.toml")).ok()
}

/// The built-in board that suits a table of `seats` best.
pub(crate) fn recommended(seats: usize) -> &'static str {
    if seats == 2 { "duel" } else { "balanced" }
}

/// The built-in board of this name, in any letter case. `classic` is the original one.
pub fn built_in_board(name: &str) -> Option<Board> {
    built_in().find(|board| board.name().eq_ignore_ascii_case(name))
}

/// The built-in board of this name, or else the board in this file.
pub(crate) fn find(name: &Path) -> Result<Board, FileError> {
    if let Some(board) = name.to_str().and_then(built_in_board) {
        return Ok(board);
    }
    if !name.exists() {
        let known = text::choices(built_in().map(|board| board.name().to_owned()));
        return Err(Fault::new(format!("no such file, and no such built-in board ({known})")).in_file(name));
    }
    let board = text_file::read(name, MIB).and_then(|document| format::board_from_toml(&document));
    board.map_err(|fault| fault.in_file(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_board_loads() {
        assert_eq!(built_in().count(), BUILT_IN.len());
    }
}
