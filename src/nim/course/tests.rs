//! Simulated learners against the rule for passing, and the deals against what each lesson teaches.

use std::collections::{BinaryHeap, HashMap, HashSet};

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::super::{Level, Move, Position, Source, twins, wythoff, xor};
use super::*;
use crate::chance::{Chance, for_decision};

const MOST_ANSWERS: usize = 60;

/// The answers that it takes `learner` to pass, if it does.
fn answers_to_pass(
    lesson: Lesson,
    seed: u64,
    mut learner: impl FnMut(&Exercise, bool, &mut Chance) -> Answer,
) -> Option<usize> {
    let (mut drill, chance) = (Drill::new(lesson, for_decision(seed, 0)), &mut for_decision(seed, 1));
    (1..=MOST_ANSWERS).find(|_| {
        let exercise = drill.next();
        match exercise.judge(learner(&exercise, drill.is_owed(&exercise), chance)).unwrap() {
            Ok(true) => drill.note_right(&exercise),
            Ok(false) | Err(_) => drill.note_miss(&exercise),
        }
        drill.is_passed()
    })
}

#[derive(Clone, Copy, Debug)]
enum Place {
    Anywhere,
    Largest,
    Smallest,
    Fixed(Source),
}

/// An amount of 0 is any, and one that is too large is all there is.
fn blind_move(position: &Position, place: Place, amount: u64, chance: &mut Chance) -> Move {
    let sources = position.sources();
    let piles = sources.iter().copied().filter(|&source| source != Source::All);
    let source = match place {
        Place::Anywhere => sources.choose(chance).copied(),
        Place::Largest => piles.max_by_key(|&source| position.most(source)),
        Place::Smallest => piles.min_by_key(|&source| position.most(source)),
        Place::Fixed(source) => sources.iter().copied().find(|&it| it == source).or(sources.first().copied()),
    };
    let (source, most) = source.map(|it| (it, position.most(it))).unwrap();
    Move { source, take: if amount == 0 { chance.random_range(1..=most) } else { amount.min(most) } }
}

/// These learners are worse than blind: they also repeat the shown answer whenever a missed position comes back.
#[test]
fn no_blind_habit_passes_a_lesson() {
    const RUNS: u64 = 100;
    let places =
        [Place::Anywhere, Place::Largest, Place::Smallest, Place::Fixed(Source::Pile(0)), Place::Fixed(Source::All)];
    let moves = places.into_iter().flat_map(|place| [0, 1, 2, 3, 4, u64::MAX].map(|amount| (place, amount)));
    let habits: Vec<_> =
        moves.flat_map(|play| [Some(true), Some(false), None].map(|verdict| (play, verdict))).collect();
    let mut most = 0;
    for &lesson in Lesson::ALL {
        for &((place, amount), verdict) in &habits {
            let learner = |exercise: &Exercise, is_back, chance: &mut Chance| match exercise.question {
                _ if is_back => exercise.solution(),
                Question::WonOrLost => Answer::IsWon(verdict.unwrap_or_else(|| chance.random())),
                Question::FindTheMove => Answer::Move(blind_move(&exercise.position, place, amount, chance)),
                Question::Split => {
                    Answer::Parts(if amount == 0 { chance.random_range(1..32) } else { amount.min(5) * 6 + 1 })
                }
            };
            let passes = (0..RUNS).filter(|&seed| answers_to_pass(lesson, seed, learner).is_some()).count() as u64;
            assert!(passes * 20 <= RUNS, "{passes} passes of {lesson:?} by {amount} from {place:?} and {verdict:?}");
            most = most.max(passes);
        }
    }
    println!("the best of {} habits passes a lesson in {most} of {RUNS} runs", habits.len());
}

#[test]
fn a_learner_who_is_right_nine_times_in_ten_passes_soon() {
    for &lesson in Lesson::ALL {
        let learner = |exercise: &Exercise, _, chance: &mut Chance| match exercise.solution() {
            right if chance.random_bool(0.9) => right,
            Answer::IsWon(is_won) => Answer::IsWon(!is_won),
            Answer::Move(play) => Answer::Move(Move { take: 0, ..play }),
            Answer::Parts(parts) => Answer::Parts(parts + 1),
        };
        let mut lengths: Vec<usize> =
            (0..201).map(|seed| answers_to_pass(lesson, seed, learner).unwrap_or(usize::MAX)).collect();
        lengths.sort_unstable();
        println!("{lesson:?}: a median of {} answers", lengths[100]);
        assert!(lengths[100] <= 12, "{lesson:?} takes {}", lengths[100]);
    }
}

#[test]
fn a_missed_position_comes_back_and_must_be_put_right() {
    let mut drill = Drill::new(Lesson::Mending, for_decision(1, 0));
    let missed = drill.next();
    drill.note_miss(&missed);
    let mut returns = 0;
    for _ in 0..20 {
        match drill.next() {
            exercise if exercise == missed => returns += 1,
            exercise => drill.note_right(&exercise),
        }
    }
    assert!(returns > 3 && drill.points() == Drill::POINTS_TO_PASS && !drill.is_passed());
    drill.note_right(&missed);
    assert!(drill.is_passed());
}

fn won_deals(lesson: Lesson, count: usize) -> Vec<Position> {
    let mut drill = Drill::new(lesson, for_decision(3, 0));
    std::iter::repeat_with(|| drill.next().position).filter(Position::mover_wins).take(count).collect()
}

#[test]
fn deals_are_spread_evenly_over_the_cases() {
    for (lesson, sums) in [(Lesson::Columns, 7), (Lesson::Mending, 15), (Lesson::ManyPiles, 31)] {
        let mut seen: HashMap<u64, usize> = HashMap::new();
        for position in won_deals(lesson, 4 * sums) {
            *seen.entry(xor::sum(position.piles())).or_default() += 1;
        }
        assert!(seen.len() == sums && seen.values().all(|&count| count == 4), "{lesson:?}: {seen:?}");
    }
    for &lesson in Lesson::ALL {
        assert!(
            won_deals(lesson, 40).into_iter().collect::<HashSet<_>>().len() >= 15,
            "{lesson:?} has too few positions"
        );
    }
}

#[test]
fn each_example_shows_its_own_lessons_move() {
    let shown = |lesson: Lesson| lesson.example().plainest_win().map(|play| (play.source, play.take)).unwrap();
    assert_eq!(shown(Lesson::Twins), (Source::Pile(2), 4));
    assert_eq!(shown(Lesson::Mending), (Source::Pile(0), 3));
    assert_eq!(shown(Lesson::TakeFromAll), (Source::All, 5));
    for &lesson in Lesson::ALL.iter().filter(|&&lesson| lesson != Lesson::Powers) {
        assert_eq!(Lesson::needed_for(&lesson.example()), lesson);
    }
}

/// Whatever the computer replies, the learner is never asked for a later lesson's method.
#[test]
fn a_lessons_game_can_be_won_with_what_has_been_taught() {
    let is_listed = |pile| pile <= 8 || [10, 13].contains(&pile);
    for (&lesson, seed) in Lesson::ALL.iter().flat_map(|lesson| (0..60).map(move |seed| (lesson, seed))) {
        let chance = &mut for_decision(seed, 0);
        let mut game = lesson.game(chance);
        let is_played_otherwise = matches!(lesson, Lesson::Powers | Lesson::LastStone);
        assert!(is_played_otherwise || Lesson::needed_for(game.position()).number() >= lesson.number());
        while let Some(play) = game.position().plainest_win() {
            let (position, piles) = (game.position(), game.position().piles());
            assert!(
                match (lesson, play.source) {
                    (Lesson::Mirror | Lesson::Twins | Lesson::Powers, _) => twins::left_over(piles).len() <= 2,
                    (Lesson::WythoffPairs, _) => position.after(play).unwrap().largest() <= Discovery::LARGEST,
                    (Lesson::GoldenRatio, Source::Pile(pile)) => is_listed(piles[1 - pile]),
                    (Lesson::GoldenRatio, Source::All) => true,
                    _ => Lesson::needed_for(position).number() <= lesson.number(),
                },
                "{piles:?} in {lesson:?}"
            );
            game.play(play).unwrap();
            if let Some(reply) = Level::Perfect.choose(game.position(), chance) {
                game.play(reply).unwrap();
            }
        }
        assert_eq!(game.winner(), Some(0));
    }
}

#[test]
fn the_map_is_settled_by_marking_the_wythoff_pairs_in_turn() {
    let mut map = Discovery::default();
    assert_eq!(map.mark((1, 2)), Err(Mistake::TooEarly((1, 1))));
    map.mark((0, 0)).unwrap();
    assert_eq!(
        [(0, 0), (5, 5), (14, 1)].map(|it| map.mark(it).unwrap_err()),
        [Mistake::AlreadyMarked, Mistake::Struck((0, 0)), Mistake::OffTheMap]
    );
    while let Some(&square) = map.open().first() {
        map.mark(square).unwrap();
    }
    assert_eq!(
        map.lost().iter().filter(|(x, y)| x <= y).copied().collect::<Vec<_>>(),
        (0..=5).map(wythoff::pair).collect::<Vec<_>>()
    );
}

#[test]
fn the_streak_grows() {
    let chance = &mut for_decision(3, 0);
    assert!(streak_exercise(0, chance).position.largest() <= 7);
    assert!(streak_exercise(40, chance).position.largest() > 100);
}

#[test]
fn a_drill_deals_neither_its_example_nor_the_same_piles_twice() {
    for lesson in [Lesson::Twins, Lesson::Powers, Lesson::Mending, Lesson::ManyPiles, Lesson::Mirror] {
        for seed in 0..50 {
            let mut drill = Drill::new(lesson, for_decision(seed, 0));
            let shown = (0..Drill::POINTS_TO_PASS).map(|_| drill.next().position).chain([lesson.example()]);
            let sorted = shown.map(|it| it.piles().iter().copied().collect::<BinaryHeap<_>>().into_sorted_vec());
            assert_eq!(sorted.collect::<HashSet<_>>().len(), 8, "{lesson:?}, seed {seed}");
        }
    }
}

fn every_move(position: &Position) -> Vec<Move> {
    let amounts = |source| (1..=position.most(source)).map(move |take| Move { source, take });
    position.sources().into_iter().flat_map(amounts).collect()
}

#[test]
fn each_trial_shows_what_it_says_and_ends_whatever_is_tried() {
    let even_from_all =
        [(Goal::KeepEven, 0), (Goal::KeepEvenFromAll, 0), (Goal::MakeEvenFromAll, 1), (Goal::KeepEvenFromBoth, 6)];
    for (goal, amounts) in even_from_all {
        let mut trial = Trial::new(goal);
        assert_eq!(xor::sum(trial.position.piles()) == 0, goal != Goal::MakeEvenFromAll);
        let moves = every_move(&trial.position);
        assert_eq!(moves.iter().filter(|it| it.source == Source::All && trial.leaves_even(**it)).count(), amounts);

        // One move again and again proves nothing.
        (0..9).for_each(|_| trial.attempt(Move { source: Source::Pile(0), take: 1 }).unwrap());
        assert!(trial.next_source().is_some());
        moves.into_iter().for_each(|play| trial.attempt(play).unwrap());
        assert_eq!(trial.next_source(), None);
    }
}

#[test]
fn the_smallest_unused_number_and_the_next_gap_give_the_wythoff_pairs() {
    let mut pairs = Pairs::default();
    for gap in 1..=40 {
        assert_eq!(pairs.is_done(), gap > Pairs::TO_BUILD);
        let (smaller, larger) = wythoff::pair(gap);
        let taken = (0..=larger).filter(|&number| pairs.clone().build(number).is_ok()).collect::<Vec<_>>();
        assert_eq!(
            (taken, pairs.build(smaller), pairs.built().last()),
            (vec![smaller], Ok(()), Some(&(smaller, larger)))
        );
    }
    assert_eq!((pairs.build(5), wythoff::pair(Pairs::TO_BUILD).1), (Err(Slip::Used((3, 5))), Pairs::LARGEST));
}
