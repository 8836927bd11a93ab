//! What each stage of the course asks for, and how its answer is typed.

use super::super::conversation::{Objection, unknown, yes_or_no};
use super::piles::parse_move;
use crate::language::tr;
use crate::nim::course::{Answer, Question};
use crate::play::course::{Command, Stage};

pub(super) fn prompt(stage: &Stage) -> &'static str {
    match stage {
        Stage::Trial(_) => tr!("A move to try, as a pile and an amount:"),
        Stage::Map(..) => tr!("Which position is lost?"),
        Stage::Pairs(..) => tr!("Which number?"),
        Stage::WhoStarts(_) => tr!("Do you move first, yes or no?"),
        Stage::Question(exercise) if exercise.question == Question::WonOrLost => tr!("Won or lost?"),
        Stage::Question(exercise) if exercise.question == Question::Split => tr!("Which parts?"),
        Stage::Question(_)
        | Stage::Game(_)
        | Stage::Figures(_)
        | Stage::Example(_)
        | Stage::Feedback { .. }
        | Stage::End => tr!("Your move, as a pile and an amount:"),
    }
}

pub(super) fn answer_to(stage: &Stage, line: &str, words: &[&str]) -> Result<Command, Objection> {
    let numbers = || {
        words
            .iter()
            .flat_map(|word| word.split(['+', '(', ')']))
            .filter(|it| !it.is_empty())
            .map(str::parse::<u64>)
            .collect::<Result<Vec<_>, _>>()
    };
    let question = if let Stage::Question(exercise) = stage { Some(exercise.question) } else { None };
    match (stage, question, words) {
        (Stage::Map(..), ..) => match numbers().as_deref() {
            Ok(&[x, y]) => Ok(Command::Mark((x, y))),
            _ => Err(tr!("Name the stones in both piles, such as 0 0.").to_owned()),
        },
        (Stage::Pairs(..), ..) => match numbers().as_deref() {
            Ok(&[smaller]) => Ok(Command::Pair(smaller)),
            _ => Err(tr!("Name one number: the smaller pile of the next pair.").to_owned()),
        },
        (Stage::WhoStarts(_), ..) => {
            yes_or_no(&words.join(" ")).map(Command::Start).ok_or_else(|| tr!("Answer yes or no.").to_owned())
        }
        (_, Some(Question::WonOrLost), ["won" | "win" | "w"]) => Ok(Command::Answer(Answer::IsWon(true))),
        (_, Some(Question::WonOrLost), ["lost" | "lose" | "l"]) => Ok(Command::Answer(Answer::IsWon(false))),
        (_, Some(Question::WonOrLost), [word]) if *word == tr!("Won").to_lowercase() => {
            Ok(Command::Answer(Answer::IsWon(true)))
        }
        (_, Some(Question::WonOrLost), [word]) if *word == tr!("Lost").to_lowercase() => {
            Ok(Command::Answer(Answer::IsWon(false)))
        }
        (_, Some(Question::WonOrLost), _) => Err(tr!("Answer won or lost.").to_owned()),
        (_, Some(Question::Split), _) => {
            let parts = numbers().map_err(|_| unknown(&words.join(" ")))?;
            let sum = parts.iter().fold(0, |sum, part| sum | part);
            let are_parts = parts.iter().all(|part| part.is_power_of_two()) && sum.count_ones() as usize == parts.len();
            if are_parts {
                Ok(Command::Answer(Answer::Parts(sum)))
            } else {
                Err(tr!("Name some of 16, 8, 4, 2 and 1, each at most once.").to_owned())
            }
        }
        _ => parse_move(line).map(|play| Command::Answer(Answer::Move(play))),
    }
}
