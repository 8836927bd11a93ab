//! The rest of the menu in line mode: the guided raid, saved games, replays, the rules and the settings.

use insta::assert_snapshot;
use serde_json::json;

use crate::home::{Home, fixture_text};
use crate::plain::{dialogue_at, play};

fn typed(home: &Home, arguments: &str, lines: &str) -> String {
    home.run_with_input(&format!("{arguments} --plain"), lines.replace("; ", "\n")).text()
}

#[test]
fn the_guided_raid_is_played_by_typing_what_the_guide_says() {
    let first = "seal; tip; 1 R2-A1; 1 R1-A1; 5 R5-A1; 5 home; 8 R1-A1; 4 R4-A1; seal; signal";
    let others = "2 R2-A1; 7 R2-A1; 3 R3-A1; 8 R3-A1; seal; signal; 5 R5-A1; 2 R2-B1; 4 R4-A1; seal; signal";
    let home = Home::new();
    let said = dialogue_at(&home, "", &format!("guided; {first}; {others}; raid; same; duel; no; no; seal!"));
    let is_obeyed = |request: &str| said.contains(&format!("to plan: {}\n", request.split(" to ").next().unwrap()));
    let requests = said.lines().filter_map(|line| line.strip_prefix("    Type "));
    assert_eq!(requests.filter(|it| it.starts_with(char::is_numeric) && is_obeyed(it)).count(), 13);
    assert_snapshot!(said);
    assert_eq!(home.only_save()["board"]["name"], "duel");
}

#[test]
fn a_raid_is_replayed_turn_by_turn_and_taken_over() {
    let home = Home::new();
    let stepping = "saved; search close; continue 1; 1; help; next; n; back; R1-B2; swing; next; 3; scores; story 9";
    let taking_over = "take over; no; take over; computer Gold hard; person 2; yes; seats; seal!";
    assert_snapshot!(dialogue_at(&home, "", &format!("{stepping}; {taking_over}")));
    let save = home.only_save();
    assert_eq!((save["turns"].as_array().unwrap().len(), &save["taken_over"]), (3, &json!(true)));
    assert_eq!([&save["players"][1]["bot"], &save["players"][3]["bot"]], [&json!(null), &json!("hard")]);
}

#[test]
fn a_game_of_nim_is_replayed_move_by_move_and_taken_over() {
    let home = Home::new();
    let lines = "saved; search five piles; replay 1; n; swing; coach; back; end; 99; start; 2; take over; yes; help";
    assert_snapshot!(dialogue_at(&home, "", lines));
}

#[test]
fn saved_games_are_listed_searched_titled_shared_and_continued() {
    let home = Home::new();
    home.write("saves/a.json", fixture_text("format-1/raid-pending.json")).write("saves/b.json", "{");
    let said = typed(&home, "", "saved; more; more; search unfinished a.json; title 1 Пятница, 1 May; list; title 9 x");
    assert!(said.contains("9 games, the newest first.") && said.contains("Type more for the other 1 game."), "{said}");
    assert!(said.contains("b.json, damaged: ") && said.contains("That was the last game."));
    assert!(said.contains(". Пятница, 1 May. Raid on") && said.contains("That is an example"), "{said}");
    assert!(!said.contains("THOR1") && !said.contains("R1-"), "nothing pending is told");

    let said = typed(&home, "", "saved; search ПЯТНИЦА; share 1; delete 1; continue 1; undelete; continue 1; menu");
    let page = said.lines().find_map(|line| line.strip_prefix("The page is in ")).unwrap();
    assert!(std::fs::read_to_string(page).unwrap().contains("Пятница, 1 May"));
    let (deleted, played) = said.split_once("It is back in").unwrap();
    assert!(deleted.contains("a.json cannot be opened") && played.contains(" to plan"), "{said}");
    assert!(played.contains("Saved in") && played.ends_with("What do you want to play?\n"));
}

#[test]
fn the_rules_are_the_manuals_pages_for_the_ear() {
    let home = Home::new();
    assert_snapshot!(dialogue_at(&home, "raid --players Ann,Bo --board duel", "rules; rules 6; rules 99; rules nim 5"));
    for language in ["en", "ru"] {
        let said = play(&home, &format!("--lang {language}"), "rules all");
        assert!(said.lines().count() > 70 && !said.contains(['|', '`', '*', '#', '<', '▲', '↻']), "{said}");
        assert!(said.split(" = ").all(|beside_a_sum| !beside_a_sum.contains('=')), "{said}");
    }
    assert!(play(&home, "nim 1 3 --rules misere", "rules").contains("Whoever takes the last stone loses."));
}

#[test]
fn a_setting_holds_at_once_and_is_remembered() {
    let home = Home::new();
    let lines = "settings; theme; Theme Dark; speed 3; speed 0.5; language ru; close; piles";
    assert_snapshot!(dialogue_at(&home, "nim 5 6 7 --reduced-motion", lines));
    let said = play(&home, "", "settings");
    assert!(said.contains("Language: Русский.\nTheme: dark background.") && said.contains("Motion: full."), "{said}");
}

#[test]
fn the_set_up_remembers_the_table_and_takes_any_name() {
    let home = Home::new();
    typed(&home, "", "raid; Bot, computer, bot:hard; crowd; no; no");
    let said = typed(&home, "", "raid; same; same; no; no; seats");
    assert!(said.contains("Type same to keep Bot, computer and Hard 1 (computer, hard)."), "{said}");
    assert!(said.contains("Vault Raid on crowd") && said.contains("Seat 1 is Bot, played by a person."));
}

#[test]
fn examples_are_of_the_board_in_play() {
    let home = Home::new();
    for board in ["classic", "balanced", "duel", "crowd"] {
        let said = typed(&home, &format!("raid --players Ann,Bo --board {board}"), "help; 1; 1 x; home; replay; help");
        let compartments = home.run(&format!("boards {board}")).text();
        let words = said.split([' ', '.', ',', '\n']).filter(|word| word.starts_with('R') && word.contains('-'));
        assert!(words.inspect(|id| assert!(compartments.contains(id), "{id} on {board}")).count() >= 8, "{said}");
    }
}

#[test]
fn the_common_commands_work_at_every_prompt() {
    let places = [
        "menu",
        "raid",
        "raid; Ann, Bo",
        "raid; Ann, Bo; duel",
        "raid; Ann, Bo; duel; no; no; seal",
        "guided",
        "nim",
        "nim; return; human; yes",
        "nim; return; human; yes; 3 4",
        "practice",
        "practice 2",
        "saved",
        "saved; 1",
        "saved; 1; take over",
        "settings",
    ];
    for place in places {
        let said = typed(&Home::new(), "", &format!("{place}; help; record; rules nim 1; settings; saved; menu"));
        let signs =
            ["At any prompt", "Nobody has finished", "Two players take", "Theme: ", "the newest first", "Type guided"];
        let rest = signs.iter().try_fold(said.as_str(), |rest, sign| Some(rest.split_once(sign)?.1));
        assert!(rest.is_some(), "at {place}:\n{said}");
    }
}

#[test]
fn a_game_of_nim_is_not_judged_while_it_lasts() {
    let said = play(&Home::new(), "nim 13 6 9 --no-help", "replay\nreview");
    assert_eq!(said.matches("The review comes when the game is over.").count(), 2, "{said}");
}

#[test]
fn the_settings_lead_back_to_the_replay_that_they_were_opened_from() {
    let said = play(&Home::new(), "", "saved\n1\n2\nsettings\nsettings\nclose");
    assert!(said.trim_end().ends_with("Replay, after turn 2 of 5:"), "{said}");
}
