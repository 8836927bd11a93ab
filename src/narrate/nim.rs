//! Nim positions, moves and verdicts as sentences.

use crate::nim::{Duel, Move, Position, Source, Verdict, wythoff, xor};
use crate::text::{capitalised, choices, listed};

/// More numbers than this are summed up instead of listed.
const MOST_LISTED: usize = 4;

/// How a lost position of three piles or more is explained.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Terms {
    Columns,
    /// For the first lessons, which know nothing of binary columns yet.
    EqualPairs,
}

/// "13 6 9".
pub(crate) fn piles(position: &Position) -> String {
    position.piles().iter().map(u64::to_string).collect::<Vec<_>>().join(" ")
}

/// "pile 2" or "every pile".
pub(crate) fn source(source: Source) -> String {
    match source {
        Source::Pile(pile) => format!("pile {}", pile + 1),
        Source::All => "every pile".to_owned(),
    }
}

/// "3 from pile 2".
pub(crate) fn taking(play: Move) -> String {
    format!("{} from {}", play.take, source(play.source))
}

pub(crate) fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Winning => "winning",
        Verdict::Blunder => "blunder",
        Verdict::Lost => "lost",
    }
}

/// "Watson (perfect)".
pub(crate) fn player(duel: &Duel, seat: usize) -> String {
    let player = &duel.players[seat];
    player.bot.map_or_else(|| player.name.to_string(), |level| format!("{} ({level})", player.name))
}

/// Why the player to move wins or loses.
pub(crate) fn reason(position: &Position, terms: Terms) -> String {
    match *position.piles() {
        _ if position.is_over() => "No stone is left to take.".to_owned(),
        [a, b] => {
            let gap = a.abs_diff(b);
            let (smaller, larger) = wythoff::pair(gap);
            match position.mover_wins() {
                true => format!("({a}, {b}) is not a Wythoff pair: the pair with gap {gap} is ({smaller}, {larger})."),
                false => format!("({a}, {b}) is the Wythoff pair with gap {gap}."),
            }
        }
        ref piles => match xor::odd_columns(piles).count() {
            0 if terms == Terms::EqualPairs => "The piles are all in equal pairs.".to_owned(),
            0 => "Every binary column is even.".to_owned(),
            1 => format!("Column {} is odd.", xor::sum(piles)),
            2..=MOST_LISTED => format!("Columns {} are odd.", listed(xor::odd_columns(piles))),
            many => format!("{many} binary columns are odd; the XOR is {}.", xor::sum(piles)),
        },
    }
}

/// What a winning move achieves.
enum Gain {
    LastStone,
    WythoffPair(u64, u64),
    Balance(Terms),
}

fn gain(position: &Position, play: Move, terms: Terms) -> Gain {
    match position.after(play).as_ref().map(Position::piles) {
        Ok(piles) if piles.iter().all(|&pile| pile == 0) => Gain::LastStone,
        Ok(&[a, b]) => Gain::WythoffPair(a, b),
        _ => Gain::Balance(terms),
    }
}

pub(crate) fn why_it_wins(position: &Position, play: Move, terms: Terms) -> String {
    let taking = taking(play);
    match gain(position, play, terms) {
        Gain::LastStone => format!("Taking {taking} takes the last stone."),
        Gain::WythoffPair(a, b) => format!("Taking {taking} leaves the Wythoff pair ({a}, {b})."),
        Gain::Balance(Terms::Columns) => format!("Taking {taking} makes every binary column even."),
        Gain::Balance(Terms::EqualPairs) => format!("Taking {taking} leaves only equal pairs."),
    }
}

/// The tips for a position, from the least telling to the move itself.
pub(crate) fn tips(position: &Position) -> Vec<String> {
    let Some(&play) = position.winning_moves().first() else {
        return vec![
            "This position is lost against best play.".to_owned(),
            format!(
                "{} Any move spoils that, and your rival can restore it. Take little, and wait for a slip.",
                reason(position, Terms::Columns)
            ),
        ];
    };
    let place = match (position.piles(), play.source) {
        (&[a, b], Source::All) => {
            format!("Taking from both piles keeps the gap of {}. Which Wythoff pair has that gap?", a.abs_diff(b))
        }
        (&[a, b], Source::Pile(pile)) => {
            format!("Leave the {} alone. Which number makes a Wythoff pair with it?", [b, a][pile])
        }
        (piles, _) => {
            let highest = xor::odd_columns(piles).next().unwrap_or(0);
            format!(
                "The highest odd column is {highest}, and {} has a 1 there. Flip that pile's digit in every odd column.",
                source(play.source)
            )
        }
    };
    vec![
        "This position is won: there is a move that leaves your rival no good answer.".to_owned(),
        place,
        why_it_wins(position, play, Terms::Columns),
    ]
}

/// The moves that would have won.
pub(crate) fn missed_wins(position: &Position) -> String {
    let wins = position.winning_moves();
    let shown = if position.largest() > 99_999 { 1 } else { MOST_LISTED };
    let moves = choices(wins.iter().take(shown).map(|&play| taking(play)));
    match wins.len() {
        count if count > shown => format!("Taking {moves}, among {count} moves, would have won."),
        _ => format!("Taking {moves} would have won."),
    }
}

/// How a move that does not win is punished.
pub(crate) fn refutation(position: &Position, play: Move, terms: Terms) -> Option<String> {
    let next = position.after(play).ok()?;
    let reply = *next.winning_moves().first()?;
    let taking = taking(reply);
    Some(match gain(&next, reply, terms) {
        Gain::LastStone => format!("Your rival then takes {taking}, which takes the last stone."),
        Gain::WythoffPair(a, b) => format!("Your rival then takes {taking}, which leaves the Wythoff pair ({a}, {b})."),
        Gain::Balance(Terms::Columns) => {
            format!("Your rival then takes {taking}, which makes every binary column even.")
        }
        Gain::Balance(Terms::EqualPairs) => format!("Your rival then takes {taking}, which leaves only equal pairs."),
    })
}

/// Why `play`, made in `position`, earned its verdict.
pub(crate) fn comment(position: &Position, play: Move, verdict: Verdict) -> String {
    match (verdict, gain(position, play, Terms::Columns)) {
        (Verdict::Winning, Gain::LastStone) => "It takes the last stone.".to_owned(),
        (Verdict::Winning, Gain::WythoffPair(a, b)) => format!("It leaves the Wythoff pair ({a}, {b})."),
        (Verdict::Winning, Gain::Balance(_)) => "It makes every binary column even.".to_owned(),
        (Verdict::Blunder, _) => format!("It gives the win away. {}", missed_wins(position)),
        (Verdict::Lost, _) => format!("No move could win. {}", reason(position, Terms::Columns)),
    }
}

/// Who has won, or who is to move.
pub(crate) fn outcome(duel: &Duel) -> String {
    match duel.game.winner() {
        Some(seat) => format!("{} takes the last stone and wins!", duel.players.name(seat)),
        None => format!("{} is to move.", duel.players.name(duel.game.mover())),
    }
}

/// A whole game as an account to read, line by line.
pub(crate) fn account(duel: &Duel) -> impl Iterator<Item = String> {
    let mut before = duel.game.position_after(0);
    let favourite = duel.players.name(usize::from(!before.mover_wins()));
    let opening = [
        "RETURN OF THE NIM".to_owned(),
        format!("{} moves first against {}, on piles of {}.", player(duel, 0), player(duel, 1), listed(before.piles())),
        format!("{} So with best play, {favourite} wins.", reason(&before, Terms::Columns)),
        String::new(),
    ];
    let moves = duel.game.history_from(0).flat_map(move |(index, play, after)| {
        let verdict = duel.game.verdicts()[index];
        let line =
            format!("{:>3}. {} takes {}, leaving {}.", index + 1, duel.author(index).name, taking(play), piles(&after));
        let comment = comment(&std::mem::replace(&mut before, after), play, verdict);
        [line, format!("     {}. {comment}", capitalised(self::verdict(verdict)))]
    });
    opening.into_iter().chain(moves).chain([String::new(), outcome(duel)])
}
