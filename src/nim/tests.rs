//! The mathematics against exhaustive search, and the players against the mathematics.

use std::collections::{HashMap, HashSet};

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::deal::deal;
use super::rules::PRIME_COUNTS;
use super::*;
use crate::chance::{Chance, for_decision};

fn position(piles: &[u64]) -> Position {
    Position::new(piles).unwrap()
}

/// Every move with the piles that it leaves, worked out without the engine.
fn successors(rules: Rules, piles: &[u64]) -> Vec<(Move, Vec<u64>)> {
    let mut all = Vec::new();
    for (index, &pile) in piles.iter().enumerate() {
        for take in 1..=pile {
            let mut next = piles.to_vec();
            next[index] -= take;
            all.push((Move { source: Source::Pile(index), take }, next));
        }
    }
    for take in (1..=*piles.iter().min().unwrap()).filter(|_| rules == Rules::Return) {
        all.push((Move { source: Source::All, take }, piles.iter().map(|pile| pile - take).collect()));
    }
    all
}

#[test]
fn verdicts_and_winning_moves_equal_exhaustive_search() {
    let primes = [(2, 70_u64), (3, 20), (5, 8), (7, 5)].map(|it| (Rules::Return, it));
    let any = [(1, 40), (2, 30), (3, 16), (4, 9), (5, 6), (6, 5), (9, 3)]
        .map(|it| [(Rules::Ordinary, it), (Rules::Misere, it)]);
    for (rules, (count, sizes)) in primes.into_iter().chain(any.into_iter().flatten()) {
        let mut is_won = HashMap::new();
        // Counting upward visits every position after all that it leads to.
        for number in 0..sizes.pow(count) {
            let piles: Vec<u64> = (0..count).map(|digit| number / sizes.pow(digit) % sizes).collect();
            let to_lost =
                successors(rules, &piles).into_iter().filter(|(_, next)| !is_won.get(next).copied().unwrap_or(true));
            let wins: Vec<Move> = to_lost.map(|(play, _)| play).collect();
            let mover_wins = !wins.is_empty() || number == 0 && rules == Rules::Misere;
            let position = Position::with_rules(rules, &piles).unwrap();
            assert_eq!((position.winning_moves(), position.mover_wins()), (wins, mover_wins), "{position:?}");
            is_won.insert(piles, mover_wins);
        }
    }
}

#[test]
fn floating_point_traps_are_avoided() {
    assert!(!position(&[165_580_140, 267_914_295]).mover_wins());
    assert!(position(&[165_580_141, 267_914_296]).mover_wins());
}

/// With Fibonacci numbers, (F(2n), F(2n+1)) is a pair, and so is (F(2n+1) − 1, F(2n+2) − 1).
/// They lie closer to the golden ray than any others, so they are the hardest to get right.
#[test]
fn wythoff_pairs_are_exact_up_to_the_limit() {
    let (mut low, mut high, mut is_even) = (3, 5, true);
    while high <= MAX_STONES {
        let (a, b) = if is_even { (low, high) } else { (low - 1, high - 1) };
        if a > 4 {
            assert!(!position(&[b, a]).mover_wins(), "{a} {b}");
            assert!(position(&[a - 1, b - 1]).mover_wins());
            assert!(position(&[a + 1, b + 1]).winning_moves().contains(&Move { source: Source::All, take: 1 }));
            assert_eq!((wythoff::partner(a), wythoff::partner(b)), (b, a));
        }
        (low, high, is_even) = (high, low + high, !is_even);
    }
    assert!(low > MAX_STONES / 2);
}

#[test]
fn taking_from_all_is_found_among_huge_piles() {
    let chance = &mut for_decision(1, 0);
    for count in PRIME_COUNTS.repeat(20) {
        let take = chance.random_range(1..=MAX_STONES / 2);
        let piles: Vec<u64> =
            deal(Rules::Return, count, MAX_STONES / 2, false, chance).piles().iter().map(|pile| pile + take).collect();
        let wins = position(&piles).winning_moves();
        assert_eq!(wins.last(), Some(&Move { source: Source::All, take }));
        assert!(wins.iter().all(|&play| !position(&piles).after(play).unwrap().mover_wins()));
    }
}

fn random_move(position: &Position, chance: &mut Chance) -> Option<Move> {
    let source = *position.sources().choose(chance)?;
    Some(Move { source, take: chance.random_range(1..=position.most(source)) })
}

#[test]
fn perfect_wins_every_winnable_start() {
    let chance = &mut for_decision(2, 0);
    let perfect = |position: &Position, chance: &mut Chance| Level::Perfect.choose(position, chance);
    for (rules, count) in Rules::ALL.into_iter().flat_map(|rules| rules.counts().into_iter().map(move |it| (rules, it)))
    {
        for (rival, largest) in [(random_move as fn(&_, &mut _) -> _, MAX_STONES), (perfect, 20)] {
            let mut game = Game::new(deal(rules, count, largest, true, chance)).unwrap();
            while let Some(play) = [perfect, rival][game.mover()](game.position(), chance) {
                game.play(play).unwrap();
            }
            assert_eq!(game.winner(), Some(0));
        }
    }
}

#[test]
fn perfect_varies_its_moves_and_sets_traps() {
    let choice = |start: &Position, seed| Level::Perfect.choose(start, &mut for_decision(seed, 0)).unwrap();
    let choices: HashSet<Move> = (0..40).map(|seed| choice(&position(&[5, 6, 7]), seed)).collect();
    assert_eq!(choices.len(), position(&[5, 6, 7]).winning_moves().len());

    let lost = position(&[60, 85, 105]);
    assert!((0..40).map(|seed| choice(&lost, seed)).collect::<HashSet<_>>().len() >= 15);

    // A rival who copies the amount wherever that wins is helped less often than by a random move.
    let is_copied =
        |lost: &Position, play: Move| lost.after(play).unwrap().winning_moves().iter().any(|it| it.take == play.take);
    let (mut by_perfect, mut by_chance) = (0, 0);
    for seed in 0..200 {
        let chance = &mut for_decision(seed, 1);
        let lost = deal(Rules::Return, 3, 30, false, chance);
        by_perfect += u32::from(is_copied(&lost, choice(&lost, seed)));
        by_chance += u32::from(is_copied(&lost, random_move(&lost, chance).unwrap()));
    }
    assert!(3 * by_perfect < by_chance, "{by_perfect} against {by_chance}");
}

#[test]
fn two_perfect_players_come_to_an_end() {
    let vast = |chance: &mut Chance| [(); 3].map(|()| chance.random_range(MAX_STONES / 2..=MAX_STONES)).to_vec();
    let starts = [
        (vec![60, 85, 97], 10..=30),
        (vec![1500, 2700, 3900], 10..=60),
        (vec![1_000_000_000, 3_000_000_000], 10..=100),
        (vec![], 10..=300),
    ];
    for (piles, wanted) in starts {
        let length = |seed| {
            let chance = &mut for_decision(seed, 0);
            let mut game = Game::new(position(&if piles.is_empty() { vast(chance) } else { piles.clone() })).unwrap();
            while let Some(play) = Level::Perfect.choose(game.position(), chance) {
                assert_ne!(game.play(play), Ok(Verdict::Blunder));
            }
            game.moves().len()
        };
        let mut lengths: Vec<usize> = (0..101).map(length).collect();
        lengths.sort_unstable();
        println!("from {piles:?}: median {}, longest {}", lengths[50], lengths[100]);
        assert!(wanted.contains(&lengths[50]), "{} moves from {piles:?}", lengths[50]);
    }
}

#[test]
fn casual_errs_more_far_from_the_end() {
    let blunders = |piles: &[u64]| {
        let start = position(piles);
        let chosen = (0..200).map(|seed| Level::Casual.choose(&start, &mut for_decision(seed, 0)).unwrap());
        chosen.filter(|play| !start.winning_moves().contains(play)).count()
    };
    assert_eq!(blunders(&[0, 40, 0]), 0);
    assert!((5..60).contains(&blunders(&[1, 2, 2])));
    assert!(blunders(&[11, 20, 25]) > 140);
}

#[test]
fn illegal_moves_have_reasons() {
    let reason = |piles: &[u64], source, take| position(piles).after(Move { source, take }).unwrap_err().to_string();
    assert_eq!(reason(&[3, 1, 2], Source::All, 2), "the 2nd pile has only 1 stone");
    assert_eq!(reason(&[3, 1, 0], Source::All, 1), "taking from every pile is gone, since the 3rd pile is empty");
    assert_eq!(reason(&[3, 1, 0], Source::Pile(3), 1), "there is no 4th pile");
    assert_eq!(reason(&[3, 1, 0], Source::Pile(0), 0), "a move takes at least one stone");
    assert_eq!(reason(&[0, 0], Source::Pile(0), 1), "the game is already over");
}
