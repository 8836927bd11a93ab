//! Building the Wythoff pairs one by one: the smallest number not yet used, and the next gap.

use super::Square;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pairs {
    /// The smaller pile first.
    built: Vec<Square>,
}

/// Why a number does not begin the next pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    /// It is in this pair.
    Used(Square),
    NotTheSmallest,
}

impl Pairs {
    pub(crate) const TO_BUILD: u64 = 8;
    /// The largest pile in those.
    pub(crate) const LARGEST: u64 = 20;

    pub(crate) fn built(&self) -> &[Square] {
        &self.built
    }

    pub(crate) fn is_done(&self) -> bool {
        self.next_gap() > Self::TO_BUILD
    }

    pub(crate) fn next_gap(&self) -> u64 {
        self.built.len() as u64 + 1
    }

    /// The pair that has `number`. 0 is in the pair with no gap.
    pub(crate) fn holding(&self, number: u64) -> Option<Square> {
        self.built.iter().copied().chain([(0, 0)]).find(|&(smaller, larger)| number == smaller || number == larger)
    }

    pub(crate) fn smallest_unused(&self) -> u64 {
        (1..).find(|&number| self.holding(number).is_none()).unwrap_or_default()
    }

    pub(crate) fn build(&mut self, smaller: u64) -> Result<(), Slip> {
        if let Some(pair) = self.holding(smaller) {
            return Err(Slip::Used(pair));
        } else if smaller != self.smallest_unused() {
            return Err(Slip::NotTheSmallest);
        }
        self.built.push((smaller, smaller + self.next_gap()));
        Ok(())
    }
}
