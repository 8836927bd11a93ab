//! A match: raids played one after another, with a tally of wins. Rust has taken the word `match`.

use std::cmp::Reverse;
use std::fmt;
use std::ops::RangeInclusive;

use super::name::{self, Name};
use super::{Agents, Raid};
use crate::chance;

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
    /// Those for whom a computer won any of them.
    pub(crate) bot_won_for: Vec<Name>,
    /// Each name that was corrected during this game, and what to. The earlier games still have the old one.
    pub(crate) corrections: Vec<(Name, Name)>,
}

/// One line of a tally. It is shown as its name, with the mark of a computer if there is one in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) name: Name,
    /// `None` for someone who has left the table.
    pub(crate) seat: Option<usize>,
    pub(crate) wins: u32,
    /// Whether a computer won any of them under this person's name.
    pub(crate) has_a_bots_win: bool,
    is_a_bots_seat: bool,
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.has_a_bots_win || self.is_a_bots_seat { name::marked(&self.name).fmt(f) } else { self.name.fmt(f) }
    }
}

impl Series {
    pub(crate) const FIRST_TO: RangeInclusive<u32> = 1..=99;
    pub(crate) const MOST_NAMES: usize = 64;

    /// Everyone's wins, the most first. `raid` counts once it is over, and a shared first place is a win for each.
    pub(crate) fn tally(&self, Raid { game, agents, .. }: &Raid) -> Vec<Score> {
        let winners = if game.is_over() { game.leaders() } else { Vec::new() };
        let in_this_game = |seat: usize| {
            let (has_won, is_a_bots_seat) = (winners.contains(&seat), agents.is_marked(seat));
            let name = agents[seat].name.clone();
            Score {
                name,
                seat: Some(seat),
                wins: has_won.into(),
                has_a_bots_win: has_won && is_a_bots_seat,
                is_a_bots_seat,
            }
        };
        let mut tally: Vec<Score> = (0..agents.len()).map(in_this_game).collect();
        for (name, wins) in &self.wins {
            let line = agents.seat_of(name).or_else(|| tally.iter().position(|it| it.name.is_same_person(name)));
            let has_a_bots_win = self.bot_won_for.contains(name);
            match line.map(|line| &mut tally[line]) {
                Some(score) => {
                    score.wins = score.wins.saturating_add(*wins);
                    score.has_a_bots_win |= has_a_bots_win;
                }
                None => tally.push(Score {
                    name: name.clone(),
                    seat: None,
                    wins: *wins,
                    has_a_bots_win,
                    is_a_bots_seat: false,
                }),
            }
        }
        name::tell_apart(tally.iter_mut().map(|score| &mut score.name));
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

    /// Another match to the same goal.
    pub(crate) fn afresh(&self) -> Self {
        Self { first_to: self.first_to, ..Self::default() }
    }

    /// With an id of its own, unless it has one.
    pub(crate) fn begun(self) -> Self {
        Self { id: self.id.or_else(|| Some(chance::fresh_seed())), ..self }
    }

    /// The series for the game after `raid`. A champion ends the match, and another begins.
    pub(crate) fn after(&self, raid: &Raid) -> Self {
        if self.champion(raid).is_some() {
            return self.afresh();
        }
        let tally = self.tally(raid);
        let winners = tally.iter().filter(|score| score.wins > 0).take(Self::MOST_NAMES);
        Self {
            played: self.played.saturating_add(1),
            wins: winners.clone().map(|score| (score.name.clone(), score.wins)).collect(),
            bot_won_for: winners.filter(|score| score.has_a_bots_win).map(|score| score.name.clone()).collect(),
            corrections: Vec::new(),
            ..*self
        }
    }

    /// Those who have wins in the match, and no seat among `agents`.
    pub(crate) fn absent_winners(&self, agents: &Agents) -> Vec<&Name> {
        self.wins.iter().map(|(name, _)| name).filter(|name| agents.seat_of(name).is_none()).collect()
    }

    /// `old` was a slip for `new`, whose wins its own now join.
    pub(crate) fn correct(&mut self, agents: &Agents, old: &Name, new: &Name) {
        if self.played == 0 || old == new {
            return;
        }
        let is_theirs = |name: &Name| match agents.seat_of(name) {
            Some(seat) => [old, new].contains(&&agents[seat].name),
            None => name.is_same_person(old) || name.is_same_person(new),
        };
        let wins =
            self.wins.extract_if(.., |(name, _)| is_theirs(name)).map(|(_, wins)| wins).reduce(u32::saturating_add);
        self.wins.extend(wins.map(|wins| (new.clone(), wins)));
        if self.bot_won_for.extract_if(.., |name| is_theirs(name)).count() > 0 {
            self.bot_won_for.push(new.clone());
        }
        self.corrections.extend((self.corrections.len() < Self::MOST_NAMES).then(|| (old.clone(), new.clone())));
    }
}
