//! The steps of a division as sentences. They quote the steps and redo no arithmetic.

use crate::raid::{Agents, Crew, Division, Setback, Take, Tier};
use crate::text::{counted, listed, sentence};

/// Who sent what.
pub(crate) fn arrivals(division: &Division, agents: &Agents) -> impl Iterator<Item = String> {
    division.visitors().map(|(seat, robots)| format!("{} sends {}.", agents.name(seat), crew(robots)))
}

/// Who got something.
pub(crate) fn hauls(division: &Division, agents: &Agents) -> Vec<String> {
    let takes = division.tiers.iter().flat_map(|tier| &tier.takes).filter(|take| take.taken > 0);
    takes.map(|take| format!("{} takes {}.", agents.name(take.seat), take.taken)).collect()
}

/// "THOR1 and MIC2, escorted by KD3 (strength 3)".
fn crew(crew: Crew) -> String {
    let cargo = listed(crew.robots().filter(|robot| robot.is_cargo()));
    let combat = listed(crew.robots().filter(|robot| !robot.is_cargo()));
    match (crew.carriers(), crew.strength()) {
        (_, 0) => cargo,
        (0, strength) => format!("{combat} (strength {strength})"),
        (_, strength) => format!("{cargo}, escorted by {combat} (strength {strength})"),
    }
}

/// "3 + 4 = 7": the strength of all sides together.
pub(crate) fn pooled_strength(division: &Division) -> String {
    let strengths = division.visitors().map(|(_, crew)| crew.strength()).filter(|&it| it > 0);
    match strengths.map(|it| it.to_string()).collect::<Vec<_>>() {
        terms if terms.len() > 1 => format!("{} = {}", terms.join(" + "), division.strength),
        _ => division.strength.to_string(),
    }
}

/// The guards against the pooled strength.
pub(crate) fn guards(division: &Division) -> String {
    let (guards, strength) = (division.compartment.guards, pooled_strength(division));
    match (division.is_contested(), division.guards_passed) {
        (true, true) => format!(
            "Everyone's strength counts together: {strength} against guards {guards} is enough. The guards give way."
        ),
        (true, false) => format!(
            "Everyone's strength counts together: {strength} against guards {guards} is too little. Nobody gets in."
        ),
        (false, true) => format!("Strength {strength} against guards {guards} is enough. The guards give way."),
        (false, false) => format!("Strength {strength} against guards {guards} is too little. Nobody gets in."),
    }
}

/// "Strength 3, tied" or "Strength 1, alone".
pub(crate) fn tier_heading(tier: &Tier) -> String {
    match tier.split {
        Some(_) => format!("Strength {}, tied", tier.strength),
        None => format!("Strength {}, alone", tier.strength),
    }
}

/// "50 ÷ 3 cargo robots = 16 each, 2 over".
pub(crate) fn arithmetic(tier: &Tier) -> String {
    match tier.split {
        _ if tier.stock == 0 => "nothing to take".to_owned(),
        None => format!("{} on offer", tier.stock),
        Some(split) if tier.remainder > 0 => {
            format!("{} ÷ {} cargo robots = {} each, {} over", tier.stock, split.carriers, split.share, tier.remainder)
        }
        Some(split) => format!("{} ÷ {} cargo robots = {} each", tier.stock, split.carriers, split.share),
    }
}

/// Whose turn it is to be served, and how.
pub(crate) fn offer(division: &Division, tier: &Tier, agents: &Agents) -> String {
    let names = agents.names(tier.seats());
    let is_first = division.tiers.first().is_some_and(|first| first.strength == tier.strength);
    match tier.split {
        Some(_) => format!("{names} tie at strength {}, so they share: {}.", tier.strength, arithmetic(tier)),
        None if division.tiers.len() == 1 => format!("Only {names} brought cargo robots."),
        None if is_first && division.visitors().filter(|(_, crew)| crew.strength() >= tier.strength).count() > 1 => {
            format!("{names} is the strongest with cargo robots, and is served first.")
        }
        None if is_first => format!("{names} is the strongest and is served first."),
        None => format!("{names} is next, at strength {}, and is offered the {} left.", tier.strength, tier.stock),
    }
}

/// What each side of a tier took, or why it took nothing.
pub(crate) fn serving(division: &Division, tier: &Tier, agents: &Agents) -> Vec<String> {
    let served = tier.takes.iter().filter(|it| it.taken > 0).map(|it| take(division, tier, it, agents));
    served.chain(setbacks(division, tier.seats(), agents)).collect()
}

fn take(division: &Division, tier: &Tier, take: &Take, agents: &Agents) -> String {
    let (name, haul) = (agents.name(take.seat), division.resource().amount(take.taken));
    let shares = counted(division.sides[take.seat].carriers(), "share", "shares");
    match (tier.split, take.taken < take.offered) {
        (Some(_), true) => {
            format!("{name} has {shares}, worth {}, but can lift only {haul}.", take.offered)
        }
        (Some(_), false) => format!("{name} takes {shares}: {haul}."),
        (None, true) => format!("{name} takes a full load of {haul}."),
        (None, false) => format!("{name} takes all there is: {haul}."),
    }
}

/// "4 pass down: 2 over, and 2 that Red cannot lift", or the like for the last tier.
pub(crate) fn passing(tier: &Tier, is_last: bool, agents: &Agents) -> String {
    let full = agents.names(tier.takes.iter().filter(|it| it.taken < it.offered).map(|it| it.seat));
    let (units, over, surplus) = (tier.passed_down(), tier.remainder, tier.surplus);
    match (is_last, over, surplus) {
        (false, 1, 0) => "1 passes down: too few to share again".to_owned(),
        (false, _, 0) => format!("{units} pass down: too few to share again"),
        (false, 0, 1) => format!("1 passes down: {full} can lift no more"),
        (false, 0, _) => format!("{units} pass down: {full} can lift no more"),
        (false, ..) => format!("{units} pass down: {over} over, and {surplus} that {full} cannot lift"),
        (true, 1, 0) => "1 stays behind: too few to share again".to_owned(),
        (true, _, 0) => format!("{units} stay behind: too few to share again"),
        (true, 0, 1) => format!("1 stays behind: {full} can lift no more"),
        (true, 0, _) => format!("{units} stay behind: {full} can lift no more"),
        (true, ..) => format!("{units} stay behind: {over} over, and {surplus} that {full} cannot lift"),
    }
}

/// A setback in a few words.
pub(crate) fn setback_label(setback: Setback) -> &'static str {
    match setback {
        Setback::NoCargo => "no cargo robot",
        Setback::GuardsHeld => "the guards held",
        Setback::Empty => "it was empty",
        Setback::NothingLeft => "nothing left",
        Setback::ShareOfZero { .. } => "too few to share",
    }
}

/// A sentence for each reason that left any of `seats` with nothing.
pub(crate) fn setbacks(division: &Division, seats: impl Iterator<Item = usize>, agents: &Agents) -> Vec<String> {
    let mut groups: Vec<(Setback, Vec<usize>)> = Vec::new();
    for (seat, setback) in seats.filter_map(|seat| Some((seat, division.setback(seat)?))) {
        match groups.iter_mut().find(|(known, _)| *known == setback) {
            Some((_, seats)) => seats.push(seat),
            None => groups.push((setback, vec![seat])),
        }
    }
    groups.into_iter().map(|(setback, seats)| explain(division, setback, &seats, agents)).collect()
}

fn explain(division: &Division, setback: Setback, seats: &[usize], agents: &Agents) -> String {
    let (names, strength, guards) =
        (agents.names(seats.iter().copied()), division.strength, division.compartment.guards);
    match (setback, seats.len()) {
        (Setback::NoCargo, 1) if guards > 0 => {
            format!("{names} gets nothing: combat robots count against the guards, but carry nothing.")
        }
        (Setback::NoCargo, _) if guards > 0 => {
            format!("{names} get nothing: combat robots count against the guards, but carry nothing.")
        }
        (Setback::NoCargo, 1) => {
            format!("{names} gets nothing: combat robots carry nothing, and alone they block nobody.")
        }
        (Setback::NoCargo, _) => {
            format!("{names} get nothing: combat robots carry nothing, and alone they block nobody.")
        }
        (Setback::GuardsHeld, 1) => {
            format!("{names} gets nothing: strength {strength} does not reach guards {guards}.")
        }
        (Setback::GuardsHeld, _) => format!("{names} get nothing: strength {strength} does not reach guards {guards}."),
        (Setback::Empty, 1) => format!("{names} gets nothing: the compartment was already empty."),
        (Setback::Empty, _) => format!("{names} get nothing: the compartment was already empty."),
        (Setback::NothingLeft, 1) => format!("{names} gets nothing: stronger sides took it all."),
        (Setback::NothingLeft, _) => format!("{names} get nothing: stronger sides took it all."),
        // A tie has at least two sides.
        (Setback::ShareOfZero { stock, carriers }, _) => {
            format!("{names} get nothing: {stock} shared among {carriers} tied cargo robots rounds down to 0.")
        }
    }
}

/// The whole division, sentence by sentence.
pub(crate) fn retelling(division: &Division, agents: &Agents) -> Vec<String> {
    let mut sentences = Vec::new();
    if division.compartment.guards > 0 {
        sentences.push(guards(division));
    }
    for (index, tier) in division.tiers.iter().enumerate().filter(|(_, tier)| tier.stock > 0) {
        if division.is_contested() {
            sentences.push(offer(division, tier, agents));
        }
        sentences.extend(serving(division, tier, agents));
        if tier.passed_down() > 0 && division.is_contested() {
            sentences.push(sentence(passing(tier, index + 1 == division.tiers.len(), agents)));
        }
    }
    sentences.extend(setbacks(division, never_offered(division), agents));
    sentences
}

/// The division in a line for each tier.
pub(crate) fn outline(division: &Division, agents: &Agents) -> Vec<String> {
    let tiers = division.tiers.iter().filter(|tier| tier.stock > 0).map(|tier| {
        let takes = tier.takes.iter().map(|take| format!("{} +{}", agents.name(take.seat), take.taken));
        format!("{}: {} → {}.", tier_heading(tier), arithmetic(tier), listed(takes))
    });
    tiers.chain(setbacks(division, division.visitors().map(|(seat, _)| seat), agents)).collect()
}

/// The visitors to whom nothing was ever offered.
pub(crate) fn never_offered(division: &Division) -> impl Iterator<Item = usize> {
    let seats = division.visitors().map(|(seat, _)| seat);
    seats.filter(|&seat| division.serving(seat).is_none_or(|(tier, _)| tier.stock == 0))
}

/// What is in the compartment afterwards.
pub(crate) fn aftermath(division: &Division) -> String {
    match (division.compartment.refills, division.left) {
        (true, _) => format!("It refills to {}.", division.compartment.stock),
        (false, 0) => "The compartment is empty.".to_owned(),
        (false, left) => format!("That leaves {left} in the compartment."),
    }
}
