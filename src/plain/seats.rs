//! The lines that name a seat. Names keep their letter case, so these are read from the line as typed.

use super::conversation::Objection;
use crate::language::tr;
use crate::seats::{Name, Roster, Skill};
use crate::spelling::{is_same, searchable};
use crate::text;

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Repair<L> {
    Rename(Name),
    /// `None` is a person.
    HandOver(Option<L>),
    Reopen,
}

pub(super) fn who_plays<L: Skill>(players: &Roster<L>, seat: usize) -> String {
    let player = players[seat].bot.map_or(tr!("a person").to_owned(), |level| tr!("the {level} computer", level));
    tr!("Seat {seat} is {name}, played by {player}.", seat = seat + 1, name = players[seat].name, player)
}

/// A seat, and what to do with it. `None` if the line is about something else.
pub(super) fn parse<L: Skill>(line: &str, agents: &Roster<L>) -> Option<Result<(usize, Repair<L>), Objection>> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let (verb, rest) = (words.first()?.to_lowercase(), &words[1..]);
    let example = match verb.as_str() {
        "rename" => "rename 1 to Ann",
        "computer" => "computer 1",
        "person" => "person 1",
        "reopen" => "reopen 1",
        _ => return None,
    };
    let (seat, rest) = match named(rest, agents, example) {
        Ok(found) => found,
        Err(objection) => return Some(Err(objection)),
    };
    let renamed = |words: &[&str]| words.join(" ").parse().map(Repair::Rename).map_err(text::sentence);
    let repair = match (verb.as_str(), rest) {
        ("rename", [to, name @ ..]) if to.eq_ignore_ascii_case("to") => renamed(name),
        ("rename", name @ [_, ..]) => renamed(name),
        ("computer", []) => Ok(Repair::HandOver(Some(L::STAND_IN))),
        ("computer", [level]) => L::named(level).map(|level| Repair::HandOver(Some(level))).map_err(text::sentence),
        ("person", []) => Ok(Repair::HandOver(None)),
        ("reopen", []) => Ok(Repair::Reopen),
        _ => Err(tr!("Say it like this: {example}.", example)),
    };
    Some(repair.map(|repair| (seat, repair)))
}

/// The seat that `words` begin with, by its name or its number, and the words after it.
pub(super) fn named<'a, L>(
    words: &'a [&'a str],
    agents: &Roster<L>,
    example: &str,
) -> Result<(usize, &'a [&'a str]), Objection> {
    seat(words, agents).ok_or_else(|| {
        let names = text::choices(agents.iter().map(|agent| &agent.name));
        tr!("Name a seat: {names}. Its number will do, as in {example}.", names, example)
    })
}

fn seat<'a, L>(words: &'a [&'a str], agents: &Roster<L>) -> Option<(usize, &'a [&'a str])> {
    let called = |name: String| {
        let as_shown = || {
            (0..agents.len())
                .find(|&seat| [agents[seat].name.shown(), &agents.name(seat)].iter().any(|it| is_same(it, &name)))
        };
        let without_accents = || {
            let mut seats =
                (0..agents.len()).filter(|&seat| searchable(agents[seat].name.shown()) == searchable(&name));
            seats.next().filter(|_| seats.next().is_none())
        };
        let by_number = || name.parse::<usize>().ok()?.checked_sub(1).filter(|&seat| seat < agents.len());
        name.parse()
            .ok()
            .and_then(|name| agents.seat_of(&name))
            .or_else(as_shown)
            .or_else(without_accents)
            .or_else(by_number)
    };
    let longest = words.len().min(Name::MAX_WIDTH);
    (1..=longest).rev().find_map(|length| Some((called(words[..length].join(" "))?, &words[length..])))
}
