//! Who has played here, and how they did. Both are read from the saves, and kept nowhere else.

use std::collections::HashSet;

use super::opened::fingerprint;
use super::{Folders, Save, library};
use crate::nim::DEFAULT_NAMES;
use crate::player::{Name, look};
use crate::raid::COLOURS;
use crate::record::Record;

/// The record of all finished games, and a sentence for each file that cannot be opened.
/// It fails with a sentence if the folder cannot be listed.
pub(crate) fn record(folders: &Folders, is_wanted: &dyn Fn() -> bool) -> Result<(Record, Vec<String>), String> {
    let (mut record, mut complaints, mut copied) = (Record::default(), Vec::new(), HashSet::new());
    for entry in library::files(folders)?.into_iter().take_while(|_| is_wanted()) {
        let Ok(opened) = entry.open().map_err(|fault| complaints.push(entry.complaint(&fault))) else { continue };
        // A game that went on in a copy counts there.
        copied.extend(opened.origin.copy_of);
        if !opened.save.is_over() || !copied.is_empty() && copied.contains(&fingerprint(&opened.origin.text)) {
            continue;
        }
        match opened.save {
            Save::Raid(save) if !save.is_taken_over => record.add_raid(&save.raid, &save.handovers),
            Save::Nim(save) if !save.is_taken_over => record.add_nim(&save.duel),
            Save::Raid(_) | Save::Nim(_) => record.taken_over += 1,
        }
    }
    Ok((record, complaints))
}

/// The people who gave their names in the latest games, the last seen first.
pub(crate) fn names(folders: &Folders) -> Vec<Name> {
    const GAMES_READ: usize = 100;
    let people = |save: Save| -> Vec<Name> {
        match save {
            Save::Raid(save) => {
                let is_person =
                    |seat: usize| save.raid.agents[seat].bot.is_none() || save.handovers.had_a_person(&save.raid, seat);
                let seats = (0..save.raid.agents.len()).filter(|&seat| is_person(seat));
                seats.map(|seat| save.raid.agents[seat].name.clone()).collect()
            }
            Save::Nim(save) => save.duel.players.humans().map(|seat| save.duel.players[seat].name.clone()).collect(),
        }
    };
    let mut seen: HashSet<String> = COLOURS.into_iter().chain(DEFAULT_NAMES).map(look).collect();
    let files = library::files(folders).unwrap_or_default();
    let saves = files.iter().take(GAMES_READ).filter_map(|entry| entry.open().ok());
    saves.flat_map(|opened| people(opened.save)).filter(|name| seen.insert(look(name))).collect()
}
