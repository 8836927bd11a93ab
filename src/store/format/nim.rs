//! A saved game of Nim.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::value::RawValue;

use super::any_case::keys_in_any_case;
use super::faults::mismatch;
use super::parts::{Inline, List, each};
use super::players::{self, Players};
use super::warnings::{Lenient, Warnings};
use crate::language::tr;
use crate::nim::{Game, Help, Move, Position, Rules, Source};
use crate::seats::Duel;
use crate::store::error::Fault;
use crate::store::save::NimSave;
use crate::text;

#[derive(Serialize, Deserialize)]
#[serde(remote = "Self")]
pub(super) struct NimFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) rules: Option<Lenient<String>>,
    players: Players,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<Lenient<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    taken_over: Option<Lenient<bool>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    no_help: Option<Lenient<bool>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<Lenient<List<Inline<HelpFields>>>>,
    /// Whether it starts from a set position, in which a pile may be empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    set_position: Option<Lenient<bool>>,
    piles: Inline<List<u64>>,
    moves: Vec<Inline<MoveFields>>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Self")]
struct HelpFields {
    tips: Option<u32>,
    coach: Option<bool>,
    undos: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Self")]
pub(super) struct MoveFields {
    #[serde(serialize_with = "write_source", deserialize_with = "read_source")]
    pile: Source,
    take: u64,
}

keys_in_any_case!(NimFields, HelpFields, MoveFields);

impl NimFields {
    pub(super) fn of(NimSave { duel, seed, is_taken_over, help, is_help_off }: &NimSave) -> Self {
        let (rules, start) = (duel.game.position().rules(), duel.game.position_after(0));
        let help_fields =
            |it: Help| Inline(HelpFields { tips: Some(it.tips), coach: Some(it.coach), undos: Some(it.undos) });
        Self {
            rules: (rules != Rules::default()).then(|| Lenient::of(rules.key().into())),
            players: players::of(&duel.players),
            seed: seed.map(Lenient::of),
            taken_over: is_taken_over.then_some(Lenient::of(true)),
            no_help: is_help_off.then_some(Lenient::of(true)),
            help: help.map(|seats| Lenient::of(List(seats.map(help_fields).into()))),
            set_position: start.piles().contains(&0).then_some(Lenient::of(true)),
            piles: Inline(List(start.piles().to_vec())),
            moves: duel.game.moves().iter().copied().map(move_fields).collect(),
        }
    }

    pub(super) fn read(&self, warnings: &mut Warnings) -> Result<NimSave, Fault> {
        let rules = self.rules.as_ref().map_or(Ok(Rules::default()), |name| read_rules(name.get()?));
        let rules = rules.map_err(|fault| fault.within("rules"))?;
        let players = match self.players.0.len() {
            2 => players::read(&self.players).map_err(|fault| fault.within("players"))?,
            other => return Err(Fault::at("players", tr!("Nim takes 2 players, not {other}", other))),
        };
        let is_set = warnings.plain("set_position", &self.set_position).unwrap_or(false);
        let begin =
            |start: Position| if is_set && !start.is_over() { Ok(Game::from_any(start)) } else { Game::new(start) };
        let start = Position::with_rules(rules, &self.piles.0.0).and_then(begin);
        let mut game = start.map_err(|error| Fault::at("piles", error))?;
        each(&self.moves, |it| game.play(Move { source: it.pile, take: it.take }).map(drop).map_err(Fault::new))
            .map_err(|fault| fault.within("moves"))?;
        Ok(NimSave {
            duel: Duel { game, players }.with_computers_marked(),
            seed: warnings.plain("seed", &self.seed),
            is_taken_over: warnings.plain("taken_over", &self.taken_over).unwrap_or(false),
            help: warnings.optional("help", &self.help, read_help),
            is_help_off: warnings.plain("no_help", &self.no_help).unwrap_or(false),
        })
    }
}

fn read_rules(name: &str) -> Result<Rules, Fault> {
    let known = Rules::ALL.map(|it| text::quoted(it.key()));
    Rules::with_key(name).ok_or_else(|| mismatch(text::choices(known), text::quoted(name)))
}

fn read_help(List(seats): &List<Inline<HelpFields>>) -> Result<[Help; 2], Fault> {
    let [first, second] = &seats[..] else { return Err(mismatch(tr!("an entry for each player"), seats.len())) };
    Ok([first, second].map(|it| Help {
        tips: it.tips.unwrap_or(0),
        coach: it.coach.unwrap_or(false),
        undos: it.undos.unwrap_or(0),
    }))
}

pub(super) fn move_fields(play: Move) -> Inline<MoveFields> {
    Inline(MoveFields { pile: play.source, take: play.take })
}

fn write_source<S: Serializer>(source: &Source, serializer: S) -> Result<S::Ok, S::Error> {
    match source {
        Source::Pile(pile) => (pile + 1).serialize(serializer),
        Source::All => "all".serialize(serializer),
    }
}

/// An untagged enum would first copy the value into memory, however large.
fn read_source<'de, D: Deserializer<'de>>(parser: D) -> Result<Source, D::Error> {
    let written = <&RawValue>::deserialize(parser)?.get();
    match written.parse::<usize>() {
        Ok(number @ 1..) => Ok(Source::Pile(number - 1)),
        _ if serde_json::from_str(written).is_ok_and(|word: String| word.eq_ignore_ascii_case("all")) => {
            Ok(Source::All)
        }
        _ => Err(de::Error::custom(mismatch(tr!("a pile's number, counted from 1, or \"all\""), written))),
    }
}
