//! The division of one compartment. This is the only place that knows the rule.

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
/// It allocates nothing, and steps that the observer ignores compile to nothing.
#[inline]
pub(crate) fn divide(
    compartment: &Compartment,
    mut stock: u32,
    sides: &Sides,
    mut observe: impl FnMut(Step),
) -> u32 {
    let strength = sides.iter().map(|side| side.strength()).sum();
    let passed = compartment.strength_lacking(strength) == 0;
    observe(Step::Guards { strength, passed });
    if !passed {
        return stock;
    }

    for (strength, seats) in Ladder::of(sides) {
        let split = (seats.len() > 1).then(|| {
            let carriers = seats.map(|seat| sides[seat].carriers()).sum();
            Split { carriers, share: stock / carriers }
        });
        observe(Step::Tier { strength, stock, split });

        let (mut remainder, mut surplus) = (stock, 0);
        for seat in seats {
            let offered = split.map_or(stock, |split| split.share * sides[seat].carriers());
            let capacity = sides[seat].capacity(compartment.id.resource());
            let taken = offered.min(capacity);
            observe(Step::Took(Take { seat, offered, capacity, taken }));
            remainder -= offered;
            surplus += offered - taken;
        }
        observe(Step::PassedDown { remainder, surplus });
        stock = remainder + surplus;
    }
    stock
}

/// The tiers, strongest first. Byte `n` holds the seats whose strength is `n`, which
/// sorts the sides without comparing them.
struct Ladder(u64);

impl Ladder {
    fn of(sides: &Sides) -> Self {
        let rung = |(seat, side): (usize, &Crew)| {
            u64::from(side.carriers() > 0) << (side.strength() * 8 + seat as u32)
        };
        Self(sides.iter().enumerate().map(rung).sum())
    }
}

impl Iterator for Ladder {
    type Item = (u32, Seats);

    fn next(&mut self) -> Option<(u32, Seats)> {
        let strength = self.0.checked_ilog2()? / 8;
        let seats = Seats((self.0 >> (strength * 8)) as u8);
        self.0 &= (1 << (strength * 8)) - 1;
        Some((strength, seats))
    }
}

/// A set of seats, a bit for each.
#[derive(Clone, Copy)]
struct Seats(u8);

impl Seats {
    fn len(self) -> u32 {
        self.0.count_ones()
    }
}

impl Iterator for Seats {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let seat = self.0.trailing_zeros() as usize;
        self.0 &= self.0.checked_sub(1)?;
        Some(seat)
    }
}
