//! Equal piles, which cancel wherever the binary columns decide.

/// The piles with stones that are left once twins are crossed out, by their indexes.
pub(crate) fn left_over(piles: &[u64]) -> Vec<usize> {
    let mut left: Vec<usize> = Vec::new();
    for (index, &pile) in piles.iter().enumerate().filter(|&(_, &pile)| pile > 0) {
        match left.iter().position(|&other| piles[other] == pile) {
            Some(twin) => _ = left.remove(twin),
            None => left.push(index),
        }
    }
    left
}

/// The size of each two twins.
pub(crate) fn sizes(piles: &[u64]) -> Vec<u64> {
    let is_second =
        |&index: &usize| piles[index] > 0 && piles[..index].iter().filter(|&&it| it == piles[index]).count() % 2 == 1;
    (0..piles.len()).filter(is_second).map(|index| piles[index]).collect()
}
