//! What the outcome of a turn is worth.
//!
//! Sixteen outcomes are valued side by side, which the compiler turns into vector code.
//! Only + − × ÷ and square roots are used, since those give the same bits everywhere.

use std::array::from_fn;

use crate::raid::{Compartment, Crew, Game, MAX_SEATS, Resource, Robot};

pub(super) const LANES: usize = 16;

/// How many sets a lead may swing by with one turn to go, and how blurred the finish line is.
const DOUBT: f32 = 0.5;
const FINAL_DOUBT: f32 = 0.3;

/// One number for each of sixteen outcomes.
pub(super) type Lanes<T> = [T; LANES];

/// The row of a `Takings` that counts what leaves the vault for good.
pub(super) const DRAINED: usize = MAX_SEATS;

/// What each seat takes of one resource, and then what is drained of it.
pub(super) type Takings = [Lanes<i16>; MAX_SEATS + 1];

/// What an agent plays for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// The most sets right after this turn.
    SetsNow,
    /// The most sets at the end.
    SetsAtTheEnd,
    /// More sets at the end than anyone else.
    Winning,
}

/// What is known of one resource before the turn.
#[derive(Clone, Copy)]
struct Prospect {
    recipe: f32,
    held: [f32; MAX_SEATS],
    /// What can still be had after this turn, if none is taken now.
    supply: f32,
    /// What one agent can lift in the turns after this one.
    lift: f32,
}

pub(super) struct Valuer {
    aim: Aim,
    seats: usize,
    later_turns: usize,
    prospects: [Prospect; 5],
}

/// Whether the agents can be expected to get past a compartment's guards.
pub(super) fn is_within_reach(compartment: &Compartment, seats: usize) -> bool {
    compartment.guards <= Crew::FULL_STRENGTH + 2 * (seats as u32 - 1)
}

impl Valuer {
    pub(super) fn new(game: &Game, aim: Aim) -> Self {
        let (board, state) = (game.board(), game.state());
        let later_turns = if aim == Aim::SetsNow { 0 } else { board.turns() - game.turns().len() - 1 };
        let prospect = |resource: Resource| {
            let open = board.vault(resource).filter(|it| is_within_reach(it, game.seats()));
            let supply: u32 =
                open.map(|it| if it.refills { it.stock * later_turns as u32 } else { state.stock(it.id) }).sum();
            let specialist = Robot::ALL.iter().map(|robot| robot.capacity(resource)).max().unwrap_or(0);
            Prospect {
                recipe: board.recipe()[resource] as f32,
                held: from_fn(|seat| state.holdings().get(seat).map_or(0.0, |held| held[resource] as f32)),
                supply: supply as f32,
                lift: specialist as f32 * later_turns as f32,
            }
        };
        Self { aim, seats: game.seats(), later_turns, prospects: Resource::ALL.map(prospect) }
    }

    /// The sets' worth of `resource` that `seat` holds, with a fair share of what is on the board.
    pub(super) fn outlook(&self, seat: usize, resource: Resource) -> f32 {
        let Prospect { recipe, held, supply, .. } = self.prospects[resource as usize];
        (held[seat] + if self.later_turns > 0 { supply / self.seats as f32 } else { 0.0 }) / recipe
    }

    /// The sum of the values of sixteen outcomes to `seat`.
    pub(super) fn value(&self, seat: usize, takings: &[Takings; 5]) -> f32 {
        let future = from_fn(|resource| self.future(resource, &takings[resource]));
        let score = |seat| self.score(seat, takings, &future);
        let own = score(seat);
        if self.aim != Aim::Winning {
            return own.iter().sum();
        }

        // The more turns are left, the less a lead is worth.
        let doubt = if self.later_turns == 0 { FINAL_DOUBT } else { DOUBT * (self.later_turns as f32).sqrt() };
        let mut odds_against = [1.0; LANES];
        let mut lead = [0.0; LANES];
        for rival in (0..self.seats).filter(|&rival| rival != seat).map(score) {
            for lane in 0..LANES {
                odds_against[lane] += growth((rival[lane] - own[lane]) / doubt);
                lead[lane] += own[lane] - rival[lane];
            }
        }
        // The lead breaks ties, so that a game which is as good as won or lost is still played well.
        let weight = 0.01 / (self.seats - 1) as f32;
        from_fn::<_, LANES, _>(|lane| 1.0 / odds_against[lane] + weight * lead[lane]).iter().sum()
    }

    /// What an agent can expect of a resource in later turns: a fair share of what is left,
    /// as far as it can be lifted.
    fn future(&self, resource: usize, takings: &Takings) -> Lanes<f32> {
        let Prospect { supply, lift, .. } = self.prospects[resource];
        let share = 1.0 / self.seats as f32;
        takings[DRAINED].map(|drained| least(most(supply - f32::from(drained), 0.0) * share, lift))
    }

    /// The sets that `seat` is heading for. A soft minimum over the resources makes the
    /// scarcest count most, while the next scarcest still counts.
    fn score(&self, seat: usize, takings: &[Takings; 5], future: &[Lanes<f32>; 5]) -> Lanes<f32> {
        let (mut scarcity, mut fewest) = ([0.0; LANES], [f32::MAX; LANES]);
        for (resource, prospect) in self.prospects.iter().enumerate() {
            for lane in 0..LANES {
                let units = prospect.held[seat] + f32::from(takings[resource][seat][lane]) + future[resource][lane];
                let sets = units / prospect.recipe;
                let inverse = 1.0 / (sets + 1.0);
                let squared = inverse * inverse;
                scarcity[lane] += squared * squared;
                fewest[lane] = least(fewest[lane], sets);
            }
        }
        let soft = scarcity.map(|scarcity| 1.0 / scarcity.sqrt().sqrt());
        if self.later_turns > 0 || self.aim == Aim::SetsNow {
            return soft;
        }
        // At the end only whole sets count; the soft score just guides the search towards them.
        from_fn(|lane| whole(fewest[lane]) + 0.05 * soft[lane])
    }
}

// `f32::min`, `max` and `floor` mind special cases, which keeps them out of vector code.
fn least(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

fn most(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

fn whole(x: f32) -> f32 {
    const NO_FRACTION: f32 = 8_388_608.0;
    let nearest = x + NO_FRACTION - NO_FRACTION;
    if nearest > x { nearest - 1.0 } else { nearest }
}

/// Much like e to the `x`, with heavier tails: growth(x) × growth(−x) = 1.
fn growth(x: f32) -> f32 {
    let quarter = x / 4.0;
    let root = quarter + (1.0 + quarter * quarter).sqrt();
    (root * root) * (root * root)
}
