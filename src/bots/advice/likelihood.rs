//! The figure that a tip puts on a haul. `cargo bench --bench tips` measures how it comes true.

/// In whole tens of percent. The ends stand for "under 10%" and "over 90%".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Likelihood(pub(crate) u8);

/// How often a haul comes against rivals who do what was not expected.
const BLIND: f32 = 0.2;

impl Likelihood {
    /// `share` is of the expected turns. It is drawn towards a blind guess by the `doubt` about those.
    pub(super) fn of(share: f32, doubt: f32) -> Self {
        Self(10 * (10.0 * (share + doubt * (BLIND - share))).round() as u8)
    }
}
