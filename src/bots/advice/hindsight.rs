//! The other orders that would have done better, given what everyone else really did.
//!
//! A change in one turn is judged by playing the rest of the game again with all other orders,
//! the agent's own too, as they were.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::raid::{CompartmentId, Crew, Game, Orders, Robot, State, leaders, standings};

/// Two robots are moved together to any one compartment, and apart to each one's best
/// this many. On a board of this size or less, that is every change there is.
const PAIRED_TARGETS: usize = 17;
const PAIRED_TARGETS_ON_A_LARGE_BOARD: usize = 3;

/// Greater is better: the share of first place, then sets. Without a set there is nothing to be first with.
pub(super) type Merit = (Option<Reverse<usize>>, u32);

/// Each change in `turn` that gains a set or a share of first place, of those that are tried.
pub(super) fn helpful_changes(game: &Game, seat: usize, turn: usize) -> Vec<(Orders, Merit)> {
    let (actual, mut tried) = (merit(game, game.state(), seat), HashSet::new());
    let changes = small_changes(game, seat, turn).into_iter().chain(idle_robots_sent(game, seat, turn));
    let changes = changes.chain(escorted_raids(game, seat, turn)).filter(|&orders| tried.insert(orders));
    let judged = changes.map(|orders| (orders, merit(game, &end_with(game, seat, turn, orders), seat)));
    judged.filter(|&(_, merit)| merit > actual).collect()
}

/// The orders within two robots of the real ones.
fn small_changes(game: &Game, seat: usize, turn: usize) -> Vec<Orders> {
    let real = game.turns()[turn][seat];
    let ids = game.board().compartments().iter().map(|it| Some(it.id));
    let targets: Vec<Option<CompartmentId>> = ids.chain([None]).collect();
    let paired = if targets.len() <= PAIRED_TARGETS { PAIRED_TARGETS } else { PAIRED_TARGETS_ON_A_LARGE_BOARD };

    let promising = Robot::ALL.map(|robot| {
        let mut targets = targets.clone();
        targets.sort_by_cached_key(|&target| promise(game, seat, turn, real.with(robot, target)));
        targets.truncate(paired);
        // Where the robot really went stays among them, so that single changes are tried too.
        targets.push(real.target(robot));
        targets
    });
    let mut changes = Vec::new();
    for (index, first) in Robot::ALL.into_iter().enumerate() {
        for &second in &Robot::ALL[index + 1..] {
            let apart = promising[index].iter().flat_map(|a| promising[second as usize].iter().map(move |b| (a, b)));
            changes
                .extend(apart.chain(targets.iter().zip(&targets)).map(|(&a, &b)| real.with(first, a).with(second, b)));
        }
    }
    changes
}

/// Where more cargo robots stayed at home than a small change moves: the real orders, with each of
/// them in turn sent where it does most, alone or with an escort that is still at home.
fn idle_robots_sent(game: &Game, seat: usize, turn: usize) -> Option<Orders> {
    let real = game.turns()[turn][seat];
    let send = |orders: Orders, robot| {
        let is_idle = |escort: &Crew| escort.robots().all(|it| orders.target(it).is_none());
        let crews = [Crew::default()].into_iter().chain(Crew::ESCORTS).filter(is_idle).map(|it| it.with(robot));
        let sent = crews.flat_map(|crew| to_each_compartment(game, orders, crew));
        [orders].into_iter().chain(sent).min_by_key(|&it| promise(game, seat, turn, it)).unwrap_or(orders)
    };
    let idle = real.crew(None);
    (idle.carriers() > 2).then(|| idle.robots().filter(|robot| robot.is_cargo()).fold(real, send))
}

/// The real orders, with a cargo robot and an escort sent to any one compartment.
fn escorted_raids(game: &Game, seat: usize, turn: usize) -> Vec<Orders> {
    let (real, cargo) = (game.turns()[turn][seat], Robot::ALL.into_iter().filter(|robot| robot.is_cargo()));
    let crews = cargo.flat_map(|robot| Crew::ESCORTS.map(|escort| escort.with(robot)));
    crews.flat_map(|crew| to_each_compartment(game, real, crew)).collect()
}

fn to_each_compartment(game: &Game, orders: Orders, crew: Crew) -> impl Iterator<Item = Orders> {
    game.board().compartments().iter().map(move |it| orders.with_crew(crew, Some(it.id)))
}

/// Less is better: the merit at the end, then how much of the next set is missing.
fn promise(game: &Game, seat: usize, turn: usize, orders: Orders) -> (Reverse<Merit>, u32) {
    let end = end_with(game, seat, turn, orders);
    let shortfall = game.board().shortfall(end.holdings()[seat]);
    let short = shortfall.into_iter().map(|(it, units)| 1000 * units / game.board().recipe()[it]).sum();
    (Reverse(merit(game, &end, seat)), short)
}

/// The last state of `Game::with_change`, without the cost of a whole game.
fn end_with(game: &Game, seat: usize, turn: usize, orders: Orders) -> State {
    let mut all = game.turns()[turn].clone();
    all[seat] = orders;
    let after_turn = game.state_after(turn).after(game.board(), &all);
    game.turns()[turn + 1..].iter().fold(after_turn, |state, orders| state.after(game.board(), orders))
}

fn merit(game: &Game, end: &State, seat: usize) -> Merit {
    let standings = standings(game.board(), end.holdings());
    let own = standings[seat];
    ((own.place == 1 && own.sets > 0).then(|| Reverse(leaders(&standings).len())), own.sets)
}
