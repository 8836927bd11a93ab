//! The `match` of a saved raid.

use serde::Serialize;

use super::json::{Json, Pairs};
use super::node::{Node, Read};
use crate::language::tr;
use crate::player::Name;
use crate::raid::Series;

pub(super) fn read(object: Json) -> Read<Series> {
    let [id, game, first_to, wins, corrections] = object.fields(["id", "game", "first_to", "wins", "corrections"])?;
    Ok(Series {
        id: id.optional(Json::number)?,
        played: game
            .required(|game| game.number::<u32>()?.checked_sub(1).ok_or_else(|| game.mismatch(tr!("1 or more"))))?,
        first_to: first_to.optional(|wins| match wins.number()? {
            wins if Series::FIRST_TO.contains(&wins) => Ok(wins),
            _ => Err(wins.mismatch(&tr!("1 to {most} wins", most = Series::FIRST_TO.end()))),
        })?,
        wins: wins.optional(read_wins)?.unwrap_or_default(),
        corrections: corrections.optional(read_corrections)?.unwrap_or_default(),
    })
}

fn read_corrections(list: Json) -> Read<Vec<(Name, Name)>> {
    if list.length()? > Series::MOST_NAMES {
        return Err(list.fault(tr!("a game has at most {most} corrections", most = Series::MOST_NAMES)));
    }
    list.each(tr!("correction"), |correction| {
        let [from, to] = correction.fields(["from", "to"])?;
        Ok((from.required(Json::parsed)?, to.required(Json::parsed)?))
    })
}

#[derive(Serialize)]
struct CorrectionFields {
    from: String,
    to: String,
}

fn read_wins(object: Json) -> Read<Vec<(Name, u32)>> {
    let mut wins = Vec::new();
    object.for_each_entry(|name, count| {
        if wins.len() == Series::MOST_NAMES {
            return Err(count.fault(tr!("a tally has at most {most} names", most = Series::MOST_NAMES)));
        }
        wins.push((name.parse().map_err(|error| count.fault(error))?, count.number()?));
        Ok(())
    })?;
    Ok(wins)
}

#[derive(Serialize)]
pub(super) struct SeriesFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<u64>,
    game: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_to: Option<u32>,
    wins: Pairs<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    corrections: Vec<CorrectionFields>,
}

pub(super) fn fields(series: &Series) -> Option<SeriesFields> {
    (*series != Series::default()).then(|| SeriesFields {
        id: series.id,
        game: u64::from(series.played) + 1,
        first_to: series.first_to,
        wins: series.wins.iter().map(|(name, wins)| (name.key(), *wins)).collect(),
        corrections: series
            .corrections
            .iter()
            .map(|(from, to)| CorrectionFields { from: from.key().to_owned(), to: to.key().to_owned() })
            .collect(),
    })
}
