//! Opponents that share no code with the built-in agents, written against the public library.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Chance;
use rand::seq::{IndexedRandom, SliceRandom};
use spoils::raid::{Game, Orders, Robot};

/// Sets after this turn, and then how evenly the holdings are growing.
fn worth(game: &Game, seat: usize, orders: &[Orders]) -> f64 {
    let (board, held) = (game.board(), game.state().after(game.board(), orders).holdings()[seat]);
    let shortage: f64 =
        held.iter().map(|(resource, units)| 1.0 / (1.0 + f64::from(units) / f64::from(board.recipe()[resource]))).sum();
    f64::from(board.sets(held)) - 4.0 * shortage
}

fn scatter(game: &Game, chance: &mut Chance) -> Orders {
    Robot::ALL.into_iter().fold(Orders::default(), |orders, robot| {
        orders.with(robot, game.board().compartments().choose(chance).map(|it| it.id))
    })
}

/// Climbs one robot at a time to the best answer to `profiles`.
fn best_response(
    game: &Game,
    seat: usize,
    mut best: Orders,
    profiles: &mut [Vec<Orders>],
    chance: &mut Chance,
) -> Orders {
    let mut total = |orders: Orders| -> f64 {
        let each = profiles.iter_mut().map(|profile| {
            profile[seat] = orders;
            worth(game, seat, profile)
        });
        each.sum()
    };
    let (mut value, mut robots) = (total(best), Robot::ALL);
    for _ in 0..2 {
        robots.shuffle(chance);
        for robot in robots {
            for compartment in game.board().compartments() {
                let orders = best.with(robot, Some(compartment.id));
                let new = total(orders);
                if new > value || new == value && chance.random_ratio(1, 4) {
                    (best, value) = (orders, new);
                }
            }
        }
    }
    best
}

/// One-turn fictitious play: every seat in turn answers the others' answers so far.
pub(crate) fn fictitious_play(game: &Game, seat: usize, chance: &mut Chance) -> Orders {
    const ROUNDS: usize = 8;
    const SAMPLES: usize = 10;
    let mut histories: Vec<Vec<Orders>> = (0..game.seats()).map(|_| vec![scatter(game, chance)]).collect();
    for player in (0..game.seats()).cycle().skip(seat + 1).take(ROUNDS * game.seats()) {
        let mut profile = |_| histories.iter().map(|history| history[chance.random_range(0..history.len())]).collect();
        let mut profiles: Vec<Vec<Orders>> = (0..SAMPLES).map(&mut profile).collect();
        let answer = best_response(game, player, profiles[0][player], &mut profiles, chance);
        histories[player].push(answer);
    }
    histories[seat][ROUNDS]
}

/// The best answer to the last turn, or at first to rivals who go anywhere.
pub(crate) fn last_turn_responder(game: &Game, seat: usize, chance: &mut Chance) -> Orders {
    let anywhere = |_| (0..game.seats()).map(|_| scatter(game, chance)).collect();
    let mut profiles: Vec<Vec<Orders>> = (0..8).map(anywhere).collect();
    profiles.extend(game.turns().last().into_iter().cycle().take(16).cloned());
    best_response(game, seat, scatter(game, chance), &mut profiles, chance)
}
