//! Who plays: names, people and computers in their seats, seats that change hands, and the tally of a match.

mod agents;
mod handovers;
mod name;
mod nim;
mod notes;
mod player;
mod raid;
mod series;

pub(crate) use agents::{Agents, parse_agents, with_default_names};
pub(crate) use handovers::{Handover, Handovers};
pub(crate) use name::{Name, NameError, tell_apart};
pub(crate) use nim::{DEFAULT_NAMES, Duel};
pub(crate) use notes::Note;
pub(crate) use player::{MARKS, Player, Roster, Skill};
pub(crate) use raid::Raid;
pub(crate) use series::{Score, Series};
