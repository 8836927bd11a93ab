//! An opponent that shares no code with the built-in agents, written against the public library.
//!
//! It uses fictitious play, and judges a turn by who is then heading for the most sets at the end.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Chance;
use spoils::raid::{CompartmentId, Game, Orders, Resource, Robot, State};

const ROUNDS: usize = 12;
const SAMPLES: usize = 10;
const TRIES: usize = 100;

/// Every seat in turn answers the others' recent answers. The orders are one of `seat`'s last few.
pub(crate) fn orders(game: &Game, seat: usize, chance: &mut Chance) -> Orders {
    let mut answers: Vec<Vec<Orders>> = (0..game.seats()).map(|_| vec![specialists(game, chance)]).collect();
    for player in (0..game.seats()).cycle().skip(seat + 1).take(ROUNDS * game.seats()) {
        let mut turn = |_| answers.iter().map(|it| any(&it[it.len() / 4..], chance)).collect();
        let mut turns: Vec<Vec<Orders>> = (0..SAMPLES).map(&mut turn).collect();
        let answer = best_answer(game, player, &mut turns, chance);
        answers[player].push(answer);
    }
    any(&answers[seat][ROUNDS * 2 / 3..], chance)
}

fn any<T: Copy>(options: &[T], chance: &mut Chance) -> T {
    options[chance.random_range(0..options.len())]
}

/// A stocked compartment that holds something `wanted`.
fn somewhere(game: &Game, wanted: impl Fn(Resource) -> bool, chance: &mut Chance) -> Option<CompartmentId> {
    let ids = game.board().compartments().iter().map(|it| it.id);
    let ids: Vec<_> = ids.filter(|&id| game.state().stock(id) > 0 && wanted(id.resource())).collect();
    (!ids.is_empty()).then(|| any(&ids, chance))
}

/// Each cargo robot goes to the vault that it is made for, and each combat robot with one of them.
fn specialists(game: &Game, chance: &mut Chance) -> Orders {
    let cargo = Resource::ALL.map(|own| somewhere(game, |it| it == own, chance));
    let targets = cargo.into_iter().chain([(); 3].map(|()| any(&cargo, chance)));
    Robot::ALL.into_iter().zip(targets).fold(Orders::default(), |orders, (robot, target)| orders.with(robot, target))
}

/// Tries random changes to `seat`'s orders in the first of `turns`, and keeps those that do no harm.
fn best_answer(game: &Game, seat: usize, turns: &mut [Vec<Orders>], chance: &mut Chance) -> Orders {
    let mut best = turns[0][seat];
    let mut total = |orders: Orders| -> f64 {
        let each = turns.iter_mut().map(|turn| {
            turn[seat] = orders;
            worth(game, &game.state().after(game.board(), turn), seat)
        });
        each.sum()
    };
    let mut most = total(best);
    for _ in 0..TRIES {
        let orders = changed(game, best, chance);
        let value = if orders == best { most } else { total(orders) };
        if value >= most {
            (best, most) = (orders, value);
        }
    }
    best
}

fn changed(game: &Game, orders: Orders, chance: &mut Chance) -> Orders {
    let (cargo, combat) = Robot::ALL.split_at(Resource::ALL.len());
    let (carrier, stays_in_its_vault) = (any(cargo, chance), chance.random_bool(0.4));
    let target = somewhere(game, |it| !stays_in_its_vault || it as usize == carrier as usize, chance);
    match chance.random_range(0..4) {
        0 => orders.with(any(combat, chance), orders.target(carrier)),
        1 => {
            let escort = combat.iter().filter(|_| chance.random_bool(0.6));
            escort.fold(orders.with(carrier, target), |orders, &robot| orders.with(robot, target))
        }
        2 => {
            let kind = any(&[cargo, combat], chance);
            let (one, other) = (any(kind, chance), any(kind, chance));
            orders.with(one, orders.target(other)).with(other, orders.target(one))
        }
        _ => orders.with(carrier, target),
    }
}

/// Roughly `seat`'s share of the win, if everyone gets an even share of what `state` leaves.
fn worth(game: &Game, state: &State, seat: usize) -> f64 {
    let (board, later) = (game.board(), (game.board().turns() - game.turns().len() - 1) as u32);
    let mut left = [0; 5];
    for it in board.compartments() {
        left[it.id.resource() as usize] += state.stock(it.id) * if it.refills { later } else { later.min(1) };
    }
    let heading_for = |seat: usize| {
        let sets = Resource::ALL.map(|it| {
            let lift = Robot::ALL[it as usize].capacity(it) * later;
            let share = (0.8 * f64::from(left[it as usize]) / game.seats() as f64).min(lift.into());
            (f64::from(state.holdings()[seat][it]) + share) / f64::from(board.recipe()[it])
        });
        let fewest = sets.into_iter().fold(f64::MAX, f64::min);
        // A little to spare of the other resources is insurance.
        let spare: f64 = sets.iter().map(|sets| (sets - fewest).min(3.0)).sum();
        if later == 0 { fewest.floor() + 0.01 * spare } else { fewest + 0.12 * spare }
    };
    let (own, doubt) = (heading_for(seat), 0.25 + 0.3 * f64::from(later));
    let odds = (0..game.seats()).filter(|&it| it != seat).map(|rival| ((heading_for(rival) - own) / doubt).exp());
    1.0 / (1.0 + odds.sum::<f64>()) + 0.005 * own
}
