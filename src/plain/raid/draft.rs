//! One person's own orders, for the ear.

use crate::language::tr;
use crate::narrate::count;
use crate::narrate::draft::Advice;
use crate::narrate::raid::loot;
use crate::play::raid::SeatView;
use crate::raid::{CompartmentId, Crew, Forecast, Game, Guess, Orders};
use crate::text::listed;

/// Where `moved` now go, and what they can do there.
pub(super) fn change(game: &Game, draft: Orders, moved: Crew) -> String {
    let mut sentences = destinations(draft, moved);
    match targets(draft, moved)[..] {
        [] => sentences.push(tr!("Nothing changes.").to_owned()),
        [Some(id)] => sentences.extend(Advice::new(game, draft, id).map(|advice| advice.in_full())),
        _ => {}
    }
    if draft.crew(None).is_empty() && !moved.is_empty() {
        sentences.push(tr!("All robots are out.").to_owned());
    }
    sentences.join(" ")
}

pub(super) fn whole(game: &Game, SeatView { seat, draft, .. }: SeatView) -> Vec<String> {
    if draft == Orders::default() {
        return vec![tr!("All your robots are at home.").to_owned()];
    }
    let forecast = |Forecast { guess, haul, new_sets }| {
        let (sets, haul) = (count::new_sets(new_sets), loot(haul));
        match guess {
            Guess::NoRivals => tr!("With no rivals, that makes {sets}. You would take {haul}.", sets, haul),
            Guess::RivalsRepeat => {
                tr!("If the rivals repeat their last turn, {sets}. You would take {haul}.", sets, haul)
            }
        }
    };
    placements(draft).into_iter().chain(game.forecasts(seat, draft).into_iter().map(forecast)).collect()
}

/// Where every robot goes.
pub(super) fn placements(orders: Orders) -> Vec<String> {
    destinations(orders, Crew::ALL)
}

/// Each target of `robots` once, with home last.
fn targets(orders: Orders, robots: Crew) -> Vec<Option<CompartmentId>> {
    let mut targets: Vec<_> = robots.robots().map(|robot| orders.target(robot)).collect();
    targets.sort_by_key(|&target| (target.is_none(), target));
    targets.dedup();
    targets
}

fn destinations(orders: Orders, robots: Crew) -> Vec<String> {
    let sentence = |target: Option<CompartmentId>| {
        let going: Crew = robots.robots().filter(|&robot| orders.target(robot) == target).collect();
        let robots = listed(going.robots());
        match target {
            Some(id) => tr!("{robots} goes to {id}." | "{robots} go to {id}." % going.len(), robots, id),
            None => tr!("{robots} stays at home." | "{robots} stay at home." % going.len(), robots),
        }
    };
    targets(orders, robots).into_iter().map(sentence).collect()
}
