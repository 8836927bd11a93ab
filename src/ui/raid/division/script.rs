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
    /// The compartments without a fight are paid at once.
    Together,
    Fight(usize, Act),
    End,
}

/// The parts of one fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Act {
    Guards,
    Tier(usize, Part),
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    Offer,
    Take,
    Pass,
}

struct Beat {
    scene: Scene,
    pace: Pace,
}

pub(crate) struct Script {
    pub(crate) turn: usize,
    /// Those without a fight come first.
    pub(crate) divisions: Vec<Division>,
    /// Where the fights begin among them.
    pub(super) first_fight: usize,
    before: Vec<Loot>,
    beats: Vec<Beat>,
}

/// A point in a turn.
#[derive(Clone, Copy)]
pub(crate) struct Cue {
    pub(super) scene: Scene,
    /// How far the scene's motion has come, from 0 to 1.
    pub(super) motion: f32,
    /// How much of the rest after the motion has passed.
    pub(super) rest: f32,
    /// How much of its whole time has passed.
    pub(super) elapsed: f32,
    /// The compartment that is being watched by itself.
    pub(crate) chosen: Option<CompartmentId>,
}

impl Cue {
    /// When the whole turn is known.
    pub(crate) const END: Self = Self { scene: Scene::End, motion: 1.0, rest: 1.0, elapsed: 1.0, chosen: None };

    pub(crate) fn is_end(self) -> bool {
        self.scene == Scene::End
    }

    /// The seat, of so many `seats`, whose robots are in the air.
    pub(super) fn arriving(self, seats: usize) -> Option<usize> {
        (0..seats).find(|&seat| self.flown(seat, seats) < 1.0)
    }

    /// How far the robots of `seat` have come, from 0 to 1.
    pub(super) fn flown(self, seat: usize, seats: usize) -> f32 {
        (self.progress_of(Scene::Reveal).unwrap_or(0.0) * seats as f32 - seat as f32).clamp(0.0, 1.0)
    }

    /// How far `act` of a division has come: 0 before it, 1 after. `None` until it begins.
    pub(super) fn progress(self, division: usize, act: Act) -> Option<f32> {
        self.progress_of(Scene::Fight(division, act))
    }

    fn progress_of(self, scene: Scene) -> Option<f32> {
        match scene.cmp(&self.scene) {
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
        let mut divisions = game.divisions(turn);
        divisions.sort_by_key(Division::is_a_fight);
        let first_fight = divisions.partition_point(|it| !it.is_a_fight());
        let pace = pace::reveal(game.seats(), game.board().compartments().len(), divisions.len() - first_fight);
        let mut beats = vec![Beat { scene: Scene::Reveal, pace }];
        beats.extend((first_fight > 0).then_some(Beat { scene: Scene::Together, pace: pace::PAID_TOGETHER }));
        for (index, division) in divisions.iter().enumerate().skip(first_fight) {
            let mut acts = acts(division);
            acts.iter_mut().take(1).for_each(|(_, pace)| pace.waiting = pace::NEW_FIGHT);
            beats.extend(acts.into_iter().map(|(act, pace)| Beat { scene: Scene::Fight(index, act), pace }));
        }
        Self { turn, divisions, first_fight, before, beats }
    }

    pub(super) fn fights(&self) -> &[Division] {
        &self.divisions[self.first_fight..]
    }

    pub(crate) fn lengths(&self) -> impl Iterator<Item = Duration> {
        self.beats.iter().map(|beat| beat.pace.length())
    }

    /// The fight that most sides came to, or else any compartment that was visited.
    pub(crate) fn busiest(&self) -> Option<&Division> {
        self.divisions.iter().rev().max_by_key(|it| (it.is_a_fight(), it.visitors().count()))
    }

    /// The beats that show what happened in `id`, if anything did.
    pub(crate) fn beats_of(&self, id: CompartmentId) -> Option<Range<usize>> {
        let index = self.divisions.iter().position(|it| it.id() == id)?;
        let start = |index| self.beats.partition_point(|beat| beat.scene < Scene::Fight(index, Act::Guards));
        Some(if index < self.first_fight { 1..2 } else { start(index)..start(index + 1) })
    }

    pub(crate) fn cue(&self, moment: Moment) -> Cue {
        let Some(&Beat { scene, pace }) = self.beats.get(moment.beat) else { return Cue::END };
        let time = pace.length().mul_f32(moment.progress).saturating_sub(pace.waiting);
        let rest = time.saturating_sub(pace.moving).div_duration_f32(pace.resting).min(1.0);
        Cue { scene, motion: time.div_duration_f32(pace.moving).min(1.0), rest, elapsed: moment.progress, chosen: None }
    }

    /// Every take of a division, on its way at `cue`.
    fn shipments(&self, cue: Cue, index: usize) -> impl Iterator<Item = (&Take, Shipment)> {
        let is_a_fight = index >= self.first_fight;
        self.divisions[index].tiers.iter().enumerate().flat_map(move |(rank, tier)| {
            let scene = if is_a_fight { Scene::Fight(index, Act::Tier(rank, Part::Take)) } else { Scene::Together };
            let progress = cue.progress_of(scene).unwrap_or(0.0);
            tier.takes.iter().map(move |take| (take, Shipment { units: take.taken, progress }))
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

    /// What each agent held when `scene` began.
    pub(super) fn holdings_before(&self, scene: Scene) -> Vec<Loot> {
        self.holdings(Cue { scene, motion: 0.0, ..Cue::END })
    }

    /// What is still in a compartment at `cue`.
    pub(crate) fn stock(&self, game: &Game, cue: Cue, id: CompartmentId) -> u32 {
        let index = self.divisions.iter().position(|division| division.id() == id);
        let gone =
            index.into_iter().flat_map(|index| self.shipments(cue, index)).map(|(_, shipment)| shipment.departed());
        game.state_after(self.turn).stock(id) - gone.sum::<u32>()
    }
}

/// The acts that a fight needs.
fn acts(division: &Division) -> Vec<(Act, Pace)> {
    if !division.guards_passed {
        return vec![(Act::Guards, pace::GUARDS_HOLD)];
    }
    let mut acts = Vec::from_iter((division.compartment.guards > 0).then_some((Act::Guards, pace::GUARDS_GIVE_WAY)));
    for (rank, tier) in division.tiers.iter().enumerate().filter(|(_, tier)| tier.stock > 0) {
        let act = |part| Act::Tier(rank, part);
        acts.extend(tier.split.map(|_| (act(Part::Offer), pace::TIE_IS_WORKED_OUT)));
        acts.push((act(Part::Take), pace::HAUL));
        let is_passed_on = tier.passed_down() > 0 && rank + 1 < division.tiers.len();
        acts.extend(is_passed_on.then_some((act(Part::Pass), pace::REST_PASSES)));
    }
    acts.extend(never_offered(division).next().map(|_| (Act::Close, pace::SOME_GET_NOTHING)));
    acts
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::bots;
    use crate::raid::arbitrary::{game, seeded};
    use crate::raid::{Level, Resource};

    /// The limits are in seconds, for the mean turn of three games.
    #[test]
    fn a_turn_is_watched_in_about_half_a_minute() {
        for (name, seats, most) in [("duel", 2, 17.0), ("classic", 4, 22.0), ("balanced", 4, 30.6), ("crowd", 6, 38.4)]
        {
            let mut lengths = Vec::new();
            for seed in 0..3 {
                let mut game = Game::new(crate::built_in_board(name).unwrap(), seats).unwrap();
                while let Some(orders) =
                    (0..seats).map(|seat| bots::orders(&game, seat, Level::Normal, seed)).collect::<Option<Vec<_>>>()
                {
                    game.play(&orders).unwrap();
                    lengths.push(Script::new(&game, game.turns().len() - 1).lengths().sum::<Duration>().as_secs_f32());
                }
            }
            let mean = lengths.iter().sum::<f32>() / lengths.len() as f32;
            println!("a turn of {seats} on {name} takes {mean:.1} s");
            assert!(mean <= most, "{mean} s on {name}");
        }
    }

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
                        let is_taking = matches!(cue.scene, Scene::Together | Scene::Fight(_, Act::Tier(_, Part::Take))) && progress > 0.0;
                        prop_assert!(is_taking || now == shown);
                        prop_assert!(now.iter().zip(&shown).all(|(now, was)| Resource::ALL.iter().all(|&it| now[it] >= was[it])));
                        shown = now;
                    }
                }
                prop_assert_eq!(shown, game.state_after(turn + 1).holdings());
                prop_assert!(script.divisions.iter().all(|it| !script.beats_of(it.id()).unwrap().is_empty()));
            }
        }
    }
}
