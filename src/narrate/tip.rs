//! The reasons for a tip in a raid.

use super::outlook::limit;
use super::raid::shortfall;
use crate::bots::advice::{Denial, Help, Likelihood, Tip, Venture};
use crate::language::tr;
use crate::raid::Fate;
use crate::seats::Raid;

/// What the seat lacks, and then what each compartment is for.
pub(crate) fn reasons(raid: &Raid, tip: Tip) -> Vec<String> {
    let ventures = tip.ventures.into_iter().flatten().filter_map(|it| venture(raid, tip, it));
    [aim(raid, tip)].into_iter().chain(ventures).collect()
}

/// No sample shows that something is certain, or impossible. Halves round to even, or 25% and 75% would make 110%.
pub(super) fn likely(Likelihood(percent): Likelihood) -> String {
    match (f32::from(percent) / 10.0).round_ties_even() as u8 * 10 {
        0 => tr!("under 10%").to_owned(),
        100.. => tr!("over 90%").to_owned(),
        rounded => format!("{rounded}%"),
    }
}

fn aim(Raid { game, .. }: &Raid, Tip { seat, lacks, ventures, .. }: Tip) -> String {
    let outlook = game.outlooks()[seat];
    let Some(lacks) = lacks else {
        let why = limit(outlook.limit);
        let verdict = match outlook.sets {
            0 => tr!("You cannot score: {why}.", why),
            _ => tr!("You cannot score again: {why}.", why),
        };
        return match ventures.iter().flatten().any(|it| it.denial.is_some()) {
            true => tr!("{verdict} These orders can only hold others back.", verdict),
            false => tr!("{verdict} No good way to hold a rival back was found, either.", verdict),
        };
    };
    let (held, left) = (game.state().holdings()[seat][lacks], game.supply(lacks));
    let need = match ventures.iter().flatten().any(|it| it.id.resource() == lacks) {
        true => tr!("You most need {lacks}: {held} held, {left} left for all.", lacks, held, left),
        false => tr!(
            "You most need {lacks} ({held} held, {left} left for all), but these orders bring none.",
            lacks,
            held,
            left
        ),
    };
    // The scoreboard shows what the next set lacks, which must not seem to contradict this.
    let holding = game.state().holdings()[seat];
    let need = match game.board().shortfall(holding).iter().any(|&(it, _)| it == lacks) {
        true => need,
        false => tr!(
            "{need} That is for later sets: the next one needs {needs}.",
            need,
            needs = shortfall(game.board(), holding)
        ),
    };
    if outlook.fate == Fate::CannotWin { tr!("You cannot win, but can still score. {need}", need) } else { need }
}

/// `None` where it is of no use to the seat, and no harm to a rival.
fn venture(Raid { game, agents }: &Raid, Tip { seat, orders, .. }: Tip, venture: Venture) -> Option<String> {
    let Venture { id, units, likelihood, help, denial } = venture;
    let (resource, crew) = (id.resource(), orders.crew(Some(id)));
    let haul = game.has_a_use_for(seat, resource).then(|| match units {
        0 => tr!("{id} will hardly bring anything.", id),
        _ if units < game.state().stock(id).min(crew.capacity(resource)) => {
            tr!(
                "{id} brings {amount} or more ({likely} likely).",
                id,
                amount = resource.amount(units),
                likely = likely(likelihood)
            )
        }
        _ => tr!(
            "{id} brings {amount} ({likely} likely).",
            id,
            amount = resource.amount(units),
            likely = likely(likelihood)
        ),
    });
    let denial = denial.map(|Denial { rival, likelihood }| {
        let (name, likely) = (agents.name(rival.into()), likely(likelihood));
        let rival = if game.leaders() == [usize::from(rival)] { tr!("{name}, who leads", name).into() } else { name };
        match haul {
            Some(_) => tr!("It denies {resource} to {rival} ({likely} likely).", resource, rival, likely),
            None => tr!("{id} denies {resource} to {rival} ({likely} likely).", id, resource, rival, likely),
        }
    });
    let purpose = haul.into_iter().chain(denial).reduce(|haul, denial| format!("{haul} {denial}"))?;
    let Some(Help { likelihood, from }) = help else { return Some(purpose) };
    let compartment = game.board().compartment(id)?;
    let (guards, lacking) = (compartment.guards, compartment.strength_lacking(crew.strength()));
    let likely = likely(likelihood);
    let reliance = match from.map(|rival| agents.name(rival.into())) {
        Some(name) => tr!(
            "It relies on {name} for strength {lacking} against guards {guards} ({likely} likely to come).",
            name,
            lacking,
            guards,
            likely
        ),
        None => tr!(
            "It relies on others for strength {lacking} against guards {guards} ({likely} likely to come).",
            lacking,
            guards,
            likely
        ),
    };
    Some(format!("{purpose} {reliance}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_likelihoods_of_opposites_add_up() {
        for percent in 6..=94 {
            let shown =
                [percent, 100 - percent].map(|it| likely(Likelihood(it)).replace('%', "").parse::<u8>().unwrap());
            assert_eq!(shown[0] + shown[1], 100, "{percent}");
        }
        assert_eq!([5, 95].map(|it| likely(Likelihood(it))), ["under 10%", "over 90%"]);
    }
}
