//! What happens at a raid's table between turns and between games, as sentences.

use crate::player::Player;
use crate::raid::{Agents, Level, Raid, Series};
use crate::text::counted;

/// "person" or "normal bot".
pub(crate) fn seat_kind(bot: Option<impl std::fmt::Display>) -> String {
    bot.map_or("person".to_owned(), |level| format!("{level} bot"))
}

/// "Ann", or "Ann (computer, hard)".
pub(crate) fn agent(agent: &Player<Level>) -> String {
    agent.bot.map_or(agent.name.to_string(), |level| format!("{} (computer, {level})", agent.name))
}

pub(crate) fn renamed(agents: &Agents, seat: usize) -> String {
    format!("Seat {} is now called {}.", seat + 1, agents.name(seat))
}

pub(crate) fn handed_over(agents: &Agents, seat: usize) -> String {
    match agents[seat].bot {
        Some(level) => format!("The {level} computer plays for {} from here on.", agents.name(seat)),
        None => format!("A person plays for {} from here on.", agents.name(seat)),
    }
}

/// `None` if `seats` is empty.
pub(crate) fn reopened(agents: &Agents, seats: &[usize]) -> Option<String> {
    let names = agents.names(seats.iter().copied());
    (!seats.is_empty()).then(|| format!("{names} reopened their orders this turn."))
}

/// `None` if `seats` is empty.
pub(crate) fn stand_ins(agents: &Agents, seats: &[usize]) -> Option<String> {
    (!seats.is_empty()).then(|| format!("The computer is playing for {}.", agents.names(seats.iter().copied())))
}

/// "Game 2, first to 3".
pub(crate) fn stage(series: &Series) -> String {
    let game = series.played.saturating_add(1);
    series.first_to.map_or(format!("Game {game}"), |wins| format!("Game {game}, first to {wins}"))
}

/// "Game 2, first to 3. Wins: Ann 1, Bo 0."
pub(crate) fn tally(series: &Series, raid: &Raid) -> String {
    let tally = series.tally(raid);
    if tally.iter().all(|score| score.wins == 0) {
        return format!("{}.", stage(series));
    }
    let scores: Vec<String> = tally.iter().map(|it| format!("{} {}", it.name, it.wins)).collect();
    format!("{}. Wins: {}.", stage(series), scores.join(", "))
}

/// Who has won the match, or why it goes on though someone has the wins.
pub(crate) fn verdict(series: &Series, raid: &Raid) -> Option<String> {
    if let Some(champion) = series.champion(raid) {
        return Some(format!("{} is the champion, with {}!", champion.name, counted(champion.wins, "win", "wins")));
    }
    let is_level = raid.game.is_over() && series.tally(raid).first()?.wins >= series.first_to?;
    is_level.then(|| "The match goes on until someone is alone in front.".to_owned())
}
