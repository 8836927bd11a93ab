//! The record as sentences.

use crate::analysis::record::{Person, Record, Rivalry, Wins};
use crate::games::GameKind;
use crate::language::tr;
use crate::nim::course::{Attainment, Lesson};
use crate::seats::Name;
use crate::text::listed;

pub(crate) fn nobody_yet() -> &'static str {
    tr!("Nobody has finished a game here yet.")
}

/// A few lines for each person.
pub(crate) fn account(record: &Record) -> Vec<String> {
    let mut lines: Vec<String> = record.people().into_iter().flat_map(person).collect();
    lines.extend(record.unnamed.iter().map(|course| learner(None, course)));
    lines.extend(lines.is_empty().then(|| nobody_yet().to_owned()));
    lines.extend(left_out(record));
    lines
}

pub(crate) fn left_out(record: &Record) -> Option<String> {
    let games = Some(record.taken_over).filter(|&games| games > 0)?;
    Some(tr!("{n} game went on from a replay or a retry, and does not count."
        | "{n} games went on from a replay or a retry, and do not count." % games))
}

pub(crate) fn learner_name(name: Option<&Name>) -> &str {
    name.map_or(tr!("Unnamed learner"), Name::shown)
}

/// "Ann, in the Nim course: lessons 1 and 2 passed."
pub(crate) fn learner(name: Option<&Name>, course: &Attainment) -> String {
    let list = listed(course.lessons.iter().map(|lesson| lesson.number()));
    let lessons = match course.lessons.len() {
        0 => tr!("no lesson passed yet").to_owned(),
        1 => tr!("lesson {list} passed", list),
        all if all == Lesson::ALL.len() => tr!("every lesson passed").to_owned(),
        _ => tr!("lessons {list} passed", list),
    };
    let exam = match (course.has_passed_the_exam, course.exams_failed) {
        (false, 0) => None,
        (false, failed) => Some(tr!("the exam failed {n} time" | "the exam failed {n} times" % failed)),
        (true, _) => Some(tr!("the exam passed").to_owned()),
    };
    let results = [lessons].into_iter().chain(exam).collect::<Vec<_>>().join("; ");
    tr!("{name}, in the Nim course: {results}.", name = learner_name(name), results)
}

/// What the bare numbers leave out.
pub(crate) fn remarks(person: &Person) -> Vec<String> {
    let matches = (person.matches_won > 0)
        .then(|| tr!("Champion of {n} match." | "Champion of {n} matches." % person.matches_won));
    let left = (person.raids_left > 0).then(|| {
        tr!("The computer stood in for part of {n} raid: no win there, and no head to head."
            | "The computer stood in for part of {n} raids: no win there, and no head to head." % person.raids_left)
    });
    let split = |Wins { wins, helped, .. }| (helped > 0).then_some((helped, wins - helped));
    let tips = split(person.raids)
        .map(|(helped, others)| tr!("Wins at raids: {helped} with tips, {others} without.", helped, others));
    let help = split(person.nim)
        .map(|(helped, others)| tr!("Wins at Nim: {helped} with help, {others} without.", helped, others));
    [matches, left, tips, help].into_iter().flatten().collect()
}

fn person(person: &Person) -> Vec<String> {
    let course = person.course.as_ref().map(|course| learner(Some(&person.name), course));
    if person.has_played() { games(person) } else { Vec::new() }.into_iter().chain(course).collect()
}

fn games(person: &Person) -> Vec<String> {
    let [raids, nim] = [(GameKind::Raid, person.raids), (GameKind::Nim, person.nim)].map(|(game, it)| won(game, it));
    let mut lines = vec![match (person.raids.games, person.nim.games) {
        (_, 0) => tr!("{name} has won {games}.", name = person.name, games = raids),
        (0, _) => tr!("{name} has won {games}.", name = person.name, games = nim),
        _ => tr!("{name} has won {raids}, and {nim}.", name = person.name, raids, nim),
    }];
    lines.extend(remarks(person).into_iter().map(|remark| format!("  {remark}")));
    lines.extend(person.rivals().into_iter().map(|(game, Rivalry { name, ahead, level, behind })| match game {
        GameKind::Raid => format!(
            "  {}",
            tr!("Raids with {name}: {ahead} ahead, {level} level, {behind} behind.", name, ahead, level, behind)
        ),
        GameKind::Nim => format!("  {}", tr!("Nim with {name}: {ahead} won, {behind} lost.", name, ahead, behind)),
    }));
    lines.extend(person.computers().map(|(game, level, it)| {
        format!("  {}", tr!("Against the {level} computer: won {won}.", level, won = won(game, it)))
    }));
    lines
}

/// "2 of 5 raids".
fn won(game: GameKind, Wins { games, wins, .. }: Wins) -> String {
    match game {
        GameKind::Raid => tr!("{wins} of {n} raid" | "{wins} of {n} raids" % games, wins),
        GameKind::Nim => tr!("{wins} of {n} game of Nim" | "{wins} of {n} games of Nim" % games, wins),
    }
}
