//! Sets and places.

use super::{Board, Loot};

/// One agent's score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// Complete sets.
    pub sets: u32,
    /// From 1. Equal scores share a place and none is skipped: 1, 1, 2, 2.
    pub place: usize,
}

pub(crate) fn standings(board: &Board, holdings: &[Loot]) -> Vec<Standing> {
    let sets: Vec<u32> = holdings.iter().map(|&held| board.sets(held)).collect();
    // Each score counts once, at the first seat that has it.
    let scores = sets.iter().enumerate().filter(|&(seat, score)| !sets[..seat].contains(score));
    sets.iter()
        .map(|&own| Standing { sets: own, place: scores.clone().filter(|&(_, &score)| score >= own).count() })
        .collect()
}

/// Each seat with its standing, the best first and equals in seat order.
pub(crate) fn ranked(standings: Vec<Standing>) -> Vec<(usize, Standing)> {
    let mut ranked: Vec<_> = standings.into_iter().enumerate().collect();
    ranked.sort_by_key(|(_, standing)| standing.place);
    ranked
}

/// The seats in first place.
pub(crate) fn leaders(standings: &[Standing]) -> Vec<usize> {
    (0..standings.len()).filter(|&seat| standings[seat].place == 1).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shared_places_skip_no_number() {
        let board = crate::built_in_board("classic").unwrap();
        let holdings = [1, 3, 3, 0, 1].map(|sets| Loot::new([sets, 9, 9, 9, 9]));
        let places: Vec<_> = standings(&board, &holdings).iter().map(|it| it.place).collect();
        assert_eq!(places, [2, 1, 1, 3, 2]);
    }
}
