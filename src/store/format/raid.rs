//! A saved raid.

use std::time::Duration;

use serde::Serialize;

use super::board::{self, BoardFields, loot_pairs, read_loot};
use super::handovers::{self, HandoverFields};
use super::json::{Inline, Json, Pairs};
use super::node::{Node, Read};
use super::players::{self, PlayerFields};
use super::series::{self, SeriesFields};
use super::warnings::Warnings;
use crate::language::tr;
use crate::raid::{Game, Orders, Raid, Robot};
use crate::store::save::{Plan, RaidSave};

pub(super) fn read(save: Json, warnings: &mut Warnings) -> Read<RaidSave> {
    let [board, players, turns, seed, clock, pending, series, handovers, taken_over] =
        save.fields(["board", "players", "turns", "seed", "clock", "pending", "match", "handovers", "taken_over"])?;
    let board = board.required(board::read)?;
    let agents = players.required(|list| {
        Game::check_seats(list.length()?).map_err(|error| list.fault(error))?;
        players::read(list)
    })?;
    let mut raid = Raid::new(board, agents).map_err(|error| players.fault(error))?;
    turns.node()?.each(tr!("turn"), |turn| play_turn(turn, &mut raid.game, warnings))?;

    let seed = warnings.extra(seed, Json::number);
    let clock = warnings.extra(clock, |clock| match clock.number()? {
        seconds if RaidSave::CLOCK_SECONDS.contains(&seconds) => Ok(Duration::from_secs(seconds)),
        _ => Err(clock.mismatch(tr!("a clock of a second to a day"))),
    });
    let plans = warnings.extra(pending, |list| {
        // A precise message would quote secret orders.
        read_plans(list, &raid.game, clock.unwrap_or_default())
            .map_err(|_| list.fault(tr!("the orders of the unfinished turn cannot be read")))
    });
    Ok(RaidSave {
        plans: plans.unwrap_or_else(|| vec![Plan::default(); raid.agents.len()]),
        series: warnings.extra(series, series::read).unwrap_or_default(),
        handovers: warnings.extra(handovers, |list| handovers::read(list, &raid.game)).unwrap_or_default(),
        is_taken_over: warnings.extra(taken_over, Json::flag).unwrap_or(false),
        raid,
        seed,
        clock,
    })
}

fn play_turn(turn: Json, game: &mut Game, warnings: &mut Warnings) -> Read<()> {
    let [orders, hauls] = turn.fields(["orders", "hauls"])?;
    let list = orders.node()?;
    game.check_turn(list.length()?).map_err(|error| list.fault(error))?;
    let orders = list.each(tr!("seat"), |orders| read_orders(orders, game))?;
    game.play(&orders).map_err(|error| list.fault(error))?;

    let played = game.turns().len();
    let recorded = warnings.extra(hauls, |list| match list.length()? {
        length if length == game.seats() => list.each(tr!("seat"), |haul| read_loot(haul, 0)),
        _ => Err(list.mismatch(tr!("a haul for each seat"))),
    });
    if recorded.is_some_and(|recorded| recorded != game.hauls(played - 1)) {
        warnings.add(tr!(
            "turn {played}: the rules give other hauls than the file records, so this is not the game as it was played",
            played
        ));
    }
    Ok(())
}

fn read_orders(object: Json, game: &Game) -> Read<Orders> {
    let mut orders = Orders::default();
    object.for_each_entry(|key, target| {
        let robot: Robot = key.parse().map_err(|error| target.fault(error))?;
        if orders.target(robot).is_some() {
            return Err(target.fault(tr!("{robot} is ordered twice", robot)));
        }
        orders = orders.with(robot, Some(target.parsed().map_err(|fault| fault.within(robot))?));
        game.check_orders(&orders).map_err(|error| target.fault(error))
    })?;
    Ok(orders)
}

fn read_plans(list: Json, game: &Game, clock: Duration) -> Read<Vec<Plan>> {
    game.check_turn(list.length()?).map_err(|error| list.fault(error))?;
    list.each(tr!("seat"), |plan| {
        let [orders, sealed, reopened, spent] = plan.fields(["orders", "sealed", "reopened", "spent_ms"])?;
        Ok(Plan {
            orders: read_orders(orders.node()?, game)?,
            sealed: sealed.optional(Json::flag)?.unwrap_or(false),
            reopened: reopened.optional(Json::flag)?.unwrap_or(false),
            spent: Duration::from_millis(spent.optional(Json::number)?.unwrap_or(0)).min(clock),
        })
    })
}

pub(super) fn order_pairs(orders: &Orders) -> Pairs<String> {
    orders.placements().map(|(robot, target)| (robot.key(), target.key())).collect()
}

pub(super) fn haul_pairs(game: &Game, turn: usize) -> Vec<Inline<Pairs<u32>>> {
    game.hauls(turn).into_iter().map(loot_pairs).map(Inline).collect()
}

#[derive(Serialize)]
pub(super) struct RaidFields<'a> {
    players: Vec<Inline<PlayerFields<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<u64>,
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    series: Option<Inline<SeriesFields>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    handovers: Vec<Inline<HandoverFields>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    taken_over: bool,
    board: BoardFields<'a>,
    turns: Vec<TurnFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pending: Option<Vec<Inline<PlanFields>>>,
}

#[derive(Serialize)]
struct TurnFields {
    orders: Vec<Inline<Pairs<String>>>,
    hauls: Vec<Inline<Pairs<u32>>>,
}

#[derive(Serialize)]
struct PlanFields {
    sealed: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    reopened: bool,
    orders: Pairs<String>,
    spent_ms: u64,
}

impl<'a> RaidFields<'a> {
    pub(super) fn of(save: &'a RaidSave) -> Self {
        let game = &save.raid.game;
        let turn = |(turn, orders): (usize, &Vec<Orders>)| TurnFields {
            orders: orders.iter().map(order_pairs).map(Inline).collect(),
            hauls: haul_pairs(game, turn),
        };
        let plan = |plan: &Plan| {
            Inline(PlanFields {
                sealed: plan.sealed,
                reopened: plan.reopened,
                orders: order_pairs(&plan.orders),
                spent_ms: plan.spent.as_millis() as u64,
            })
        };
        let is_pending = save.plans.iter().any(|plan| *plan != Plan::default());
        Self {
            players: players::fields(&save.raid.agents),
            seed: save.seed,
            clock: save.clock.map(|clock| clock.as_secs()),
            series: series::fields(&save.series).map(Inline),
            handovers: handovers::fields(&save.handovers),
            taken_over: save.is_taken_over,
            board: BoardFields::of(game.board()),
            turns: game.turns().iter().enumerate().map(turn).collect(),
            pending: is_pending.then(|| save.plans.iter().map(plan).collect()),
        }
    }
}
