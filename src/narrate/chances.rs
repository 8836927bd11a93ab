//! Who was winning a raid, and where it turned.

use crate::analysis::winning_chances::{Swing, WinningChances};
use crate::language::tr;
use crate::seats::Agents;
use crate::text::listed;

/// Why an agent who is sure of first place may still read 50%.
pub(crate) fn shared_win() -> &'static str {
    tr!("Those who share first place divide the 100%.")
}

/// One row of chances in whole percent, which add up to 100. Only what is settled reads as 0% or 100%.
pub(crate) fn percents(chances: &[f64]) -> Vec<String> {
    let mut wholes: Vec<u32> = chances.iter().map(|chance| (100.0 * chance) as u32).collect();
    let mut by_remainder: Vec<usize> = (0..chances.len()).collect();
    by_remainder.sort_by(|&a, &b| (100.0 * chances[b]).fract().total_cmp(&(100.0 * chances[a]).fract()));
    let missing = 100_u32.saturating_sub(wholes.iter().sum());
    by_remainder.into_iter().take(missing as usize).for_each(|seat| wholes[seat] += 1);

    let contenders = chances.iter().filter(|&&chance| chance > 0.0).count();
    let shown = |(whole, &chance): (u32, &f64)| match whole {
        0 if chance > 0.0 => "<1%".to_owned(),
        100 if contenders > 1 => ">99%".to_owned(),
        _ => format!("{whole}%"),
    };
    wholes.into_iter().zip(chances).map(shown).collect()
}

pub(crate) fn swing(agents: &Agents, chances: &WinningChances) -> Option<String> {
    let Swing { turn, seat } = chances.greatest_swing()?;
    let [from, to] = [turn, turn + 1].map(|row| percents(&chances.rows()[row]).swap_remove(seat));
    let name = agents.name(seat);
    Some(tr!("Turn {turn} swung most: {name} went from {from} to {to}.", turn = turn + 1, name, from, to))
}

/// `turn` counts from 1.
pub(crate) fn after(agents: &Agents, chances: &WinningChances, turn: usize) -> String {
    let seats = percents(&chances.rows()[turn]).into_iter().enumerate();
    let seats = seats.map(|(seat, percent)| format!("{} {percent}", agents.name(seat)));
    tr!("Chances of winning after turn {turn}: {seats}.", turn, seats = listed(seats))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::raid::arbitrary::seeded;

    #[test]
    fn only_what_is_settled_is_all_or_nothing() {
        assert_eq!(percents(&[1.0, 0.0]), ["100%", "0%"]);
        assert_eq!(percents(&[1.0, 1e-20, 0.0]), [">99%", "<1%", "0%"]);
        assert_eq!(percents(&[1.0 / 3.0; 3]), ["34%", "33%", "33%"]);
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_row_adds_up_to_100(weights in proptest::collection::vec(0..60_u32, 2..=6)) {
            let weights: Vec<f64> = weights.iter().map(|&it| f64::from(it).powi(3)).chain([1.0]).collect();
            let chances: Vec<f64> = weights.iter().map(|it| it / weights.iter().sum::<f64>()).collect();
            let read = |it: &String| it.replace("<1", "0").replace(">99", "100").replace('%', "").parse::<f64>().unwrap();
            let shown: Vec<f64> = percents(&chances).iter().map(read).collect();
            prop_assert_eq!(shown.iter().sum::<f64>(), 100.0);
            prop_assert!(shown.iter().zip(chances).all(|(shown, chance)| (shown - 100.0 * chance).abs() < 1.0));
        }
    }
}
