//! The lines that name a seat. Names keep their letter case, so these are read from the line as typed.

use super::super::conversation::Objection;
use crate::language::tr;
use crate::play::raid::{Command, STAND_IN};
use crate::player::{Name, Skill, looks_same};
use crate::raid::{Agents, Level};
use crate::text;

pub(super) enum Repair {
    Rename(usize, Name),
    Command(Command),
}

/// `None` if the line is about something else.
pub(super) fn parse(line: &str, agents: &Agents) -> Option<Result<Repair, Objection>> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let (verb, rest) = (words.first()?.to_lowercase(), &words[1..]);
    let example = match verb.as_str() {
        "rename" => "rename 1 to Ann",
        "computer" => "computer 1",
        "person" => "person 1",
        "reopen" => "reopen 1",
        _ => return None,
    };
    let Some((seat, rest)) = seat(rest, agents) else {
        let names = text::choices(agents.iter().map(|agent| &agent.name));
        return Some(Err(tr!("Name a seat: {names}. Its number will do, as in {example}.", names, example)));
    };
    let hand_to = |level| Repair::Command(Command::HandOver(seat, level));
    let named = |words: &[&str]| words.join(" ").parse().map(|name| Repair::Rename(seat, name)).map_err(text::sentence);
    Some(match (verb.as_str(), rest) {
        ("rename", [to, name @ ..]) if to.eq_ignore_ascii_case("to") => named(name),
        ("rename", name @ [_, ..]) => named(name),
        ("computer", []) => Ok(hand_to(Some(STAND_IN))),
        ("computer", [level]) => Level::named(level).map(|level| hand_to(Some(level))).map_err(text::sentence),
        ("person", []) => Ok(hand_to(None)),
        ("reopen", []) => Ok(Repair::Command(Command::Reopen(seat))),
        _ => Err(tr!("Say it like this: {example}.", example)),
    })
}

/// The seat that `words` begin with, by its name or its number, and the words after it.
fn seat<'a>(words: &'a [&'a str], agents: &Agents) -> Option<(usize, &'a [&'a str])> {
    let called = |name: String| {
        let is_called = |agent: &Name| {
            [agent.key(), agent.shown()].iter().any(|it| looks_same(&it.to_lowercase(), &name.to_lowercase()))
        };
        let in_any_case = || agents.iter().position(|agent| is_called(&agent.name));
        let by_number = || name.parse::<usize>().ok()?.checked_sub(1).filter(|&seat| seat < agents.len());
        name.parse().ok().and_then(|name| agents.seat_of(&name)).or_else(in_any_case).or_else(by_number)
    };
    let longest = words.len().min(Name::MAX_WIDTH);
    (1..=longest).rev().find_map(|length| Some((called(words[..length].join(" "))?, &words[length..])))
}
