//! Boards, hauls and standings as sentences.

use crate::raid::{Board, Crew, Loot, MAX_SEATS, Orders, Raid};
use crate::text::{counted, listed};

/// "4 thorium and 24 microchips", or "nothing".
pub(crate) fn loot(loot: Loot) -> String {
    let amounts = loot.iter().filter(|&(_, units)| units > 0);
    match listed(amounts.map(|(resource, units)| resource.amount(units))) {
        nothing if nothing.is_empty() => "nothing".to_owned(),
        amounts => amounts,
    }
}

/// What one complete set takes.
pub(crate) fn recipe(board: &Board) -> String {
    if board.recipe() == Loot::new([1; 5]) { "one of each resource".to_owned() } else { loot(board.recipe()) }
}

/// "1 thorium and 2 chemicals": what keeps `held` from one more set.
pub(crate) fn shortfall(board: &Board, held: Loot) -> String {
    listed(board.shortfall(held).into_iter().map(|(resource, units)| resource.amount(units)))
}

/// Who has won, or who leads.
pub(crate) fn outcome(raid: &Raid) -> String {
    let leaders = raid.game.leaders();
    let sets = leaders.first().map_or(0, |&seat| raid.game.standings()[seat].sets);
    let (names, score) = (raid.agents.names(leaders.iter().copied()), counted(sets, "set", "sets"));
    match (raid.game.is_over(), leaders.len()) {
        (false, _) if sets == 0 => "Nobody has a complete set yet.".to_owned(),
        (true, _) if sets == 0 => "Nobody completed a set, so all share first place.".to_owned(),
        (false, 1) => format!("{names} leads with {score}."),
        (false, _) => format!("{names} share the lead with {score} each."),
        (true, 1) => format!("{names} wins with {score}!"),
        (true, _) => format!("{names} share the win with {score} each!"),
    }
}

/// "1st", "2nd", up to the sixth place.
pub(crate) fn ordinal(place: usize) -> String {
    const PLACES: [&str; MAX_SEATS] = ["1st", "2nd", "3rd", "4th", "5th", "6th"];
    PLACES[place - 1].to_owned()
}

/// What keeps orders from being sealed without a question.
pub(crate) fn doubts(orders: Orders, at_home: Crew, in_vain: Crew) -> Vec<String> {
    let mut sentences = Vec::new();
    if !at_home.is_empty() {
        sentences.push(format!("{} would stay at home.", listed(at_home.robots())));
    }
    let mut targets: Vec<_> = in_vain.robots().filter_map(|robot| orders.target(robot)).collect();
    targets.sort();
    targets.dedup();
    let wasted = |id| format!("{} would find {id} empty.", listed(orders.crew(Some(id)).robots()));
    sentences.extend(targets.into_iter().map(wasted));
    sentences
}
