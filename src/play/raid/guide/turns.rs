//! The three turns of the guided raid: what the pupil is asked to do, and what the rivals do.

use crate::language::tr_later;
use crate::raid::Robot;
use crate::raid::Robot::{Chem4, Graf5, Hex3, Kd3, Mic2, Mk1, St2, Thor1};

pub(super) const NAMES: [&str; 3] = [tr_later!("Rookie"), tr_later!("Moss"), tr_later!("Pip")];

const THORIUM: &str = "R1-A1";
const MICROCHIPS: &str = "R2-A1";
const MORE_MICROCHIPS: &str = "R2-B1";
const HELIUM: &str = "R3-A1";
const CHEMICALS: &str = "R4-A1";
const GRAPHENE: &str = "R5-A1";

/// A robot and the compartment that it goes to.
pub(super) type Placement = (Robot, &'static str);

/// What a task has the pupil look up. Each front end says where.
#[derive(Clone, Copy)]
pub(crate) enum Sight {
    Lifts,
    Shortfall,
}

pub(super) struct Turn {
    /// The pupil's placements, each with its reason, in Markdown.
    pub(super) tasks: &'static [(Placement, &'static str)],
    /// The robot whose task is the moment to show something, and what.
    pub(super) sight: Option<(Robot, Sight)>,
    /// Whether the pupil may place the other robots as they like.
    pub(super) is_free: bool,
    pub(super) before_sealing: &'static str,
    pub(super) rivals: [&'static [Placement]; 2],
    pub(super) to_watch: &'static str,
    pub(super) moral: &'static str,
}

const ALL_AT_THE_CHEMICALS: &[Placement] = &[
    (Thor1, CHEMICALS),
    (Mic2, CHEMICALS),
    (Hex3, CHEMICALS),
    (Chem4, CHEMICALS),
    (Graf5, CHEMICALS),
    (Mk1, CHEMICALS),
    (St2, CHEMICALS),
    (Kd3, CHEMICALS),
];

pub(super) const TURNS: [Turn; 3] = [
    Turn {
        tasks: &[
            (
                (Thor1, THORIUM),
                tr_later!(
                    "Most **sets** wins, and a set takes loot from **all five** vaults. Robots 1 to 5 of your eight carry it. THOR1 is the best at thorium."
                ),
            ),
            (
                (Kd3, THORIUM),
                tr_later!(
                    "Rivals want that thorium too, and the **strongest** side loads first. Robots 6 to 8 carry nothing, but give strength: KD3 gives 3."
                ),
            ),
            (
                (Chem4, CHEMICALS),
                tr_later!("CHEM4 is the best at chemicals, and that compartment **refills** after every turn."),
            ),
        ],
        sight: Some((Chem4, Sight::Lifts)),
        is_free: false,
        before_sealing: tr_later!(
            "That will do for a first turn. Your rivals are choosing too, and nobody sees anyone's orders until the signal."
        ),
        rivals: [&[(Thor1, THORIUM), (Mk1, THORIUM)], &[(Graf5, GRAPHENE), (Hex3, HELIUM), (St2, HELIUM)]],
        to_watch: tr_later!(
            "All robots land together, and each compartment is divided on its own. Watch the thorium, where your 3 meets Moss's 1, and the guarded helium-3."
        ),
        moral: tr_later!(
            "You were stronger and took all the thorium, so nothing was left for Moss. The **guards held** against Pip: strength 2 does not reach 5."
        ),
    },
    Turn {
        tasks: &[
            (
                (Mic2, MICROCHIPS),
                tr_later!("R2 has **two compartments**, each with its own microchips. MIC2 lifts 24."),
            ),
            (
                (St2, MICROCHIPS),
                tr_later!(
                    "Give it an escort of strength 2. Moss is known to like that number too, so you may see a **tie**."
                ),
            ),
            (
                (Hex3, HELIUM),
                tr_later!(
                    "Now the helium-3, whose **guards 5** stopped Pip. Unless that much strength comes, nobody takes anything there."
                ),
            ),
            (
                (Kd3, HELIUM),
                tr_later!(
                    "KD3 alone is too weak. But against guards **everyone's strength is pooled**, so gamble on a rival bringing the rest."
                ),
            ),
        ],
        sight: Some((Mic2, Sight::Shortfall)),
        is_free: false,
        before_sealing: tr_later!("One likely tie, and one gamble on a rival's help."),
        rivals: [
            &[(Thor1, MICROCHIPS), (Mic2, MICROCHIPS), (St2, MICROCHIPS)],
            &[(Mic2, MICROCHIPS), (Hex3, HELIUM), (St2, HELIUM)],
        ],
        to_watch: tr_later!(
            "Sides that tie get an equal share **for each cargo robot**. What they cannot share or lift passes down to the weaker ones."
        ),
        moral: tr_later!(
            "The tie gave 16 for each cargo robot, and Pip got the 4 that **passed down**. At the guards, your 3 and Pip's 2 were just enough."
        ),
    },
    Turn {
        tasks: &[
            (
                (Graf5, GRAPHENE),
                tr_later!(
                    "Only **complete sets** score. Here a set is 5 microchips, 4 graphene and one of each other resource. You have no graphene, and so no set."
                ),
            ),
            (
                (Mic2, MORE_MICROCHIPS),
                tr_later!(
                    "By that **recipe** your 16 microchips make only 3 sets. A1 is empty now, but the vault's other compartment is untouched."
                ),
            ),
            (
                (Chem4, CHEMICALS),
                tr_later!(
                    "Without thorium your rivals cannot score, and both will throw everything at the chemicals. Go there all the same, with no escort."
                ),
            ),
        ],
        sight: None,
        is_free: true,
        before_sealing: tr_later!(
            "Your scarcest resource caps your sets: 4 thorium make 4 sets, however much else you hold. Send the other robots wherever you like."
        ),
        rivals: [ALL_AT_THE_CHEMICALS, ALL_AT_THE_CHEMICALS],
        to_watch: tr_later!(
            "Microchips and graphene complete your sets. Then watch the chemicals: a tie is divided by cargo robots, and **rounded down**."
        ),
        moral: tr_later!(
            "Four complete sets. At the chemicals, a tie of too many robots **rounded to nothing**: each share of the 9 came to 0."
        ),
    },
];
