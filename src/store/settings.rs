//! How the program speaks, looks and moves.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::format::mismatch;
use super::{Fault, Folders, TomlFile};
use crate::language::{Language, tr};
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    /// `None` follows the locale.
    pub(crate) language: Option<Language>,
    pub(crate) theme: Theme,
    /// `None` follows the locale.
    pub(crate) ascii: Option<bool>,
    pub(crate) mouse: bool,
    pub(crate) speed: Speed,
    pub(crate) reduced_motion: bool,
    pub(crate) bell: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::Auto,
            ascii: None,
            mouse: true,
            speed: Speed::NORMAL,
            reduced_motion: false,
            bell: true,
        }
    }
}

impl Settings {
    /// `has_unicode` is what the terminal seems to take.
    pub(crate) fn is_ascii(self, has_unicode: bool) -> bool {
        self.ascii.unwrap_or(!has_unicode)
    }

    /// Whoever asks for ASCII gets English. A language that was chosen is trusted to show, whatever the locale.
    pub(crate) fn language(self, has_unicode: bool) -> Language {
        match (self.ascii, self.language) {
            (Some(true), _) => Language::English,
            (_, Some(chosen)) => chosen,
            _ if self.is_ascii(has_unicode) => Language::English,
            _ => Language::of_system(),
        }
    }

    fn path(folders: &Folders) -> Option<PathBuf> {
        folders.config.as_ref().map(|folder| folder.join("settings.toml"))
    }

    pub(crate) fn load(folders: &Folders) -> TomlFile<Self> {
        TomlFile::load(Self::path(folders))
    }

    pub(crate) fn update(folders: &Folders, change: impl FnOnce(&mut Self)) -> Result<(), Fault> {
        TomlFile::update(Self::path(folders), change).map(drop)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase", try_from = "String")]
pub(crate) enum Theme {
    /// Dark or light, as the terminal's background is
    Auto,
    /// Brighter colours, for a dark background
    Dark,
    /// Deeper colours, for a light background
    Light,
    /// No colour
    Mono,
}

impl TryFrom<String> for Theme {
    type Error = Fault;

    fn try_from(word: String) -> Result<Self, Fault> {
        let known =
            Self::value_variants().iter().filter_map(Self::to_possible_value).map(|it| it.get_name().to_owned());
        Self::from_str(word.trim(), true).map_err(|_| mismatch(text::choices(known), text::quoted(&word)))
    }
}

impl Serialize for Language {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.code().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: serde::Deserializer<'de>>(parser: D) -> Result<Self, D::Error> {
        let (word, known) = (String::deserialize(parser)?, Self::ALL.iter().map(|it| it.code()));
        Self::named(word.trim())
            .ok_or_else(|| serde::de::Error::custom(mismatch(text::choices(known), text::quoted(&word))))
    }
}

/// How fast animations play: a power of two from a quarter to eight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub(crate) struct Speed(i8);

impl Speed {
    const NORMAL: Self = Self(0);
    pub(crate) const ALL: [Self; 6] = [Self(-2), Self(-1), Self(0), Self(1), Self(2), Self(3)];

    pub(crate) fn faster(self) -> Self {
        Self((self.0 + 1).min(3))
    }

    pub(crate) fn slower(self) -> Self {
        Self((self.0 - 1).max(-2))
    }
}

impl From<Speed> for f64 {
    fn from(speed: Speed) -> Self {
        2_f64.powi(speed.0.into())
    }
}

impl TryFrom<f64> for Speed {
    type Error = String;

    fn try_from(factor: f64) -> Result<Self, String> {
        let speed = Self::ALL.into_iter().find(|&speed| f64::from(speed) == factor);
        speed.ok_or_else(|| tr!("the speed must be {choices}", choices = text::choices(Self::ALL.map(f64::from))))
    }
}

impl FromStr for Speed {
    type Err = String;

    fn from_str(factor: &str) -> Result<Self, String> {
        factor.parse().unwrap_or(f64::NAN).try_into()
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}×", text::decimal(f64::from(*self)))
    }
}
