//! The `match` of a saved raid.

use serde::{Deserialize, Serialize};

use super::any_case::keys_in_any_case;
use super::faults::mismatch;
use super::parts::{List, Pairs, each};
use crate::language::tr;
use crate::seats::{Name, Series};
use crate::store::error::Fault;

#[derive(Serialize, Deserialize)]
#[serde(remote = "Self")]
pub(super) struct SeriesFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<u64>,
    game: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_to: Option<u32>,
    wins: Option<Pairs<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bot_won_for: Option<List<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    corrections: Option<List<CorrectionFields>>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Self")]
struct CorrectionFields {
    from: String,
    to: String,
}

keys_in_any_case!(SeriesFields, CorrectionFields);

/// Where a game stands in its match.
#[derive(Clone, Copy)]
pub(in crate::store) struct OutlinedSeries {
    pub(in crate::store) id: u64,
    pub(in crate::store) game: u32,
    pub(in crate::store) first_to: Option<u32>,
}

impl SeriesFields {
    pub(super) fn outline(&self) -> Option<OutlinedSeries> {
        Some(OutlinedSeries { id: self.id?, game: self.game, first_to: self.first_to })
    }

    pub(super) fn of(Series { id, played, first_to, wins, bot_won_for, corrections }: &Series) -> Self {
        let correction = |(from, to): &(Name, Name)| CorrectionFields { from: from.key().into(), to: to.key().into() };
        Self {
            id: *id,
            game: played.saturating_add(1),
            first_to: *first_to,
            wins: Some(wins.iter().map(|(name, wins)| (name.key(), *wins)).collect()),
            bot_won_for: (!bot_won_for.is_empty()).then(|| bot_won_for.iter().map(|it| it.key().into()).collect()),
            corrections: (!corrections.is_empty()).then(|| corrections.iter().map(correction).collect()),
        }
    }

    pub(super) fn read(&self) -> Result<Series, Fault> {
        if let Some(wins) = self.first_to.filter(|wins| !Series::FIRST_TO.contains(wins)) {
            return Err(mismatch(tr!("1 to {most} wins", most = Series::FIRST_TO.end()), wins).within("first_to"));
        }
        let name = |key: &str, name: &str| name.parse().map_err(|error| Fault::at(key, error));
        let wins = self.wins.iter().flat_map(|wins| &wins.0).map(|(who, wins)| Ok((name("wins", who)?, *wins)));
        let corrections = self.corrections.as_ref().map_or(&[][..], |list| &list.0);
        Ok(Series {
            id: self.id,
            played: self.game.checked_sub(1).ok_or_else(|| mismatch(tr!("1 or more"), 0).within("game"))?,
            first_to: self.first_to,
            wins: wins.collect::<Result<_, Fault>>()?,
            bot_won_for: self
                .bot_won_for
                .iter()
                .flat_map(|it| &it.0)
                .map(|it| name("bot_won_for", it))
                .collect::<Result<_, _>>()?,
            corrections: each(corrections, |it| Ok((name("from", &it.from)?, name("to", &it.to)?)))
                .map_err(|fault| fault.within("corrections"))?,
        })
    }
}
