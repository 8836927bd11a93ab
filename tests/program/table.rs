//! Whole games through a pseudo-terminal.

use serde_json::json;

use crate::home::Home;
use crate::session::{RIGHT, Session};

#[test]
fn two_people_play_a_raid_from_the_menu_to_the_standings() {
    let home = Home::new();
    let mut table = Session::start(&home, "");
    table
        .sees("Vault Raid")
        .press("\r")
        .sees("Set-up")
        .press(&"\x1b[A".repeat(3))
        .press(RIGHT)
        .sees("◄ classic")
        .press("\r");
    for turn in 1..=5 {
        // Red sends an escort to the thorium; alone it has the strength for the helium.
        table.sees(&format!("Turn {turn} of 5")).sees("Red is next").press(" ").sees("Red is planning");
        table.press("16\t2\t378\t4\t5\r");
        table.sees("Blue is next").press(" ").sees("Blue is planning").press("1\t2\t3\t46\t5\r");
        table.sees("2 robots would bring nothing").press(RIGHT).press("\r");
        table.sees("All orders are sealed").press(" ").sees("Reveal").press("\r");
        table.sees("Summary").press("\r");
        if turn == 4 {
            table.sees("nobody else can reach 9 sets").press("\r");
        }
    }
    table.sees("Final standings").sees("Red wins with 13 sets!").press("q");
    assert_eq!(table.ends(), 0);

    let [save] = &home.saves()[..] else { panic!("expected one save") };
    let report = home.run(&format!("replay {save} --json")).json();
    assert_eq!(report["finished"], true);
    let red = json!({"thorium": 13, "microchips": 53, "helium": 35, "chemicals": 15, "graphene": 32});
    assert_eq!(report["standings"][0]["resources"], red);
    assert_eq!(report["standings"][1]["sets"], 0);
}

#[test]
fn the_coachs_tips_beat_the_perfect_player() {
    let home = Home::new();
    let mut table = Session::start(&home, "nim 2 3 4 --seed 1");
    table.sees("Your move");
    for turn in [1, 3, 5] {
        table.press("ttt").sees("Tip 3 of 3").press("\r").sees(&format!("{turn}. Sherlock"));
        if turn < 5 {
            table.press("\r").sees(&format!("{}. Watson", turn + 1));
        }
    }
    table.sees("Sherlock takes the last stone and wins!").press("q");
    assert_eq!(table.ends(), 0);
    let report = home.run(&format!("replay {} --json", home.saves()[0])).json();
    assert_eq!(report["verdicts"], json!(["winning", "lost", "winning", "lost", "winning"]));
}

#[test]
fn the_judge_answers_a_typist_game_by_game() {
    let home = Home::new();
    let mut judge = Session::start(&home, "judge");
    judge.sees("waiting for the number of games").press("2\n3 2 3 2\n").sees("Sherlock");
    assert_eq!(judge.press("2 2 1\n").sees("Watson").ends(), 0);
}

#[test]
fn ctrl_c_gives_the_terminal_back() {
    let home = Home::new();
    assert_eq!(Session::start(&home, "raid --players A,B").sees("A is next").press("\x03").ends(), 0);
    assert_eq!(home.saves(), [""; 0], "nothing was played");
}
