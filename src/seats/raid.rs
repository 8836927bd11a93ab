//! A game together with the people who play it.

use super::handovers::{Handover, Handovers};
use super::name::{Name, NameError};
use super::notes::Notes;
use super::player::{Player, Roster, Skill, UnknownLevel};
use crate::language::tr;
use crate::raid::{Board, Game, GameError, Level, MAX_SEATS};
use crate::text;

/// The agents of a raid, in seat order.
pub(crate) type Agents = Roster<Level>;

/// Each seat's default name is its colour.
const COLOURS: [&str; MAX_SEATS] = ["Red", "Blue", "Green", "Gold", "Violet", "Teal"];

/// A game, its agents, and how each turn's orders came about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Raid {
    pub(crate) game: Game,
    pub(crate) agents: Agents,
    pub(crate) handovers: Handovers,
    pub(crate) notes: Notes,
}

impl Raid {
    pub(crate) fn new(board: Board, agents: Agents) -> Result<Self, GameError> {
        Ok(Self::of(Game::new(board, agents.len())?, agents))
    }

    /// `game`, as if `agents` had played all of it unaided.
    pub(crate) fn of(game: Game, agents: Agents) -> Self {
        Self { game, agents, handovers: Handovers::default(), notes: Notes::default() }
    }

    /// The raid as it was when `turns` turns had been played.
    pub(crate) fn rewound(&self, turns: usize) -> Self {
        let (agents, handovers) = (self.agents.clone(), self.handovers.clone());
        Self { game: self.game.rewound(turns), agents, handovers, notes: self.notes.rewound(turns) }
    }

    /// The same, with names that cannot turn the direction of the text around them.
    pub(crate) fn with_isolated_names(&self) -> Self {
        Self { agents: self.agents.with_isolated_names(), ..self.clone() }
    }

    /// The computer that played `seat` in `turn`. `None` is a person.
    pub(crate) fn computer(&self, turn: usize, seat: usize) -> Option<Level> {
        self.handovers.after(turn, seat).map_or(self.agents[seat].bot, |next| next.was)
    }

    /// The same for every seat, in each turn so far and the coming one.
    pub(crate) fn cast(&self) -> Vec<Vec<Option<Level>>> {
        let seats = |turn| (0..self.agents.len()).map(|seat| self.computer(turn, seat)).collect();
        (0..=self.game.turns().len()).map(seats).collect()
    }

    /// Gives `seat` to `bot` from `turn` on.
    pub(crate) fn hand_over(&mut self, turn: usize, seat: usize, bot: Option<Level>) {
        self.handovers.add(Handover { turn, seat, was: self.agents[seat].bot }, bot);
        self.agents.set_bot(seat, bot);
    }

    /// The level that played every turn in `seat`, if one did.
    pub(crate) fn only_computer(&self, seat: usize) -> Option<Level> {
        let first = self.computer(0, seat);
        first.filter(|_| (1..self.game.turns().len()).all(|turn| self.computer(turn, seat) == first))
    }

    /// Whether a computer played `seat` while it could still matter.
    pub(crate) fn had_a_computer(&self, seat: usize) -> bool {
        let first = (0..self.game.turns().len()).find(|&turn| self.computer(turn, seat).is_some());
        first.is_some_and(|turn| !self.game.was_decided_after(turn))
    }

    /// Marks each name that could pass for a person's, if a computer has its seat. Once the game is over, the
    /// mark is on the seats whose result is a computer's.
    pub(crate) fn mark_computers(&mut self) {
        let has_had_people = self.agents.has_people() || self.handovers.0.iter().any(|it| it.was.is_none());
        let is_marked = |&seat: &usize| {
            let Player { name, bot } = &self.agents[seat];
            let could_be_a_person = match name.is_built_in() {
                true => has_had_people && COLOURS.contains(&name.key()),
                false => !is_a_computers_name(name.key()),
            };
            could_be_a_person && if self.game.is_over() { self.had_a_computer(seat) } else { bot.is_some() }
        };
        let seats = (0..self.agents.len()).filter(is_marked).collect();
        self.agents.mark(seats);
    }
}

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

/// Whether `name` is one like `Hard 2`.
fn is_a_computers_name(name: &str) -> bool {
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
    }
}
