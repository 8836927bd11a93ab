//! Who has played here, and how they did. Both are read from the saves and the learners' files, and kept nowhere else.

use std::collections::{HashMap, HashSet};

use super::matches::Match;
use super::shelf::{Card, Shelf};
use super::{Folders, Learner, NimSave, RaidSave, Save};
use crate::analysis::record::Record;
use crate::seats::Name;

/// The record of all finished games and all learners, and a sentence for each file that cannot be opened.
/// It fails with a sentence if the folder cannot be listed.
pub(crate) fn record(folders: &Folders, is_wanted: &dyn Fn() -> bool) -> Result<(Record, Vec<String>), String> {
    let (shelf, mut record) = (Shelf::read(folders, is_wanted)?, Record::default());
    let (sittings, mut complaints) = sittings(shelf.games().rev().take_while(|_| is_wanted()));
    for sitting in sittings {
        match sitting {
            Sitting::Nim(save) if !save.duel.game.position().is_over() => {}
            Sitting::Nim(save) if save.is_taken_over => record.taken_over += 1,
            Sitting::Nim(save) => record.add_nim(&save.duel, save.help.unwrap_or_default()),
            Sitting::Raids(games) => {
                let raids = Match::of(games);
                for save in raids.games().iter().filter(|save| save.raid.game.is_over()) {
                    if save.is_taken_over { record.taken_over += 1 } else { record.add_raid(&save.raid) }
                }
                raids.own_champion().into_iter().for_each(|name| record.add_champion(name));
            }
        }
    }
    for Learner { name, progress, damage, .. } in Learner::all(folders) {
        record.add_learner(name.as_ref(), progress.attainment());
        complaints.extend(damage);
    }
    record.settle_names();
    Ok((record, complaints))
}

/// The people who gave their names in the latest games, the last seen first.
pub(crate) fn names(folders: &Folders) -> Vec<Name> {
    const GAMES_READ: usize = 100;
    let in_a_raid = |RaidSave { raid, .. }: &RaidSave| -> Vec<Name> {
        let seats = (0..raid.agents.len()).filter(|&seat| raid.computer(0, seat).is_none());
        seats.map(|seat| raid.agents[seat].name.clone()).collect()
    };
    let people = |sitting: Sitting| -> Vec<Name> {
        match sitting {
            Sitting::Raids(games) => Match::of(games).games().iter().rev().flat_map(in_a_raid).collect(),
            Sitting::Nim(save) => save.duel.players.humans().map(|seat| save.duel.players[seat].name.clone()).collect(),
        }
    };
    let (shelf, mut seen) = (Shelf::read(folders, &|| true).unwrap_or_default(), HashSet::new());
    let everyone = sittings(shelf.games().take(GAMES_READ)).0.into_iter().flat_map(people);
    everyone.filter(|name| !name.is_built_in() && seen.insert(name.person())).collect()
}

/// A game of Nim, or the raids of one match.
enum Sitting {
    Nim(Box<NimSave>),
    Raids(Vec<RaidSave>),
}

/// The games of `cards` in their order, with each match in the place of its first card, and the complaints.
fn sittings<'a>(cards: impl Iterator<Item = &'a Card>) -> (Vec<Sitting>, Vec<String>) {
    let (mut sittings, mut places, mut complaints) = (Vec::new(), HashMap::new(), Vec::new());
    for card in cards {
        match card.open().map(|opened| opened.save) {
            Err(fault) => complaints.push(card.entry().complaint(&fault)),
            Ok(Save::Nim(save)) => sittings.push(Sitting::Nim(save.into())),
            Ok(Save::Raid(save)) => {
                let place = *places.entry(save.series.id.unwrap_or(card.id())).or_insert(sittings.len());
                match sittings.get_mut(place) {
                    Some(Sitting::Raids(games)) => games.push(save),
                    _ => sittings.push(Sitting::Raids(vec![save])),
                }
            }
        }
    }
    (sittings, complaints)
}
