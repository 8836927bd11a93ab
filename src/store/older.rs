//! Gives a save that has no identity the one that its facts allow. Nothing else knows of such saves.

use std::path::Path;

use jiff::Timestamp;

use super::format::{Outline, OutlinedSeries};
use super::identity::{Identity, hash};

/// It comes out the same each time, and is written into the save when that next changes.
pub(super) fn identity(text: &str, outline: &Outline, path: Option<&Path>) -> Identity {
    let facts = match outline.series {
        // With a seed and no goal, a match's id was made from the seed, and so came again.
        Some(OutlinedSeries { id, game, first_to }) if first_to.is_some() || !outline.has_seed => {
            // A second rematch from one game was another game with the same number.
            format!("{id} {game} {}", outline.first_turn.filter(|_| game > 1).unwrap_or_default())
        }
        Some(_) | None => {
            let name = path.and_then(Path::file_name).unwrap_or_default().to_string_lossy();
            // What a copy adds to a name comes after a space or a dot.
            let original = name.split([' ', '.']).next().unwrap_or_default();
            let is_named_for_its_minute = original.starts_with("raid-20") || original.starts_with("nim-20");
            format!("{original} {}", if is_named_for_its_minute { outline.start } else { text })
        }
    };
    let modified = path.and_then(|path| path.metadata().ok()?.modified().ok());
    let played = modified.and_then(|time| Timestamp::try_from(time).ok());
    // It must be small enough for any JSON reader.
    Identity { id: hash(facts.as_bytes()) >> 16, played, revision: 0 }
}

/// How a game that went on in a copy was named there, as `copy_of`.
pub(super) fn fingerprint(text: &str) -> String {
    format!("{:016x}", hash(text.as_bytes()))
}
