//! One game's file, or an example.

use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::examples::{EXAMPLES, Example};
use super::opened::MAX_SAVE_BYTES;
use super::{Fault, Opened, text_file};
use crate::language::{tr, translated};
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    File {
        path: PathBuf,
        played: Option<Timestamp>,
        /// Whether another file stands for its game.
        is_spare: bool,
    },
    Example(&'static Example),
}

impl Entry {
    pub(crate) fn examples() -> impl Iterator<Item = Self> {
        EXAMPLES.iter().map(Self::Example)
    }

    pub(crate) fn open(&self) -> Result<Opened, Fault> {
        let mut opened = Opened::parse(self.text()?, self.path())?;
        if let Self::Example(example) = self {
            opened.origin.title = Some(example.title.to_owned());
        }
        Ok(opened)
    }

    /// Few games have one, so only those are played through to read it.
    pub(super) fn title(&self) -> Option<String> {
        let text = self.text().ok().filter(|text| text.to_ascii_lowercase().contains("\"title\""))?;
        Opened::parse(text, None).ok()?.title()
    }

    /// The file's name, or the example's title.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::File { path, .. } => text::escaped(&path.file_name().unwrap_or_default().to_string_lossy()),
            Self::Example(example) => translated(Some("example"), example.title).to_owned(),
        }
    }

    /// That it cannot be opened, as a sentence.
    pub(super) fn complaint(&self, fault: &Fault) -> String {
        tr!("{name} cannot be opened: {fault}.", name = self.name(), fault)
    }

    pub(crate) fn is_spare(&self) -> bool {
        matches!(self, Self::File { is_spare: true, .. })
    }

    fn text(&self) -> Result<String, Fault> {
        match self {
            Self::File { path, .. } => read_listed(path),
            Self::Example(example) => Ok(example.text.to_owned()),
        }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::File { path, .. } => Some(path),
            Self::Example(_) => None,
        }
    }
}

/// The text of something that was found in a folder. Reading a pipe would never end.
pub(super) fn read_listed(path: &Path) -> Result<String, Fault> {
    match path.metadata() {
        Ok(metadata) if !metadata.is_file() => Err(Fault::new(tr!("this is not a file"))),
        _ => text_file::read(path, MAX_SAVE_BYTES),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_opens_without_a_warning() {
        for entry in Entry::examples() {
            assert_eq!(entry.open().unwrap().warnings, [""; 0], "{entry:?}");
        }
    }
}
