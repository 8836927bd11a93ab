//! The reasons for a tip in a raid.

use super::outlook::limit;
use crate::bots::advice::{Denial, Help, Likelihood, Tip, Venture};
use crate::raid::{Fate, Raid};

/// What the seat lacks, and then what each compartment is for.
pub(crate) fn reasons(raid: &Raid, tip: Tip) -> Vec<String> {
    let ventures = tip.ventures.into_iter().flatten().filter_map(|it| venture(raid, tip, it));
    [aim(raid, tip)].into_iter().chain(ventures).collect()
}

/// No sample shows that something is certain, or impossible.
pub(super) fn likely(Likelihood(percent): Likelihood) -> String {
    match (percent + 5) / 10 * 10 {
        0 => "under 10%".to_owned(),
        100.. => "over 90%".to_owned(),
        rounded => format!("{rounded}%"),
    }
}

fn aim(Raid { game, .. }: &Raid, Tip { seat, lacks, ventures, .. }: Tip) -> String {
    let outlook = game.outlooks()[seat];
    if !outlook.can_score() {
        let why = limit(outlook.limit);
        let verdict = match outlook.sets {
            0 => format!("You cannot score: {why}."),
            _ => format!("You cannot score again: {why}."),
        };
        let denies = ventures.iter().flatten().any(|it| it.denial.is_some());
        return if denies { format!("{verdict} These orders can only hold others back.") } else { verdict };
    }
    let (held, left) = (game.state().holdings()[seat][lacks], game.supply(lacks));
    let need = match ventures.iter().flatten().any(|it| it.id.resource() == lacks) {
        true => format!("Your scarcest resource is {lacks}: {held} held, {left} left for all."),
        false => format!(
            "Your scarcest resource is {lacks} ({held} held, {left} left for all), but these orders bring none."
        ),
    };
    if outlook.fate == Fate::CannotWin { format!("You cannot win, but can still score. {need}") } else { need }
}

/// `None` where it is of no use to the seat, and no harm to a rival.
fn venture(Raid { game, agents }: &Raid, Tip { seat, orders, .. }: Tip, venture: Venture) -> Option<String> {
    let Venture { id, units, likelihood, help, denial } = venture;
    let (resource, outlook) = (id.resource(), game.outlooks()[seat]);
    let is_of_use = game.state().holdings()[seat][resource] < outlook.most_sets * game.board().recipe()[resource];
    let haul = is_of_use.then(|| match units {
        0 => "will hardly bring anything.".to_owned(),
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
    let (guards, lacking) = (compartment.guards, compartment.strength_lacking(orders.crew(Some(id)).strength()));
    let (helper, likely) = (from.map_or("others", |rival| agents.name(rival.into())), likely(likelihood));
    Some(format!(
        "{purpose} It relies on {helper} for strength {lacking} against guards {guards} ({likely} likely to come)."
    ))
}
