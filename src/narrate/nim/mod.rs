//! Nim positions, moves and verdicts as sentences.

pub(crate) mod lessons;
pub(crate) mod tips;
pub(crate) mod working;

use crate::games::GameKind;
use crate::nim::course::Lesson;
use crate::nim::{Duel, Explanation, Help, JudgedMove, Move, Position, Rules, Source, Verdict, xor};
use crate::text::{capitalised, choices, counted, listed};

/// More numbers than this are summed up instead of listed.
const MOST_LISTED: usize = 4;

/// The ideas in which a position is explained. A lesson uses none that it has not taught.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Terms {
    /// Equal piles, without binary columns.
    Twins,
    /// The parts of three piles, without the recipe for mending columns.
    Parts,
    /// The gap between two piles, without Wythoff pairs.
    Gaps,
    /// Wythoff pairs from a table, without the golden ratio.
    Table,
    All,
}

impl Terms {
    pub(crate) fn of(lesson: Lesson) -> Self {
        match lesson {
            Lesson::Mirror | Lesson::Twins | Lesson::Powers => Self::Twins,
            Lesson::Columns => Self::Parts,
            Lesson::TakeFromAll => Self::Gaps,
            Lesson::WythoffPairs => Self::Table,
            _ => Self::All,
        }
    }
}

pub(crate) fn title(rules: Rules) -> &'static str {
    match rules {
        Rules::Return => GameKind::Nim.about().title,
        Rules::Ordinary => "Ordinary Nim",
        Rules::Misere => "Last-stone-loses Nim",
    }
}

/// The rules in a breath.
pub(crate) fn gist(rules: Rules) -> &'static str {
    match rules {
        Rules::Return => GameKind::Nim.about().gist,
        Rules::Ordinary => "Take any number from one pile. Whoever takes the last stone wins.",
        Rules::Misere => "Take any number from one pile. Whoever takes the last stone loses.",
    }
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
pub(crate) fn reason(position: &Position) -> String {
    match position.explain() {
        _ if position.is_over() => "No stone is left to take.".to_owned(),
        Explanation::Gap { smaller, pair: (low, high) } => {
            let (piles, gap) = (working::square(position.piles()), high - low);
            match smaller == low {
                false => format!("{piles} is not a Wythoff pair: the pair with gap {gap} is ({low}, {high})."),
                true => format!("{piles} is the Wythoff pair with gap {gap}."),
            }
        }
        Explanation::Columns { odd } => match odd.count_ones() as usize {
            0 => "Every binary column is even.".to_owned(),
            1 => format!("Column {odd} is odd."),
            2..=MOST_LISTED => format!("Columns {} are odd.", listed(xor::parts(odd))),
            many => format!("{many} binary columns are odd; the XOR is {odd}."),
        },
        Explanation::Singles { count: 1 } => "Only the last stone is left.".to_owned(),
        Explanation::Singles { count } if count.is_multiple_of(2) => {
            format!("Only single stones are left, and {count} is even.")
        }
        Explanation::Singles { count } => format!("Only single stones are left, and {count} is odd."),
        Explanation::OneLargePile { pile, singles } => {
            format!("Only pile {} has more than one stone, beside {}.", pile + 1, counted(singles, "single", "singles"))
        }
    }
}

/// What a winning move achieves, as "takes the last stone".
fn gain(position: &Position, play: Move, terms: Terms) -> String {
    let Ok(after) = position.after(play) else { return String::new() };
    match after.explain() {
        _ if after.is_over() => "takes the last stone".to_owned(),
        Explanation::Gap { .. } if terms == Terms::Gaps => {
            format!("leaves the lost position {}", working::square(after.piles()))
        }
        Explanation::Gap { .. } => format!("leaves the Wythoff pair {}", working::square(after.piles())),
        Explanation::Columns { .. } if terms == Terms::Twins => {
            match after.piles().iter().filter(|&&it| it > 0).count() {
                2 => "leaves two equal piles".to_owned(),
                _ => "leaves only twins".to_owned(),
            }
        }
        Explanation::Columns { .. } => "makes every binary column even".to_owned(),
        Explanation::Singles { count: 1 } => "leaves only the last stone".to_owned(),
        Explanation::Singles { .. } | Explanation::OneLargePile { .. } => {
            "leaves an odd number of single stones".to_owned()
        }
    }
}

pub(crate) fn why_it_wins(position: &Position, play: Move, terms: Terms) -> String {
    format!("Taking {} {}.", taking(play), gain(position, play, terms))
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
    let own = taking(play);
    let Some(reply) = next.plainest_win() else {
        return Some(format!("Taking {own} takes the last stone, which loses."));
    };
    Some(format!("After {own}, your rival takes {}, which {}.", taking(reply), gain(&next, reply, terms)))
}

/// Why `play`, made in `position`, earned its verdict.
pub(crate) fn comment(position: &Position, play: Move, verdict: Verdict) -> String {
    match verdict {
        Verdict::Winning => format!("It {}.", gain(position, play, Terms::All)),
        Verdict::Blunder => format!("It gives the win away. {}", missed_wins(position)),
        Verdict::Lost => format!("No move could win. {}", reason(position)),
    }
}

/// Who has won, or who is to move.
pub(crate) fn outcome(Duel { game, players }: &Duel) -> String {
    match game.winner() {
        Some(seat) if seat == game.mover() => {
            format!("{} takes the last stone, so {} wins!", players.name(1 - seat), players.name(seat))
        }
        Some(seat) => format!("{} takes the last stone and wins!", players.name(seat)),
        None => format!("{} is to move.", players.name(game.mover())),
    }
}

/// Whether a person won unaided. `help` is each seat's, if that is known.
pub(crate) fn help_had(duel: &Duel, help: Option<[Help; 2]>) -> Option<String> {
    let winner = duel.game.winner().filter(|&seat| duel.players[seat].bot.is_none())?;
    let (name, Help { tips, coach, undos }) = (duel.players.name(winner), help?[winner]);
    let kinds = [
        (tips > 0).then(|| counted(tips, "tip", "tips")),
        coach.then(|| "the coach".to_owned()),
        (undos > 0).then(|| counted(undos, "undo", "undos")),
    ];
    Some(match listed(kinds.into_iter().flatten()) {
        none if none.is_empty() => format!("{name} won unaided."),
        kinds => format!("{name} won with help: {kinds}."),
    })
}

/// A whole game as an account to read, line by line.
pub(crate) fn account(duel: &Duel) -> impl Iterator<Item = String> {
    let before = duel.game.position_after(0);
    let favourite = duel.players.name(duel.game.favourite_after(0));
    let opening = [
        title(before.rules()).to_uppercase(),
        format!("{} moves first against {}, on piles of {}.", player(duel, 0), player(duel, 1), listed(before.piles())),
        format!("{} So with best play, {favourite} wins.", reason(&before)),
        String::new(),
    ];
    let moves = duel.game.judged_moves().flat_map(|JudgedMove { index, before, play, after, verdict }| {
        let line =
            format!("{:>3}. {} takes {}, leaving {}.", index + 1, duel.author(index).name, taking(play), piles(&after));
        let comment = comment(&before, play, verdict);
        [line, format!("     {}. {comment}", capitalised(self::verdict(verdict)))]
    });
    opening.into_iter().chain(moves).chain([String::new(), outcome(duel)])
}
