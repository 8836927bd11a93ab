//! The moments of a raid that are worth saying aloud. Resources are compared by the sets that they make.

use std::collections::BTreeMap;

use crate::raid::{Board, CompartmentId, Division, Game, MAX_SEATS, Resource};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Highlight {
    /// From 0.
    pub(crate) turn: usize,
    /// Where it can be watched.
    pub(crate) id: CompartmentId,
    pub(crate) seat: usize,
    /// Of that compartment's resource.
    pub(crate) units: u32,
    pub(crate) feat: Feat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feat {
    /// The most that one side took from one compartment, and the sets that it is enough for.
    GreatestHaul { sets: u32 },
    /// One point of strength won `units`.
    NarrowWin { rival: usize, strengths: [u32; 2] },
    /// Where there was no such win: the strongest sides tied for `units`, and one of them went short.
    DeadHeat { is_tied: [bool; MAX_SEATS] },
    /// Over the whole game, what one side took that a rival who got less would otherwise have had.
    /// The place is that of the largest part.
    TookMostFrom { rival: usize },
}

/// The greatest haul, the closest fight and the greatest grudge, as far as the game has them.
pub(crate) fn of(game: &Game) -> Vec<Highlight> {
    // Once the winner is decided, computers may have played the rest.
    let turns = (0..game.turns().len()).take_while(|&turn| turn == 0 || !game.was_decided_after(turn));
    let all: Vec<_> = turns.flat_map(|turn| game.divisions(turn).into_iter().map(move |it| (turn, it))).collect();
    let recipe = game.board().recipe();
    // Whole numbers that compare as the fractions do.
    let common: u64 = recipe.iter().map(|(_, units)| u64::from(units)).product();
    let worth = |it: &Highlight| u128::from(it.units) * u128::from(common / u64::from(recipe[it.id.resource()]));

    let greatest = all.iter().flat_map(|it| hauls(it, game.board())).max_by_key(worth);
    let closest = all.iter().filter_map(narrow_win).max_by_key(worth);
    let closest = closest.or_else(|| all.iter().filter_map(dead_heat).max_by_key(worth));
    [greatest, closest, rivalries(&all).max_by_key(worth)].into_iter().flatten().collect()
}

fn hauls((turn, division): &(usize, Division), board: &Board) -> impl Iterator<Item = Highlight> {
    let takes = division.takes().filter(|take| take.taken > 0);
    takes.map(move |take| Highlight {
        turn: *turn,
        id: division.id(),
        seat: take.seat,
        units: take.taken,
        feat: Feat::GreatestHaul { sets: board.worth(division.resource(), take.taken) },
    })
}

/// The strongest side took more than one that was a point weaker, and went short.
fn narrow_win((turn, division): &(usize, Division)) -> Option<Highlight> {
    let [first, second, ..] = &division.tiers[..] else { return None };
    let (&[winner], loser) = (&first.takes[..], second.takes.iter().max_by_key(|take| take.taken)?) else {
        return None;
    };
    let feat = Feat::NarrowWin { rival: loser.seat, strengths: [first.strength, second.strength] };
    let highlight = Highlight { turn: *turn, id: division.id(), seat: winner.seat, units: winner.taken, feat };
    (first.strength == second.strength + 1 && loser.taken < loser.capacity.min(winner.taken)).then_some(highlight)
}

fn dead_heat((turn, division): &(usize, Division)) -> Option<Highlight> {
    let first = division.tiers.first().filter(|tier| tier.split.is_some() && tier.stock > 0)?;
    let short = first.takes.iter().find(|take| take.taken < take.capacity)?;
    let feat = Feat::DeadHeat { is_tied: std::array::from_fn(|seat| first.seats().any(|it| it == seat)) };
    Some(Highlight { turn: *turn, id: division.id(), seat: short.seat, units: first.stock, feat })
}

/// For each agent, rival and resource, all that the one took from the other.
fn rivalries(all: &[(usize, Division)]) -> impl Iterator<Item = Highlight> {
    let mut parts: BTreeMap<(usize, usize, Resource), Vec<Highlight>> = BTreeMap::new();
    for (turn, division) in all.iter().filter(|(_, it)| it.is_a_fight()) {
        for (seat, _) in division.visitors() {
            let without = division.without(seat);
            for (rival, _) in without.visitors().filter(|&(it, _)| division.taken_by(it) < division.taken_by(seat)) {
                let lost = without.taken_by(rival).saturating_sub(division.taken_by(rival));
                let (units, feat) = (lost.min(division.taken_by(seat)), Feat::TookMostFrom { rival });
                let part = Highlight { turn: *turn, id: division.id(), seat, units, feat };
                parts.entry((seat, rival, division.resource())).or_default().push(part);
            }
        }
    }
    parts.into_values().filter_map(|parts| {
        let largest = parts.iter().max_by_key(|it| it.units).filter(|it| it.units > 0)?;
        Some(Highlight { units: parts.iter().map(|it| it.units).sum(), ..*largest })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raid::Robot::{Graf5, Kd3, Mic2, Mk1, St2, Thor1};
    use crate::raid::{Orders, Robot};

    fn orders(placements: &[(Robot, &str)]) -> Orders {
        placements.iter().fold(Orders::default(), |orders, (robot, id)| orders.with(*robot, id.parse().ok()))
    }

    fn told(turns: &[[&[(Robot, &str)]; 2]]) -> Vec<(Feat, usize, String, usize, u32)> {
        let mut game = Game::new(crate::built_in_board("balanced").unwrap(), 2).unwrap();
        turns.iter().for_each(|turn| game.play(&turn.map(orders)).unwrap());
        of(&game).into_iter().map(|it| (it.feat, it.turn, it.id.to_string(), it.seat, it.units)).collect()
    }

    #[test]
    fn each_feat_is_found_where_it_happened() {
        // Seat 0 wins 4 of 6 thorium by 3 to 0, and then 7 of 8 by 2 to 1. Seat 1's 32 graphene make 8 sets.
        let first: [&[_]; 2] = [&[(Thor1, "R1-A1"), (Kd3, "R1-A1")], &[(Thor1, "R1-A1"), (Graf5, "R5-A1")]];
        let second: [&[_]; 2] =
            [&[(Thor1, "R1-B1"), (Mic2, "R1-B1"), (St2, "R1-B1")], &[(Thor1, "R1-B1"), (Mk1, "R1-B1")]];
        let expected = [
            (Feat::GreatestHaul { sets: 8 }, 0, "R5-A1".to_owned(), 1, 32),
            (Feat::NarrowWin { rival: 1, strengths: [2, 1] }, 1, "R1-B1".to_owned(), 0, 7),
            (Feat::TookMostFrom { rival: 1 }, 1, "R1-B1".to_owned(), 0, 2 + 3),
        ];
        assert_eq!(told(&[first, second]), expected);
    }

    #[test]
    fn a_tie_is_closer_than_a_rout() {
        let rout: [&[_]; 2] = [&[(Thor1, "R1-A1"), (Kd3, "R1-A1")], &[(Thor1, "R1-A1")]];
        let tie: [&[_]; 2] = [&[(Mic2, "R2-A1")]; 2];
        let feat = Feat::DeadHeat { is_tied: [true, true, false, false, false, false] };
        assert_eq!(told(&[rout, tie])[1], (feat, 1, "R2-A1".to_owned(), 0, 36));
        assert_eq!(told(&[rout])[1].0, Feat::TookMostFrom { rival: 1 });
    }

    #[test]
    fn an_even_share_is_no_grudge_and_two_full_loads_are_no_fight() {
        let feats = |turn| told(&[turn]).into_iter().map(|it| it.0).collect::<Vec<_>>();
        assert!(matches!(feats([&[(Mic2, "R2-A1")]; 2])[..], [Feat::GreatestHaul { .. }, Feat::DeadHeat { .. }]));
        assert_eq!(feats([&[(Thor1, "R2-A1")]; 2]), [Feat::GreatestHaul { sets: 1 }]);
    }

    #[test]
    fn what_is_played_after_the_decision_is_left_out() {
        let mut game = Game::new(crate::built_in_board("classic").unwrap(), 2).unwrap();
        let set = [(Thor1, "R1-C2"), (Mic2, "R1-C3"), (Robot::Hex3, "R1-B1"), (Robot::Chem4, "R1-A1")];
        let guarded = [(Robot::Hex3, "R3-A1"), (St2, "R3-A1"), (Kd3, "R3-A1"), (Robot::Chem4, "R4-A1")];
        let rest = [(Mic2, "R2-A1"), (Thor1, "R5-A1"), (Robot::Hex3, "R5-A1")];
        [&set[..], &guarded, &rest].into_iter().for_each(|it| game.play(&[orders(it), Orders::default()]).unwrap());
        let before = of(&game);
        assert!(game.is_decided());
        game.play(&[Orders::default(), orders(&[(Graf5, "R5-A1")])]).unwrap();
        assert_eq!(of(&game), before);
    }

    #[test]
    fn hauls_are_compared_by_the_recipe_and_nothing_is_made_up() {
        let (chips, thorium) = ([(Mic2, "R2-B2")], [(Thor1, "R1-B2"), (Mic2, "R1-B2")]);
        assert_eq!(told(&[[&chips, &thorium]]), [(Feat::GreatestHaul { sets: 7 }, 0, "R1-B2".to_owned(), 1, 7)]);
        assert_eq!(told(&[[&[], &[]]]), []);
    }
}
