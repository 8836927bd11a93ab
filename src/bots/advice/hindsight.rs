//! What an agent should have done, given what everyone else really did.
//!
//! A change in one turn is judged by playing the rest of the game again with all other orders,
//! the agent's own too, as they were.

use std::cmp::{Ordering, Reverse};

use super::expected::{Expected, Likelihood, prospect};
use crate::raid::{CompartmentId, Crew, Game, Orders, Resource, Robot, State, leaders, standings};

/// Two robots are moved together to any one compartment, and apart to each one's best
/// this many. On a board of this size or less, that is every change there is.
const PAIRED_TARGETS: usize = 17;
const PAIRED_TARGETS_ON_A_LARGE_BOARD: usize = 3;

/// By how many points the change must have been the better bet for the real orders to be poor.
const CLEAR_MARGIN: u8 = 15;

/// The turn that cost an agent the most, and the change that would have done best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Regret {
    pub(crate) turn: usize,
    pub(crate) better: Orders,
    /// How often the change does better, and worse, against what could be expected of the rivals then.
    pub(crate) does_better: Likelihood,
    pub(crate) does_worse: Likelihood,
}

impl Regret {
    /// Whether the change could have been seen beforehand. If not, it was bad luck.
    pub(crate) fn was_foreseeable(self) -> bool {
        self.does_better.0 >= self.does_worse.0 + CLEAR_MARGIN
    }
}

/// Greater is better: the share of first place, then sets. Without a set there is nothing to be first with.
type Merit = (Option<Reverse<usize>>, u32);

/// `None` if no change that is tried gains a set or a share of first place. It ends early once it is not wanted.
pub(crate) fn regret(game: &Game, seat: usize, is_wanted: &dyn Fn() -> bool) -> Option<Regret> {
    let (turn, better) = best_change(game, seat, is_wanted)?;
    let before = game.rewound(turn);
    let (expected, _) = is_wanted().then(|| Expected::by_hard(&before, seat, 0))?;
    let [does_better, does_worse] = compare(&expected, better, game.turns()[turn][seat]);
    Some(Regret { turn, better, does_better, does_worse })
}

/// The turn and its better orders. Larger changes are tried only if no small one helps.
pub(super) fn best_change(game: &Game, seat: usize, is_wanted: &dyn Fn() -> bool) -> Option<(usize, Orders)> {
    let actual = merit(game, game.state(), seat);
    [likeliest_changes, escorted_raids].into_iter().find_map(|changes| {
        let turns = (0..game.turns().len()).take_while(|_| is_wanted());
        let tried = turns.flat_map(|turn| changes(game, seat, turn).into_iter().map(move |orders| (turn, orders)));
        let ranked = tried.map(|(turn, orders)| {
            let size = orders.changes_from(game.turns()[turn][seat]).count();
            ((merit(game, &end_with(game, seat, turn, orders), seat), Reverse((size, turn))), (turn, orders))
        });
        ranked.filter(|((merit, _), _)| *merit > actual).max_by_key(|&(rank, _)| rank).map(|(_, change)| change)
    })
}

fn likeliest_changes(game: &Game, seat: usize, turn: usize) -> Vec<Orders> {
    let mut changes = small_changes(game, seat, turn);
    changes.extend(idle_robots_sent(game, seat, turn));
    changes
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

/// How often `change` leaves the seat with a larger lead than `real` does, and how often with a smaller.
pub(super) fn compare(expected: &Expected, change: Orders, real: Orders) -> [Likelihood; 2] {
    let lead = |game: Game| {
        let best_rival = expected.rivals().map(|rival| heading_for(&game, rival)).fold(0.0, f64::max);
        heading_for(&game, expected.seat) - best_rival
    };
    let [change, real] = [change, real].map(|it| expected.outcomes(it).into_iter().map(lead).collect::<Vec<_>>());
    [Ordering::Greater, Ordering::Less]
        .map(|wanted| Likelihood::of(change.iter().zip(&real).map(|(a, b)| a.total_cmp(b) == wanted)))
}

/// The sets that `seat` is heading for: the scarcest resource counts most, and the next still counts.
fn heading_for(game: &Game, seat: usize) -> f64 {
    if game.is_over() {
        return game.standings()[seat].sets.into();
    }
    let scarcity = |resource| 1.0 / (prospect(game, seat, resource) + 1.0);
    let squared = |it: f64| it * it;
    1.0 / Resource::ALL.map(scarcity).map(squared).map(squared).iter().sum::<f64>().sqrt().sqrt()
}

/// Each seat's regret.
pub(crate) fn regrets(game: &Game, is_wanted: &dyn Fn() -> bool) -> Vec<Option<Regret>> {
    (0..game.seats()).map(|seat| regret(game, seat, is_wanted)).collect()
}
