//! The division of one compartment. This is the only place that knows the rule.

use std::hint::select_unpredictable;
use std::num::NonZero;

use super::{Compartment, Crew, MAX_SEATS};

/// Each seat's robots in one compartment.
pub(crate) type Sides = [Crew; MAX_SEATS];

/// One thing that happens during a division.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// The strength of all sides together meets the guards. Always the first step.
    Guards { strength: u32, passed: bool },
    /// `stock` is offered to the sides of one strength. They `split` it if they tie.
    Tier { strength: u32, stock: u32, split: Option<Split> },
    /// A side of the current tier is served.
    Took(Take),
    /// The current tier hands on what it could not divide and what it could not lift.
    PassedDown { remainder: u32, surplus: u32 },
}

/// How a tie is divided: a `share` for each of the tier's cargo robots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Split {
    pub(crate) carriers: u32,
    pub(crate) share: u32,
}

/// What one side was offered, could lift, and took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Take {
    pub(crate) seat: usize,
    pub(crate) offered: u32,
    pub(crate) capacity: u32,
    pub(crate) taken: u32,
}

/// Divides `stock` among `sides`, tells `observe` each step, and returns what is left.
///
/// It allocates nothing, and steps that the observer ignores compile to nothing. The sides
/// are served in one flat loop, because nested loops cost more in mispredicted branches
/// than all the arithmetic does.
#[inline]
pub(crate) fn divide(compartment: &Compartment, stock: u32, sides: &Sides, mut observe: impl FnMut(Step)) -> u32 {
    let strength = sides.iter().map(|side| side.strength()).sum();
    let passed = compartment.guards == 0 || compartment.strength_lacking(strength) == 0;
    observe(Step::Guards { strength, passed });
    if !passed {
        return stock;
    }

    let (mut left, mut on_offer, mut surplus) = (stock, stock, 0);
    let (resource, mut opens_tier) = (compartment.id.resource(), true);
    for RankedSide { seat, tier_carriers, closes_tier } in Ladder::of(sides) {
        let (carriers, share) = (sides[seat].carriers(), on_offer / tier_carriers);
        let is_tie = carriers < tier_carriers;
        if opens_tier {
            let split = is_tie.then_some(Split { carriers: tier_carriers, share });
            observe(Step::Tier { strength: sides[seat].strength(), stock: on_offer, split });
            surplus = 0;
        }

        let offered = select_unpredictable(is_tie, share * carriers, on_offer);
        let capacity = sides[seat].capacity(resource);
        let taken = offered.min(capacity);
        observe(Step::Took(Take { seat, offered, capacity, taken }));
        left -= taken;
        surplus += offered - taken;

        if closes_tier {
            observe(Step::PassedDown { remainder: left - surplus, surplus });
        }
        on_offer = select_unpredictable(closes_tier, left, on_offer);
        opens_tier = closes_tier;
    }
    left
}

/// The sides with cargo robots, strongest first and then in seat order. Each tier has a
/// byte in both numbers, the strongest the lowest, which sorts the sides without comparing them.
#[derive(Clone, Copy)]
struct Ladder {
    /// A bit for each seat.
    seats: u64,
    /// The number of cargo robots.
    carriers: u64,
}

/// One side's place on the ladder.
struct RankedSide {
    seat: usize,
    tier_carriers: u32,
    /// Whether it is the last of its tier.
    closes_tier: bool,
}

/// For each crew, the ladder of that crew alone in the first seat.
static LONE_LADDERS: [Ladder; Crew::COUNT] = {
    let mut ladders = [Ladder { seats: 0, carriers: 0 }; Crew::COUNT];
    let mut index = 0;
    while index < Crew::COUNT {
        let crew = Crew::from_index(index);
        let tier = ((crew.carriers() > 0) as u64) << (8 * (Crew::FULL_STRENGTH - crew.strength()));
        ladders[index] = Ladder { seats: tier, carriers: tier * crew.carriers() as u64 };
        index += 1;
    }
    ladders
};

impl Ladder {
    #[inline]
    fn of(sides: &Sides) -> Self {
        let mut ladder = Self { seats: 0, carriers: 0 };
        for (seat, side) in sides.iter().enumerate() {
            let lone = LONE_LADDERS[side.index()];
            ladder.seats |= lone.seats << seat;
            ladder.carriers += lone.carriers;
        }
        ladder
    }
}

impl Iterator for Ladder {
    type Item = RankedSide;

    #[inline]
    fn next(&mut self) -> Option<RankedSide> {
        let bit = NonZero::new(self.seats)?.trailing_zeros();
        self.seats &= self.seats - 1;
        let in_this_tier = |bytes: u64| (bytes >> (bit / 8 * 8)) as u8;
        Some(RankedSide {
            seat: bit as usize % 8,
            tier_carriers: in_this_tier(self.carriers).into(),
            closes_tier: in_this_tier(self.seats) == 0,
        })
    }
}
