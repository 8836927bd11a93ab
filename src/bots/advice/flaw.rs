//! What could have been seen to be wrong with some orders.

use super::expected::{Expected, mean};
use crate::raid::{CompartmentId, Orders, Resource, Robot, State};

/// A resource is in surplus beside another if it is enough for this many more sets.
const SURPLUS: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// The robot stayed at home.
    Idle(Robot),
    Empty(CompartmentId),
    /// Its guards were more than the strength that was sent.
    Guarded(CompartmentId),
    /// A robot fetched more of the first, when the seat had far less of the second.
    Surplus(Resource, Resource),
    /// It was likely to be fought over, and more strength would have won.
    Unescorted(CompartmentId),
    /// Rivals were likely to take most of it.
    Crowded(CompartmentId),
    /// More was likely to be had of this resource.
    Missed(Resource),
    /// This rival was left to take what they needed.
    Unopposed(usize),
}

impl Flaw {
    /// The plainest thing that `better` mends in `real`.
    pub(super) fn of(expected: &Expected, real: Orders, better: Orders) -> Self {
        let (game, seat, board) = (expected.game, expected.seat, expected.game.board());
        let outcomes = [real, better].map(|orders| expected.outcomes(orders));
        let rise = |measure: &dyn Fn(&State) -> f64| {
            let [real, better] = outcomes.each_ref().map(|states| mean(states.iter().map(measure)));
            better - real
        };
        let held = |state: &State, resource| f64::from(state.holdings()[seat][resource]);
        // More of a resource matters as far as it is the one that holds the seat back.
        let helps = |resource| {
            let prospect = |state: &State| expected.prospect(state, seat, resource);
            let scarcity = 1.0 / (mean(outcomes[0].iter().map(prospect)) + 1.0);
            rise(&prospect) * scarcity * scarcity * scarcity * scarcity
        };
        let gained =
            Resource::ALL.into_iter().max_by(|&a, &b| helps(a).total_cmp(&helps(b))).unwrap_or(Resource::Thorium);
        let worth = |resource| board.worth(resource, game.state().holdings()[seat][resource]);
        let strength = |orders: Orders, id| orders.crew(Some(id)).strength();

        let moved = || better.changes_from(real);
        let left = || moved().filter(|robot| robot.is_cargo()).filter_map(|robot| real.target(robot));
        let loaded = || real.placements().filter(|(robot, _)| robot.is_cargo()).map(|(_, id)| id);
        let is_reinforced = |&id: &CompartmentId| strength(better, id) > strength(real, id) && id.resource() == gained;
        let is_guarded = |&id: &CompartmentId| board.compartment(id).is_some_and(|it| it.guards > strength(real, id));
        let is_crowded = |&id: &CompartmentId| {
            let crew = real.crew(Some(id));
            let alone = expected.outcomes(Orders::default().with_crew(crew, Some(id)));
            let haul = mean(alone.iter().map(|it| held(it, id.resource()) - held(game.state(), id.resource())));
            2.0 * haul < f64::from(crew.capacity(id.resource()).min(game.state().stock(id)))
        };
        let harm = |rival: usize| -rise(&|state| expected.heading_for(state, rival));
        let victim = expected.rivals().max_by(|&a, &b| harm(a).total_cmp(&harm(b)));
        let own_gain = rise(&|state| expected.heading_for(state, seat));

        let flaws = [
            moved().find(|&robot| real.target(robot).is_none()).map(Self::Idle),
            moved().filter_map(|robot| real.target(robot)).find(|&id| game.state().stock(id) == 0).map(Self::Empty),
            left().chain(loaded().filter(is_reinforced)).find(is_guarded).map(Self::Guarded),
            victim.filter(|&rival| harm(rival) > 2.0 * own_gain).map(Self::Unopposed),
            left()
                .find(|id| worth(id.resource()) >= worth(gained) + SURPLUS)
                .map(|id| Self::Surplus(id.resource(), gained)),
            loaded().find(is_reinforced).map(Self::Unescorted),
            left().find(is_crowded).map(Self::Crowded),
        ];
        flaws.into_iter().flatten().next().unwrap_or(Self::Missed(gained))
    }
}
