//! Boards, hauls and standings as sentences.

use crate::analysis::highlights::{Feat, Highlight};
use crate::language::tr;
use crate::narrate::count;
use crate::raid::{Board, Game, Loot};
use crate::seats::{Agents, Raid};
use crate::text::listed;

/// "4 thorium and 24 microchips", or "nothing".
pub(crate) fn loot(loot: Loot) -> String {
    let amounts = loot.iter().filter(|&(_, units)| units > 0);
    match listed(amounts.map(|(resource, units)| resource.amount(units))) {
        nothing if nothing.is_empty() => tr!("nothing").to_owned(),
        amounts => amounts,
    }
}

/// What one complete set takes.
pub(crate) fn recipe(board: &Board) -> String {
    if board.recipe() == Loot::new([1; 5]) { tr!("one of each resource").to_owned() } else { loot(board.recipe()) }
}

/// "1 thorium and 2 chemicals": what keeps `held` from one more set.
pub(crate) fn shortfall(board: &Board, held: Loot) -> String {
    listed(board.shortfall(held).into_iter().map(|(resource, units)| resource.amount(units)))
}

/// Who has won, or who leads.
pub(crate) fn outcome(raid: &Raid) -> String {
    let leaders = raid.game.leaders();
    let sets = leaders.first().map_or(0, |&seat| raid.game.standings()[seat].sets);
    let (names, score) = (raid.agents.names(leaders.iter().copied()), count::sets(sets));
    match (raid.game.is_over(), leaders.len()) {
        (false, _) if sets == 0 => tr!("Nobody has a complete set yet.").to_owned(),
        (true, _) if sets == 0 => tr!("Nobody completed a set, so all share first place.").to_owned(),
        (false, 1) => tr!("{names} leads with {score}.", names, score),
        (false, _) => tr!("{names} share the lead with {score} each.", names, score),
        (true, 1) => tr!("{names} wins with {score}!", names, score),
        (true, _) => tr!("{names} share the win with {score} each!", names, score),
    }
}

pub(crate) fn highlight(Highlight { turn, id, seat, units, feat }: Highlight, agents: &Agents) -> String {
    let (name, loot, turn) = (agents.name(seat), id.resource().amount(units), turn + 1);
    match feat {
        Feat::GreatestHaul { sets: 0 | 1 } => {
            tr!("Greatest haul: {name} took {loot} in turn {turn}.", name, loot, turn)
        }
        Feat::GreatestHaul { sets } => {
            tr!(
                "Greatest haul: {name} took {loot} in turn {turn}, {sets} times what a set needs.",
                name,
                loot,
                sets,
                turn
            )
        }
        Feat::DeadHeat { is_tied } => {
            let names = agents.names((0..agents.len()).filter(|&seat| is_tied[seat]));
            tr!("Closest fight: {names} tied for {loot} in turn {turn}.", names, loot, turn)
        }
        Feat::NarrowWin { rival, strengths: [own, other] } => tr!(
            "Closest fight: {name} beat {rival} by strength {own} to {other} for {loot}.",
            name,
            rival = agents.name(rival),
            own,
            other,
            loot
        ),
        Feat::TookMostFrom { rival } => {
            tr!(
                "Greatest grudge: in all, {name} took {loot} from under {rival}'s nose.",
                name,
                loot,
                rival = agents.name(rival)
            )
        }
    }
}

/// "1st", "2nd", up to the sixth place.
pub(crate) fn ordinal(place: usize) -> String {
    match place {
        1 => tr!("1st").to_owned(),
        2 => tr!("2nd").to_owned(),
        3 => tr!("3rd").to_owned(),
        _ => tr!("{place}th", place),
    }
}

/// "Final standings", or how far the game has come.
pub(crate) fn standings_title(game: &Game) -> String {
    match game.turns().len() {
        _ if game.is_over() => tr!("Final standings").to_owned(),
        played => tr!(
            "Standings after {played} of {n} turn" | "Standings after {played} of {n} turns" % game.board().turns(),
            played
        ),
    }
}
