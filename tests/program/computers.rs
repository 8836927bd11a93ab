//! `spoils suggest` and `spoils arena`.

use serde_json::{Value, json};

use crate::home::{Home, fixture_text};

#[test]
fn suggested_orders_can_be_played_and_ignore_what_is_pending() {
    let (home, save) = (Home::new(), fixture_text("format-1/raid-pending.json"));
    home.write("with.json", &save).write("without.json", save.replace("\"pending\"", "\"ignored\""));
    let orders = home.run("suggest with.json --seat 3 --seed 5").json();
    assert_eq!(home.run("suggest without.json --seat 3 --level HARD --seed 5").json(), orders);

    let mut game: Value = serde_json::from_str(&save).unwrap();
    game["turns"].as_array_mut().unwrap().push(json!({"orders": [{}, {}, orders]}));
    let report = home.write("next.json", game.to_string()).run("replay next.json --json").json();
    assert!(report["turns"][1]["hauls"][2]["thorium"].as_u64() > Some(0));
    assert_eq!(home.run("suggest with.json --seat 4").refusal(), "with.json: there is no seat 4; the seats are 1 to 3");
}

#[test]
fn a_nim_move_is_suggested_until_the_game_is_over() {
    let home = Home::new();
    let game = |piles: [u8; 3]| {
        json!({"format": 1, "game": "nim", "players": [{"name": "A"}, {"name": "B"}], "piles": piles, "moves": []})
            .to_string()
    };
    assert_eq!(home.write("won.json", game([1, 2, 4])).run("suggest won.json").json(), json!({"pile": 3, "take": 1}));
    let when_lost = home.write("lost.json", game([1, 2, 3])).run("suggest lost.json").json();
    // Pile n has n stones, and 1 can be taken from all.
    assert!((1..=when_lost["pile"].as_u64().unwrap_or(1)).contains(&when_lost["take"].as_u64().unwrap()));
    home.write("over.json", fixture_text("cases/nim-game.json"));
    assert_eq!(home.run("suggest over.json").refusal(), "over.json: the game is over, so there is nothing to suggest");
}

#[test]
fn the_arena_reports_on_agents_and_board() {
    let home = Home::new();
    let command = "arena --players bot:easy,BOT:Normal,bot:easy --games 6 --seed 1";
    let report = home.run(&format!("{command} --json")).json();
    let names: Vec<_> = report["players"].as_array().unwrap().iter().map(|player| &player["name"]).collect();
    assert_eq!((names, &report["games"]), (vec![&json!("Easy 1"), &json!("Normal 1"), &json!("Easy 2")], &json!(6)));
    assert!(report["limiting"]["thorium"].as_f64() > Some(0.3));
    insta::assert_snapshot!(home.run(command).text());
    assert!(home.run("arena --players Ann,bot:easy").refusal().contains("Ann is a person"));
    assert!(home.run("arena --players bot:mad,bot:easy").refusal().ends_with("choose easy, normal or hard"));
}

#[test]
fn the_arena_deals_a_board_for_each_game_and_can_seat_an_agent_that_plays_by_rote() {
    let home = Home::new();
    let report =
        home.run("arena --players bot:normal,bot:easy --rote --board shuffled --games 6 --seed 1 --json").json();
    assert_eq!((&report["players"][2]["name"], &report["players"][2]["win_share"]), (&json!("By rote"), &json!(0.0)));
    assert!(report["last_turn_haul"].as_f64() > Some(0.5) && report["last_turn_idle"].is_f64());
    let full = format!("arena --rote --players {}", ["bot:easy"; 6].join(","));
    assert_eq!(home.run(&full).refusal(), "--rote: a raid takes 2 to 6 agents, not 7");
}

#[test]
fn a_tip_is_told_at_the_reveal_kept_in_the_save_and_shown_in_the_record() {
    let home = Home::new();
    let before =
        home.run_with_input("raid --plain --players Ann,Bo --board duel --seed 1", "tip\ntake\nseal!\n").text();
    assert!(
        before.contains("These orders") && !before.contains('%') && !before.contains("asked for a tip"),
        "{before}"
    );
    let rest = "seal!\nsignal\n".to_owned() + &"seal!\nseal!\nsignal\n".repeat(4);
    assert_eq!(home.run_with_input("resume --plain", rest).text().matches("Ann asked for a tip this turn.").count(), 1);
    let turns = home.only_save()["turns"].take();
    assert_eq!((&turns[0]["tips"], &turns[1]["tips"]), (&json!([1]), &Value::Null));
    assert!(home.run("record").text().contains("Wins at raids: 1 with tips, 0 without."));
    assert_eq!(home.run("record --json").json()["people"][0]["raid_wins_helped"], 1);
}

#[test]
fn no_help_holds_after_a_break_and_through_a_match() {
    let home = Home::new();
    let refusals = |command, input: &str| home.run_with_input(command, input).out.matches("plays without tips").count();
    assert_eq!(refusals("raid --plain --players Ann,bot:easy --no-help", "tip\ntake\nseal!\nsignal\n"), 2);
    assert_eq!(refusals("resume --plain", &("tip\nseal!\nsignal\n".repeat(4) + "rematch\ntip\n")), 5);
}
