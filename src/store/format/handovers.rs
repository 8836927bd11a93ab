//! The `handovers` of a saved raid.

use serde::Serialize;

use super::json::{Inline, Json};
use super::node::{Node, Read};
use crate::language::tr;
use crate::player::Skill;
use crate::raid::{Game, Handover, Handovers, Level};

const PERSON: &str = "person";

pub(super) fn read(list: Json, game: &Game) -> Read<Handovers> {
    // A seat that has sealed changes hands after the unfinished turn.
    let turns = game.turns().len() + 2;
    if list.length()? > turns * game.seats() {
        return Err(list.fault(tr!("a seat changes hands at most once a turn")));
    }
    let index = |number: Json, most: usize| match number.number()? {
        index @ 1.. if index <= most => Ok(index - 1),
        _ => Err(number.mismatch(&tr!("1 to {most}", most))),
    };
    let handovers = list.each(tr!("handover"), |handover| {
        let [turn, seat, was] = handover.fields(["turn", "seat", "was"])?;
        Ok(Handover {
            turn: turn.required(|turn| index(turn, turns))?,
            seat: seat.required(|seat| index(seat, game.seats()))?,
            was: was.required(|was| match was.string()? {
                word if word.eq_ignore_ascii_case(PERSON) => Ok(None),
                word => Level::named(&word).map(Some).map_err(|error| was.fault(error)),
            })?,
        })
    })?;
    Ok(Handovers(handovers))
}

#[derive(Serialize)]
pub(super) struct HandoverFields {
    turn: usize,
    seat: usize,
    was: &'static str,
}

pub(super) fn fields(Handovers(handovers): &Handovers) -> Vec<Inline<HandoverFields>> {
    let fields =
        |it: &Handover| HandoverFields { turn: it.turn + 1, seat: it.seat + 1, was: it.was.map_or(PERSON, Level::key) };
    handovers.iter().map(fields).map(Inline).collect()
}
