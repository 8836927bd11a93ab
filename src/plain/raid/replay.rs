//! A raid that has been played, for the ear.

use super::super::conversation::{Objection, unknown};
use super::super::seats;
use super::facts::{self, Topic};
use super::request::{example, topic};
use crate::analysis::winning_chances::WinningChances;
use crate::language::tr;
use crate::narrate::{chances, count};
use crate::seats::Raid;

pub(crate) fn opening(raid: &Raid) -> Vec<String> {
    vec![facts::introduction(raid), tr!("The replay has {steps}.", steps = count::turns(raid.game.turns().len()))]
}

/// The turn with this `number` and the chances after it, or with 0 the board.
pub(crate) fn step(raid: &Raid, number: usize) -> Vec<String> {
    let then = raid.rewound(number);
    let Some(turn) = number.checked_sub(1) else { return facts::tell(Topic::Board, &then).unwrap_or_default() };
    let chances = WinningChances::of_raid(raid);
    let chances = (!then.game.is_over()).then(|| chances::after(&raid.agents, &chances, number));
    facts::turn_in_short(&then, turn).into_iter().chain(chances).collect()
}

/// A question about the game after `turns` turns. The review and a numbered turn's story are of the whole game.
pub(crate) fn answer(raid: &Raid, turns: usize, words: &[&str]) -> Result<Vec<String>, Objection> {
    if words == ["seats"] {
        return Ok((0..raid.agents.len()).map(|seat| seats::who_plays(&raid.agents, seat)).collect());
    }
    match topic(words)?.ok_or_else(|| unknown(&words.join(" ")))? {
        topic @ (Topic::Review | Topic::Story(Some(_))) => facts::tell(topic, raid),
        topic @ (Topic::Board | Topic::Compartment(_) | Topic::Scores | Topic::Robots | Topic::Story(None)) => {
            facts::tell(topic, &raid.rewound(turns))
        }
    }
}

pub(crate) fn help(raid: &Raid) -> String {
    tr!(
        "story tells this turn in full. board, scores and {id} say how things stand here. review judges the whole game.",
        id = example(raid)
    )
}
