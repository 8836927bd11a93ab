//! The flow of a raid: at the table, where all plan at once, and behind curtains.

mod curtains;
mod table;

use std::time::Duration;

use super::{Edit, SeatCommand};
use crate::raid::{Crew, Robot};
use crate::seats::{Raid, parse_agents};
use crate::store::{RaidSave, boards};

const SEED: u64 = 5;
const CLOCK: Duration = Duration::from_secs(30);
/// The training board lacks the last but one.
const TARGETS: [&str; 6] = ["R1-A1", "R2-A1", "R3-A1", "R5-A1", "R1-C3", "home"];

fn new_save(players: &str, clock: Option<Duration>) -> RaidSave {
    RaidSave::new(Raid::new(boards::training().unwrap(), parse_agents(players).unwrap()).unwrap(), Some(SEED), clock)
}

fn send(robot: Robot, target: &str) -> SeatCommand {
    SeatCommand::Edit(Edit::Send(Crew::default().with(robot), target.parse().ok()))
}
