//! The reasons for a tip in a raid.

use super::outlook::limit;
use crate::bots::advice::{Denial, Help, Likelihood, Tip, Venture};
use crate::raid::{Fate, Raid};

/// What the seat lacks, and then what each compartment is for.
pub(crate) fn reasons(raid: &Raid, tip: Tip) -> Vec<String> {
    let ventures = tip.ventures.into_iter().flatten().filter_map(|it| venture(raid, tip, it));
    [aim(raid, tip)].into_iter().chain(ventures).collect()
}

/// No sample shows that something is certain, or impossible. Halves round to even, or 25% and 75% would make 110%.
pub(super) fn likely(Likelihood(percent): Likelihood) -> String {
    match (f32::from(percent) / 10.0).round_ties_even() as u8 * 10 {
        0 => "under 10%".to_owned(),
        100.. => "over 90%".to_owned(),
        rounded => format!("{rounded}%"),
    }
}

fn aim(Raid { game, .. }: &Raid, Tip { seat, lacks, ventures, .. }: Tip) -> String {
    let outlook = game.outlooks()[seat];
    let Some(lacks) = lacks else {
        let why = limit(outlook.limit);
        let verdict = match outlook.sets {
            0 => format!("You cannot score: {why}."),
            _ => format!("You cannot score again: {why}."),
        };
        return match ventures.iter().flatten().any(|it| it.denial.is_some()) {
            true => format!("{verdict} These orders can only hold others back."),
            false => format!("{verdict} No good way to hold a rival back was found, either."),
        };
    };
    let (held, left) = (game.state().holdings()[seat][lacks], game.supply(lacks));
    let need = match ventures.iter().flatten().any(|it| it.id.resource() == lacks) {
        true => format!("You most need {lacks}: {held} held, {left} left for all."),
        false => format!("You most need {lacks} ({held} held, {left} left for all), but these orders bring none."),
    };
    if outlook.fate == Fate::CannotWin { format!("You cannot win, but can still score. {need}") } else { need }
}

/// `None` where it is of no use to the seat, and no harm to a rival.
fn venture(Raid { game, agents }: &Raid, Tip { seat, orders, .. }: Tip, venture: Venture) -> Option<String> {
    let Venture { id, units, likelihood, help, denial } = venture;
    let (resource, crew) = (id.resource(), orders.crew(Some(id)));
    let haul = game.has_a_use_for(seat, resource).then(|| match units {
        0 => "will hardly bring anything.".to_owned(),
        _ if units < game.state().stock(id).min(crew.capacity(resource)) => {
            format!("brings {} or more ({} likely).", resource.amount(units), likely(likelihood))
        }
        _ => format!("brings {} ({} likely).", resource.amount(units), likely(likelihood)),
    });
    let denial = denial.map(|Denial { rival, likelihood }| {
        let (name, likely) = (agents.name(rival.into()), likely(likelihood));
        match game.leaders() == [usize::from(rival)] {
            true => format!("denies {resource} to {name}, who leads ({likely} likely)."),
            false => format!("denies {resource} to {name} ({likely} likely)."),
        }
    });
    let purpose = match (haul, denial) {
        (Some(haul), Some(denial)) => format!("{id} {haul} It {denial}"),
        (haul, denial) => format!("{id} {}", haul.or(denial)?),
    };
    let Some(Help { likelihood, from }) = help else { return Some(purpose) };
    let compartment = game.board().compartment(id)?;
    let (guards, lacking) = (compartment.guards, compartment.strength_lacking(crew.strength()));
    let (helper, likely) = (from.map_or("others", |rival| agents.name(rival.into())), likely(likelihood));
    Some(format!(
        "{purpose} It relies on {helper} for strength {lacking} against guards {guards} ({likely} likely to come)."
    ))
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
