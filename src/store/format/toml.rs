//! A board in a file of its own.

use serde::de::DeserializeSeed;
use toml::de::{Deserializer, Error};

use super::board::StoredBoard;
use super::faults::{self, FailAt};
use crate::language::tr;
use crate::raid::Board;
use crate::store::error::Fault;
use crate::text;

pub(crate) fn board_from_toml(document: &str) -> Result<Board, Fault> {
    let parser = Deserializer::parse(document).map_err(|error| not_toml(document, &error))?;
    read(parser).map_err(|fault| with_line(document, fault))
}

pub(crate) fn board_to_toml(board: &Board) -> Result<String, toml::ser::Error> {
    toml::to_string(&StoredBoard::of(board))
}

fn read(parser: Deserializer) -> Result<Board, Fault> {
    let board: StoredBoard = serde_path_to_error::deserialize(parser)
        .map_err(|error| faults::from_serde(error.path(), error.inner().message()))?;
    board.refuse_unknown_keys()?;
    board.read()
}

fn not_toml(document: &str, error: &Error) -> Fault {
    let line = line_of(document, error);
    let text = text::excerpt(document.lines().nth(line - 1).unwrap_or_default().trim(), 60);
    let cause = text::excerpt(error.message(), 200);
    Fault::new(tr!("this is not valid TOML ({cause}): {text}", cause, text)).on_line(line)
}

fn with_line(document: &str, fault: Fault) -> Fault {
    match Deserializer::parse(document).and_then(|parser| FailAt(fault.place()).deserialize(parser)) {
        Err(stop) => fault.on_line(line_of(document, &stop)),
        Ok(()) => fault,
    }
}

fn line_of(document: &str, error: &Error) -> usize {
    let before = document.bytes().take(error.span().map_or(0, |span| span.start));
    before.filter(|&byte| byte == b'\n').count() + 1
}
