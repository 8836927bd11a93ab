//! A match: raids played one after another, with a tally of wins. Rust has taken the word `match`.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::{Name, Raid, looks_same};

/// Where one raid stands in its match. The default is a first game that belongs to none yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Series {
    /// The same in all games of a match.
    pub(crate) id: Option<u64>,
    /// How many games came before this one.
    pub(crate) played: u32,
    /// The wins that make a champion, if the host has set any.
    pub(crate) first_to: Option<u32>,
    /// The wins in those earlier games, for everyone who has any.
    pub(crate) wins: Vec<(Name, u32)>,
    /// Each name that was corrected during this game, and what to. The earlier games still have the old one.
    pub(crate) corrections: Vec<(Name, Name)>,
}

/// One line of a tally.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) name: Name,
    /// `None` for someone who has left the table.
    pub(crate) seat: Option<usize>,
    pub(crate) wins: u32,
}

impl Series {
    pub(crate) const FIRST_TO: RangeInclusive<u32> = 1..=99;
    pub(crate) const MOST_NAMES: usize = 64;

    /// The wins of `name` before this game.
    fn earlier_wins(&self, name: &Name) -> u32 {
        self.wins.iter().find(|(known, _)| looks_same(known.key(), name.key())).map_or(0, |&(_, wins)| wins)
    }

    /// Everyone's wins, the most first. `raid` counts once it is over, and a shared first place is a win for each.
    pub(crate) fn tally(&self, Raid { game, agents }: &Raid) -> Vec<Score> {
        let winners = if game.is_over() { game.leaders() } else { Vec::new() };
        let seated = agents.iter().enumerate().map(|(seat, agent)| Score {
            name: agent.name.clone(),
            seat: Some(seat),
            wins: self.earlier_wins(&agent.name).saturating_add(winners.contains(&seat).into()),
        });
        let absent = self.wins.iter().filter(|(name, _)| agents.seat_of(name).is_none());
        let mut tally: Vec<Score> =
            seated.chain(absent.map(|(name, wins)| Score { name: name.clone(), seat: None, wins: *wins })).collect();
        tally.sort_by_key(|score| Reverse(score.wins));
        tally
    }

    /// Whoever is alone in front with enough wins, once `raid` is over.
    pub(crate) fn champion(&self, raid: &Raid) -> Option<Score> {
        let needed = self.first_to.filter(|_| raid.game.is_over())?;
        let [first, second, ..] = &self.tally(raid)[..] else { return None };
        (first.wins >= needed && first.wins > second.wins).then(|| first.clone())
    }

    /// Whether there is more to it than one game.
    pub(crate) fn is_a_match(&self) -> bool {
        self.first_to.is_some() || self.played > 0
    }

    /// The series for the game after `raid`. A champion ends the match, and another begins.
    pub(crate) fn after(&self, raid: &Raid) -> Self {
        if self.champion(raid).is_some() {
            return Self { first_to: self.first_to, ..Self::default() };
        }
        let winners = self.tally(raid).into_iter().filter(|score| score.wins > 0).take(Self::MOST_NAMES);
        Self {
            played: self.played.saturating_add(1),
            wins: winners.map(|score| (score.name, score.wins)).collect(),
            corrections: Vec::new(),
            ..*self
        }
    }

    /// The wins follow a corrected name, unless the new name has wins of its own.
    pub(crate) fn rename(&mut self, old: Name, new: Name) {
        if self.played == 0 || old == new || self.earlier_wins(&new) > 0 && !looks_same(old.key(), new.key()) {
            return;
        }
        if let Some((name, _)) = self.wins.iter_mut().find(|(name, _)| looks_same(name.key(), old.key())) {
            *name = new.clone();
        }
        self.corrections.extend((self.corrections.len() < Self::MOST_NAMES).then_some((old, new)));
    }
}
