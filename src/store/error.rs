//! Errors that name the file, the place in it and the cause.

use std::fmt;
use std::io;
use std::path::Path;

use super::place::{self, Step};
use crate::language::tr;
use crate::text;

/// What is wrong with a document, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    line: Option<usize>,
    /// From the outside in.
    place: Vec<Step>,
    cause: String,
}

impl Fault {
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self { line: None, place: Vec::new(), cause: cause.to_string() }
    }

    pub(super) fn at(step: impl Into<Step>, cause: impl fmt::Display) -> Self {
        Self::new(cause).within(step)
    }

    /// A fault just after the text `before`.
    pub(crate) fn after(before: &[u8], cause: impl fmt::Display) -> Self {
        Self::new(cause).on_line(before.iter().filter(|&&byte| byte == b'\n').count() + 1)
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// Adds the part of the document that holds the place known so far.
    pub(super) fn within(self, step: impl Into<Step>) -> Self {
        self.within_all(&[step.into()])
    }

    pub(super) fn within_all(self, steps: &[Step]) -> Self {
        Self { place: [steps, &self.place].concat(), ..self }
    }

    pub(super) fn place(&self) -> &[Step] {
        &self.place
    }

    pub(crate) fn in_file(self, path: &Path) -> FileError {
        FileError { file: text::path(path), fault: self }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::new(tr!("no such file or folder")),
            io::ErrorKind::IsADirectory => Self::new(tr!("this is a folder, not a file")),
            io::ErrorKind::StorageFull => Self::new(tr!("the disk is full")),
            io::ErrorKind::AlreadyExists | io::ErrorKind::NotADirectory => {
                Self::new(tr!("a file stands where a folder should be"))
            }
            io::ErrorKind::PermissionDenied => Self::new(tr!("permission denied")),
            io::ErrorKind::ReadOnlyFilesystem => Self::new(tr!("read-only filesystem or storage medium")),
            io::ErrorKind::FileTooLarge => Self::new(tr!("file too large")),
            _ => Self::new(text::escaped(&error.to_string())),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| tr!("line {line}", line = line.to_string()));
        let places: Vec<String> = line.into_iter().chain(place::in_words(&self.place, &self.cause)).collect();
        if !places.is_empty() {
            write!(f, "{}: ", places.join(", "))?;
        }
        f.write_str(&self.cause)
    }
}

/// A fault in a named file.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{file}: {fault}")]
pub(crate) struct FileError {
    file: String,
    pub(crate) fault: Fault,
}
