//! A game together with the people who play it.

use super::{Board, Game, GameError, Level, MAX_SEATS};
use crate::player::{Name, Player, Roster, Skill};
use crate::text;

/// The agents of a raid, in seat order.
pub(crate) type Agents = Roster<Level>;

/// Each seat's default name is its colour.
const COLOURS: [&str; MAX_SEATS] = ["Red", "Blue", "Green", "Gold", "Violet", "Teal"];

/// A game and its agents.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Raid {
    pub(crate) game: Game,
    pub(crate) agents: Agents,
}

impl Raid {
    pub(crate) fn new(board: Board, agents: Agents) -> Result<Self, GameError> {
        Ok(Self { game: Game::new(board, agents.len())?, agents })
    }

    /// The raid as it was when `turns` turns had been played.
    pub(crate) fn rewound(&self, turns: usize) -> Self {
        Self { game: self.game.rewound(turns), agents: self.agents.clone() }
    }
}

/// Names the seats that have no name: people by their colour, bots `Hard 1`, `Hard 2`.
/// A default never takes a name that someone chose.
pub(crate) fn with_default_names(seats: &[(Option<Name>, Option<Level>)]) -> Vec<Player<Level>> {
    let mut taken: Vec<String> = seats.iter().filter_map(|(name, _)| Some(name.as_ref()?.to_string())).collect();
    let mut default_name = |seat: usize, bot: Option<Level>| {
        let candidate = |number: usize| match bot {
            Some(level) => format!("{} {number}", text::capitalised(level.key())),
            None if number == 1 => COLOURS[seat % MAX_SEATS].to_owned(),
            None => format!("{} {number}", COLOURS[seat % MAX_SEATS]),
        };
        let name = (1..).map(candidate).find(|name| !taken.contains(name)).unwrap_or_default();
        taken.push(name.clone());
        Name::built_in(name)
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
        let names: Vec<&str> = players.iter().map(|player| &*player.name).collect();
        assert_eq!(names, ["Red 2", "Red", "Hard 1", "Hard 2", "Hard 3"]);
    }
}
