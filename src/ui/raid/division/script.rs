//! A turn as a row of beats, and what is known at each point of it.

use std::cmp::Ordering;
use std::ops::Range;
use std::time::Duration;

use super::pace::{self, Pace};
use super::shipment::Shipment;
use crate::narrate::division::never_offered;
use crate::raid::{CompartmentId, Division, Game, Loot, Take};
use crate::ui::kit::Moment;

/// The parts of a turn, in the order in which they play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Scene {
    Reveal,
    Division(usize, Act),
    End,
}

/// The parts of one compartment's division.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Act {
    Arrive,
    Guards,
    Tier(usize, Part),
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    Offer,
    Take,
    NewSets,
    Pass,
}

struct Beat {
    scene: Scene,
    pace: Pace,
}

pub(crate) struct Script {
    pub(crate) turn: usize,
    pub(crate) divisions: Vec<Division>,
    before: Vec<Loot>,
    beats: Vec<Beat>,
}

/// A point in a turn.
#[derive(Clone, Copy)]
pub(crate) struct Cue {
    pub(super) scene: Scene,
    /// How far the scene's motion has come, from 0 to 1.
    pub(super) motion: f32,
    /// How much of its whole time has passed.
    pub(super) elapsed: f32,
}

impl Cue {
    /// When the whole turn is known.
    pub(crate) const END: Self = Self { scene: Scene::End, motion: 1.0, elapsed: 1.0 };

    pub(crate) fn is_end(self) -> bool {
        self.scene == Scene::End
    }

    /// How far `act` of a division has come: 0 before it, 1 after. `None` until it begins.
    pub(super) fn progress(self, division: usize, act: Act) -> Option<f32> {
        match Scene::Division(division, act).cmp(&self.scene) {
            Ordering::Less => Some(1.0),
            Ordering::Equal => Some(self.motion),
            Ordering::Greater => None,
        }
    }

    pub(super) fn shipment(self, division: usize, act: Act, units: u32) -> Shipment {
        Shipment { units, progress: self.progress(division, act).unwrap_or(0.0) }
    }
}

impl Script {
    pub(crate) fn new(game: &Game, turn: usize) -> Self {
        let before = game.state_after(turn).holdings().to_vec();
        let mut script = Self { turn, divisions: game.divisions(turn), before, beats: Vec::new() };
        script.beats.push(Beat { scene: Scene::Reveal, pace: pace::reveal(game.board().compartments().len()) });
        for index in 0..script.divisions.len() {
            let acts = script.acts(game, index).into_iter();
            script.beats.extend(acts.map(|(act, pace)| Beat { scene: Scene::Division(index, act), pace }));
        }
        script
    }

    /// The acts that a division needs.
    fn acts(&self, game: &Game, index: usize) -> Vec<(Act, Pace)> {
        let division = &self.divisions[index];
        let is_contested = division.is_contested();
        let mut acts = Vec::new();
        if division.compartment.guards > 0 {
            acts.push((Act::Guards, if is_contested { pace::GUARDS_AGAINST_RIVALS } else { pace::GUARDS_AGAINST_ONE }));
        } else if is_contested {
            acts.push((Act::Arrive, pace::RIVALS_ARRIVE));
        }
        for (rank, tier) in division.tiers.iter().enumerate().filter(|(_, tier)| tier.stock > 0) {
            let act = |part| Act::Tier(rank, part);
            if tier.split.is_some() {
                acts.push((act(Part::Offer), pace::TIE_IS_WORKED_OUT));
            }
            acts.push((
                act(Part::Take),
                if is_contested { pace::contested_haul(tier.takes.len()) } else { pace::LONE_HAUL },
            ));
            if self.new_sets(game, index, rank).iter().any(|&sets| sets > 0) {
                acts.push((act(Part::NewSets), pace::NEW_SETS));
            }
            if is_contested && tier.passed_down() > 0 {
                acts.push((
                    act(Part::Pass),
                    if tier.remainder > 0 { pace::REMAINDER_PASSES } else { pace::SURPLUS_PASSES },
                ));
            }
        }
        if never_offered(division).next().is_some() {
            acts.push((Act::Close, pace::SOME_GET_NOTHING));
        }
        acts
    }

    pub(crate) fn lengths(&self) -> impl Iterator<Item = Duration> {
        self.beats.iter().map(|beat| beat.pace.length())
    }

    /// The division that most sides came to.
    pub(crate) fn busiest(&self) -> usize {
        (0..self.divisions.len()).rev().max_by_key(|&index| self.divisions[index].visitors().count()).unwrap_or(0)
    }

    /// The beats of one division.
    pub(crate) fn beats_of(&self, division: usize) -> Range<usize> {
        let start = |index| self.beats.partition_point(|beat| beat.scene < Scene::Division(index, Act::Arrive));
        start(division)..start(division + 1)
    }

    pub(crate) fn cue(&self, moment: Moment) -> Cue {
        let Some(beat) = self.beats.get(moment.beat) else { return Cue::END };
        let motion = moment.progress * beat.pace.length().div_duration_f32(beat.pace.moving);
        Cue { scene: beat.scene, motion: motion.min(1.0), elapsed: moment.progress }
    }

    /// Every take of a division, on its way at `cue`.
    pub(super) fn shipments(&self, cue: Cue, index: usize) -> impl Iterator<Item = (&Take, Shipment)> {
        let tiers = self.divisions[index].tiers.iter().enumerate();
        tiers.flat_map(move |(rank, tier)| {
            tier.takes.iter().map(move |take| (take, cue.shipment(index, Act::Tier(rank, Part::Take), take.taken)))
        })
    }

    /// What each agent holds at `cue`: only what has arrived.
    pub(crate) fn holdings(&self, cue: Cue) -> Vec<Loot> {
        let mut holdings = self.before.clone();
        for (index, division) in self.divisions.iter().enumerate() {
            for (take, shipment) in self.shipments(cue, index) {
                holdings[take.seat][division.resource()] += shipment.arrived();
            }
        }
        holdings
    }

    /// What each agent held when `act` of a division began.
    pub(super) fn holdings_before(&self, index: usize, act: Act) -> Vec<Loot> {
        self.holdings(Cue { scene: Scene::Division(index, act), motion: 0.0, elapsed: 0.0 })
    }

    /// The sets that each agent completes in one tier.
    pub(super) fn new_sets(&self, game: &Game, index: usize, rank: usize) -> Vec<u32> {
        let [before, after] = [Part::Take, Part::Pass].map(|part| self.holdings_before(index, Act::Tier(rank, part)));
        before
            .into_iter()
            .zip(after)
            .map(|(before, after)| game.board().sets(after) - game.board().sets(before))
            .collect()
    }

    /// What is still in a compartment at `cue`.
    pub(super) fn stock(&self, game: &Game, cue: Cue, id: CompartmentId) -> u32 {
        let index = self.divisions.iter().position(|division| division.id() == id);
        let gone =
            index.into_iter().flat_map(|index| self.shipments(cue, index)).map(|(_, shipment)| shipment.departed());
        game.state_after(self.turn).stock(id) - gone.sum::<u32>()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::raid::Resource;
    use crate::raid::arbitrary::{game, seeded};

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn the_scoreboard_counts_up_from_the_old_score_to_the_new(game in game()) {
            for turn in 0..game.turns().len() {
                let script = Script::new(&game, turn);
                let mut shown = game.state_after(turn).holdings().to_vec();
                for beat in 0..script.beats.len() {
                    for progress in [0.0, 0.2, 0.5, 1.0] {
                        let cue = script.cue(Moment { beat, progress });
                        let now = script.holdings(cue);
                        let is_taking = matches!(cue.scene, Scene::Division(_, Act::Tier(_, Part::Take))) && progress > 0.0;
                        prop_assert!(is_taking || now == shown);
                        prop_assert!(now.iter().zip(&shown).all(|(now, was)| Resource::ALL.iter().all(|&it| now[it] >= was[it])));
                        shown = now;
                    }
                }
                prop_assert_eq!(shown, game.state_after(turn + 1).holdings());
                prop_assert!((0..script.divisions.len()).all(|index| !script.beats_of(index).is_empty()));
            }
        }
    }
}
