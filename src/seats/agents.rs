//! The agents of a raid: the names that they get, and how a list of them is typed.

use super::name::{Name, NameError};
use super::player::{Player, Roster, Skill, UnknownLevel};
use crate::language::tr;
use crate::raid::{Game, GameError, Level, MAX_SEATS};
use crate::text;

/// The agents of a raid, in seat order.
pub(crate) type Agents = Roster<Level>;

/// Each seat's default name is its colour.
const COLOURS: [&str; MAX_SEATS] = ["Red", "Blue", "Green", "Gold", "Violet", "Teal"];

impl Skill for Level {
    const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard];
    const STAND_IN: Self = Self::Normal;

    fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    fn is_a_default_name(name: &str, seat: usize) -> bool {
        name == COLOURS[seat % MAX_SEATS] || is_a_computers_name(name)
    }
}

/// Whether a name that the program gave is one like `Red` or `Red 2`.
pub(super) fn is_a_colour(name: &str) -> bool {
    COLOURS.iter().any(|colour| name.starts_with(colour))
}

/// Whether `name` is one like `Hard 2`.
pub(super) fn is_a_computers_name(name: &str) -> bool {
    let is_a_level = |word: &str| Level::ALL.iter().any(|level| text::capitalised(level.key()) == word);
    name.split_once(' ').is_some_and(|(word, number)| is_a_level(word) && number.parse::<u8>().is_ok())
}

/// Why a list of agents cannot be used.
#[derive(Debug, thiserror::Error)]
pub(crate) enum AgentsError {
    #[error(transparent)]
    Count(#[from] GameError),
    #[error("{}: {}", tr!("seat {seat}", seat = .0), .1)]
    Name(usize, NameError),
    #[error("{}: {}", tr!("seat {seat}", seat = .0), .1)]
    Level(usize, UnknownLevel),
    #[error(transparent)]
    Twins(#[from] NameError),
}

/// Agents as people type them: "Ann, Bo, bot:hard".
pub(crate) fn parse_agents(list: &str) -> Result<Agents, AgentsError> {
    Game::check_seats(list.split(',').count())?;
    let seat = |(entry, number): (&str, usize)| match entry.trim().split_once(':') {
        Some((kind, level)) if kind.eq_ignore_ascii_case("bot") => {
            Level::named(level).map(|level| (None, Some(level))).map_err(|error| AgentsError::Level(number, error))
        }
        _ => entry.parse().map(|name| (Some(name), None)).map_err(|error| AgentsError::Name(number, error)),
    };
    let seats: Vec<_> = list.split(',').zip(1..).map(seat).collect::<Result<_, _>>()?;
    Ok(Roster::new(with_default_names(&seats))?)
}

/// Names the seats that have no name: people by their colour, bots `Hard 1`, `Hard 2`.
/// A default never takes a name that someone chose.
pub(crate) fn with_default_names(seats: &[(Option<Name>, Option<Level>)]) -> Vec<Player<Level>> {
    let mut taken: Vec<Name> = seats.iter().filter_map(|(name, _)| name.clone()).collect();
    let mut default_name = |seat: usize, bot: Option<Level>| {
        let candidate = |number: usize| match bot {
            Some(level) => format!("{} {number}", text::capitalised(level.key())),
            None if number == 1 => COLOURS[seat % MAX_SEATS].to_owned(),
            None => format!("{} {number}", COLOURS[seat % MAX_SEATS]),
        };
        let is_free = |name: &Name| !taken.iter().any(|other| name.looks_like(other));
        let name = (1..).map(candidate).map(Name::built_in).find(is_free).unwrap_or(Name::built_in(""));
        taken.push(name.clone());
        name
    };
    let player = |(seat, (name, bot)): (usize, &(Option<Name>, Option<Level>))| Player {
        name: name.clone().unwrap_or_else(|| default_name(seat, *bot)),
        bot: *bot,
    };
    seats.iter().enumerate().map(player).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn default_names_give_way_to_chosen_ones() {
        let chosen = |name: &str| (name.parse().ok(), None);
        let hard = || (None, Some(Level::Hard));
        let players = with_default_names(&[(None, None), chosen("Red"), hard(), chosen("Hard 2"), hard()]);
        let names: Vec<&str> = players.iter().map(|player| player.name.key()).collect();
        assert_eq!(names, ["Red 2", "Red", "Hard 1", "Hard 2", "Hard 3"]);
        assert!(is_a_colour(names[0]) && !is_a_colour(names[2]));
    }
}
