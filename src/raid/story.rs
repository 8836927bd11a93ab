//! The steps of a division, gathered for those who retell it.

use std::cmp::Reverse;

use super::division::{Sides, Split, Step, divide};
use super::{Compartment, CompartmentId, Crew, Resource};

pub(crate) use super::division::Take;

/// What happened in one compartment in one turn.
#[derive(Clone, Debug)]
pub(crate) struct Division {
    pub(crate) compartment: Compartment,
    pub(crate) stock: u32,
    /// What the last tier left, before any refill.
    pub(crate) left: u32,
    pub(crate) sides: Sides,
    /// The strength of all sides together.
    pub(crate) strength: u32,
    pub(crate) guards_passed: bool,
    /// Strongest first.
    pub(crate) tiers: Vec<Tier>,
}

/// The sides of one strength, and how they were served.
#[derive(Clone, Debug)]
pub(crate) struct Tier {
    pub(crate) strength: u32,
    pub(crate) stock: u32,
    pub(crate) split: Option<Split>,
    pub(crate) takes: Vec<Take>,
    pub(crate) remainder: u32,
    pub(crate) surplus: u32,
}

/// Why a side got nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setback {
    NoCargo,
    GuardsHeld,
    /// The compartment was empty before anyone came.
    Empty,
    /// Stronger sides took everything.
    NothingLeft,
    /// A tie had more cargo robots than there were units.
    ShareOfZero {
        stock: u32,
        carriers: u32,
    },
}

impl Tier {
    pub(crate) fn passed_down(&self) -> u32 {
        self.remainder + self.surplus
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = usize> {
        self.takes.iter().map(|take| take.seat)
    }
}

impl Division {
    pub(super) fn record(compartment: Compartment, stock: u32, sides: Sides) -> Self {
        let mut story =
            Self { compartment, stock, left: stock, sides, strength: 0, guards_passed: false, tiers: Vec::new() };
        story.left = divide(&compartment, stock, &sides, |step| story.note(step));
        story
    }

    fn note(&mut self, step: Step) {
        match (step, self.tiers.last_mut()) {
            (Step::Guards { strength, passed }, _) => (self.strength, self.guards_passed) = (strength, passed),
            (Step::Tier { strength, stock, split }, _) => {
                self.tiers.push(Tier { strength, stock, split, takes: Vec::new(), remainder: 0, surplus: 0 });
            }
            (Step::Took(take), Some(tier)) => tier.takes.push(take),
            (Step::PassedDown { remainder, surplus }, Some(tier)) => {
                (tier.remainder, tier.surplus) = (remainder, surplus)
            }
            (Step::Took(_) | Step::PassedDown { .. }, None) => {}
        }
    }

    /// As it would have gone if `seat` had not come.
    pub(crate) fn without(&self, seat: usize) -> Self {
        let mut sides = self.sides;
        sides[seat] = Crew::default();
        Self::record(self.compartment, self.stock, sides)
    }

    pub(crate) fn id(&self) -> CompartmentId {
        self.compartment.id
    }

    pub(crate) fn resource(&self) -> Resource {
        self.id().resource()
    }

    /// The seats that sent anything here, with their robots.
    pub(crate) fn visitors(&self) -> impl Iterator<Item = (usize, Crew)> + use<> {
        self.sides.into_iter().enumerate().filter(|(_, crew)| !crew.is_empty())
    }

    pub(crate) fn is_contested(&self) -> bool {
        self.visitors().count() > 1
    }

    /// What each side that was served took, the strongest first.
    pub(crate) fn takes(&self) -> impl Iterator<Item = &Take> {
        self.tiers.iter().flat_map(|tier| &tier.takes)
    }

    /// Whether anyone goes short of a load because of the guards or of a rival.
    pub(crate) fn is_a_fight(&self) -> bool {
        let is_short = self.takes().count() > 1 && self.takes().any(|take| take.taken < take.capacity);
        let is_barred = !self.guards_passed && self.sides.iter().any(|crew| crew.carriers() > 0);
        self.stock > 0 && (is_short || is_barred)
    }

    /// Whether `seat` shares its tier.
    pub(crate) fn is_tied(&self, seat: usize) -> bool {
        self.serving(seat).is_some_and(|(tier, _)| tier.split.is_some())
    }

    /// The visitors, the strongest first.
    pub(crate) fn by_strength(&self) -> Vec<(usize, Crew)> {
        let mut visitors: Vec<_> = self.visitors().collect();
        visitors.sort_by_key(|(_, crew)| (Reverse(crew.strength()), crew.carriers() == 0));
        visitors
    }

    /// The tier that served `seat`, and what it took there.
    pub(crate) fn serving(&self, seat: usize) -> Option<(&Tier, &Take)> {
        let takes = self.tiers.iter().flat_map(|tier| tier.takes.iter().map(move |take| (tier, take)));
        takes.into_iter().find(|(_, take)| take.seat == seat)
    }

    pub(crate) fn taken_by(&self, seat: usize) -> u32 {
        self.serving(seat).map_or(0, |(_, take)| take.taken)
    }

    /// Why `seat` came and got nothing. `None` if it got something, or never came.
    pub(crate) fn setback(&self, seat: usize) -> Option<Setback> {
        let crew = self.sides[seat];
        if crew.is_empty() || self.taken_by(seat) > 0 {
            return None;
        }
        Some(match self.serving(seat) {
            None if crew.carriers() == 0 => Setback::NoCargo,
            None => Setback::GuardsHeld,
            Some(_) if self.stock == 0 => Setback::Empty,
            Some((&Tier { stock: stock @ 1.., split: Some(Split { carriers, .. }), .. }, _)) => {
                Setback::ShareOfZero { stock, carriers }
            }
            Some(_) => Setback::NothingLeft,
        })
    }
}
