//! What the things of the rules are called in the reader's language.

use std::fmt;

use crate::language::{tr, translated};
use crate::raid::shuffled::Twist;
use crate::raid::{Board, Resource};
use crate::{nim, raid, text};

impl Resource {
    /// The name for a narrow column.
    pub(crate) fn short_name(self) -> &'static str {
        match self {
            Self::Thorium => tr!("Th"),
            Self::Microchips => tr!("chips"),
            Self::Helium => tr!("He"),
            Self::Chemicals => tr!("chem"),
            Self::Graphene => tr!("Gr"),
        }
    }

    /// One word of at most eight letters.
    pub(crate) fn medium_name(self) -> &'static str {
        match self {
            Self::Thorium => tr!("thorium"),
            Self::Microchips => tr!("column" => "chips"),
            Self::Helium => tr!("helium"),
            Self::Chemicals => tr!("column" => "chem"),
            Self::Graphene => tr!("graphene"),
        }
    }

    /// "4 thorium", "1 microchip".
    pub(crate) fn amount(self, units: u32) -> String {
        match self {
            Self::Thorium => tr!("{n} thorium" | "{n} thorium" % units),
            Self::Microchips => tr!("{n} microchip" | "{n} microchips" % units),
            Self::Helium => tr!("{n} helium-3" | "{n} helium-3" % units),
            Self::Chemicals => tr!("{n} chemical" | "{n} chemicals" % units),
            Self::Graphene => tr!("{n} graphene" | "{n} graphene" % units),
        }
    }

    /// "4 Th".
    pub(crate) fn short_amount(self, units: u32) -> String {
        match self {
            Self::Microchips => tr!("{n} chip" | "{n} chips" % units),
            Self::Thorium | Self::Helium | Self::Chemicals | Self::Graphene => format!("{units} {}", self.short_name()),
        }
    }

    /// "Helium-3".
    pub(crate) fn title(self) -> String {
        text::capitalised(&self.to_string())
    }

    /// "R3 Helium-3".
    pub(crate) fn vault_title(self) -> String {
        format!("R{} {}", self.vault(), self.title())
    }
}

impl fmt::Display for Resource {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Thorium => tr!("thorium"),
            Self::Microchips => tr!("microchips"),
            Self::Helium => tr!("helium-3"),
            Self::Chemicals => tr!("chemicals"),
            Self::Graphene => tr!("graphene"),
        })
    }
}

impl Board {
    /// A built-in board is kept in English, and translated where it is shown.
    pub(crate) fn shown_name(&self) -> &str {
        translated(Some("board"), self.name())
    }

    pub(crate) fn shown_description(&self) -> String {
        self.twist().unwrap_or_else(|| translated(Some("board"), self.description()).to_owned())
    }

    /// What is special about it, if it was shuffled.
    pub(crate) fn twist(&self) -> Option<String> {
        Twist::described_as(self.description()).map(Twist::sentence)
    }
}

impl fmt::Display for raid::Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Easy => tr!("easy"),
            Self::Normal => tr!("normal"),
            Self::Hard => tr!("hard"),
        })
    }
}

impl fmt::Display for nim::Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Perfect => tr!("perfect"),
            Self::Casual => tr!("casual"),
        })
    }
}
