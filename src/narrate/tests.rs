//! What tips and reviews say in positions where the truth is plain.

use super::review::Hindsight;
use super::tip::reasons;
use crate::bots::advice::{regret, tip_for};
use crate::built_in_board;
use crate::raid::{Board, Compartment, Game, Loot, Orders};
use crate::seats::{Raid, parse_agents};

const ALL_FIVE: &str = "R1-A1 R2-A1 R3-A1 R4-A1 R5-A1 - - -";

fn played(board: Board, turns: &[[&str; 2]]) -> Game {
    turns.iter().fold(Game::new(board, 2).unwrap(), |game, turn| game.followed_by(&turn.map(Orders::of)))
}

/// One compartment in each vault, with these stocks, and guards on the helium.
fn board(turns: usize, stocks: [u32; 5], guards: u32) -> Board {
    let compartment = |(vault, stock)| Compartment {
        guards: if vault == 3 { guards } else { 0 },
        ..Compartment::new(format!("R{vault}-A1").parse().unwrap(), stock)
    };
    Board::new("small", turns, Loot::new([1; 5]), (1..).zip(stocks).map(compartment).collect()).unwrap()
}

fn tip(game: Game, turn: [&str; 2]) -> Vec<String> {
    let tip = tip_for(&game, &turn.map(Orders::of));
    reasons(&Raid { game, agents: parse_agents("Ann,Bo").unwrap() }, tip)
}

fn review(game: &Game) -> String {
    let hindsight = Hindsight { game, seat: 0, regret: regret(game, 0, &|| true) };
    format!("{}. {}", hindsight.headline(), hindsight.in_full().join(" "))
}

#[test]
fn an_outline_says_why_tied_sides_took_different_amounts() {
    let outline = |orders| {
        let divisions = played(board(3, [9, 60, 9, 9, 9], 0), &[orders]).divisions(0);
        super::division::outline(&divisions[0], &parse_agents("Ann,Bo").unwrap()).join(" ")
    };
    assert!(outline(["R2-A1 R2-A1", "- R2-A1"]).ends_with("→ Ann +30 (full load) and Bo +20."));
    assert!(outline(["- R2-A1", "- R2-A1 R2-A1"]).ends_with("→ Ann +20 and Bo +36 (full load)."));
    assert!(outline(["R1-A1", "R1-A1 R1-A1"]).ends_with("→ Ann +3 and Bo +6 (2 robots)."));
}

#[test]
fn a_seat_without_thorium_is_told_that_it_cannot_score() {
    let all_the_thorium = "R1-C2 R1-C3 R1-B1 R1-B2 R1-A1 - - -";
    let game = played(built_in_board("classic").unwrap(), &[["R2-A1", all_the_thorium]; 4]);
    assert_eq!(
        tip(game, ["- - - R4-A1", "R2-A1"]),
        ["You cannot score: no thorium is left. No good way to hold a rival back was found, either."]
    );
}

#[test]
fn what_cannot_be_had_is_not_called_a_need() {
    let game = played(board(3, [2, 90, 90, 90, 9], 0), &[["R1-A1 R2-A1 R3-A1 R4-A1 - - - -", "-"]]);
    assert_eq!(tip(game, ["- - - - R5-A1", "-"])[0], "You most need graphene: 0 held, 9 left for all.");
}

#[test]
fn a_denial_is_named() {
    let game = played(board(3, [40, 90, 90, 90, 9], 0), &[["-", "R1-A1 R2-A1 R3-A1 R4-A1 - - - -"]]);
    let said = tip(game, ["- - - - R5-A1 R5-A1 R5-A1 R5-A1", "- - - - R5-A1"]);
    assert!(said[1].starts_with("R5-A1 brings 9 graphene (") && said[1].contains("denies graphene to Bo"), "{said:?}");
}

#[test]
fn unescorted_robots_are_said_to_rely_on_others() {
    let said = |rival| tip(played(board(3, [40; 5], 3), &[]), ["R3-A1 R3-A1 R3-A1", rival]).join(" ");
    assert!(said("- - - - - - - R3-A1").ends_with("on Bo for strength 3 against guards 3 (over 90% likely to come)."));
    assert!(said("-").ends_with("on others for strength 3 against guards 3 (under 10% likely to come)."));
}

#[test]
fn the_review_finds_the_thorium_or_says_that_nothing_would_have_helped() {
    let no_thorium = "R2-A1 R2-A1 R3-A1 R4-A1 R5-A1 - - -";
    let said = review(&played(board(2, [4, 90, 90, 90, 90], 0), &[[no_thorium, ALL_FIVE]; 2]));
    assert!(said.starts_with("Turn 1 cost the win") && said.contains(" to R1-A1 instead of "), "{said}");

    let said = review(&played(board(2, [0, 90, 90, 90, 90], 0), &[[no_thorium, ALL_FIVE]; 2]));
    assert!(said.starts_with("No small change would have helped. One more set needed 1 thorium."), "{said}");
}

#[test]
fn a_shared_win_that_could_have_been_sole_is_the_cost_that_is_named() {
    let said = review(&played(board(1, [4, 90, 90, 90, 90], 0), &[[ALL_FIVE, ALL_FIVE]]));
    assert!(said.starts_with("Turn 1 cost the sole win"), "{said}");
}
