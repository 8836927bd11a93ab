//! The record as sentences.

use crate::games::GameKind;
use crate::record::{Person, Record, Rivalry, Wins};
use crate::text::counted;

pub(crate) const NOBODY_YET: &str = "Nobody has finished a game here yet.";

/// A few lines for each person.
pub(crate) fn account(record: &Record) -> Vec<String> {
    let mut lines: Vec<String> = record.people().into_iter().flat_map(person).collect();
    lines.extend(lines.is_empty().then(|| NOBODY_YET.to_owned()));
    lines.extend(left_out(record));
    lines
}

pub(crate) fn left_out(record: &Record) -> Option<String> {
    match record.taken_over {
        0 => None,
        1 => Some("1 game was taken over from another, and does not count.".to_owned()),
        games => Some(format!("{games} games were taken over from others, and do not count.")),
    }
}

/// What the bare numbers leave out.
pub(crate) fn remarks(person: &Person) -> Vec<String> {
    let matches =
        (person.matches_won > 0).then(|| format!("Champion of {}.", counted(person.matches_won, "match", "matches")));
    let left = (person.raids_left > 0).then(|| {
        format!(
            "The computer stood in for part of {}: no win there, and no head to head.",
            counted(person.raids_left, "raid", "raids")
        )
    });
    let (helped, others) = (person.helped_nim_wins, person.nim.wins - person.helped_nim_wins);
    let help = (helped > 0).then(|| format!("Wins at Nim: {helped} with help, {others} without."));
    [matches, left, help].into_iter().flatten().collect()
}

fn person(person: &Person) -> Vec<String> {
    let [raids, nim] = [(GameKind::Raid, person.raids), (GameKind::Nim, person.nim)].map(|(game, it)| won(game, it));
    let mut lines = vec![match (person.raids.games, person.nim.games) {
        (_, 0) => format!("{} has won {raids}.", person.name),
        (0, _) => format!("{} has won {nim}.", person.name),
        _ => format!("{} has won {raids}, and {nim}.", person.name),
    }];
    lines.extend(remarks(person).into_iter().map(|remark| format!("  {remark}")));
    lines.extend(person.rivals().into_iter().map(|(game, Rivalry { name, ahead, level, behind })| match game {
        GameKind::Raid => format!("  Raids with {name}: {ahead} ahead, {level} level, {behind} behind."),
        GameKind::Nim => format!("  Nim with {name}: {ahead} won, {behind} lost."),
    }));
    lines.extend(
        person.computers().map(|(game, level, it)| format!("  Against the {level} computer: won {}.", won(game, it))),
    );
    lines
}

/// "2 of 5 raids".
fn won(game: GameKind, Wins { games, wins }: Wins) -> String {
    match game {
        GameKind::Raid => format!("{wins} of {}", counted(games, "raid", "raids")),
        GameKind::Nim => format!("{wins} of {}", counted(games, "game of Nim", "games of Nim")),
    }
}
