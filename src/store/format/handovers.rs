//! The `handovers` of a saved raid.

use serde::{Deserialize, Serialize};

use super::any_case::keys_in_any_case;
use super::faults::counted_from_one;
use super::parts::{Inline, List, each};
use crate::language::tr;
use crate::raid::{Game, Level};
use crate::seats::{Handover, Handovers, Skill};
use crate::store::error::Fault;

const PERSON: &str = "person";

/// It has room for every seat to change hands in every turn.
pub(super) type HandoverList = List<Inline<HandoverFields>, 256>;

#[derive(Serialize, Deserialize)]
#[serde(remote = "Self")]
pub(super) struct HandoverFields {
    turn: usize,
    seat: usize,
    was: String,
}

keys_in_any_case!(HandoverFields);

pub(super) fn of(handovers: &Handovers) -> HandoverList {
    let fields = |&Handover { turn, seat, was }| {
        Inline(HandoverFields { turn: turn + 1, seat: seat + 1, was: was.map_or(PERSON, Level::key).into() })
    };
    handovers.0.iter().map(fields).collect()
}

pub(super) fn read(List(handovers): &HandoverList, game: &Game) -> Result<Handovers, Fault> {
    // A seat that has sealed changes hands after the unfinished turn.
    let turns = game.turns().len() + 2;
    if handovers.len() > turns * game.seats() {
        return Err(Fault::new(tr!("a seat changes hands at most once a turn")));
    }
    let index = |key: &str, number, most| counted_from_one(number, most).map_err(|fault| fault.within(key));
    let handovers = each(handovers, |it| {
        let level = (!it.was.eq_ignore_ascii_case(PERSON)).then(|| Level::named(&it.was));
        Ok(Handover {
            turn: index("turn", it.turn, turns)?,
            seat: index("seat", it.seat, game.seats())?,
            was: level.transpose().map_err(|error| Fault::at("was", error))?,
        })
    });
    handovers.map(Handovers)
}
