//! What an agent should have done, given what everyone else really did.
//!
//! A change of one or two robots in one turn is judged by playing the rest of the game
//! again with all other orders, the agent's own too, as they were.

use std::cmp::Reverse;

use crate::raid::{CompartmentId, Game, Loot, Orders, Robot, Standing, State, standings};

/// Two robots are moved together to any one compartment, and apart to each one's best
/// this many. On a board of this size or less, that is every change there is.
const PAIRED_TARGETS: usize = 17;
const PAIRED_TARGETS_ON_A_LARGE_BOARD: usize = 3;

/// The turn that cost an agent the most, and the change that would have done best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Regret {
    pub(crate) turn: usize,
    pub(crate) better: Orders,
    /// The haul of that turn with the better orders.
    pub(crate) haul: Loot,
    /// Where the agent would have finished.
    pub(crate) standing: Standing,
}

/// Greater is better: sets, then place, then sets to the best rival, then the fewest units short of one more.
type Merit = (u32, Reverse<usize>, Reverse<u32>, Reverse<u32>);

/// `None` if no change of one or two robots would have done better. The search ends early once it is not wanted.
pub(crate) fn regret(game: &Game, seat: usize, is_wanted: &dyn Fn() -> bool) -> Option<Regret> {
    let actual = merit(game, game.state(), seat);
    let turns = (0..game.turns().len())
        .take_while(|_| is_wanted())
        .filter_map(|turn| Some((turn, best_change(game, seat, turn)?)));
    let (turn, (_, better)) =
        turns.filter(|(_, ((merit, _), _))| *merit > actual).max_by_key(|&(turn, (rank, _))| (rank, Reverse(turn)))?;

    let (after_turn, end) = replay(game, seat, turn, better);
    let haul = after_turn.holdings()[seat].since(game.state_after(turn).holdings()[seat]);
    Some(Regret { turn, better, haul, standing: standings(game.board(), end.holdings())[seat] })
}

/// The best orders within two robots of the real ones. Among equals, the smaller change ranks higher.
fn best_change(game: &Game, seat: usize, turn: usize) -> Option<((Merit, Reverse<usize>), Orders)> {
    let real = game.turns()[turn][seat];
    let rank = |orders: Orders| {
        (merit(game, &replay(game, seat, turn, orders).1, seat), Reverse(orders.changes_from(real).count()))
    };
    let ids = game.board().compartments().iter().map(|it| Some(it.id));
    let targets: Vec<Option<CompartmentId>> = ids.chain([None]).collect();
    let paired = if targets.len() <= PAIRED_TARGETS { PAIRED_TARGETS } else { PAIRED_TARGETS_ON_A_LARGE_BOARD };

    let promising = Robot::ALL.map(|robot| {
        let mut targets = targets.clone();
        targets.sort_by_cached_key(|&target| Reverse(rank(real.with(robot, target))));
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
    changes.into_iter().map(|orders| (rank(orders), orders)).max_by_key(|&(rank, _)| rank)
}

/// The state after `turn` and at the end, had `seat` given `orders` in it.
fn replay(game: &Game, seat: usize, turn: usize, orders: Orders) -> (State, State) {
    let mut all = game.turns()[turn].clone();
    all[seat] = orders;
    let after_turn = game.state_after(turn).after(game.board(), &all);
    let end =
        game.turns()[turn + 1..].iter().fold(after_turn.clone(), |state, orders| state.after(game.board(), orders));
    (after_turn, end)
}

fn merit(game: &Game, end: &State, seat: usize) -> Merit {
    let (board, standings) = (game.board(), standings(game.board(), end.holdings()));
    let rivals = standings.iter().enumerate().filter(|&(other, _)| other != seat).map(|(_, standing)| standing.sets);
    let short = board
        .shortfall(end.holdings()[seat])
        .into_iter()
        .map(|(resource, units)| 1000 * units / board.recipe()[resource]);
    (standings[seat].sets, Reverse(standings[seat].place), Reverse(rivals.max().unwrap_or(0)), Reverse(short.sum()))
}
