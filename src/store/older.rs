//! What the facts of a save without an identity allow: an identity for it, and whether it is another's copy.

use std::collections::HashSet;
use std::path::Path;

use jiff::Timestamp;

use super::format::{Outline, OutlinedSeries};
use super::identity::{Identity, hash, id_from};

/// It comes out the same each time, and is written into the save when that next changes.
pub(super) fn identity(text: &str, outline: &Outline, path: Option<&Path>) -> Identity {
    let name = path.and_then(Path::file_name).unwrap_or_default().to_string_lossy();
    let facts = match (outline.series, given_name(&name)) {
        // With a seed and no goal, a match's id was made from the seed, and so came again.
        (Some(OutlinedSeries { id, game, first_to }), _) if first_to.is_some() || !outline.has_seed => {
            // A second rematch from one game was another game with the same number.
            format!("{id} {game} {}", if game > 1 { &outline.first_turn } else { "" })
        }
        (_, Some(given)) => format!("{given} {}", outline.piles),
        // What a copy adds to a name comes after a space or a dot.
        (_, None) => format!("{} {text}", name.split([' ', '.']).next().unwrap_or_default()),
    };
    let modified = path.and_then(|path| path.metadata().ok()?.modified().ok());
    let played = modified.and_then(|time| Timestamp::try_from(time).ok());
    Identity { id: id_from(facts.as_bytes()), played, revision: 0 }
}

/// The "nim-2026-12-31-1930-2" in a file's name, which the program gave to no other game.
fn given_name(name: &str) -> Option<String> {
    let words: Vec<&str> =
        name.split(|c: char| !c.is_alphanumeric() && c != '-').flat_map(|it| it.split_inclusive('-')).collect();
    let is_a_number = |word: &&&str| word.trim_end_matches('-').parse::<u32>().is_ok();
    let start = words.iter().position(|word| ["raid-", "nim-"].contains(word))?;
    // The numbers end with the first that has no hyphen after it.
    let joined = words[start..].iter().position(|word| !word.ends_with('-')).unwrap_or(words.len() - start - 1);
    let numbers = words[start + 1..][..joined].iter().take_while(is_a_number).count();
    (numbers >= 4).then(|| words[start..=start + numbers].concat().trim_end_matches('-').to_owned())
}

/// What one file tells of others.
#[derive(Default)]
pub(super) struct Traces {
    /// The hash of its text, if it has no identity.
    text: Option<u64>,
    has_a_given_name: bool,
    /// The hash of the text that it went on from.
    copy_of: Option<u64>,
}

impl Traces {
    pub(super) fn of(text: &str, outline: &Outline, path: &Path) -> Self {
        Self {
            text: outline.identity.is_none().then(|| hash(text.as_bytes())),
            has_a_given_name: given_name(&path.file_name().unwrap_or_default().to_string_lossy()).is_some(),
            copy_of: outline.copy_of.as_ref().and_then(|hash| u64::from_str_radix(hash, 16).ok()),
        }
    }
}

/// For each of `files`, whether its game went on in a copy, or it is only a renamed copy of another.
pub(super) fn spares(files: &[&Traces]) -> Vec<bool> {
    let replaced: HashSet<u64> = files.iter().filter_map(|file| file.copy_of).collect();
    let originals: HashSet<u64> =
        files.iter().filter(|file| file.has_a_given_name).filter_map(|file| file.text).collect();
    let is_spare = |file: &&Traces| {
        file.text.is_some_and(|text| replaced.contains(&text) || !file.has_a_given_name && originals.contains(&text))
    };
    files.iter().map(is_spare).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_given_name_is_found_in_the_name_of_any_copy() {
        let forms = [
            "@.json",
            "Copy of @.json",
            "@-DESKTOP-A1.json",
            "@(1).json",
            "@ 2.json",
            "@_conflict-20261231.json",
            "@.sync-conflict-1.json",
        ];
        for (form, given) in
            forms.into_iter().flat_map(|form| ["nim-2026-12-31-0930", "raid-2026-12-31-0930-2"].map(|it| (form, it)))
        {
            assert_eq!(given_name(&form.replace('@', given)).as_deref(), Some(given), "{form}");
        }
        assert_eq!(["raid-finished.json", "nim-", "nim-2026.json", ""].map(given_name), [const { None }; 4]);
    }
}
