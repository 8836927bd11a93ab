//! What a line asks for in a raid.

use super::super::conversation::{Objection, unknown, yes_or_no};
use crate::language::tr;
use crate::play::raid::{Command, Edit};
use crate::raid::{BadCompartmentId, CompartmentId, Crew, Robot};
use crate::text;

pub(super) fn help() -> [&'static str; 18] {
    [
        tr!("THOR1 MK1 R1-C2 sends two robots to a compartment. 1 6 R1-C2 does the same, by number."),
        tr!("1 home calls a robot home, and all home calls them all."),
        tr!("seal ends your turn. seal! does so without asking."),
        tr!("signal plays the turn, once everyone has sealed."),
        tr!("board says the stocks, scores the standings, and orders your own draft."),
        tr!("robots says what each robot lifts."),
        tr!("undo takes back your last change. again repeats your orders of the last turn."),
        tr!("tip suggests orders, and take accepts them."),
        tr!("story tells the last turn in full, and story 2 tells turn 2. R1-C2 alone tells of that compartment."),
        tr!("ready starts your clock. away stops it, and hides your draft."),
        tr!("hide stops showing what is typed, and show shows it again."),
        tr!("seats says who plays. rename Anm to Ann corrects a name. reopen Ann lets Ann change sealed orders."),
        tr!(
            "computer Bo has the computer play for Bo, and computer Bo hard picks its level. person Bo takes the seat back."
        ),
        tr!("finish has the computers play out a game whose winner is decided."),
        tr!("After the last turn, rematch plays again, and change first asks for new seats and a new board."),
        tr!("review says who was winning, and finds each agent's costliest turn."),
        tr!("share writes the game as a page to send to a friend. record says who has won what here."),
        tr!("rules says the rules. quit saves and leaves."),
    ]
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Request {
    Command(Command),
    Orders,
    Answer(bool),
    HideTyping(bool),
    ChangeTable,
    Record,
    Share,
    Tell(Topic),
}

/// Public facts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    Board,
    Compartment(CompartmentId),
    Scores,
    Seats,
    Robots,
    /// A turn's number, or the last one.
    Story(Option<usize>),
    Review,
    Rules,
    Help,
}

pub(super) fn parse(words: &[&str]) -> Result<Request, Objection> {
    let (command, edit) = (Request::Command, |edit| Request::Command(Command::Edit(edit)));
    Ok(match *words {
        ["ready"] => command(Command::LiftCurtain),
        ["away"] => command(Command::DropCurtain),
        ["seal"] => command(Command::Seal),
        ["seal!"] => command(Command::SealAnyway),
        ["signal"] => command(Command::Signal),
        ["tip" | "hint"] => command(Command::AskForTip),
        ["rematch"] => command(Command::Rematch),
        ["finish"] => command(Command::PlayOut),
        ["change"] => Request::ChangeTable,
        ["record"] => Request::Record,
        ["share"] => Request::Share,
        ["seats"] => Request::Tell(Topic::Seats),
        ["undo"] => edit(Edit::Undo),
        ["again"] => edit(Edit::RepeatLastTurn),
        ["take"] => edit(Edit::TakeTip),
        ["all", "home"] => edit(Edit::RecallAll),
        ["orders"] => Request::Orders,
        ["hide"] => Request::HideTyping(true),
        ["show"] => Request::HideTyping(false),
        ["board"] => Request::Tell(Topic::Board),
        ["scores" | "score"] => Request::Tell(Topic::Scores),
        ["robots"] => Request::Tell(Topic::Robots),
        ["story"] => Request::Tell(Topic::Story(None)),
        ["story", turn] => {
            Request::Tell(Topic::Story(Some(turn.parse().map_err(|_| tr!("Give a turn's number, as in story 2."))?)))
        }
        ["review"] => Request::Tell(Topic::Review),
        ["rules"] => Request::Tell(Topic::Rules),
        ["help" | "?"] => Request::Tell(Topic::Help),
        [word] => match (yes_or_no(word), compartment(word)) {
            (Some(answer), _) => Request::Answer(answer),
            (None, Ok(id)) => Request::Tell(Topic::Compartment(id)),
            (None, Err(_)) => edit(order(words)?),
        },
        _ => edit(order(words)?),
    })
}

/// Robots, and then where they go.
fn order(words: &[&str]) -> Result<Edit, Objection> {
    let (&place, names) = words.split_last().ok_or_else(|| unknown(""))?;
    let target = if place == "home" { Ok(None) } else { compartment(place).map(Some) };
    if target.is_err() && robots(words[0]).is_err() && !words[0].starts_with(|c: char| c.is_ascii_digit()) {
        let is_backwards = compartment(words[0]).is_ok();
        return Err(if is_backwards {
            tr!("Name the robots first, as in THOR1 R1-C2.").to_owned()
        } else {
            unknown(&words.join(" "))
        });
    }
    if names.iter().skip(1).any(|word| compartment(word).is_ok()) {
        return Err(tr!("Give one compartment a line.").to_owned());
    }
    let crew: Vec<Vec<Robot>> = names
        .iter()
        .filter(|&&word| word != "to" && word != "and")
        .map(|word| robots(word))
        .collect::<Result<_, _>>()?;
    match target {
        Ok(_) if crew.is_empty() => Err(tr!("Name the robots first, as in THOR1 home.").to_owned()),
        Ok(target) => Ok(Edit::Send(Crew::from_iter(crew.concat()), target)),
        Err(_) if robots(place).is_ok() => Err(tr!("Say where they go, as in THOR1 R1-C2.").to_owned()),
        Err(error) => Err(text::sentence(error)),
    }
}

/// The hyphen is not heard, so it may be left out.
fn compartment(word: &str) -> Result<CompartmentId, BadCompartmentId> {
    let hyphenated = word.split_at_checked(2).and_then(|(vault, cell)| format!("{vault}-{cell}").parse().ok());
    hyphenated.map_or_else(|| word.to_uppercase().parse(), Ok)
}

/// A robot's name, some robots' numbers, or all of them.
fn robots(word: &str) -> Result<Vec<Robot>, Objection> {
    if word == "all" {
        Ok(Robot::ALL.to_vec())
    } else if word.bytes().all(|byte| byte.is_ascii_digit()) {
        let robot = |digit: u8| {
            Robot::with_digit(digit - b'0')
                .ok_or_else(|| tr!("There is no robot {digit}. They are numbered 1 to 8.", digit = char::from(digit)))
        };
        word.bytes().map(robot).collect()
    } else {
        word.to_uppercase().parse().map(|robot| vec![robot]).map_err(text::sentence)
    }
}
