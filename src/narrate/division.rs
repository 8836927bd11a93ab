//! The steps of a division as sentences. They quote the steps and redo no arithmetic.

use crate::language::tr;
use crate::raid::{Crew, Division, Setback, Take, Tier};
use crate::seats::Agents;
use crate::text::{listed, sentence};

/// Who sent what.
pub(crate) fn arrivals(division: &Division, agents: &Agents) -> impl Iterator<Item = String> {
    division.visitors().map(|(seat, robots)| tr!("{name} sends {crew}.", name = agents.name(seat), crew = crew(robots)))
}

/// "THOR1 and MIC2, escorted by KD3 (strength 3)".
fn crew(crew: Crew) -> String {
    let cargo = listed(crew.robots().filter(|robot| robot.is_cargo()));
    let combat = listed(crew.robots().filter(|robot| !robot.is_cargo()));
    match (crew.carriers(), crew.strength()) {
        (_, 0) => cargo,
        (0, strength) => tr!("{combat} (strength {strength})", combat, strength),
        (_, strength) => tr!("{cargo}, escorted by {combat} (strength {strength})", cargo, combat, strength),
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
        (true, true) => tr!(
            "Everyone's strength counts together: {strength} against guards {guards} is enough. The guards give way.",
            strength,
            guards
        ),
        (true, false) => tr!(
            "Everyone's strength counts together: {strength} against guards {guards} is too little. Nobody gets in.",
            strength,
            guards
        ),
        (false, true) => {
            tr!("Strength {strength} against guards {guards} is enough. The guards give way.", strength, guards)
        }
        (false, false) => {
            tr!("Strength {strength} against guards {guards} is too little. Nobody gets in.", strength, guards)
        }
    }
}

/// "Strength 3, tied" or "Strength 1, alone".
pub(crate) fn tier_heading(tier: &Tier) -> String {
    match tier.split {
        Some(_) => tr!("Strength {strength}, tied", strength = tier.strength),
        None => tr!("Strength {strength}, alone", strength = tier.strength),
    }
}

/// "50 ÷ 3 cargo robots = 16 each, 2 over".
pub(crate) fn arithmetic(tier: &Tier) -> String {
    match tier.split {
        _ if tier.stock == 0 => tr!("nothing to take").to_owned(),
        None => tr!("{stock} on offer", stock = tier.stock),
        Some(split) => {
            let each = tr!(
                "{stock} ÷ {n} cargo robot = {share} each"
                    | "{stock} ÷ {n} cargo robots = {share} each" % split.carriers,
                stock = tier.stock,
                share = split.share
            );
            if tier.remainder > 0 { tr!("{each}, {over} over", each, over = tier.remainder) } else { each }
        }
    }
}

/// Whose turn it is to be served, and how.
pub(crate) fn offer(division: &Division, tier: &Tier, agents: &Agents) -> String {
    let names = agents.names(tier.seats());
    let is_first = division.tiers.first().is_some_and(|first| first.strength == tier.strength);
    match tier.split {
        Some(_) => tr!(
            "{names} tie at strength {strength}, so they share: {arithmetic}.",
            names,
            strength = tier.strength,
            arithmetic = arithmetic(tier)
        ),
        None if division.tiers.len() == 1 => tr!("Only {names} brought cargo robots.", names),
        None if is_first && division.visitors().filter(|(_, crew)| crew.strength() >= tier.strength).count() > 1 => {
            tr!("{names} is the strongest with cargo robots, and is served first.", names)
        }
        None if is_first => tr!("{names} is the strongest and is served first.", names),
        None => tr!(
            "{names} is next, at strength {strength}, and is offered the {stock} left.",
            names,
            strength = tier.strength,
            stock = tier.stock
        ),
    }
}

/// What each side of a tier took, or why it took nothing.
pub(crate) fn serving(division: &Division, tier: &Tier, agents: &Agents) -> Vec<String> {
    /// So many sides that take the same share one sentence.
    const CROWD: usize = 3;
    let is_plain = |it: &Take| it.taken == tier.takes[0].offered && it.taken == it.offered && it.taken > 0;
    if tier.takes.len() >= CROWD && tier.takes.iter().all(is_plain) {
        let (names, haul) = (agents.names(tier.seats()), division.resource().amount(tier.takes[0].taken));
        return vec![tr!("{names} each take their share: {haul}.", names, haul)];
    }
    let served = tier.takes.iter().filter(|it| it.taken > 0).map(|it| take(division, tier, it, agents));
    served.chain(setbacks(division, tier.seats(), agents)).collect()
}

fn take(division: &Division, tier: &Tier, take: &Take, agents: &Agents) -> String {
    let (name, haul) = (agents.name(take.seat), division.resource().amount(take.taken));
    let shares = tr!("{n} share" | "{n} shares" % division.sides[take.seat].carriers());
    match (tier.split, take.taken < take.offered) {
        (Some(_), true) => {
            tr!(
                "{name} has {shares}, worth {offered}, but can lift only {haul}.",
                name,
                shares,
                offered = take.offered,
                haul
            )
        }
        (Some(_), false) => tr!("{name} takes {shares}: {haul}.", name, shares, haul),
        (None, true) => tr!("{name} takes a full load of {haul}.", name, haul),
        (None, false) => tr!("{name} takes all there is: {haul}.", name, haul),
    }
}

/// "4 pass down: 2 over, and 2 that Red cannot lift", or the like for the last tier.
pub(crate) fn passing(tier: &Tier, is_last: bool, agents: &Agents) -> String {
    let full: Vec<usize> = tier.takes.iter().filter(|it| it.taken < it.offered).map(|it| it.seat).collect();
    let names = agents.names(full.iter().copied());
    let (units, over, surplus) = (tier.passed_down(), tier.remainder, tier.surplus);
    let why = match (over, surplus) {
        (_, 0) => tr!("too few to share again").to_owned(),
        (0, _) => tr!("{names} can lift no more" | "{names} can lift no more" % full.len(), names),
        _ => tr!(
            "{over} over, and {surplus} that {names} cannot lift"
                | "{over} over, and {surplus} that {names} cannot lift" % full.len(),
            over,
            surplus,
            names
        ),
    };
    match is_last {
        false => tr!("{n} passes down: {why}" | "{n} pass down: {why}" % units, why),
        true => tr!("{n} stays behind: {why}" | "{n} stay behind: {why}" % units, why),
    }
}

/// A setback in a few words.
pub(crate) fn setback_label(setback: Setback) -> &'static str {
    match setback {
        Setback::NoCargo => tr!("no cargo robot"),
        Setback::GuardsHeld => tr!("the guards held"),
        Setback::Empty => tr!("it was empty"),
        Setback::NothingLeft => tr!("nothing left"),
        Setback::ShareOfZero { .. } => tr!("too few to share"),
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
    let (strength, guards) = (division.strength, division.compartment.guards);
    let why = match setback {
        Setback::NoCargo if guards > 0 => tr!("combat robots count against the guards, but carry nothing"),
        Setback::NoCargo => tr!("combat robots carry nothing, and alone they block nobody"),
        Setback::GuardsHeld => &tr!("strength {strength} does not reach guards {guards}", strength, guards),
        Setback::Empty => tr!("the compartment was already empty"),
        Setback::NothingLeft => tr!("stronger sides took it all"),
        Setback::ShareOfZero { stock, carriers } => &tr!(
            "{stock} shared among {n} tied cargo robot rounds down to 0"
                | "{stock} shared among {n} tied cargo robots rounds down to 0" % carriers,
            stock
        ),
    };
    let names = agents.names(seats.iter().copied());
    tr!("{names} gets nothing: {why}." | "{names} get nothing: {why}." % seats.len(), names, why)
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

/// Who came, and then the whole division.
pub(crate) fn story(division: &Division, agents: &Agents) -> Vec<String> {
    arrivals(division, agents).chain(retelling(division, agents)).collect()
}

/// "Ann +7", with the cause where that is not the one share that a tie offers.
fn gain(division: &Division, tier: &Tier, take: &Take, agents: &Agents) -> String {
    let (gain, carriers) =
        (format!("{} +{}", agents.name(take.seat), take.taken), division.sides[take.seat].carriers());
    match tier.split {
        Some(_) if take.taken < take.offered => format!("{gain} ({})", tr!("full load")),
        Some(_) if carriers > 1 && take.taken > 0 => format!("{gain} ({})", tr!("{n} robot" | "{n} robots" % carriers)),
        _ => gain,
    }
}

/// The division in a line for each tier.
pub(crate) fn outline(division: &Division, agents: &Agents) -> Vec<String> {
    let tiers = division.tiers.iter().filter(|tier| tier.stock > 0).map(|tier| {
        let takes = tier.takes.iter().map(|take| gain(division, tier, take, agents));
        format!("{}: {} → {}.", tier_heading(tier), arithmetic(tier), listed(takes))
    });
    tiers.chain(setbacks(division, division.visitors().map(|(seat, _)| seat), agents)).collect()
}

/// The division in the fewest words that still give each haul and its cause.
pub(crate) fn digest(division: &Division, agents: &Agents) -> String {
    let served = division.tiers.iter().filter(|tier| tier.stock > 0).map(|tier| {
        let takes = tier.takes.iter().map(|take| format!("{} +{}", agents.name(take.seat), take.taken));
        let why = tier.seats().find_map(|seat| division.setback(seat)).map(|it| setback_label(it).to_owned());
        format!("{}: {}.", tier_heading(tier), takes.chain(why).collect::<Vec<_>>().join(", "))
    });
    let unserved: Vec<_> = never_offered(division).filter_map(|seat| Some((division.setback(seat)?, seat))).collect();
    let unserved = unserved
        .chunk_by(|a, b| a.0 == b.0)
        .map(|alike| format!("{}: {}.", agents.names(alike.iter().map(|&(_, seat)| seat)), setback_label(alike[0].0)));
    served.chain(unserved).collect::<Vec<_>>().join(" ")
}

/// The visitors to whom nothing was ever offered.
pub(crate) fn never_offered(division: &Division) -> impl Iterator<Item = usize> {
    let seats = division.visitors().map(|(seat, _)| seat);
    seats.filter(|&seat| division.serving(seat).is_none_or(|(tier, _)| tier.stock == 0))
}

/// What is in the compartment afterwards.
pub(crate) fn aftermath(division: &Division) -> String {
    match (division.compartment.refills, division.left) {
        (true, _) => tr!("It refills to {stock}.", stock = division.compartment.stock),
        (false, 0) => tr!("The compartment is empty.").to_owned(),
        (false, left) => tr!("That leaves {left} in the compartment.", left),
    }
}
