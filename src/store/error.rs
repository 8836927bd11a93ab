//! Errors that name the file, the place in it and the cause.

use std::fmt;
use std::io;
use std::path::Path;

use crate::language::tr;
use crate::text;

/// What is wrong with a document, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    line: Option<usize>,
    /// From the outside in, such as "turn 2", "seat 1".
    places: Vec<String>,
    cause: String,
}

impl Fault {
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self { line: None, places: Vec::new(), cause: cause.to_string() }
    }

    /// A fault just after the text `before`.
    pub(crate) fn after(before: &[u8], cause: impl fmt::Display) -> Self {
        Self::new(cause).on_line(before.iter().filter(|&&byte| byte == b'\n').count() + 1)
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// Adds the part of the document that holds the places known so far.
    pub(crate) fn within(mut self, place: impl fmt::Display) -> Self {
        self.places.insert(0, place.to_string());
        self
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
        let line = self.line.map(|line| tr!("line {line}", line));
        let places: Vec<String> = line.into_iter().chain(self.places.iter().cloned()).collect();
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
