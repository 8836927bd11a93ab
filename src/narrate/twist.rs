//! The sentence that says what is special about a shuffled board.

use crate::language::{Language, tr};
use crate::raid::shuffled::Twist;

impl Twist {
    pub(crate) fn sentence(self) -> String {
        match self {
            Self::Hoard(resource) => {
                tr!("A hoard of {resource} lies behind guards that no agent can pass alone.", resource)
            }
            Self::Scarce(resource) => tr!("The scarce resource tonight is {resource}.", resource),
            Self::Dear(resource) => {
                tr!("A set is heavy on {resource}, so one robot is slow to fetch enough.", resource)
            }
            Self::Scattered => tr!("The loot is scattered over many compartments, most of them small.").to_owned(),
            Self::Heaped => tr!("Each vault has just two compartments, so everyone meets.").to_owned(),
            Self::Fortress => tr!("Every compartment that does not refill is guarded.").to_owned(),
            Self::Unguarded => tr!("There are no guards, so all strength is for fighting each other.").to_owned(),
        }
    }

    /// What a board's file has, whatever the language.
    pub(crate) fn description(self) -> String {
        Language::English.during(|| self.sentence())
    }

    pub(crate) fn described_as(description: &str) -> Option<Self> {
        Self::all().find(|twist| twist.description() == description)
    }
}
