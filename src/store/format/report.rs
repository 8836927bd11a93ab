//! The JSON that commands print for scripts.

use serde::Serialize;

use super::board::loot_pairs;
use super::json::{self, Inline, Pairs};
use super::raid::haul_pairs;
use crate::raid::Raid;

type Report = Result<String, serde_json::Error>;

/// A raid's hauls, stocks and standings. It is given no pending orders to leak.
pub(crate) fn raid(Raid { game, agents }: &Raid) -> Report {
    #[derive(Serialize)]
    struct Game<'a> {
        game: &'static str,
        finished: bool,
        turns: Vec<Turn>,
        standings: Vec<Standing<'a>>,
    }
    #[derive(Serialize)]
    struct Turn {
        hauls: Vec<Inline<Pairs<u32>>>,
        stock: Inline<Pairs<u32>>,
    }
    #[derive(Serialize)]
    struct Standing<'a> {
        name: &'a str,
        resources: Inline<Pairs<u32>>,
        sets: u32,
        place: usize,
    }

    let turns = (0..game.turns().len()).map(|turn| {
        let after = game.state_after(turn + 1);
        let stock = game.board().compartments().iter().map(|it| (it.id, after.stock(it.id)));
        Turn { hauls: haul_pairs(game, turn), stock: Inline(stock.collect()) }
    });
    let standings = game.standings().into_iter().enumerate().map(|(seat, standing)| Standing {
        name: agents.name(seat),
        resources: Inline(loot_pairs(game.state().holdings()[seat])),
        sets: standing.sets,
        place: standing.place,
    });
    json::document(&Game {
        game: "raid",
        finished: game.is_over(),
        turns: turns.collect(),
        standings: standings.collect(),
    })
}
