//! What happens at a raid's table between turns and between games, as sentences.

use crate::language::tr;
use crate::narrate::count;
use crate::narrate::raid::outcome;
use crate::raid::Level;
use crate::seats::{Agents, Note, Player, Raid, Series};
use crate::text;

/// "person" or "normal bot".
pub(crate) fn seat_kind(bot: Option<impl std::fmt::Display>) -> String {
    bot.map_or(tr!("person").to_owned(), |level| tr!("{level} bot", level))
}

/// "Ann", or "Ann (computer, hard)".
pub(crate) fn agent(agent: &Player<Level>) -> String {
    agent.bot.map_or(agent.name.to_string(), |level| tr!("{name} (computer, {level})", name = agent.name, level))
}

pub(crate) fn renamed(agents: &Agents, seat: usize) -> String {
    tr!("Seat {seat} is now called {name}.", seat = seat + 1, name = agents.name(seat))
}

pub(crate) fn claimed(agents: &Agents, seat: usize) -> String {
    tr!("Those games now count for {name}.", name = agents[seat].name)
}

pub(crate) fn handed_over(agents: &Agents, seat: usize) -> String {
    match agents[seat].bot {
        Some(level) => tr!("The {level} computer plays for {name} from here on.", level, name = agents[seat].name),
        None => tr!("A person plays for {name} from here on.", name = agents.name(seat)),
    }
}

pub(crate) fn terms_of_standing_in() -> &'static str {
    tr!("Sealed orders stand. A win with its help counts in the match, but not in the person's record.")
}

/// `None` if `seats` is empty.
pub(crate) fn reopened(agents: &Agents, seats: &[usize]) -> Option<String> {
    let names = agents.names(seats.iter().copied());
    (!seats.is_empty()).then(|| tr!("{names} reopened their orders this turn.", names))
}

/// `None` if `seats` is empty.
pub(crate) fn late(agents: &Agents, seats: &[usize]) -> Option<String> {
    let names = agents.names(seats.iter().copied());
    (!seats.is_empty()).then(|| tr!("Time ran out for {names}, so those orders were sealed as they stood.", names))
}

/// Who asked for a tip in `turn`, if anyone did.
pub(crate) fn tips(raid: &Raid, turn: usize) -> Option<String> {
    let seats = raid.notes.seats(turn, Note::Tip);
    (!seats.is_empty()).then(|| tr!("{names} asked for a tip this turn.", names = raid.agents.names(seats)))
}

/// What is special about the board, until its first turn has been played.
pub(crate) fn new_board(raid: &Raid) -> Option<String> {
    raid.game.turns().is_empty().then(|| raid.game.board().twist())?
}

/// `None` if `seats` is empty.
pub(crate) fn stand_ins(agents: &Agents, seats: &[usize]) -> Option<String> {
    let names = text::listed(seats.iter().map(|&seat| &agents[seat].name));
    (!seats.is_empty()).then(|| tr!("The computer is playing for {names}.", names))
}

/// "Game 2, first to 3".
pub(crate) fn stage(series: &Series) -> String {
    let game = series.played.saturating_add(1);
    series.first_to.map_or(tr!("Game {game}", game), |wins| {
        tr!("Game {game}, first to {n}" | "Game {game}, first to {n}" % wins, game)
    })
}

/// "Game 2, first to 3. Wins: Ann 1, Bo 0."
pub(crate) fn tally(series: &Series, raid: &Raid) -> String {
    let tally = series.tally(raid);
    if tally.iter().all(|score| score.wins == 0) {
        return format!("{}.", stage(series));
    }
    let scores: Vec<String> = tally.iter().map(|it| format!("{it} {}", it.wins)).collect();
    tr!("{stage}. Wins: {scores}.", stage = stage(series), scores = scores.join(", "))
}

/// What a finished game is announced with. A champion comes before the game's winner.
pub(crate) fn headlines(series: &Series, raid: &Raid) -> Vec<String> {
    let (outcome, verdict) = (outcome(raid), verdict(series, raid).into_iter());
    match series.champion(raid) {
        Some(_) => verdict.chain([tr!("The last game: {outcome}", outcome)]).collect(),
        None => [outcome].into_iter().chain(verdict).collect(),
    }
}

/// What another game at this table would be.
pub(crate) fn sequel(series: &Series, raid: &Raid) -> &'static str {
    match series.champion(raid) {
        Some(_) => tr!("new match"),
        None if series.is_a_match() => tr!("next game"),
        None => tr!("play again"),
    }
}

/// Who has won the match, or why it goes on though someone has the wins.
pub(crate) fn verdict(series: &Series, raid: &Raid) -> Option<String> {
    if let Some(champion) = series.champion(raid) {
        return Some(tr!("{name} is the champion, with {wins}!", name = champion, wins = count::wins(champion.wins)));
    }
    let is_level = raid.game.is_over() && series.tally(raid).first()?.wins >= series.first_to?;
    is_level.then(|| tr!("The match goes on until someone is alone in front.").to_owned())
}
