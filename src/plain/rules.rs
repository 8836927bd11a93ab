//! The rules pages, read out a part at a time.

use super::conversation::Objection;
use crate::games::GameKind;
use crate::language::tr;
use crate::narrate::markdown::{self, Part};

/// `which` may name a game, and then a part's number or `all`. `subject` is the game in play, with what is particular to it.
pub(super) fn tell(which: &[&str], subject: Option<(GameKind, Option<String>)>) -> Result<Vec<String>, Objection> {
    let named = which.first().and_then(|word| GameKind::with_key(word));
    let (games, particular) = match (named, subject) {
        (Some(game), _) => (vec![game], None),
        (None, Some((game, particular))) => (vec![game], particular),
        (None, None) => (GameKind::ALL.to_vec(), None),
    };
    match (&games[..], &which[named.iter().len()..]) {
        (_, []) => Ok(games.into_iter().flat_map(|game| first_parts(game, particular.clone())).collect()),
        (_, ["all"]) => Ok(games.into_iter().flat_map(parts).flat_map(said).collect()),
        (&[game], [number]) => {
            let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            index.and_then(|index| parts(game).into_iter().nth(index)).map(said).ok_or_else(|| contents(game, 0))
        }
        _ => Err(tr!("Type rules raid or rules nim, and then a part's number or all.").to_owned()),
    }
}

fn parts(game: GameKind) -> Vec<Part> {
    markdown::parts(game.about().rules)
}

fn said(Part { heading, sentences }: Part) -> Vec<String> {
    [format!("{heading}.")].into_iter().chain(sentences).collect()
}

fn first_parts(game: GameKind, particular: Option<String>) -> Vec<String> {
    let count = game.about().first_parts;
    parts(game).into_iter().take(count).flat_map(said).chain(particular).chain([contents(game, count)]).collect()
}

/// The parts after the first `skipped`, and how to hear one.
fn contents(game: GameKind, skipped: usize) -> String {
    let headings = (1..).zip(parts(game)).skip(skipped).map(|(number, part)| format!("{number}, {}.", part.heading));
    tr!(
        "For more, type a part's number, as in rules {game} {number}. {headings}",
        game = game.key(),
        number = skipped + 1,
        headings = headings.collect::<Vec<_>>().join(" ")
    )
}
