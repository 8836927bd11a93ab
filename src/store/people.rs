//! Who has played here, and how they did. Both are read from the saves, and kept nowhere else.

use std::collections::HashSet;

use super::library::{self, Entry};
use super::opened::fingerprint;
use super::{Fault, Folders, Save};
use crate::analysis::record::Record;
use crate::seats::{COLOURS, DEFAULT_NAMES, Name, Series, look};

/// The record of all finished games, and a sentence for each file that cannot be opened.
/// It fails with a sentence if the folder cannot be listed.
pub(crate) fn record(folders: &Folders, is_wanted: &dyn Fn() -> bool) -> Result<(Record, Vec<String>), String> {
    let (files, mut record, mut complaints) = (library::files(folders)?, Record::default(), Vec::new());
    for (entry, game) in games(&files, is_wanted) {
        match game {
            Err(fault) => complaints.push(entry.complaint(&fault)),
            Ok(save) if !save.is_over() => {}
            Ok(Save::Raid(save)) if !save.is_taken_over => record.add_raid(&save.raid, &save.handovers, &save.series),
            Ok(Save::Nim(save)) if !save.is_taken_over => record.add_nim(&save.duel, save.help.unwrap_or_default()),
            Ok(Save::Raid(_) | Save::Nim(_)) => record.taken_over += 1,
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
                let agents = &save.raid.agents;
                let seats = (0..agents.len()).filter(|&seat| save.handovers.computer(agents, 0, seat).is_none());
                seats.map(|seat| agents[seat].name.clone()).collect()
            }
            Save::Nim(save) => save.duel.players.humans().map(|seat| save.duel.players[seat].name.clone()).collect(),
        }
    };
    let mut seen: HashSet<String> = COLOURS.into_iter().chain(DEFAULT_NAMES).map(look).collect();
    let mut files = library::files(folders).unwrap_or_default();
    files.truncate(GAMES_READ);
    let saves = games(&files, &|| true).filter_map(|(_, game)| game.ok());
    saves.flat_map(people).filter(|name| seen.insert(look(name.key()))).collect()
}

/// The game in each file, unless it went on in a copy, with the names that later games of its match have corrected.
fn games<'a>(
    files: &'a [Entry],
    is_wanted: &'a dyn Fn() -> bool,
) -> impl Iterator<Item = (&'a Entry, Result<Save, Fault>)> {
    let wanted = move || files.iter().take_while(move |_| is_wanted());
    let (mut copied, mut corrected) = (HashSet::new(), Vec::<Series>::new());
    for (entry, skimmed) in wanted().filter_map(|entry| Some((entry, entry.skim()?))) {
        copied.extend(skimmed.copy_of);
        if skimmed.series.is_some_and(|series| !series.corrections.is_empty())
            && let Ok(Save::Raid(save)) = entry.open().map(|opened| opened.save)
        {
            corrected.push(save.series);
        }
    }
    corrected.sort_by_key(|series| series.played);

    wanted().filter_map(move |entry| {
        let mut opened = match entry.open() {
            Ok(opened) => opened,
            Err(fault) => return Some((entry, Err(fault))),
        };
        if let Save::Raid(save) = &mut opened.save {
            let later = corrected.iter().filter(|it| it.id == save.series.id && it.played > save.series.played);
            for (old, new) in later.flat_map(|series| &series.corrections) {
                // Where another seat had the new name, the two were different people after all.
                let _ = save.raid.agents.seat_of(old).map(|seat| save.raid.agents.rename(seat, new.clone()));
            }
        }
        (copied.is_empty() || !copied.contains(&fingerprint(&opened.origin.text))).then_some((entry, Ok(opened.save)))
    })
}
