//! The built-in boards, the host's own in the boards folder, and boards in other files.

use std::fs;
use std::path::{Path, PathBuf};

use super::text_file::{self, MIB};
use super::{Fault, FileError, Folders, format};
use crate::language::tr;
use crate::raid::Board;
use crate::{spelling, text};

pub(crate) const DEFAULT: &str = "classic";

/// No more of the boards folder than this is listed.
const MOST_OWN: usize = 100;

/// The default comes first.
const BUILT_IN: &[&str] = &[
    include_str!("../../assets/boards/classic.toml"),
    include_str!("../../assets/boards/balanced.toml"),
    include_str!("../../assets/boards/duel.toml"),
    include_str!("../../assets/boards/crowd.toml"),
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
    match seats {
        ..=2 => "duel",
        3 | 4 => "balanced",
        _ => "crowd",
    }
}

/// The built-in board of this name, in any letter case. `classic` is the original one.
pub fn built_in_board(name: &str) -> Option<Board> {
    built_in().find(|board| board.name().eq_ignore_ascii_case(name))
}

/// A file in the boards folder.
pub(crate) struct OwnBoard {
    /// The file's name without its extension, by which the board is asked for.
    pub(crate) name: String,
    pub(crate) board: Result<Board, FileError>,
}

/// The boards in the boards folder, in the order of their names.
pub(crate) fn own(folders: &Folders) -> Vec<OwnBoard> {
    own_files(folders).into_iter().take(MOST_OWN).map(|(name, path)| OwnBoard { name, board: read(&path) }).collect()
}

fn own_files(folders: &Folders) -> Vec<(String, PathBuf)> {
    let listing = folders.boards().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
    let named = listing.map(|entry| entry.path()).filter_map(|path| {
        let name = text::escaped(&path.file_stem()?.to_string_lossy());
        (path.extension()?.eq_ignore_ascii_case("toml") && !name.starts_with('.') && path.is_file())
            .then_some((name, path))
    });
    let mut files: Vec<_> = named.collect();
    files.sort_by_key(|(name, _)| name.to_lowercase());
    files
}

/// Every name that `find` knows without a path.
pub(crate) fn names(folders: &Folders) -> Vec<String> {
    let own = own_files(folders).into_iter().take(MOST_OWN).map(|(name, _)| name);
    built_in().map(|board| board.name().to_owned()).chain(own).collect()
}

/// The built-in board of this name, or else the board in this file, or else the host's own of this name,
/// or else the built-in board that is shown so.
pub(crate) fn find(name: &Path, folders: &Folders) -> Result<Board, FileError> {
    if let Some(board) = name.to_str().and_then(built_in_board) {
        return Ok(board);
    }
    if name.exists() {
        return read(name);
    }
    let wanted = spelling::folded(&name.to_string_lossy());
    let is_wanted = |(name, _): &(String, _)| spelling::folded(name) == wanted.trim_end_matches(".toml");
    if let Some((_, path)) = own_files(folders).into_iter().find(is_wanted) {
        return read(&path);
    }
    built_in().find(|board| board.shown_name() == wanted).ok_or_else(|| {
        let known = text::choices(names(folders));
        Fault::new(tr!("no such file, and no such built-in board or board of your own ({known})", known)).in_file(name)
    })
}

fn read(path: &Path) -> Result<Board, FileError> {
    let board = text_file::read(path, MIB).and_then(|document| format::board_from_toml(&document));
    board.map_err(|fault| fault.in_file(path))
}

/// Makes the boards folder, so that a board can be put there, and returns the steps that do so.
pub(crate) fn how_to_make_one(folders: &Folders) -> Vec<String> {
    let Some(folder) = folders.boards() else {
        return vec![tr!("There is no home folder to keep boards in. Name a board's file with --board.").to_owned()];
    };
    let _ = super::atomic::create_folder(&folder);
    let file = text::path(&folder.join("mine.toml"));
    let file = if file.contains(' ') { format!("\"{file}\"") } else { file };
    vec![
        tr!("To make a board of your own, copy one into your boards folder:").to_owned(),
        format!("spoils boards balanced > {file}"),
        tr!("Then change its name, stocks and guards in any text editor.").to_owned(),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_board_loads() {
        assert_eq!(built_in().count(), BUILT_IN.len());
    }
}
