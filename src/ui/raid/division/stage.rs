//! One compartment's division at one point of its script.

use super::script::{Act, Cue, Script};
use crate::raid::Division;
use crate::seats::Raid;
use crate::ui::kit::Ink;

pub(super) struct Stage<'a> {
    pub(super) raid: &'a Raid,
    pub(super) script: &'a Script,
    pub(super) index: usize,
    pub(super) division: &'a Division,
    pub(super) act: Act,
    pub(super) cue: Cue,
}

impl Stage<'_> {
    pub(super) fn progress(&self, act: Act) -> Option<f32> {
        self.cue.progress(self.index, act)
    }

    pub(super) fn ink(&self) -> Ink {
        Ink::Loot(self.division.resource())
    }

    /// Whether the sides still face the guards. The ladder forms only once they are past.
    pub(super) fn faces_guards(&self) -> bool {
        self.act == Act::Guards || !self.division.guards_passed
    }
}
