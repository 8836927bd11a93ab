//! Small things remembered between runs. None of them can keep a game from starting.

use std::fs;
use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::text_file::{self, MIB};
use super::{Fault, FileError, atomic};
use crate::language::tr;
use crate::text;

/// A value and the TOML file that it lives in.
pub(crate) struct TomlFile<T> {
    pub(crate) value: T,
    path: Option<PathBuf>,
    /// What was wrong with the file, if the value is the default for that reason.
    pub(crate) damage: Option<FileError>,
}

impl<T: Clone + Default + PartialEq + Serialize + DeserializeOwned> TomlFile<T> {
    pub(super) fn load(path: Option<PathBuf>) -> Self {
        let read = |path: &PathBuf| {
            if !path.is_file() {
                return Err(Fault::new(tr!("this is not a file")));
            }
            let document = text_file::read(path, MIB)?;
            toml::from_str(&document).map_err(|error| {
                let before = document.as_bytes().get(..error.span().map_or(0, |span| span.start));
                Fault::after(before.unwrap_or_default(), text::excerpt(error.message().trim(), 80))
            })
        };
        let existing = path.as_ref().filter(|path| path.exists());
        match existing.map(|path| read(path).map_err(|fault| fault.in_file(path))).transpose() {
            Ok(value) => Self { value: value.unwrap_or_default(), path, damage: None },
            Err(damage) => Self { value: T::default(), path, damage: Some(damage) },
        }
    }

    /// Writes the value if `change` makes it another.
    pub(super) fn update(mut self, change: impl FnOnce(&mut T)) -> Result<(), Fault> {
        let before = self.value.clone();
        change(&mut self.value);
        if self.value == before { Ok(()) } else { self.store() }
    }

    /// Writes the value. A damaged file is set aside first, in case its owner wants to mend it.
    pub(crate) fn store(&mut self) -> Result<(), Fault> {
        let path = self.path.as_ref().ok_or_else(|| Fault::new(tr!("there is no home folder")))?;
        if self.damage.take().is_some() {
            fs::rename(path, path.with_extension("damaged"))?;
        }
        Ok(atomic::replace(path, &toml::to_string(&self.value).map_err(Fault::new)?)?)
    }
}
