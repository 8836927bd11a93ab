//! The guide of the guided raid, for the ear.

use std::time::Duration;

use crate::language::tr;
use crate::narrate::markdown::spoken;
use crate::play::raid::guide::{self, Sight, Task};
use crate::play::raid::{Curtains, View};

/// Why, and then what to type.
pub(super) fn advice(curtains: &Curtains, now: Duration) -> Vec<String> {
    let (raid, view) = (curtains.raid(), curtains.view(now));
    let request = match view {
        View::Planning(seat) => match guide::next_task(raid, seat.draft) {
            Some(next) => return task(next),
            None => tr!("Type seal to end your turn."),
        },
        // The table says what to type.
        View::Gathering | View::Waiting | View::Curtain { .. } | View::Signal { .. } | View::Results { .. } => {
            return Vec::new();
        }
        View::Over => tr!("Type raid for a real raid against the computer. There, tip suggests orders."),
    };
    [spoken(guide::remark(raid, view)), vec![request.to_owned()]].concat()
}

fn task(Task { robot, place, is_recall, reason, sight }: Task) -> Vec<String> {
    let sight = sight.map(|sight| match sight {
        Sight::Lifts => tr!("Type robots at any time to hear what each one lifts."),
        Sight::Shortfall => tr!("Type scores at any time to hear what you are short of."),
    });
    let request = match is_recall {
        true => tr!("Type {digit} home to recall {robot}.", digit = robot.digit(), robot),
        false => tr!("Type {digit} {place} to send {robot}.", digit = robot.digit(), place, robot),
    };
    sight.map(String::from).into_iter().chain(spoken(reason)).chain([request]).collect()
}
