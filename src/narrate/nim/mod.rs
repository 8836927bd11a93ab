//! Nim positions, moves and verdicts as sentences.

pub(crate) mod lessons;
pub(crate) mod reasons;
pub(crate) mod review;
pub(crate) mod tips;
pub(crate) mod working;

use crate::games::GameKind;
use crate::language::{tr, written};
use crate::nim::course::Lesson;
use crate::nim::{Explanation, Help, JudgedMove, Move, Position, Rules, Source, Verdict, xor};
use crate::seats::Duel;
use crate::text::{capitalised, choices, listed};

/// More numbers than this are summed up instead of listed.
const MOST_LISTED: usize = 4;
/// Piles that take more bytes to write are not repeated in a sentence.
const LONGEST_QUOTED: usize = 24;

/// "(3, 5)".
pub(crate) fn square(piles: &[u64]) -> String {
    format!("({})", parted(piles, ", "))
}

/// Commas and spaces may group digits, so long numbers are parted by semicolons instead of the `usual` mark.
fn parted(numbers: &[u64], usual: &str) -> String {
    let numbers: Vec<String> = numbers.iter().map(written).collect();
    numbers.join(if numbers.concat().bytes().all(|byte| byte.is_ascii_digit()) { usual } else { "; " })
}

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
        Rules::Ordinary => tr!("Ordinary Nim"),
        Rules::Misere => tr!("Last-stone-loses Nim"),
    }
}

/// The rules in a breath.
pub(crate) fn gist(rules: Rules) -> &'static str {
    match rules {
        Rules::Return => GameKind::Nim.about().gist,
        Rules::Ordinary => tr!("Take any number from one pile. Whoever takes the last stone wins."),
        Rules::Misere => tr!("Take any number from one pile. Whoever takes the last stone loses."),
    }
}

/// "13 6 9".
pub(crate) fn piles(position: &Position) -> String {
    parted(position.piles(), " ")
}

/// "2nd", for the pile with index 1. A bare number could be taken for its size.
pub(crate) fn nth(index: usize) -> String {
    let number = index.saturating_add(1);
    match (number % 10, number % 100) {
        (_, 11..=13) | (0 | 4.., _) => tr!("{number}th", number),
        (1, _) => tr!("{number}st", number),
        (2, _) => tr!("{number}nd", number),
        _ => tr!("{number}rd", number),
    }
}

/// "3 from the 2nd pile".
pub(crate) fn taking(Move { source, take }: Move) -> String {
    match source {
        Source::Pile(pile) => tr!("{take} from the {nth} pile", take, nth = nth(pile)),
        Source::All => tr!("{take} from every pile", take),
    }
}

pub(crate) fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Winning => tr!("winning"),
        Verdict::Blunder => tr!("blunder"),
        Verdict::Lost => tr!("verdict" => "lost"),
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
        _ if position.is_over() => tr!("No stone is left to take.").to_owned(),
        Explanation::Gap { smaller, pair: (low, high) } => {
            let (piles, gap) = (square(position.piles()), high - low);
            match smaller == low {
                false => tr!(
                    "{piles} is not a Wythoff pair: the pair with gap {gap} is {pair}.",
                    piles,
                    gap,
                    pair = square(&[low, high])
                ),
                true => tr!("{piles} is the Wythoff pair with gap {gap}.", piles, gap),
            }
        }
        Explanation::Columns { odd } => odd_columns(odd),
        Explanation::Singles { count: 1 } => tr!("Only the last stone is left.").to_owned(),
        Explanation::Singles { count } if count.is_multiple_of(2) => {
            tr!("Only single stones are left, and {count} is even.", count)
        }
        Explanation::Singles { count } => tr!("Only single stones are left, and {count} is odd.", count),
        Explanation::OneLargePile { pile, singles } => {
            tr!(
                "Only the {nth} pile has more than one stone, beside {singles}.",
                nth = nth(pile),
                singles = tr!("{n} single" | "{n} singles" % singles)
            )
        }
    }
}

/// Which columns are odd, if these are.
pub(crate) fn odd_columns(odd: u64) -> String {
    match odd.count_ones() as usize {
        0 => tr!("Every binary column is even.").to_owned(),
        1 => tr!("Column {odd} is odd.", odd),
        2..=MOST_LISTED => tr!("Columns {list} are odd.", list = listed(xor::parts(odd))),
        many => tr!("{many} binary columns are odd; the XOR is {odd}.", many, odd),
    }
}

/// What a winning move achieves, as "takes the last stone".
fn gain(position: &Position, play: Move, terms: Terms) -> String {
    let Ok(after) = position.after(play) else { return String::new() };
    match after.explain() {
        _ if after.is_over() => tr!("takes the last stone").to_owned(),
        Explanation::Gap { .. } if terms == Terms::Gaps => {
            tr!("leaves the lost position {square}", square = square(after.piles()))
        }
        Explanation::Gap { .. } => tr!("leaves the Wythoff pair {square}", square = square(after.piles())),
        Explanation::Columns { .. } if terms == Terms::Twins => {
            match after.piles().iter().filter(|&&it| it > 0).count() {
                2 => tr!("leaves two equal piles").to_owned(),
                _ => tr!("leaves only twins").to_owned(),
            }
        }
        Explanation::Columns { .. } => tr!("makes every binary column even").to_owned(),
        Explanation::Singles { count: 1 } => tr!("leaves only the last stone").to_owned(),
        Explanation::Singles { .. } | Explanation::OneLargePile { .. } => {
            tr!("leaves an odd number of single stones").to_owned()
        }
    }
}

pub(crate) fn why_it_wins(position: &Position, play: Move, terms: Terms) -> String {
    tr!("Taking {taking} {gain}.", taking = taking(play), gain = gain(position, play, terms))
}

/// The moves that would have won.
fn missed_wins(position: &Position) -> String {
    let wins = position.winning_moves();
    let shown = if position.largest() > 99_999 { 1 } else { MOST_LISTED };
    let moves = choices(wins.iter().take(shown).map(|&play| taking(play)));
    match wins.len() {
        count if count > shown => tr!("Taking {moves}, among {count} moves, would have won.", moves, count),
        _ => tr!("Taking {moves} would have won.", moves),
    }
}

/// How a move that does not win is punished.
pub(crate) fn refutation(position: &Position, play: Move, terms: Terms) -> Option<String> {
    let next = position.after(play).ok()?;
    let own = taking(play);
    let Some(reply) = next.plainest_win() else {
        return Some(tr!("Taking {own} takes the last stone, which loses.", own));
    };
    Some(tr!(
        "If you take {own}, your rival takes {taking}, which {gain}.",
        own,
        taking = taking(reply),
        gain = gain(&next, reply, terms)
    ))
}

/// Why `play` would win or lose.
pub(crate) fn prospect(position: &Position, play: Move) -> String {
    let Ok(next) = position.after(play) else { return String::new() };
    match next.plainest_win() {
        Some(reply) => {
            let (taking, gain) = (taking(reply), gain(&next, reply, Terms::All));
            // The reason for two piles names them itself.
            let is_a_gap = matches!(next.explain(), Explanation::Gap { .. });
            let piles = Some(piles(&next)).filter(|piles| !is_a_gap && piles.len() <= LONGEST_QUOTED);
            let answer = tr!("{reason} The answer is {taking}, which {gain}.", reason = reason(&next), taking, gain);
            piles.map_or_else(|| answer.clone(), |piles| tr!("It leaves {piles}. {answer}", piles, answer))
        }
        None if next.mover_wins() => tr!("It takes the last stone, which loses.").to_owned(),
        None => comment(position, play, Verdict::Winning),
    }
}

/// Which moves win, for whoever is to move.
pub(crate) fn winning_moves(position: &Position) -> String {
    match &position.winning_moves()[..] {
        [] => tr!("Every move loses.").to_owned(),
        wins => tr!("To win, take {moves}. Any other move loses.", moves = choices(wins.iter().map(|&it| taking(it)))),
    }
}

/// Why `play`, made in `position`, earned its verdict.
pub(crate) fn comment(position: &Position, play: Move, verdict: Verdict) -> String {
    match verdict {
        Verdict::Winning => tr!("It {gain}.", gain = gain(position, play, Terms::All)),
        Verdict::Blunder => tr!("It gives the win away. {missed_wins}", missed_wins = missed_wins(position)),
        Verdict::Lost => tr!("No move could win. {reason}", reason = reason(position)),
    }
}

/// Who has won, or who is to move.
pub(crate) fn outcome(Duel { game, players }: &Duel) -> String {
    match game.winner() {
        Some(seat) if seat == game.mover() => {
            tr!(
                "{loser} takes the last stone, so {winner} wins!",
                loser = players.name(1 - seat),
                winner = players.name(seat)
            )
        }
        Some(seat) => tr!("{name} takes the last stone and wins!", name = players.name(seat)),
        None => tr!("{name} is to move.", name = players.name(game.mover())),
    }
}

/// Whether a person won unaided, or lost without a fault. `help` is each seat's, if that is known.
pub(crate) fn afterword(duel: &Duel, help: Option<[Help; 2]>) -> Option<String> {
    if duel.lone_person().is_some_and(|seat| duel.game.winner() == Some(1 - seat)) && duel.first_blunder().is_none() {
        return Some(tr!("No move of yours could have won. Swap sides, and these piles are yours.").to_owned());
    }
    help_had(duel, help)
}

/// What help a person who won has had, if that was noted.
pub(crate) fn help_had(duel: &Duel, help: Option<[Help; 2]>) -> Option<String> {
    let winner = duel.game.winner().filter(|&seat| duel.players[seat].bot.is_none())?;
    let (name, Help { tips, coach, undos }) = (duel.players.name(winner), help?[winner]);
    let kinds = [
        (tips > 0).then(|| tr!("{n} tip" | "{n} tips" % tips)),
        coach.then(|| tr!("the coach").to_owned()),
        (undos > 0).then(|| tr!("{n} undo" | "{n} undos" % undos)),
    ];
    Some(match listed(kinds.into_iter().flatten()) {
        none if none.is_empty() => tr!("{name} won unaided.", name),
        kinds => tr!("{name} won with help: {kinds}.", name, kinds),
    })
}

/// A whole game as an account to read, line by line.
pub(crate) fn account(duel: &Duel) -> impl Iterator<Item = String> {
    let before = duel.game.position_after(0);
    let favourite = duel.players.name(duel.game.favourite_after(0));
    let opening = [
        title(before.rules()).to_uppercase(),
        tr!(
            "{first} moves first against {second}, on piles of {piles}.",
            first = player(duel, 0),
            second = player(duel, 1),
            piles = listed(before.piles())
        ),
        tr!("{reason} So with best play, {favourite} wins.", reason = reason(&before), favourite),
        String::new(),
    ];
    let moves = duel.game.judged_moves().flat_map(|JudgedMove { index, before, play, after, verdict }| {
        let made = tr!(
            "{name} takes {taking}, leaving {piles}.",
            name = duel.author_name(index),
            taking = taking(play),
            piles = piles(&after)
        );
        let line = format!("{:>3}. {made}", index + 1);
        let comment = comment(&before, play, verdict);
        [line, format!("     {}. {comment}", capitalised(self::verdict(verdict)))]
    });
    opening.into_iter().chain(moves).chain([String::new(), outcome(duel)])
}
