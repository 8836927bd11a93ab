//! What makes a game one game, whatever happens to its files.

use jiff::{SignedDuration, Timestamp};

use crate::chance;

/// Two computers that share a folder do not quite agree on the time.
const CLOCKS_DIFFER_BY: SignedDuration = SignedDuration::from_mins(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Identity {
    /// The same in every file that holds the game.
    pub(super) id: u64,
    /// When it was last played in. A new name or title is no play.
    pub(super) played: Option<Timestamp>,
    /// How often the game has been written with this identity.
    pub(super) revision: u64,
}

impl Identity {
    /// That of the next write.
    pub(super) fn next(self, has_been_played: bool) -> Self {
        let played = self.played.filter(|_| !has_been_played).unwrap_or_else(Timestamp::now);
        Self { id: self.id, played: Some(played), revision: self.revision.saturating_add(1) }
    }

    /// For putting games in order. A time in the future says nothing of when one was played.
    pub(super) fn played_by(self, now: Timestamp) -> Option<Timestamp> {
        self.played.filter(|played| played.duration_since(now) < CLOCKS_DIFFER_BY)
    }
}

/// That of a new game.
impl Default for Identity {
    fn default() -> Self {
        Self { id: chance::fresh_seed(), played: None, revision: 0 }
    }
}

/// The id that `facts` always give. Like a fresh one, it is small enough for any JSON reader.
pub(super) fn id_from(facts: &[u8]) -> u64 {
    hash(facts) >> 16
}

/// The 64-bit FNV-1a hash, which is the same in every release.
pub(super) fn hash(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
