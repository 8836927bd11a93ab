//! The words under a division, for the act that is playing.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::script::{Act, Part};
use super::stage::Stage;
use crate::language::tr;
use crate::narrate::division as phrases;
use crate::seats::Agents;
use crate::ui::kit::{Ink, wrap_fitting};

/// The caption in at most `room`. Where names make it too long, they are cut short.
pub(super) fn caption(stage: &Stage, room: Rect) -> Vec<Line<'static>> {
    let agents = &stage.raid.agents;
    let mut options = vec![sentences(stage, agents), sentences(stage, &agents.abbreviated(6))];
    if let Act::Tier(_, Part::Take | Part::Pass) = stage.act {
        options.push(tr!("Each side takes a share for each of its cargo robots, up to what it can lift.").to_owned());
    }
    options.push(sentences(stage, &agents.abbreviated(1)));
    wrap_fitting(options.into_iter().map(|option| vec![option]), Ink::Plain, room)
}

fn sentences(stage: &Stage, agents: &Agents) -> String {
    let division = stage.division;
    let sentences = match stage.act {
        Act::Guards => vec![phrases::guards(division)],
        Act::Close => phrases::setbacks(division, phrases::never_offered(division), agents),
        Act::Tier(rank, part) => {
            let tier = &division.tiers[rank];
            match part {
                Part::Offer => vec![phrases::offer(division, tier, agents)],
                // What passes down is written on the ladder, so the haul's words can stay to be read.
                Part::Take | Part::Pass => {
                    let offer = tier.split.is_none().then(|| phrases::offer(division, tier, agents));
                    offer.into_iter().chain(phrases::serving(division, tier, agents)).collect()
                }
            }
        }
    };
    sentences.join(" ")
}
