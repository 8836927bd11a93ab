//! The words under a division, for the act that is playing.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::super::labels::mark;
use super::script::{Act, Part};
use super::stage::Stage;
use crate::narrate::division as phrases;
use crate::raid::Agents;
use crate::text::counted;
use crate::ui::kit::{Ink, wrap_fitting};

/// The caption in at most `room`. Where names make it too long, marks stand for them.
pub(super) fn caption(stage: &Stage, room: Rect) -> Vec<Line<'static>> {
    let agents = &stage.raid.agents;
    let mut options = vec![sentences(stage, agents), sentences(stage, &agents.renamed(mark))];
    if let Act::Tier(_, Part::Take) = stage.act {
        options.push("Each side takes a share for each of its cargo robots, up to what it can lift.".to_owned());
    }
    let ink = if matches!(stage.act, Act::Tier(_, Part::NewSets)) { Ink::Good } else { Ink::Plain };
    wrap_fitting(options.into_iter().map(|option| vec![option]), ink, room)
}

fn sentences(stage: &Stage, agents: &Agents) -> String {
    let division = stage.division;
    let sentences = match stage.act {
        Act::Arrive => vec![phrases::meeting(division, agents)],
        Act::Guards if stage.cue.motion < 1.0 => vec![format!(
            "Nothing is taken here unless all sides together have strength {}.",
            division.compartment.guards
        )],
        Act::Guards => vec![phrases::guards(division)],
        Act::Close => phrases::setbacks(division, phrases::never_offered(division), agents),
        Act::Tier(rank, part) => {
            let tier = &division.tiers[rank];
            match part {
                Part::Offer => vec![phrases::offer(division, tier, agents)],
                Part::Take if tier.split.is_none() && division.is_contested() => {
                    [vec![phrases::offer(division, tier, agents)], phrases::serving(division, tier, agents)].concat()
                }
                Part::Take => phrases::serving(division, tier, agents),
                Part::NewSets => {
                    let sets = stage.script.new_sets(&stage.raid.game, stage.index, rank).into_iter().enumerate();
                    let cheer =
                        |(seat, sets)| format!("{} completes {}!", agents.name(seat), counted(sets, "set", "sets"));
                    sets.filter(|&(_, sets)| sets > 0).map(cheer).collect()
                }
                Part::Pass if rank + 1 == division.tiers.len() => {
                    vec!["No weaker tier is here, so the rest stays in the compartment.".to_owned()]
                }
                Part::Pass => vec![
                    "What a tier cannot share or lift drops to the next one down, and never comes back.".to_owned(),
                ],
            }
        }
    };
    sentences.join(" ")
}
