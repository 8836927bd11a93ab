//! A saved game of Nim.

use serde::Serialize;

use super::json::{Inline, Json};
use super::node::{Node, Read};
use super::players::{self, PlayerFields};
use super::warnings::Warnings;
use crate::language::tr;
use crate::nim::{Duel, Game, Help, Move, Position, Rules, Source, parse_pile};
use crate::store::save::NimSave;
use crate::text;

pub(super) const FORMAT_WITH_RULES: u64 = 2;

pub(super) fn read(save: Json, format: u64, warnings: &mut Warnings) -> Read<NimSave> {
    let [players, rules, piles, moves, seed, taken_over, help, no_help] =
        save.fields(["players", "rules", "piles", "moves", "seed", "taken_over", "help", "no_help"])?;
    let rules = if format >= FORMAT_WITH_RULES {
        rules.optional(read_rules)?.unwrap_or_default()
    } else {
        // Format 1 has always been played by the default rules, whatever else the file says.
        let is_default = |it: Json| {
            read_rules(it)
                .ok()
                .filter(|&it| it == Rules::default())
                .ok_or_else(|| it.fault(tr!("other rules need \"format\": 2")))
        };
        warnings.extra(rules, is_default).unwrap_or_default()
    };
    let players = players.required(|list| match list.length()? {
        2 => players::read(list),
        other => Err(list.fault(tr!("Nim takes 2 players, not {other}", other))),
    })?;
    let mut game = piles.required(|list| {
        rules.check_count(list.length()? as u64).map_err(|error| list.fault(error))?;
        let piles = list.each(tr!("pile"), |pile| parse_pile(pile.source().1).map_err(|error| pile.fault(error)))?;
        Position::with_rules(rules, &piles).and_then(Game::new).map_err(|error| list.fault(error))
    })?;
    moves
        .node()?
        .each(tr!("move"), |entry| game.play(read_move(entry)?).map(drop).map_err(|error| entry.fault(error)))?;
    Ok(NimSave {
        duel: Duel { game, players },
        seed: warnings.extra(seed, Json::number),
        is_taken_over: warnings.extra(taken_over, Json::flag).unwrap_or(false),
        help: warnings.extra(help, read_help),
        is_help_off: warnings.extra(no_help, Json::flag).unwrap_or(false),
    })
}

fn read_rules(name: Json) -> Read<Rules> {
    Rules::with_key(&name.string()?)
        .ok_or_else(|| name.mismatch(&text::choices(Rules::ALL.map(|it| text::quoted(it.key())))))
}

fn read_help(list: Json) -> Read<[Help; 2]> {
    if list.length()? != 2 {
        return Err(list.mismatch(tr!("an entry for each player")));
    }
    let seats = list.each(tr!("seat"), |help| {
        let [tips, coach, undos] = help.fields(["tips", "coach", "undos"])?;
        Ok(Help {
            tips: tips.optional(Json::number)?.unwrap_or(0),
            coach: coach.optional(Json::flag)?.unwrap_or(false),
            undos: undos.optional(Json::number)?.unwrap_or(0),
        })
    })?;
    Ok([seats[0], seats[1]])
}

#[derive(Serialize)]
struct HelpFields {
    tips: u32,
    coach: bool,
    undos: u32,
}

fn read_move(entry: Json) -> Read<Move> {
    let [pile, take] = entry.fields(["pile", "take"])?;
    let source = pile.required(|pile| match (pile.as_number(), pile.as_string()) {
        (Some(1..), _) => Ok(Source::Pile(pile.number::<usize>()? - 1)),
        (_, Some(word)) if word.eq_ignore_ascii_case("all") => Ok(Source::All),
        _ => Err(pile.mismatch(tr!("a pile's number, counted from 1, or \"all\""))),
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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) rules: Option<&'static str>,
    players: Vec<Inline<PlayerFields<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    taken_over: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    no_help: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<[Inline<HelpFields>; 2]>,
    piles: Inline<Vec<u64>>,
    moves: Vec<Inline<MoveFields>>,
}

impl<'a> NimFields<'a> {
    pub(super) fn of(NimSave { duel, seed, is_taken_over, help, is_help_off }: &'a NimSave) -> Self {
        Self {
            players: players::fields(&duel.players),
            rules: Some(duel.game.position().rules()).filter(|&it| it != Rules::default()).map(Rules::key),
            no_help: *is_help_off,
            help: help.map(|seats| seats.map(|Help { tips, coach, undos }| Inline(HelpFields { tips, coach, undos }))),
            seed: *seed,
            taken_over: *is_taken_over,
            piles: Inline(duel.game.position_after(0).piles().to_vec()),
            moves: duel.game.moves().iter().copied().map(move_fields).collect(),
        }
    }
}
