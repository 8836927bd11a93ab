//! What is still possible: the score that each agent cannot pass, and whether the winner is decided.

use std::cmp::Reverse;

use super::{Compartment, CompartmentId, Crew, Game, Loot, Resource, Robot, State};

/// One agent's prospects, whatever anyone plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outlook {
    pub(crate) sets: u32,
    /// No play leads to more. It may be out of reach itself.
    pub(crate) most_sets: u32,
    pub(crate) limit: Limit,
    pub(crate) fate: Fate,
}

/// What rules out one set more than the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    /// Only this much of the resource is left.
    Supply(Resource, u32),
    /// There is more of it, but behind guards that all agents together cannot pass.
    Guards(Resource),
    /// Five cargo robots cannot lift enough in the turns left.
    Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Open,
    /// Nobody is ahead, but no further set is possible.
    CannotScore,
    CannotWin,
    /// First place is certain, and so is whether it is shared.
    HasWon,
}

impl Outlook {
    pub(crate) fn can_score(self) -> bool {
        self.most_sets > self.sets
    }
}

impl Game {
    /// Each seat's outlook now.
    pub(crate) fn outlooks(&self) -> Vec<Outlook> {
        self.outlooks_after(self.turns().len())
    }

    /// Each seat's outlook when `turns` turns had been played.
    pub(crate) fn outlooks_after(&self, turns: usize) -> Vec<Outlook> {
        let mut outlooks: Vec<Outlook> =
            self.state_after(turns).holdings().iter().map(|&held| self.ceiling(turns, held)).collect();
        let best = outlooks.iter().map(|it| it.sets).max().unwrap_or(0);
        let contenders = || outlooks.iter().filter(|it| it.most_sets >= best);
        let is_decided = contenders().count() == 1 || contenders().all(|it| !it.can_score());
        for outlook in &mut outlooks {
            outlook.fate = match outlook.can_score() {
                _ if outlook.most_sets < best => Fate::CannotWin,
                _ if is_decided => Fate::HasWon,
                false => Fate::CannotScore,
                true => Fate::Open,
            };
        }
        outlooks
    }

    pub(crate) fn can_score(&self, seat: usize) -> bool {
        self.ceiling(self.turns().len(), self.state().holdings()[seat]).can_score()
    }

    /// Whether no play can change any score.
    pub(crate) fn is_settled(&self) -> bool {
        !(0..self.seats()).any(|seat| self.can_score(seat))
    }

    /// Whether `seat` holds less of `resource` than its most sets would take.
    pub(crate) fn has_a_use_for(&self, seat: usize, resource: Resource) -> bool {
        let held = self.state().holdings()[seat];
        held[resource] < self.ceiling(self.turns().len(), held).most_sets * self.board().recipe()[resource]
    }

    /// Whether no play can change who wins.
    pub(crate) fn is_decided(&self) -> bool {
        self.was_decided_after(self.turns().len())
    }

    pub(crate) fn was_decided_after(&self, turns: usize) -> bool {
        self.outlooks_after(turns).iter().any(|outlook| outlook.fate == Fate::HasWon)
    }

    /// What can be taken from `compartment` in the coming turn: nothing, if its guards are too many for everyone.
    pub(crate) fn takeable(&self, compartment: &Compartment) -> u32 {
        if self.can_pass(compartment) { self.state().stock(compartment.id) } else { 0 }
    }

    /// All of `resource` that can still be taken in `state`, after so many `turns`, coming refills included.
    pub(crate) fn supply_in(&self, state: &State, turns: usize, resource: Resource) -> u32 {
        self.board().vault(resource).filter(|it| self.can_pass(it)).map(|it| self.to_come(state, turns, it)).sum()
    }

    fn to_come(&self, state: &State, turns: usize, compartment: &Compartment) -> u32 {
        let turns_left = (self.board().turns() - turns) as u32;
        if compartment.refills { compartment.stock * turns_left } else { state.stock(compartment.id) }
    }

    /// The compartment of `resource` that holds the most, and of equals the first.
    pub(crate) fn fullest(&self, resource: Resource) -> Option<CompartmentId> {
        self.board().vault(resource).map(|it| it.id).min_by_key(|&id| Reverse(self.state().stock(id)))
    }

    fn can_pass(&self, compartment: &Compartment) -> bool {
        compartment.strength_lacking(Crew::FULL_STRENGTH * self.seats() as u32) == 0
    }

    /// The outlook of an agent who has no rivals.
    fn ceiling(&self, turns: usize, held: Loot) -> Outlook {
        let (board, turns_left) = (self.board(), (self.board().turns() - turns) as u32);
        let by_supply = |resource: Resource| {
            let state = self.state_after(turns);
            let supply = self.supply_in(state, turns, resource);
            let is_guarded = board.vault(resource).any(|it| !self.can_pass(it) && self.to_come(state, turns, it) > 0);
            let limit = if is_guarded { Limit::Guards(resource) } else { Limit::Supply(resource, supply) };
            (board.worth(resource, held[resource] + supply), limit)
        };
        let scarcest = Resource::ALL.into_iter().map(by_supply).min_by_key(|&(sets, _)| sets);
        let (supplied, limit) = scarcest.unwrap_or((0, Limit::Time));

        let can_lift = |&sets: &u32| {
            let missing = |resource| (sets * board.recipe()[resource]).saturating_sub(held[resource]);
            let trips = Resource::ALL.into_iter().map(|resource| fewest_trips(resource, missing(resource), turns_left));
            trips.sum::<Option<u32>>().is_some_and(|trips| trips <= Crew::ALL.carriers() * turns_left)
        };
        let sets = board.sets(held);
        let most_sets = (sets..=supplied).take_while(can_lift).last().unwrap_or(sets);
        Outlook { sets, most_sets, limit: if most_sets < supplied { Limit::Time } else { limit }, fate: Fate::Open }
    }
}

/// The trips that `units` take if the best robots for them go first, each once a turn. `None` if the turns are too few.
fn fewest_trips(resource: Resource, mut units: u32, turns: u32) -> Option<u32> {
    let mut capacities = Robot::ALL.map(|robot| robot.capacity(resource));
    capacities.sort_unstable();
    let mut trips = 0;
    for capacity in capacities.into_iter().rev().filter(|&capacity| capacity > 0) {
        let used = units.div_ceil(capacity).min(turns);
        (units, trips) = (units.saturating_sub(used * capacity), trips + used);
    }
    (units == 0).then_some(trips)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::raid::arbitrary::{game, seeded};
    use crate::raid::{Board, Orders};

    /// One compartment in each vault, given as its stock and its guards.
    fn game_on(vaults: [(u32, u32); 5], turns: usize, seats: usize) -> Game {
        let compartment = |(vault, (stock, guards)): (usize, (u32, u32))| Compartment {
            guards,
            ..Compartment::new(format!("R{}-A1", vault + 1).parse().unwrap(), stock)
        };
        let compartments = vaults.into_iter().enumerate().map(compartment).collect();
        Game::new(Board::new("test", turns, Loot::new([1; 5]), compartments).unwrap(), seats).unwrap()
    }

    /// Each cargo robot goes to the vault that it is best at.
    fn specialists(game: &Game) -> Orders {
        let placements = Robot::ALL.into_iter().zip(game.board().compartments());
        placements.fold(Orders::default(), |orders, (robot, it)| orders.with(robot, Some(it.id)))
    }

    fn fates(game: &Game) -> Vec<Fate> {
        game.outlooks().iter().map(|it| it.fate).collect()
    }

    #[test]
    fn guards_count_against_the_strength_of_the_whole_table() {
        let vaults = [(9, 14), (9, 0), (9, 0), (9, 0), (9, 0)];
        let of_two = game_on(vaults, 5, 2).outlooks()[0];
        assert_eq!((of_two.most_sets, of_two.limit), (0, Limit::Guards(Resource::Thorium)));
        assert_eq!(game_on(vaults, 5, 3).outlooks()[0].most_sets, 9);
    }

    #[test]
    fn the_ceiling_is_reached_where_nothing_stands_in_the_way() {
        let mut game = game_on([(99, 0); 5], 1, 2);
        let outlook = game.outlooks()[0];
        assert_eq!((outlook.most_sets, outlook.limit), (4, Limit::Time));
        game.play(&[specialists(&game), Orders::default()]).unwrap();
        assert_eq!(game.standings()[0].sets, 4);
    }

    #[test]
    fn a_game_is_decided_once_nobody_can_draw_level_or_pull_ahead() {
        let after_a_turn = |thorium, rival: fn(&Game) -> Orders| {
            let mut game = game_on([(thorium, 0), (99, 0), (99, 0), (99, 0), (99, 0)], 3, 2);
            game.play(&[specialists(&game), rival(&game)]).unwrap();
            game
        };
        assert_eq!(fates(&after_a_turn(7, |_| Orders::default())), [Fate::HasWon, Fate::CannotWin]);
        assert_eq!(fates(&after_a_turn(8, |_| Orders::default())), [Fate::Open, Fate::Open]);
        assert_eq!(fates(&after_a_turn(8, specialists)), [Fate::HasWon, Fate::HasWon]);
        assert_eq!(fates(&after_a_turn(9, specialists)), [Fate::Open, Fate::Open]);
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn no_play_passes_a_ceiling_or_changes_a_decided_game(game in game()) {
            let (board, played) = (game.board(), game.turns().len());
            for turns in 0..=played {
                let (state, left) = (game.state_after(turns), (board.turns() - turns) as u32);
                for (seat, outlook) in game.outlooks_after(turns).into_iter().enumerate() {
                    let mut generous = state.holdings()[seat];
                    for resource in Resource::ALL {
                        let open = board.vault(resource).filter(|it| it.guards <= 6 * game.seats() as u32);
                        let supply: u32 = open.map(|it| state.stock(it.id) * if it.refills { left } else { 1 }).sum();
                        generous[resource] += supply.min(Crew::ALL.capacity(resource) * left);
                    }
                    prop_assert!(outlook.most_sets <= board.sets(generous));
                    prop_assert!(outlook.most_sets >= game.outlooks()[seat].most_sets.max(game.standings()[seat].sets));
                    let is_first = game.leaders().contains(&seat);
                    prop_assert_ne!(outlook.fate, if is_first { Fate::CannotWin } else { Fate::HasWon });
                }
            }
            prop_assert!(game.is_decided() || !game.is_over());
        }
    }
}
