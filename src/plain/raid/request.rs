//! What a line asks for in a raid.

use super::super::conversation::{Objection, unknown, yes_or_no};
use super::super::seats::{self, Repair};
use super::facts::Topic;
use super::phones::{self, PhoneRequest};
use crate::language::tr;
use crate::play::raid::phones::HostCommand;
use crate::play::raid::{Edit, PublicView, SeatCommand, TableCommand};
use crate::raid::{CompartmentId, Crew, Robot};
use crate::seats::Raid;
use crate::{spelling, text};

#[derive(Clone)]
pub(super) enum Request {
    Plan(SeatCommand),
    Run(TableCommand),
    Reopen(usize),
    Host(HostCommand),
    Phones(PhoneRequest),
    Orders,
    Answer(bool),
    SetUpNextGame,
    Replay,
    Share,
    /// Under this name.
    KeepBoard(String),
    Seats,
    Tell(Topic),
}

/// A compartment of the board in play, for examples.
pub(super) fn example(raid: &Raid) -> CompartmentId {
    raid.game.board().compartments()[0].id
}

/// The commands that this table has.
pub(super) fn help(table: &PublicView) -> Vec<String> {
    let (id, first, last) = (example(table.raid), &table.raid.agents[0].name, &table.raid.agents[1].name);
    let always = [
        &tr!("THOR1 MK1 {id} sends two robots to a compartment. 1 6 {id} does the same, by number.", id),
        tr!("1 home calls a robot home, and all home calls them all. undo takes back your last change."),
        tr!("seal ends your turn. seal! does so without asking."),
        tr!("signal plays the turn, once everyone has sealed."),
        tr!("board says the stocks, scores the standings, and orders your own draft."),
        tr!("robots says what each robot lifts."),
        &tr!("story tells the last turn in full, and story 1 tells turn 1. {id} alone tells of that compartment.", id),
        tr!("replay steps through the turns so far. review says who was winning, and what each agent can learn."),
    ];
    let in_a_real_raid = [
        tr!("again repeats your orders of the last turn."),
        tr!("ready starts your clock. away stops it, and hides your draft."),
        tr!("hide stops showing what is typed, and where your robots go. show shows both again."),
        &tr!("seats says who plays. rename {first} to Kim corrects a name. reopen {first} takes a seal back.", first),
        &tr!(
            "computer {last} hands that seat to the computer, and computer {last} hard picks its level. person {last} takes it back.",
            last
        ),
        tr!("finish has the computers play out a game whose winner is decided."),
        tr!("After the last turn, rematch plays again, and change first asks for new seats and a new board."),
        tr!("share writes the game as a page to send to a friend."),
        tr!("phones says the link by which people join on their phones."),
    ];
    let with_phones = phones::help().into_iter().filter(|_| table.phones.is_some());
    always
        .into_iter()
        .chain(
            table
                .has_tips
                .then_some(tr!("tip suggests orders, and take accepts them. The reveal tells who had a tip.")),
        )
        .chain(table.is_shuffled.then_some(tr!("keep and a name keeps this board, to play on it again.")))
        .chain(in_a_real_raid.into_iter().filter(|_| !table.is_guided))
        .chain(with_phones)
        .map(String::from)
        .collect()
}

pub(super) fn parse(line: &str, words: &[&str], table: &PublicView) -> Result<Request, Objection> {
    if let Some(claim) = claim(line, table) {
        return Ok(Request::Run(claim));
    } else if let Some(repair) = seats::parse(line, &table.raid.agents) {
        return Ok(match repair? {
            (seat, Repair::Rename(name)) => Request::Run(TableCommand::Rename(seat, name)),
            (seat, Repair::HandOver(bot)) => Request::Run(TableCommand::HandOver(seat, bot)),
            (seat, Repair::Reopen) => Request::Reopen(seat),
        });
    } else if let Some(command) = move_of_a_seat(line, table) {
        return command.map(Request::Host);
    } else if let Some(topic) = topic(words)? {
        return Ok(Request::Tell(topic));
    }
    let edit = |edit| Request::Plan(SeatCommand::Edit(edit));
    Ok(match *words {
        ["ready"] => Request::Plan(SeatCommand::Open),
        ["away"] => Request::Plan(SeatCommand::PutAway),
        ["seal"] => Request::Plan(SeatCommand::Seal),
        ["seal!"] => Request::Plan(SeatCommand::SealAnyway),
        ["tip" | "hint"] => Request::Plan(SeatCommand::AskForTip),
        ["undo"] => edit(Edit::Undo),
        ["again"] => edit(Edit::RepeatLastTurn),
        ["take"] => edit(Edit::TakeTip),
        ["all", "home"] => edit(Edit::RecallAll),
        ["signal"] => Request::Run(TableCommand::Signal),
        ["next"] if table.phones.is_some() => Request::Run(TableCommand::NextTurn),
        ["start"] if table.phones.is_some() => Request::Host(HostCommand::Begin),
        ["add"] if table.phones.is_some() => Request::Host(HostCommand::Add),
        ["phones"] if !table.is_guided => Request::Phones(PhoneRequest::Link),
        ["code"] => Request::Phones(PhoneRequest::Code),
        ["address"] => Request::Phones(PhoneRequest::NextAddress),
        [word @ ("admit" | "refuse")] => Request::Phones(PhoneRequest::Answer(word == "admit")),
        ["rematch"] => Request::Run(TableCommand::Rematch),
        ["finish"] => Request::Run(TableCommand::PlayOut),
        ["change"] => Request::SetUpNextGame,
        ["raid"] if table.is_guided => Request::SetUpNextGame,
        ["keep", ..] if table.is_shuffled => {
            Request::KeepBoard(line.split_whitespace().skip(1).collect::<Vec<_>>().join(" "))
        }
        ["replay"] => Request::Replay,
        ["share"] => Request::Share,
        ["seats"] => Request::Seats,
        ["orders"] => Request::Orders,
        _ => match yes_or_no(line) {
            Some(answer) => Request::Answer(answer),
            None => edit(order(words, example(table.raid))?),
        },
    })
}

/// "free Bo". `None` if the line is about something else.
fn move_of_a_seat(line: &str, table: &PublicView) -> Option<Result<HostCommand, Objection>> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let verb = words.first().filter(|_| table.phones.is_some())?.to_lowercase();
    let command = match verb.as_str() {
        "free" => HostCommand::Free,
        "keyboard" => HostCommand::ToKeyboard,
        "remove" => HostCommand::Remove,
        _ => return None,
    };
    Some(seats::named(&words[1..], &table.raid.agents, &format!("{verb} 1")).map(|(seat, _)| command(seat)))
}

/// "rename Anm to Ann", where Anm is only in the tally and Ann has a seat.
fn claim(line: &str, PublicView { raid, series, .. }: &PublicView) -> Option<TableCommand> {
    let line = spelling::folded(line);
    let (old, new) = line.strip_prefix("rename ")?.split_once(" to ")?;
    let old = series.absent_winners(&raid.agents).into_iter().find(|name| name.person() == old)?;
    Some(TableCommand::Claim(raid.agents.seat_of(&new.parse().ok()?)?, old.clone()))
}

/// `None` if the line is about something else.
pub(super) fn topic(words: &[&str]) -> Result<Option<Topic>, Objection> {
    Ok(match *words {
        ["board"] => Some(Topic::Board),
        ["scores" | "score"] => Some(Topic::Scores),
        ["robots"] => Some(Topic::Robots),
        ["story"] => Some(Topic::Story(None)),
        ["story", turn] => {
            Some(Topic::Story(Some(turn.parse().map_err(|_| tr!("Give a turn's number, as in story 1."))?)))
        }
        ["review"] => Some(Topic::Review),
        [word] => compartment(word).map(Topic::Compartment),
        _ => None,
    })
}

/// Robots, and then where they go.
fn order(words: &[&str], id: CompartmentId) -> Result<Edit, Objection> {
    let (&place, names) = words.split_last().ok_or_else(|| unknown(""))?;
    let target = if place == "home" { Some(None) } else { compartment(place).map(Some) };
    let robots_first = || tr!("Name the robots first, as in THOR1 {id}.", id);
    if target.is_none() && robots(words[0]).is_err() && !words[0].starts_with(|c: char| c.is_ascii_digit()) {
        return Err(if compartment(words[0]).is_some() { robots_first() } else { unknown(&words.join(" ")) });
    }
    if names.iter().skip(1).any(|word| compartment(word).is_some()) {
        return Err(tr!("Give one compartment a line.").to_owned());
    }
    let crew: Vec<Vec<Robot>> = names
        .iter()
        .filter(|&&word| word != "to" && word != "and")
        .map(|word| robots(word))
        .collect::<Result<_, _>>()?;
    match target {
        Some(_) if crew.is_empty() => Err(robots_first()),
        Some(target) => Ok(Edit::Send(Crew::from_iter(crew.concat()), target)),
        None if robots(place).is_ok() => Err(tr!("Say where they go, as in THOR1 {id}.", id)),
        None => Err(tr!(
            "{place} is not a compartment. Write one in Latin letters, as in {id}. Type board to hear them.",
            place = text::quoted(&place.to_uppercase()),
            id
        )),
    }
}

/// The hyphen is not heard, so it may be left out.
fn compartment(word: &str) -> Option<CompartmentId> {
    let hyphenated = word.split_at_checked(2).and_then(|(vault, cell)| format!("{vault}-{cell}").parse().ok());
    hyphenated.or_else(|| word.parse().ok())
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
