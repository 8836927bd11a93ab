//! A saved game of Nim.

use serde::Serialize;

use super::json::{Inline, Json};
use super::node::{Node, Read};
use super::players::{self, PlayerFields};
use super::warnings::Warnings;
use crate::nim::{Duel, Game, Move, Position, Source, parse_pile};
use crate::store::save::NimSave;

pub(super) fn read(save: Json, warnings: &mut Warnings) -> Read<NimSave> {
    let [players, piles, moves, seed, taken_over] = save.fields(["players", "piles", "moves", "seed", "taken_over"])?;
    let players = players.required(|list| match list.length()? {
        2 => players::read(list),
        other => Err(list.fault(format!("Nim takes 2 players, not {other}"))),
    })?;
    let mut game = piles.required(|list| {
        Position::check_count(list.length()? as u64).map_err(|error| list.fault(error))?;
        let piles = list.each("pile", |pile| parse_pile(pile.source().1).map_err(|error| pile.fault(error)))?;
        Position::new(&piles).and_then(Game::new).map_err(|error| list.fault(error))
    })?;
    moves.node()?.each("move", |entry| game.play(read_move(entry)?).map(drop).map_err(|error| entry.fault(error)))?;
    Ok(NimSave {
        duel: Duel { game, players },
        seed: warnings.extra(seed, Json::number),
        is_taken_over: warnings.extra(taken_over, Json::flag).unwrap_or(false),
    })
}

fn read_move(entry: Json) -> Read<Move> {
    let [pile, take] = entry.fields(["pile", "take"])?;
    let source = pile.required(|pile| match (pile.as_number(), pile.as_string()) {
        (Some(1..), _) => Ok(Source::Pile(pile.number::<usize>()? - 1)),
        (_, Some(word)) if word.eq_ignore_ascii_case("all") => Ok(Source::All),
        _ => Err(pile.mismatch("a pile's number, counted from 1, or \"all\"")),
    })?;
    Ok(Move { source, take: take.required(Json::number)? })
}

#[derive(Serialize)]
#[serde(untagged)]
enum SourceField {
    Pile(usize),
    All(&'static str),
}

#[derive(Serialize)]
pub(super) struct MoveFields {
    pile: SourceField,
    take: u64,
}

pub(super) fn move_fields(play: Move) -> Inline<MoveFields> {
    let pile = match play.source {
        Source::Pile(pile) => SourceField::Pile(pile + 1),
        Source::All => SourceField::All("all"),
    };
    Inline(MoveFields { pile, take: play.take })
}

#[derive(Serialize)]
pub(super) struct NimFields<'a> {
    players: Vec<Inline<PlayerFields<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    taken_over: bool,
    piles: Inline<Vec<u64>>,
    moves: Vec<Inline<MoveFields>>,
}

impl<'a> NimFields<'a> {
    pub(super) fn of(NimSave { duel, seed, is_taken_over }: &'a NimSave) -> Self {
        Self {
            players: players::fields(&duel.players),
            seed: *seed,
            taken_over: *is_taken_over,
            piles: Inline(duel.game.position_after(0).piles().to_vec()),
            moves: duel.game.moves().iter().copied().map(move_fields).collect(),
        }
    }
}
