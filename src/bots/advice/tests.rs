//! Every claim of a tip or a review is checked against the stories of the divisions, which the
//! advice itself does not read. How often its figures come true is for the benchmark to show.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::expected::Expected;
use super::hindsight::helpful_changes;
use super::tip::explain;
use super::{Aim, Flaw, Likelihood, Tip, Venture, Verdict, review, tip};
use crate::bots::{orders, rote};
use crate::raid::arbitrary::{game, orders_to, seeded, targets};
use crate::raid::{Board, CompartmentId, Division, Game, Level, Orders, Robot};
use crate::{built_in_board, shuffled_board};

const TURNS: usize = 10;
const SOUND: &str = "R1-C2 R2-B2 R3-A1 R4-A1 R5-A1 R2-B2 R3-A1 R3-A1";

fn last_division(game: &Game, mut turn: Vec<Orders>, orders: Orders, id: CompartmentId) -> Option<Division> {
    turn[0] = orders;
    game.followed_by(&turn).divisions(game.turns().len()).into_iter().find(|it| it.id() == id)
}

fn check_venture(expected: &Expected, orders: Orders, Venture { id, units, likelihood, denies }: Venture) {
    let taken = |orders, seat| -> Vec<u32> {
        let divisions = expected.turns.iter().map(|turn| last_division(expected.game, turn.clone(), orders, id));
        divisions.map(|it| it.map_or(0, |it| it.taken_by(seat))).collect()
    };
    let hauls = taken(orders, 0);
    assert_eq!(units == 0, hauls.iter().all(|&haul| haul == 0));
    let successes = hauls.iter().filter(|&&haul| haul >= units.max(1)).count();
    assert_eq!(likelihood, Some(Likelihood((100 / TURNS * successes) as u8)));
    assert!(denies.is_none_or(|rival| rival != 0 && expected.game.has_a_use_for(rival.into(), id.resource())));
}

/// A game's share of first place for seat 0, and its sets.
fn result(game: &Game) -> (f64, u32) {
    let own = game.standings()[0];
    (if own.place == 1 && own.sets > 0 { 1.0 / game.leaders().len() as f64 } else { 0.0 }, own.sets)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_claim_of_a_tip_holds(game in game(), own in targets(), turns in vec(vec(targets(), 6), TURNS)) {
        let game = game.rewound(game.turns().len().min(game.board().turns() - 1));
        let orders = |targets: &[Option<Index>; 8]| orders_to(game.board(), targets);
        let turns = turns.iter().map(|turn| turn[..game.seats()].iter().map(orders).collect()).collect();
        let (expected, own) = (Expected { game: &game, seat: 0, turns }, orders(&own));
        let tip = explain(&expected, own, Some(0.0));

        match (tip.aim, tip.ventures[0]) {
            (Aim::Need(need), Some(first)) => {
                prop_assert!(game.has_a_use_for(0, need) && first.id.resource() == need && first.units > 0);
            }
            (Aim::Deny(resource, rival), Some(first)) => {
                prop_assert_eq!((first.id.resource(), first.denies), (resource, Some(rival)));
            }
            (Aim::Gather, Some(_)) => prop_assert!(game.can_score(0)),
            (aim, _) => prop_assert_eq!(aim, Aim::Nothing),
        }
        let ventures = || tip.ventures.into_iter().flatten();
        let mut loaded = own.placements().filter(|(robot, _)| robot.is_cargo());
        prop_assert!(loaded.all(|(_, id)| ventures().filter(|it| it.id == id).count() == 1));
        ventures().for_each(|venture| check_venture(&expected, own, venture));
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn hindsight_finds_every_single_robot_that_helps_and_nothing_that_does_not(game in game()) {
        for (turn, real) in game.turns().iter().enumerate() {
            let helps = |orders| result(&game.with_change(turn, 0, orders)) > result(&game);
            let found: Vec<Orders> = helpful_changes(&game, 0, turn).into_iter().map(|(orders, _)| orders).collect();
            prop_assert!(found.iter().step_by(17).all(|&orders| helps(orders)));
            let places = game.board().compartments().iter().map(|it| Some(it.id));
            for single in places.flat_map(|place| Robot::ALL.map(|robot| real[0].with(robot, place))) {
                prop_assert_eq!(found.contains(&single), helps(single));
            }
        }
    }
}

fn tip_among(game: &Game, rival: Option<Level>) -> Tip {
    tip(game, &vec![vec![None, rival]; game.turns().len() + 1], 0, 1, &|| true).unwrap()
}

#[test]
fn a_person_gets_a_figure_put_on_them_only_once_they_have_been_seen() {
    let start = Game::new(built_in_board("duel").unwrap(), 2).unwrap();
    let has_figures = |tip: Tip| tip.ventures.iter().flatten().map(|it| it.likelihood.is_some()).collect::<Vec<_>>();
    assert!(!has_figures(tip_among(&start, None)).contains(&true));
    assert!(!has_figures(tip_among(&start, Some(Level::Easy))).contains(&false));
    let seen = start.followed_by(&[Orders::default(), rote::orders(&start)]);
    assert!(!has_figures(tip_among(&seen, None)).contains(&false));

    let taken_back = tip(&seen, &[vec![None, Some(Level::Easy)], vec![None, None]], 0, 1, &|| true).unwrap();
    assert!(!has_figures(taken_back).contains(&true));
}

#[test]
fn a_tip_keeps_its_promises_against_a_person_of_habit() {
    let habit = Orders::of("R1-C3 R2-B2 R3-A1 R4-A1 R5-A1 R4-A1 R4-A1 R4-A1");
    let start = Game::new(built_in_board("crowd").unwrap(), 2).unwrap();
    let game = (0..2).fold(start, |game, _| game.followed_by(&[Orders::default(), habit]));
    let tip = tip_among(&game, None);
    for Venture { id, units, likelihood, .. } in tip.ventures.into_iter().flatten() {
        let taken = last_division(&game, vec![habit; 2], tip.orders, id).unwrap().taken_by(0);
        assert!(taken >= units && likelihood >= Some(Likelihood(80)), "{tip:?}");
    }
}

#[test]
fn a_tip_is_the_same_on_any_number_of_threads() {
    let game = Game::new(shuffled_board(2, 5).unwrap(), 2).unwrap();
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| tip_among(&game, Some(Level::Normal)))
    };
    assert_eq!(on(1), on(3));
}

fn short_classic(turns: usize) -> Game {
    let board = built_in_board("classic").unwrap();
    Game::new(Board::new("short", turns, board.recipe(), board.compartments().to_vec()).unwrap(), 2).unwrap()
}

fn verdict(game: &Game, rival: Option<Level>) -> Verdict {
    review(game, &vec![vec![None, rival]; game.turns().len() + 1], &|_, seat| seat == 0, &|| true)[0]
}

#[test]
fn a_missing_escort_could_have_been_seen() {
    let unescorted = Orders::of("R1-C2 R2-B2 R3-A1 R4-A1 R5-A1 R2-B2 R2-B2 R2-B2");
    let game = (0..3).fold(short_classic(3), |game, _| game.followed_by(&[unescorted, Orders::default()]));
    let lesson = verdict(&game, None).lesson.unwrap();
    assert_eq!(lesson.flaw, Flaw::Guarded("R3-A1".parse().unwrap()));
    assert!(game.with_change(lesson.turn, 0, lesson.better).standings()[0].sets > 0);
}

#[test]
fn a_turn_spent_at_home_is_the_costliest() {
    let game = short_classic(2).followed_by(&[Orders::default(); 2]);
    let game = game.followed_by(&[Orders::of(SOUND), Orders::default()]);
    let lesson = verdict(&game, Some(Level::Easy)).lesson.unwrap();
    assert!(matches!((lesson.turn, lesson.flaw), (0, Flaw::Idle(_))), "{lesson:?}");
}

#[test]
fn an_ambush_that_nobody_could_expect_is_no_lesson() {
    let start = Game::new(shuffled_board(2, 6).unwrap(), 2).unwrap();
    let own = tip_among(&start, Some(Level::Easy)).orders;
    let is_unescorted = |&(robot, id): &(Robot, CompartmentId)| robot.is_cargo() && own.crew(Some(id)).strength() < 3;
    let ambush = own.placements().filter(is_unescorted).map(|(_, id)| Some(id)).next().unwrap();
    let game = start.followed_by(&[own, Orders::default().with_crew(crate::raid::Crew::ALL, ambush)]);
    assert!(!helpful_changes(&game, 0, 0).is_empty());
    assert_eq!(verdict(&game, Some(Level::Easy)).lesson, None);
}

#[test]
fn a_beginner_has_more_to_learn_than_an_expert_and_is_praised_less() {
    let mut counts = [(0, 0); 2];
    for seed in 0..4 {
        let mut game = Game::new(shuffled_board(2, seed).unwrap(), 2).unwrap();
        while !game.is_over() {
            let turn =
                [(0, Level::Easy), (1, Level::Hard)].map(|(seat, level)| orders(&game, seat, level, seed).unwrap());
            game.play(&turn).unwrap();
        }
        for (count, verdict) in counts.iter_mut().zip(review(&game, &vec![vec![None; 2]; 6], &|_, _| true, &|| true)) {
            *count =
                (count.0 + u32::from(verdict.lesson.is_some()), count.1 + u32::from(verdict.well_played.is_some()));
        }
    }
    let [beginner, expert] = counts;
    assert!(beginner.0 > expert.0 && beginner.1 < expert.1, "{counts:?}");
}
