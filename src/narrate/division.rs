//! The steps of a division as sentences. They quote the steps and redo no arithmetic.

use crate::raid::{Agents, Crew, Division, Setback, Take, Tier};
use crate::text::{counted, listed, sentence};

/// Who sent what.
pub(crate) fn arrivals(division: &Division, agents: &Agents) -> impl Iterator<Item = String> {
    division.visitors().map(|(seat, robots)| format!("{} sends {}.", agents.name(seat), crew(robots)))
}

/// Who got something, in one sentence if anyone did.
pub(crate) fn hauls(division: &Division, agents: &Agents) -> Vec<String> {
    let takes = division.tiers.iter().flat_map(|tier| &tier.takes).filter(|take| take.taken > 0);
    let hauls = listed(takes.map(|take| format!("{} takes {}", agents.name(take.seat), take.taken)));
    Vec::from_iter((!hauls.is_empty()).then(|| hauls + "."))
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

/// Who meets here.
pub(crate) fn meeting(division: &Division, agents: &Agents) -> String {
    let visitors = agents.names(division.visitors().map(|(seat, _)| seat));
    match division.stock {
        0 => format!("{visitors} meet at an empty compartment."),
        stock => format!("{visitors} meet over {}. The strongest are served first.", division.resource().amount(stock)),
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
    let shares = counted(division.sides[take.seat].carriers(), "share");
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
    let outcome = match (is_last, tier.passed_down()) {
        (true, 1) => "1 stays behind".to_owned(),
        (true, units) => format!("{units} stay behind"),
        (false, 1) => "1 passes down".to_owned(),
        (false, units) => format!("{units} pass down"),
    };
    let full = agents.names(tier.takes.iter().filter(|it| it.taken < it.offered).map(|it| it.seat));
    let reason = match (tier.remainder, tier.surplus) {
        (_, 0) => "too few to share again".to_owned(),
        (0, _) => format!("{full} can lift no more"),
        (remainder, surplus) => format!("{remainder} over, and {surplus} that {full} cannot lift"),
    };
    format!("{outcome}: {reason}")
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
    let explain = |(setback, seats): (Setback, Vec<usize>)| {
        let (names, reason) = (agents.names(seats.iter().copied()), reason(division, setback));
        match seats.len() {
            1 => format!("{names} gets nothing: {reason}."),
            _ => format!("{names} get nothing: {reason}."),
        }
    };
    groups.into_iter().map(explain).collect()
}

fn reason(division: &Division, setback: Setback) -> String {
    match setback {
        Setback::NoCargo if division.compartment.guards > 0 => {
            "combat robots count against the guards, but carry nothing".to_owned()
        }
        Setback::NoCargo => "combat robots carry nothing, and alone they block nobody".to_owned(),
        Setback::GuardsHeld => {
            format!("strength {} does not reach guards {}", division.strength, division.compartment.guards)
        }
        Setback::Empty => "the compartment was already empty".to_owned(),
        Setback::NothingLeft => "stronger sides took it all".to_owned(),
        Setback::ShareOfZero { stock, carriers } => {
            format!("{stock} shared among {carriers} tied cargo robots rounds down to 0")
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
        let takes = tier.takes.iter().map(|take| format!("{} {}", agents.name(take.seat), take.taken));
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
