//! What tips and reviews say in positions where the truth is plain.

use super::review::Hindsight;
use super::tip::reasons;
use crate::analysis::review::verdicts;
use crate::bots::advice::{Aim, Tip, tip_for};
use crate::built_in_board;
use crate::raid::{Board, Compartment, Game, Level, Loot, Orders, Resource};
use crate::seats::{Note, Raid, parse_agents};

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
    let tip = tip_for(&game, &turn.map(Orders::of), Some(0.0));
    reasons(&raid(game), tip)
}

fn raid(game: Game) -> Raid {
    Raid::of(game, parse_agents("Ann,Bo").unwrap())
}

fn review(raid: &Raid) -> String {
    let hindsight = Hindsight { raid, seat: 0, verdict: verdicts(raid, &|| true)[0] };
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
fn a_tip_leads_with_a_need_only_if_its_orders_meet_it() {
    let game = played(board(3, [2, 90, 90, 90, 9], 0), &[["R1-A1 R2-A1 R3-A1 R4-A1 - - - -", "-"]]);
    assert_eq!(
        tip(game, ["- - - - R5-A1", "-"]),
        ["These orders go for graphene, which you need most.", "R5-A1 brings 9 graphene (over 90% likely)."]
    );
    let game = played(board(3, [40, 90, 90, 90, 9], 0), &[]);
    assert_eq!(tip(game, ["R1-A1", "-"])[0], "These orders gather thorium.");
}

#[test]
fn a_denial_is_named_unless_it_lets_the_rival_in() {
    let all_but_helium = "R1-A1 R2-A1 - R4-A1 R5-A1 - - -";
    let after = |guards| played(board(2, [40, 90, 30, 90, 90], guards), &[["-", all_but_helium]]);
    let (all_eight, unescorted) = (["R3-A1"; 8].join(" "), "- R3-A1 R3-A1 R3-A1 R3-A1");
    let open = tip(played(board(2, [40, 90, 9, 90, 90], 0), &[["-", all_but_helium]]), [&all_eight, unescorted]);
    assert!(open[0].ends_with("These orders are to keep helium-3 from Bo."), "{open:?}");

    let guarded = tip(after(5), [&all_eight, unescorted]).join(" ");
    assert!(!guarded.contains("Bo") && guarded.ends_with("opens the guards of R3-A1 for rivals."), "{guarded}");

    let same_orders = tip_for(&after(5), &[&all_eight, unescorted].map(Orders::of), Some(0.0));
    let denial = reasons(&raid(after(5)), Tip { aim: Aim::Deny(Resource::Helium, 1), ..same_orders });
    assert!(denial.len() > 2 && denial[1].ends_with("opens the guards of R3-A1 for rivals."), "{denial:?}");
}

#[test]
fn unescorted_robots_are_said_to_need_others() {
    let said = |rival| tip(played(board(3, [40; 5], 3), &[]), ["R3-A1 R3-A1 R3-A1", rival]).remove(1);
    let needs = "It needs strength 3 from rivals against guards 3.";
    assert_eq!(said("- - - - - - - R3-A1"), format!("R3-A1 brings 14 helium-3 (over 90% likely). {needs}"));
    assert_eq!(said("-"), format!("R3-A1 will hardly bring anything. {needs}"));
}

#[test]
fn without_an_honest_figure_a_tip_says_what_each_haul_depends_on() {
    let game = played(board(3, [40; 5], 5), &[]);
    let tip = tip_for(&game, &["R1-A1 R2-A1 R3-A1 - - - R3-A1 R1-A1", "-"].map(Orders::of), None);
    let said = reasons(&raid(game), tip).join(" ");
    assert!(said.contains("R1-A1 brings 4 thorium if no rival comes with strength 3 or more."), "{said}");
    assert!(said.contains("R2-A1 brings 24 microchips if no rival comes for it.") && !said.contains('%'), "{said}");
    assert!(said.contains("R3-A1 brings nothing unless rivals add strength 3 against guards 5."), "{said}");
}

fn without_thorium(stock: u32) -> Raid {
    raid(played(board(2, [stock, 90, 90, 90, 90], 0), &[["R2-A1 R2-A1 R3-A1 R4-A1 R5-A1 - - -", ALL_FIVE]; 2]))
}

#[test]
fn the_review_finds_the_thorium_or_keeps_quiet() {
    let said = review(&without_thorium(16));
    assert!(said.contains(" cost ") && said.contains(" to R1-A1 instead of ") && !said.contains('%'), "{said}");
    assert_eq!(review(&without_thorium(0)), "No turn to judge. The winner was already known: turns 1 and 2.");
}

#[test]
fn nobody_is_blamed_for_a_computer_a_tip_or_a_clock() {
    let mut excused = without_thorium(16);
    excused.notes.add(0, 0, Note::Late);
    excused.notes.add(1, 0, Note::Tip);
    assert_eq!(review(&excused), "No turn to judge. Asked for a tip: turn 2. Time ran out: turn 1.");

    let mut decided = without_thorium(0);
    decided.notes.add(1, 0, Note::Tip);
    assert!(review(&decided).ends_with("Asked for a tip: turn 2. The winner was already known: turns 1 and 2."));

    let mut left = without_thorium(16);
    left.hand_over(0, 0, Some(Level::Easy));
    assert_eq!(review(&left), "Played by the computer. ");
    left.hand_over(1, 0, None);
    let said = review(&left);
    assert!(said.starts_with("Turn 2 cost") && said.ends_with("Played by the computer: turn 1."), "{said}");
}

#[test]
fn a_shared_win_that_could_have_been_sole_is_the_cost_that_is_named() {
    let said = review(&raid(played(board(1, [4, 90, 90, 90, 90], 0), &[[ALL_FIVE, ALL_FIVE]])));
    assert!(said.starts_with("Turn 1 cost the sole win"), "{said}");
}

#[test]
fn vaults_that_were_never_tried_are_named_although_no_one_turn_lost_the_game() {
    let said = review(&raid(played(board(3, [90; 5], 0), &[["R1-A1 R1-A1 - - - - - -", ALL_FIVE]; 3])));
    assert!(said.starts_with("A set needs all five. No cargo robot ever went for microchips, helium-3, "), "{said}");
}
