//! A saved raid.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::any_case::keys_in_any_case;
use super::board::{LootFields, StoredBoard};
use super::faults::{counted_from_one, mismatch};
use super::handovers::{self, HandoverList};
use super::parts::{Inline, List, Pairs, each};
use super::players::{self, Players};
use super::series::SeriesFields;
use super::warnings::{Lenient, Warnings};
use crate::language::tr;
use crate::raid::{Game, Orders, Robot};
use crate::seats::{Note, Raid, Series};
use crate::store::error::Fault;
use crate::store::save::{Plan, RaidSave};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Self")]
pub(super) struct RaidFields {
    players: Players,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<Lenient<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<Lenient<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shuffled: Option<Lenient<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    no_help: Option<Lenient<bool>>,
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    series: Option<Lenient<Inline<SeriesFields>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    handovers: Option<Lenient<HandoverList>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    taken_over: Option<Lenient<bool>>,
    pub(super) board: StoredBoard,
    turns: List<TurnFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pending: Option<Lenient<List<Inline<PlanFields>>>>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Self")]
struct TurnFields {
    orders: List<Inline<Pairs<String>>>,
    hauls: Option<Lenient<List<Inline<LootFields>>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tips: Option<Seats>,
    #[serde(skip_serializing_if = "Option::is_none")]
    late: Option<Seats>,
}

/// Counted from 1.
type Seats = Lenient<Inline<List<usize>>>;

#[derive(Serialize, Deserialize)]
#[serde(remote = "Self")]
struct PlanFields {
    sealed: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reopened: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tip: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    late: Option<bool>,
    orders: Pairs<String>,
    spent_ms: Option<u64>,
}

keys_in_any_case!(RaidFields, TurnFields, PlanFields);

impl RaidFields {
    pub(super) fn of(save: &RaidSave) -> Self {
        let Raid { game, handovers, notes, .. } = &save.raid;
        let noted = |turn, note| {
            let seats: List<usize> = notes.seats(turn, note).into_iter().map(|seat| seat + 1).collect();
            (!seats.0.is_empty()).then(|| Lenient::of(Inline(seats)))
        };
        let turn = |(turn, orders): (usize, &Vec<Orders>)| TurnFields {
            orders: orders.iter().map(order_pairs).map(Inline).collect(),
            hauls: Some(Lenient::of(game.hauls(turn).into_iter().map(LootFields::of).map(Inline).collect())),
            tips: noted(turn, Note::Tip),
            late: noted(turn, Note::Late),
        };
        let is_pending = save.plans.iter().any(|plan| *plan != Plan::default());
        Self {
            players: players::of(&save.raid.agents),
            seed: save.seed.map(Lenient::of),
            clock: save.clock.map(|clock| Lenient::of(clock.as_secs())),
            shuffled: save.deal.map(Lenient::of),
            no_help: save.is_help_off.then_some(Lenient::of(true)),
            series: (save.series != Series::default()).then(|| Lenient::of(Inline(SeriesFields::of(&save.series)))),
            handovers: (!handovers.0.is_empty()).then(|| Lenient::of(handovers::of(handovers))),
            taken_over: save.is_taken_over.then_some(Lenient::of(true)),
            board: StoredBoard::of(game.board()),
            turns: game.turns().iter().enumerate().map(turn).collect(),
            pending: is_pending.then(|| Lenient::of(save.plans.iter().map(PlanFields::of).map(Inline).collect())),
        }
    }

    pub(super) fn read(&self, warnings: &mut Warnings) -> Result<RaidSave, Fault> {
        let board = self.board.read().map_err(|fault| fault.within("board"))?;
        let agents = players::read(&self.players).map_err(|fault| fault.within("players"))?;
        let mut raid = Raid::new(board, agents).map_err(|error| Fault::at("players", error))?;
        for (index, turn) in self.turns.0.iter().enumerate() {
            let in_turn = |fault: Fault| fault.within(index).within("turns");
            turn.play(&mut raid.game).map_err(|fault| in_turn(fault.within("orders")))?;
            match turn.has_the_hauls_of(&raid.game) {
                Ok(true) => {}
                Ok(false) => warnings.sentences.push(tr!(
                    "turn {played}: the rules give other hauls than the file records, so this is not the game as it was played",
                    played = index + 1
                )),
                Err(fault) => warnings.ignore(in_turn(fault.within("hauls"))),
            }
            for (key, field, note) in [("tips", &turn.tips, Note::Tip), ("late", &turn.late, Note::Late)] {
                match field.as_ref().map_or(Ok(Vec::new()), |seats| read_seats(seats, &raid.game)) {
                    Ok(seats) => seats.into_iter().for_each(|seat| raid.notes.add(index, seat, note)),
                    Err(fault) => warnings.ignore(in_turn(fault.within(key))),
                }
            }
        }

        let seed = warnings.plain("seed", &self.seed);
        let clock =
            warnings.optional("clock", &self.clock, |seconds| match RaidSave::CLOCK_SECONDS.contains(seconds) {
                true => Ok(Duration::from_secs(*seconds)),
                false => Err(mismatch(tr!("a clock of a second to a day"), seconds)),
            });
        let mut save = RaidSave::new(raid, seed, clock);
        let game = &save.raid.game;
        match self.pending.as_ref().map(|pending| read_plans(&pending.get()?.0, game, clock.unwrap_or_default())) {
            None => {}
            Some(Ok(plans)) => save.plans = plans,
            // A precise message would quote secret orders.
            Some(Err(_)) => {
                warnings.ignore(Fault::at("pending", tr!("the orders of the unfinished turn cannot be read")))
            }
        }
        save.series = warnings.optional("match", &self.series, |series| series.read()).unwrap_or_default();
        save.raid.handovers =
            warnings.optional("handovers", &self.handovers, |list| handovers::read(list, game)).unwrap_or_default();
        save.is_taken_over = warnings.plain("taken_over", &self.taken_over).unwrap_or(false);
        save.deal = warnings.plain("shuffled", &self.shuffled);
        save.is_help_off = warnings.plain("no_help", &self.no_help).unwrap_or(false);
        save.raid.mark_computers();
        Ok(save)
    }
}

impl TurnFields {
    fn play(&self, game: &mut Game) -> Result<(), Fault> {
        let orders = each(&self.orders.0, |orders| read_orders(orders, game))?;
        game.play(&orders).map_err(Fault::new)
    }

    /// Whether the last turn of `game` gave the hauls that are recorded here, if any are.
    fn has_the_hauls_of(&self, game: &Game) -> Result<bool, Fault> {
        let Some(hauls) = &self.hauls else { return Ok(true) };
        let List(hauls) = hauls.get()?;
        if hauls.len() != game.seats() {
            return Err(mismatch(tr!("a haul for each seat"), hauls.len()));
        }
        Ok(hauls.iter().map(|haul| haul.read(0)).eq(game.hauls(game.turns().len() - 1)))
    }
}

impl PlanFields {
    fn of(plan: &Plan) -> Self {
        Self {
            sealed: Some(plan.sealed),
            reopened: plan.reopened.then_some(true),
            tip: plan.had_a_tip.then_some(true),
            late: plan.is_late.then_some(true),
            orders: order_pairs(&plan.orders),
            spent_ms: Some(plan.spent.as_millis() as u64),
        }
    }
}

fn read_seats(seats: &Seats, game: &Game) -> Result<Vec<usize>, Fault> {
    seats.get()?.0.0.iter().map(|&number| counted_from_one(number, game.seats())).collect()
}

fn read_plans(plans: &[Inline<PlanFields>], game: &Game, clock: Duration) -> Result<Vec<Plan>, Fault> {
    game.check_turn(plans.len()).map_err(Fault::new)?;
    each(plans, |plan| {
        Ok(Plan {
            orders: read_orders(&plan.orders, game)?,
            sealed: plan.sealed.unwrap_or(false),
            reopened: plan.reopened.unwrap_or(false),
            had_a_tip: plan.tip.unwrap_or(false),
            is_late: plan.late.unwrap_or(false),
            spent: Duration::from_millis(plan.spent_ms.unwrap_or(0)).min(clock),
        })
    })
}

pub(super) fn order_pairs(orders: &Orders) -> Pairs<String> {
    orders.placements().map(|(robot, target)| (robot.key(), target.key())).collect()
}

fn read_orders(pairs: &Pairs<String>, game: &Game) -> Result<Orders, Fault> {
    let mut orders = Orders::default();
    for (key, target) in &pairs.0 {
        let robot: Robot = key.parse().map_err(Fault::new)?;
        if orders.target(robot).is_some() {
            return Err(Fault::at(key.as_str(), tr!("{robot} is ordered twice", robot)));
        }
        orders = orders.with(robot, Some(target.parse().map_err(|error| Fault::at(key.as_str(), error))?));
        game.check_orders(&orders).map_err(|error| Fault::at(key.as_str(), error))?;
    }
    Ok(orders)
}
