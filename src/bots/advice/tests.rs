//! Every claim of a tip or a review is checked against the stories of the divisions, which the
//! advice itself does not read.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::expected::Expected;
use super::hindsight::{best_change, compare};
use super::tip::explain;
use super::{Likelihood, Venture, regret};
use crate::built_in_board;
use crate::raid::arbitrary::{game, orders_to, seeded, targets};
use crate::raid::{CompartmentId, Division, Game, Orders, Resource, Robot};

const TURNS: usize = 10;

fn share(cases: impl Iterator<Item = bool>) -> Likelihood {
    Likelihood((100 / TURNS * cases.filter(|&it| it).count()) as u8)
}

fn in_seat_0(game: &Game, mut turn: Vec<Orders>, orders: Orders) -> Game {
    turn[0] = orders;
    game.followed_by(&turn)
}

fn last_division(game: &Game, id: CompartmentId) -> Option<Division> {
    game.history(id).next()?.1
}

fn check_venture(expected: &Expected, orders: Orders, Venture { id, units, likelihood, help, denial }: Venture) {
    let after = |orders| expected.turns.iter().map(move |turn| in_seat_0(expected.game, turn.clone(), orders));
    let divisions = || after(orders).map(|game| last_division(&game, id).unwrap());
    assert_eq!(likelihood, share(divisions().map(|it| it.taken_by(0) >= units)));
    assert_eq!(units == 0, divisions().all(|it| it.taken_by(0) == 0));

    let alone = in_seat_0(expected.game, vec![Orders::default(); expected.game.seats()], orders);
    assert_eq!(help.is_none(), last_division(&alone, id).unwrap().guards_passed);
    if let Some(help) = help {
        assert_eq!(help.likelihood, share(divisions().map(|it| it.guards_passed)));
        let brought = |seat: usize| expected.turns.iter().map(|it| it[seat].crew(Some(id)).strength()).sum::<u32>();
        if let Some(helper) = help.from.map(usize::from) {
            assert!((1..expected.game.seats()).all(|rival| rival == helper || brought(rival) < brought(helper)));
        }
    }
    if let Some(denial) = denial {
        let rival = usize::from(denial.rival);
        let taken = |game: &Game| last_division(game, id).map_or(0, |it| it.taken_by(rival));
        let ceiling = |game: &Game| game.outlooks()[rival].most_sets;
        let both = after(orders).zip(after(orders.with_crew(orders.crew(Some(id)), None)));
        let suffers = both.map(|(with, without)| taken(&with) < taken(&without) || ceiling(&with) < ceiling(&without));
        assert!(rival != 0 && denial.likelihood > Likelihood(0));
        assert_eq!(denial.likelihood, share(suffers));
    }
}

/// A game's sets for seat 0, and its share of first place.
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
        let tip = explain(&expected, own);

        // In whole numbers: what is held and a fair share of the supply, over the recipe.
        let outlook = |it: Resource| u64::from(game.state().holdings()[0][it] * game.seats() as u32 + game.supply(it));
        let recipe = |it: Resource| u64::from(game.board().recipe()[it]);
        let most_sets = u64::from(game.outlooks()[0].most_sets);
        let is_wanted = |&it: &Resource| u64::from(game.state().holdings()[0][it]) < most_sets * recipe(it);
        prop_assert_eq!(tip.lacks.is_some(), game.outlooks()[0].can_score());
        if let Some(lacks) = tip.lacks {
            prop_assert!(is_wanted(&lacks) && game.supply(lacks) > 0);
            let mut wanted = Resource::ALL.into_iter().filter(is_wanted);
            prop_assert!(wanted.all(|it| outlook(lacks) * recipe(it) <= outlook(it) * recipe(lacks)));
        }

        let ventures = || tip.ventures.into_iter().flatten();
        let mut loaded = own.placements().filter(|(robot, _)| robot.is_cargo());
        prop_assert!(loaded.all(|(_, id)| ventures().filter(|it| it.id == id).count() == 1));
        ventures().for_each(|venture| check_venture(&expected, own, venture));
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_reviews_change_helps_and_no_single_robot_helps_more(game in game()) {
        let found = best_change(&game, 0, &|| true).map(|(turn, better)| result(&game.with_change(turn, 0, better)));
        prop_assert!(found.is_none_or(|it| it > result(&game)));
        for (turn, real) in game.turns().iter().enumerate() {
            for (robot, place) in Robot::ALL.iter().flat_map(|&it| game.board().compartments().iter().map(move |place| (it, place))) {
                let other = game.with_change(turn, 0, real[0].with(robot, Some(place.id)));
                prop_assert!(result(&other) <= found.unwrap_or(result(&game)));
            }
        }
    }
}

fn classic(seats: usize) -> Game {
    Game::new(built_in_board("classic").unwrap(), seats).unwrap()
}

#[test]
fn a_missing_escort_is_a_poor_order() {
    let unescorted = Orders::of("R1-C2 R2-B2 R3-A1 R4-A1 R5-A1 R2-B2 R2-B2 R2-B2");
    let board = classic(2).board().clone();
    let one_turn = crate::raid::Board::new("short", 1, board.recipe(), board.compartments().to_vec()).unwrap();
    let game = Game::new(one_turn, 2).unwrap().followed_by(&[unescorted, Orders::default()]);
    let regret = regret(&game, 0, &|| true).unwrap();
    assert_eq!(regret.better, Orders::of("R1-C2 R2-B2 R3-A1 R4-A1 R5-A1 R2-B2 R3-A1 R3-A1"));
    assert_eq!(game.with_change(0, 0, regret.better).standings()[0].sets, 4);
}

#[test]
fn a_change_is_weighed_against_what_could_be_expected() {
    let game = classic(2);
    let [left, right] = ["R1-C2", "R1-C3"].map(|id| Orders::of(&format!("{id} R2-B2 R3-A1 R4-A1 R5-A1 - R3-A1 R3-A1")));
    let [ambush_left, ambush_right] = ["R1-C2", "R1-C3"].map(|id| Orders::of(&format!("{id} - - - - {id} {id} {id}")));
    let odds = |times_left: usize| {
        let turn = |it| vec![Orders::default(), if it < times_left { ambush_left } else { ambush_right }];
        compare(&Expected { game: &game, seat: 0, turns: (0..TURNS).map(turn).collect() }, right, left)
    };
    assert_eq!(odds(5), [Likelihood(50), Likelihood(50)]);
    assert_eq!(odds(9), [Likelihood(90), Likelihood(10)]);
}

#[test]
fn a_turn_spent_at_home_is_the_costliest() {
    let board = classic(2).board().clone();
    let two_turns = crate::raid::Board::new("short", 2, board.recipe(), board.compartments().to_vec()).unwrap();
    let sound = Orders::of("R1-C2 R2-B2 R3-A1 R4-A1 R5-A1 R2-B2 R3-A1 R3-A1");
    let game = Game::new(two_turns, 2).unwrap().followed_by(&[Orders::default(); 2]);
    let game = game.followed_by(&[sound, Orders::default()]);
    let (turn, better) = best_change(&game, 0, &|| true).unwrap();
    assert_eq!((turn, better.crew(None).carriers()), (0, 0));
    assert!(game.with_change(0, 0, better).standings()[0].sets >= 2 * game.standings()[0].sets - 1);
}
