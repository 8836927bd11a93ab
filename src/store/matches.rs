//! A match has no file of its own. It is the games that carry its id.

use super::shelf::Shelf;
use super::{Folders, Opened, RaidSave};
use crate::seats::{Name, Raid, Score};

/// Its games in order, under the names that later ones have corrected.
pub(crate) struct Match {
    games: Vec<RaidSave>,
    /// There is only ever one: the first.
    champion: Option<Score>,
}

impl Match {
    /// Of two games with one number, the earlier must come first.
    pub(super) fn of(mut games: Vec<RaidSave>) -> Self {
        games.sort_by_key(|save| save.series.played);
        let champion = games.iter().find_map(|save| save.series.champion(&save.raid));
        for later in 0..games.len() {
            let (played, corrections) = (games[later].series.played, games[later].series.corrections.clone());
            for agents in games.iter_mut().filter(|it| it.series.played < played).map(|it| &mut it.raid.agents) {
                for (old, new) in &corrections {
                    // Where another seat had the new name, the two were different people after all.
                    let _ = agents.seat_of(old).map(|seat| agents.rename(seat, new.clone()));
                }
            }
        }
        Self { games, champion }
    }

    /// The match of `save`, as the saves folder has it now.
    pub(crate) fn around(save: &RaidSave, folders: &Folders) -> Self {
        Self::on(&Shelf::read(folders, &|| true).unwrap_or_default(), save.series.id)
    }

    /// The finished games before `save` that the saves folder has, each with its number from 0.
    pub(crate) fn earlier_games(save: &RaidSave, folders: &Folders) -> Vec<(u32, Raid)> {
        let games = if save.series.played > 0 { Self::around(save, folders).games } else { Vec::new() };
        let earlier = games.into_iter().filter(|it| it.series.played < save.series.played && it.raid.game.is_over());
        let mut numbered: Vec<_> = earlier.map(|it| (it.series.played, it.raid)).collect();
        numbered.dedup_by_key(|(number, _)| *number);
        numbered
    }

    pub(super) fn on(shelf: &Shelf, id: Option<u64>) -> Self {
        Self::of(files(shelf, id).filter_map(|opened| opened.save.as_raid().cloned()).collect())
    }

    pub(super) fn games(&self) -> &[RaidSave] {
        &self.games
    }

    pub(super) fn is_decided(&self) -> bool {
        self.champion.is_some()
    }

    /// The champion, unless a computer won any of their games: no such win is a person's own.
    pub(super) fn own_champion(&self) -> Option<&Name> {
        let Score { name, has_a_bots_win, .. } = self.champion.as_ref()?;
        let is_a_bots_win = |RaidSave { raid, .. }: &RaidSave| {
            let seat =
                raid.agents.seat_of(name).filter(|seat| raid.game.is_over() && raid.game.leaders().contains(seat));
            seat.is_some_and(|seat| raid.had_a_computer(seat))
        };
        (!has_a_bots_win && !self.games.iter().any(is_a_bots_win)).then_some(name)
    }

    /// Whether the game after `save` would still be the next of this match.
    pub(crate) fn goes_on_from(&self, save: &RaidSave) -> bool {
        // Another copy may have finished this very game first, and differently.
        let leads_here = |other: &RaidSave| {
            other.series.played < save.series.played
                || other.series.played == save.series.played
                    && (other.raid.game == save.raid.game || !other.raid.game.is_over())
        };
        !self.is_decided() && self.games.iter().all(leads_here)
    }

    /// Whether the two have sat at one table in it, and so are two people.
    pub(crate) fn have_met(&self, one: &Name, other: &Name) -> bool {
        let seats = |save: &RaidSave| save.raid.agents.seat_of(one).zip(save.raid.agents.seat_of(other));
        self.games.iter().filter_map(seats).any(|(one, other)| one != other)
    }
}

/// The earliest played first.
fn files(shelf: &Shelf, id: Option<u64>) -> impl Iterator<Item = Opened> {
    let cards = shelf.games().rev().filter(move |card| card.series.is_some_and(|series| Some(series.id) == id));
    cards.filter_map(|card| card.open().ok())
}

/// The last game of the match of `game`, if that is finished and has been followed by others.
pub(crate) fn sequel(game: &Opened, folders: &Folders) -> Option<Opened> {
    let series = game.save.as_raid().filter(|save| save.raid.game.is_over()).map(|save| &save.series)?;
    let number = |opened: &Opened| opened.save.as_raid().map(|save| save.series.played);
    let shelf = Shelf::read(folders, &|| true).ok()?;
    // A match without a goal may share its id with an earlier one, if both were played from one seed.
    let is_later =
        |other: &Opened| series.first_to.is_some() || other.origin.identity.played >= game.origin.identity.played;
    files(&shelf, series.id).filter(is_later).max_by_key(number).filter(|last| number(last) > Some(series.played))
}
