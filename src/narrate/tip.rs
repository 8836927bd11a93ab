//! The reasons for a tip in a raid.

use super::outlook::limit;
use crate::bots::advice::{Aim, Likelihood, Tip, Venture};
use crate::language::tr;
use crate::raid::{Compartment, Fate, Game, Orders, Resource};
use crate::seats::Raid;
use crate::text::listed;

pub(crate) fn title(raid: &Raid) -> &'static str {
    if raid.agents.humans().count() > 1 { tr!("Tip: the reveal will say that you had one") } else { tr!("Tip") }
}

/// What the orders are for, what each compartment brings, and what else they do.
pub(crate) fn reasons(raid: &Raid, tip: Tip) -> Vec<String> {
    let ventures = || tip.ventures.into_iter().flatten();
    let mut reasons = vec![purpose(raid, tip)];
    reasons.extend(ventures().filter_map(|it| venture(raid, tip, it)));
    // Beside a denial it must not be missed at the end of a long list.
    let place = if let Aim::Deny(..) = tip.aim { 1 } else { reasons.len() };
    reasons.splice(place..place, opened_guards(&raid.game, tip.orders));
    reasons
}

/// No sample shows that something is certain, or impossible.
fn likely(Likelihood(percent): Likelihood) -> String {
    match percent {
        0 => tr!("under 10%").to_owned(),
        100.. => tr!("over 90%").to_owned(),
        _ => format!("{percent}%"),
    }
}

fn purpose(raid: &Raid, tip @ Tip { seat, aim, .. }: Tip) -> String {
    let (game, outlook) = (&raid.game, raid.game.outlooks()[seat]);
    let aim = match aim {
        Aim::Need(resource) => need(game, seat, resource),
        Aim::Gather => tr!("These orders gather {resources}.", resources = listed(gathered(game, tip))),
        Aim::Deny(resource, rival) => {
            tr!("These orders are to keep {resource} from {rival}.", resource, rival = rival_name(raid, rival))
        }
        Aim::Nothing if outlook.can_score() => tr!("No orders are likely to bring what you need.").to_owned(),
        Aim::Nothing => tr!("No good way to hold a rival back was found, either.").to_owned(),
    };
    let why = limit(outlook.limit);
    match outlook.sets {
        _ if outlook.can_score() && outlook.fate == Fate::CannotWin => {
            tr!("You cannot win, but can still score. {aim}", aim)
        }
        _ if outlook.can_score() => aim,
        0 => tr!("You cannot score: {why}. {aim}", why, aim),
        _ => tr!("You cannot score again: {why}. {aim}", why, aim),
    }
}

fn need(game: &Game, seat: usize, resource: Resource) -> String {
    let holding = game.state().holdings()[seat];
    // The scoreboard shows what the next set lacks, which must not seem to contradict this.
    match game.board().shortfall(holding).iter().any(|&(it, _)| it == resource) {
        true => tr!("These orders go for {resource}, which you need most.", resource),
        false => tr!("These orders go for {resource}, which you will need most after your next set.", resource),
    }
}

fn gathered(game: &Game, tip: Tip) -> impl Iterator<Item = Resource> {
    let is_fetched =
        move |resource| tip.ventures.iter().flatten().any(|it| it.id.resource() == resource && it.units > 0);
    Resource::ALL.into_iter().filter(move |&it| game.has_a_use_for(tip.seat, it) && is_fetched(it))
}

fn rival_name(Raid { game, agents, .. }: &Raid, rival: u8) -> String {
    let name = agents.name(rival.into());
    if game.leaders() == [usize::from(rival)] { tr!("{name}, who leads", name) } else { name.into() }
}

/// `None` where it is of no use to the seat, and no harm to a rival.
fn venture(raid: &Raid, tip: Tip, venture @ Venture { id, denies, .. }: Venture) -> Option<String> {
    let (resource, compartment) = (id.resource(), raid.game.board().compartment(id)?);
    let mut earlier = tip.ventures.iter().flatten().take_while(|it| it.id != id);
    let is_said = matches!(tip.aim, Aim::Deny(_, it) if denies == Some(it)) || earlier.any(|it| it.denies == denies);
    let haul = raid.game.has_a_use_for(tip.seat, resource).then(|| haul(&raid.game, tip.orders, compartment, venture));
    match (haul, denies.map(|it| rival_name(raid, it))) {
        (Some(haul), Some(rival)) if !is_said => Some(tr!("{haul} It also holds back {rival}.", haul, rival)),
        (Some(haul), _) => Some(haul),
        (None, Some(rival)) => Some(tr!("{id} is only to hold back {rival}.", id, rival)),
        (None, None) => None,
    }
}

/// With a figure if there is an honest one, and else with what the haul depends on.
fn haul(
    game: &Game,
    orders: Orders,
    compartment: &Compartment,
    Venture { id, units, likelihood, .. }: Venture,
) -> String {
    let (resource, crew) = (id.resource(), orders.crew(Some(id)));
    let (strength, most) = (crew.strength(), game.state().stock(id).min(crew.capacity(resource)));
    let (guards, lacking) = (compartment.guards, compartment.strength_lacking(strength));
    let Some(likely) = likelihood.map(likely) else {
        let amount = resource.amount(most);
        return match (lacking, strength) {
            (1.., _) => tr!(
                "{id} brings nothing unless rivals add strength {lacking} against guards {guards}.",
                id,
                lacking,
                guards
            ),
            (0, 0) => tr!("{id} brings {amount} if no rival comes for it.", id, amount),
            (0, _) => {
                tr!("{id} brings {amount} if no rival comes with strength {strength} or more.", id, amount, strength)
            }
        };
    };
    let amount = resource.amount(units);
    let haul = match units {
        0 => tr!("{id} will hardly bring anything.", id),
        _ if units < most => tr!("{id} brings {amount} or more ({likely} likely).", id, amount, likely),
        _ => tr!("{id} brings {amount} ({likely} likely).", id, amount, likely),
    };
    match lacking {
        0 => haul,
        _ => tr!("{haul} It needs strength {lacking} from rivals against guards {guards}.", haul, lacking, guards),
    }
}

/// Where the seat's strength lets rivals at what it cannot carry off, or is not first in line for.
fn opened_guards(game: &Game, orders: Orders) -> Option<String> {
    let is_opened = |it: &&Compartment| {
        let crew = orders.crew(Some(it.id));
        let carried = if it.strength_lacking(crew.strength()) == 0 { crew.capacity(it.id.resource()) } else { 0 };
        it.guards > 0 && crew.strength() > 0 && game.state().stock(it.id) > carried
    };
    let ids: Vec<_> = game.board().compartments().iter().filter(is_opened).map(|it| it.id).collect();
    (!ids.is_empty()).then(|| tr!("Your strength also opens the guards of {ids} for rivals.", ids = listed(ids)))
}
