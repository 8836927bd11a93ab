//! What the course says while the learner finds out why a method works.

use super::tone::{Tone, Words, words};
use crate::language::tr;
use crate::narrate::nim::{self as phrases, reasons};
use crate::nim::Source;
use crate::nim::course::{Discovery, Figures, Goal, Mistake, Pairs, Slip, Square, Trial};

fn named((x, y): Square) -> String {
    phrases::square(&[x, y])
}

pub(super) fn trial_words(trial: &Trial) -> Words {
    let (goal, position) = (trial.goal, &trial.position);
    let Some(play) = trial.last() else { return words(Tone::Neutral, task(goal), "") };
    let why = match goal {
        Goal::MakeEvenFromAll if play.source != Source::All => {
            position.after(play).map(|after| phrases::reason(&after)).unwrap_or_default()
        }
        Goal::MakeEvenFromAll if trial.leaves_even(play) => phrases::why_it_wins(position, play, phrases::Terms::All),
        Goal::MakeEvenFromAll => reasons::of_odd_columns(position, play),
        Goal::KeepEven | Goal::KeepEvenFromAll | Goal::KeepEvenFromBoth => reasons::of_even_columns(position, play),
    };
    let headline = match trial.next_source() {
        Some(Source::Pile(pile)) => tr!("Not even. Now try the {nth} pile.", nth = phrases::nth(pile)),
        Some(Source::All) if play.source == Source::All => tr!("Not even. Try another amount.").to_owned(),
        Some(Source::All) => tr!("That took from one pile. This time, take from every pile.").to_owned(),
        None => {
            let (headline, moral) = finding(goal);
            return words(Tone::Right, headline, format!("{why} {moral}"));
        }
    };
    words(Tone::Neutral, headline, why)
}

fn task(goal: Goal) -> &'static str {
    match goal {
        Goal::KeepEven => tr!("Every column is even. Try to find a move that keeps them all even."),
        Goal::KeepEvenFromAll => tr!("Every column is even. Try to keep them so by taking from every pile."),
        Goal::MakeEvenFromAll => tr!("Now some columns are odd. Make them even by taking from every pile."),
        Goal::KeepEvenFromBoth => tr!("Two piles, and every column is even. Keep them so by taking from both."),
    }
}

/// What a trial has shown, and what follows from it.
fn finding(goal: Goal) -> (&'static str, &'static str) {
    match goal {
        Goal::KeepEven => (
            tr!("No move can keep them even."),
            tr!(
                "A smaller pile always has other parts. So whoever gets even columns spoils them, and the rival mends them, until no stone is left."
            ),
        ),
        Goal::KeepEvenFromAll => (
            tr!("No amount can keep them even."),
            tr!("Every amount has a smallest part, so the same happens with 5, 7 or any odd number of piles."),
        ),
        Goal::MakeEvenFromAll => (
            tr!("Taking from every pile can win."),
            tr!(
                "The same flips that spoil even columns can mend odd ones. It is a second way to win, and never a way out."
            ),
        ),
        Goal::KeepEvenFromBoth => (
            tr!("With two piles the columns can stay even."),
            tr!(
                "So even columns are not lost here: you could even take every stone. Two piles need a rule of their own."
            ),
        ),
    }
}

pub(super) fn pairs_words(pairs: &Pairs, last: Option<(u64, Result<(), Slip>)>) -> Words {
    let task = tr!("Find the number that begins the pair with gap {gap}.", gap = pairs.next_gap());
    let (Some((number, outcome)), latest) = (last, pairs.built().last().copied().unwrap_or_default()) else {
        return words(Tone::Neutral, task, tr!("It is the smallest number not yet used. Only 0 is, in (0, 0)."));
    };
    match outcome {
        Ok(()) if pairs.is_done() => words(
            Tone::Right,
            tr!("{pair} makes {count} pairs, and they line up.", pair = named(latest), count = pairs.built().len()),
            tr!("Each smaller pile is about one and a half times its gap. Next, see what that ratio does further on."),
        ),
        Ok(()) => words(Tone::Right, tr!("{pair} is lost.", pair = named(latest)), task),
        Err(Slip::Used(pair)) => words(
            Tone::Wrong,
            tr!("{number} is in {pair} already, so one move would lead there.", number, pair = named(pair)),
            task,
        ),
        Err(Slip::NotTheSmallest) => words(Tone::Wrong, tr!("A number below {number} is still unused.", number), task),
    }
}

pub(super) fn figures_words(figures: Figures) -> Words {
    let (headline, detail) = match figures {
        Figures::Ratios => (
            tr!("The ratio settles at 1.618, the golden ratio."),
            tr!(
                "So smaller = gap × 1.618, rounded down, and larger = gap × 2.618. Up to 100 that gives 100 ÷ 1.618 = 62 smaller piles and 100 ÷ 2.618 = 38 larger: each number once. A lower ratio would give too many, and a higher too few."
            ),
        ),
        Figures::Products => (
            tr!("The decimals tell which pile of its pair you have."),
            tr!(
                "1.618 × 1.618 is 2.618. So unrounded, smaller × 1.618 is the larger pile, and larger × 1.618 the sum of both. Rounding the pair down leaves the first less than .62 short, and the second less than .38 over. So from .38 on, round up to get the partner. Below .38, round down to the sum, and subtract your pile."
            ),
        ),
    };
    words(Tone::Neutral, headline, detail)
}

pub(super) fn map_words(map: &Discovery, last: Option<(Square, Result<(), Mistake>)>) -> Words {
    let task = tr!("Mark a square from which every move leads to one that is struck out.");
    let Some((square, outcome)) = last else {
        return words(
            Tone::Neutral,
            tr!("Mark the first lost position."),
            tr!("With no stones left you have no move, and your rival has taken the last."),
        );
    };
    let here = named(square);
    match outcome {
        Ok(()) if map.open().is_empty() => words(
            Tone::Right,
            tr!("The map is settled!"),
            tr!(
                "The lost positions are called Wythoff pairs: (1, 2), (3, 5), (4, 7), (6, 10), (8, 13). There is one for each gap, and each number is in one."
            ),
        ),
        Ok(()) if square == (0, 0) => {
            words(Tone::Right, tr!("{here} is lost, so all that can reach it is won.", here), task)
        }
        Ok(()) => words(
            Tone::Right,
            tr!(
                "{here} is lost, and so is {square}. Their lines are struck out.",
                here,
                square = named((square.1, square.0))
            ),
            task,
        ),
        Err(Mistake::Struck(lost)) => words(
            Tone::Wrong,
            tr!("{here} is won: one move leaves the lost {square}.", here, square = named(lost)),
            task,
        ),
        Err(Mistake::TooEarly(open)) => words(
            Tone::Wrong,
            tr!("From {here} you can move to {square}, which is still open.", here, square = named(open)),
            tr!("Settle the squares nearer the corner first."),
        ),
        Err(Mistake::AlreadyMarked) => words(Tone::Neutral, tr!("{here} is marked already.", here), task),
        Err(Mistake::OffTheMap) => {
            words(Tone::Neutral, tr!("The map goes up to {most} stones a pile.", most = Discovery::LARGEST), task)
        }
    }
}
