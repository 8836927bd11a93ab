//! The games on offer, each described once.
//!
//! Whatever depends on the game matches on [`GameKind`], or on an enum with a variant for each
//! game, without a catch-all arm. So the compiler lists what another game would need.

use strum::VariantArray;

use crate::language::{Language, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub(crate) enum GameKind {
    Raid,
    Nim,
}

/// What players are told of a game.
pub(crate) struct About {
    pub(crate) title: &'static str,
    /// For a narrow column.
    pub(crate) short_title: &'static str,
    pub(crate) pitch: &'static str,
    /// The rules in a breath.
    pub(crate) gist: &'static str,
    /// The manual's page, in Markdown.
    pub(crate) rules: &'static str,
    /// How many of its parts a newcomer needs, from the top.
    pub(crate) first_parts: usize,
    /// The title and the pitch of the way to learn it.
    pub(crate) course: (&'static str, &'static str),
}

impl GameKind {
    pub(crate) const ALL: &[Self] = Self::VARIANTS;

    /// Its name in files, reports and commands.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Raid => "raid",
            Self::Nim => "nim",
        }
    }

    /// The game with this key, in any letter case.
    pub(crate) fn with_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|game| game.key().eq_ignore_ascii_case(key))
    }

    pub(crate) fn about(self) -> About {
        let translation = Language::current().translation();
        match self {
            Self::Raid => About {
                title: tr!("Vault Raid"),
                short_title: tr!("Raid"),
                pitch: tr!("Secret orders, shared loot. Two to six agents."),
                gist: tr!("Secretly send eight robots to five vaults. The most complete sets of loot wins."),
                rules: translation.map_or(include_str!("../docs/vault-raid.md"), |it| it.raid_rules),
                first_parts: 4,
                course: (tr!("Guided raid"), tr!("Learn Vault Raid by playing, in three minutes.")),
            },
            Self::Nim => About {
                title: tr!("Return of the Nim"),
                short_title: tr!("Nim"),
                pitch: tr!("Take the last stone from a perfect opponent."),
                gist: tr!(
                    "Take any number from one pile, or the same number from every pile. Whoever takes the last stone wins."
                ),
                rules: translation.map_or(include_str!("../docs/nim.md"), |it| it.nim_rules),
                first_parts: 1,
                course: (tr!("Nim practice"), tr!("Eleven short lessons, and you will beat it.")),
            },
        }
    }
}
