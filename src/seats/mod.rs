//! Who plays: names, people and computers in their seats, seats that change hands, and the tally of a match.

mod handovers;
mod nim;
mod player;
mod raid;
mod series;

pub(crate) use handovers::{Handover, Handovers};
pub(crate) use nim::{DEFAULT_NAMES, Duel};
pub(crate) use player::{MARKS, Name, NameError, Player, Roster, Skill, look, looks_same};
pub(crate) use raid::{Agents, COLOURS, Raid, parse_agents, with_default_names};
pub(crate) use series::{Score, Series};
