//! The built-in boards, the host's own in the boards folder, and boards in other files.

use std::fs;
use std::path::{Path, PathBuf};

use super::atomic;
use super::text_file::{self, MIB};
use super::{Fault, FileError, Folders, format};
use crate::language::{tr, translated};
use crate::raid::{Board, Game, shuffled};
use crate::{chance, spelling, text};

pub(crate) const DEFAULT: &str = "classic";

/// No more of the boards folder than this is listed.
const MOST_OWN: usize = 100;

/// The columns that the name of a kept board may take.
pub(crate) const LONGEST_NAME: usize = 24;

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

/// The named board that suits a table of `seats` best.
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

/// The board `shuffled`, as `seed` deals it for so many `agents`. `None` unless there are 2 to 6.
pub fn shuffled_board(agents: usize, seed: u64) -> Option<Board> {
    Game::check_seats(agents).ok().map(|()| Choice::Shuffled(seed).for_seats(agents))
}

/// The board that a table has asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    /// A new one for each game. This is the seed of the first.
    Shuffled(u64),
    Fixed(Board),
}

impl Choice {
    pub(crate) fn for_seats(&self, seats: usize) -> Board {
        match self {
            Self::Shuffled(seed) => shuffled::deal(seats, *seed, shuffled::Twist::description),
            Self::Fixed(board) => board.clone(),
        }
    }

    pub(crate) fn deal(&self) -> Option<u64> {
        if let Self::Shuffled(seed) = self { Some(*seed) } else { None }
    }

    /// The choice for the game after this one.
    pub(crate) fn next(&self) -> Self {
        self.deal().map_or_else(|| self.clone(), |seed| Self::Shuffled(chance::next_seed(seed)))
    }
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

pub(crate) fn built_in_names() -> impl Iterator<Item = String> {
    [shuffled::NAME.to_owned()].into_iter().chain(built_in().map(|board| board.name().to_owned()))
}

/// Every name that `find` knows without a path.
pub(crate) fn names(folders: &Folders) -> Vec<String> {
    built_in_names().chain(own_files(folders).into_iter().take(MOST_OWN).map(|(name, _)| name)).collect()
}

/// The built-in board of this name, or else the board in this file, or else the host's own of this name,
/// or else the built-in board that is shown so. `deal` is the seed of a shuffled one.
pub(crate) fn find(name: &Path, deal: u64, folders: &Folders) -> Result<Choice, FileError> {
    let named = |name: &str| match name.eq_ignore_ascii_case(shuffled::NAME) {
        true => Some(Choice::Shuffled(deal)),
        false => built_in_board(name).map(Choice::Fixed),
    };
    if let Some(choice) = name.to_str().and_then(named) {
        return Ok(choice);
    }
    if name.exists() {
        return read(name).map(Choice::Fixed);
    }
    let wanted = spelling::folded(&name.to_string_lossy());
    let is_wanted = |(name, _): &(String, _)| spelling::folded(name) == wanted.trim_end_matches(".toml");
    if let Some((_, path)) = own_files(folders).into_iter().find(is_wanted) {
        return read(&path).map(Choice::Fixed);
    }
    let shown_so = built_in_names().find(|name| translated(Some("board"), name) == wanted);
    shown_so.as_deref().and_then(named).ok_or_else(|| {
        let known = text::choices(names(folders));
        Fault::new(tr!("no such file, and no such built-in board or board of your own ({known})", known)).in_file(name)
    })
}

/// Puts `board` in the boards folder as `name`, and returns it under that name, or says why not.
pub(crate) fn keep(board: &Board, name: &str, folders: &Folders) -> Result<Board, String> {
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    // The name becomes a file's, on any system, and is typed after --board.
    let is_plain = name.starts_with(char::is_alphanumeric) && !name.contains(|it| r#"./\:*?"<>|"#.contains(it));
    let renamed = board.named(&name).ok().filter(|_| is_plain && text::width(&name) <= LONGEST_NAME);
    let board = renamed.ok_or_else(|| {
        tr!("Give it a name of up to {most} letters, digits, spaces and hyphens.", most = LONGEST_NAME)
    })?;
    let own = own_files(folders).into_iter().map(|(name, _)| name);
    let is_the_name = |known: &str| spelling::is_same(known, &name);
    if built_in_names().chain(own).any(|known| is_the_name(&known) || is_the_name(translated(Some("board"), &known))) {
        return Err(tr!("There is already a board called {name}.", name));
    }
    let folder = folders.boards().ok_or(tr!("There is no home folder to keep boards in."))?;
    let document = format::board_to_toml(&board).map_err(|error| error.to_string())?;
    match atomic::create(&folder, &name, "toml", &document) {
        Ok(_) => Ok(board),
        Err(error) => {
            let (path, fault) = (text::path(&folder), Fault::from(error));
            Err(tr!("The board could not be written to {path}: {fault}.", path, fault))
        }
    }
}

/// `board` under the name that it has been kept by, if it has.
pub(crate) fn kept_as(board: &Board, folders: &Folders) -> Option<Board> {
    let is_it = |own: &Board| board.named(own.name()).is_ok_and(|it| it == *own);
    own(folders).into_iter().find_map(|it| it.board.ok().filter(is_it)?.named(&it.name).ok())
}

pub(crate) fn where_kept(board: &Board) -> String {
    tr!("It is kept. Choose {name} in the set-up to play on it again.", name = board.name())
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
    let _ = atomic::create_folder(&folder);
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
